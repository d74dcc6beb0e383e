"""Answer lines of numbers by calling a user's function.

The arguments are the file, the function's name, and what it takes: number, list or rows.
Each answer is written at once, so that the line to blame for a hang or a crash is the next.
"""

from __future__ import annotations

import math

from openchess_host import ARGUMENTS, as_integer, function, give_up, questions, say


def read_list(line: bytes) -> list[int]:
    return list(map(int, line.split()))


def read_rows(line: bytes) -> list[list[int]]:
    cells = read_list(line)
    n = math.isqrt(len(cells))
    return [cells[i * n : (i + 1) * n] for i in range(n)]


def main(path: str, name: str, argument: str) -> None:
    rule = function(path, name)
    for line in questions():
        answer = rule(int(line) if argument == "number" else read_list(line) if argument == "list" else read_rows(line))
        integer = as_integer(answer)
        if integer is None:
            give_up(f"returned {answer!r:.60}, which is no integer")
        say(f"{integer:d}")


if __name__ == "__main__":
    main(*ARGUMENTS)
