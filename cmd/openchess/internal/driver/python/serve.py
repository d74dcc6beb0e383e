"""Answer lines by calling a user's function.

The arguments are the file, the function's name, how to read a line, "true" if the function gives
objects and not answers, and then the files whose classes the lines may hold.
Each answer is written at once, so that the line to blame for a hang or a crash is the next.
"""

from __future__ import annotations

from openchess_host import ARGUMENTS, function, load, questions, say
from openchess_values import answer_key, read, record, text


def main(path: str, name: str, argument: str, gives_objects: str, *class_paths: str) -> None:
    for class_path in class_paths:
        load(class_path)
    rule = function(path, name)
    for question in questions():
        line = question.decode()
        result = rule(*map(int, line.split())) if argument == "numbers" else rule(read(line, argument))
        say(record(result) if gives_objects == "true" else text(answer_key(result)))


if __name__ == "__main__":
    main(*ARGUMENTS)
