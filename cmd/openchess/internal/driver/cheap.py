"""Answer n with the terms from n on, until a user's function has run a fixed number of lines.

The arguments are the file and the function's name. Lines are counted, and not seconds, so that every machine gets as
far. The process then ends, since the next question must not find the function's caches filled.
"""

from __future__ import annotations

import itertools
import sys

from openchess_host import ARGUMENTS, as_integer, function, give_up, questions, say

MOST_LINES = 3_000_000
LINES_PER_TERM = 20  # what an answer costs besides


class Meter:
    def __init__(self) -> None:
        self.lines = 0

    def __call__(self, *_: object) -> Meter:
        self.lines += 1
        if self.lines > MOST_LINES:
            give_up("has done enough")
        return self


def main(path: str, name: str) -> None:
    rule, meter = function(path, name), Meter()
    for n in itertools.count(int(next(questions()))):
        meter.lines += LINES_PER_TERM
        sys.settrace(meter)
        answer = rule(n)
        sys.settrace(None)
        if (term := as_integer(answer)) is None:
            give_up("gave no integer")
        say(f"{term:d}")


if __name__ == "__main__":
    main(*ARGUMENTS)
