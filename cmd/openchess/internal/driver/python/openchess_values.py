"""Users' objects and answers: reading, comparing and printing them.

Two objects are equal if their keys are. A list has the key of the tuple with the same items.
"""

from __future__ import annotations

import base64
import enum
import json
import math
import pickle
from collections import Counter, deque
from collections.abc import Hashable, Iterable

from openchess_host import UnusableError, as_integer

INTEGERS = frozenset({int, bool})
_ATOMS = frozenset({int, bool, str, float, type(None)})
_LIKE_TUPLES = (tuple.__eq__, list.__eq__, deque.__eq__)  # a subclass with an == of its own is not among them


def read(line: str, argument: str) -> object:
    """Return the object that a line stands for. The Go type Argument lists the forms."""
    if argument == "pickled":
        return pickle.loads(base64.b64decode(line))
    if argument == "json":
        return json.loads(line)
    if argument == "number":
        return int(line)
    numbers = list(map(int, line.split()))
    return rows(numbers) if argument == "rows" else numbers


def rows(cells: tuple[int, ...] | list[int]) -> list[list[int]]:
    n = math.isqrt(len(cells))
    return [list(cells[i * n : (i + 1) * n]) for i in range(n)]


def pickled(value: object) -> bytes:
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise UnusableError(f"gave {shown(value):.60}, which cannot be copied: {error}") from None


def record(value: object) -> str:
    """Return the line that the Go type Object reads."""
    fields = {"pickle": base64.b64encode(pickled(value)).decode(), "shown": shown(value), "none": value is None}
    try:
        fields["json"] = json.dumps(as_json(value), allow_nan=False)
    except (TypeError, ValueError):
        pass  # which is an error only if a program is to get it
    return json.dumps(fields)


def as_json(value: object) -> object:
    if isinstance(value, (list, tuple, deque)):
        return [as_json(item) for item in value]
    if isinstance(value, (set, frozenset)):
        return _in_order([as_json(item) for item in value])
    if isinstance(value, dict):
        return {name: as_json(item) for name, item in value.items()}
    return value


def _in_order(items: list[object]) -> list[object]:
    try:
        return sorted(items)  # type: ignore[type-var]
    except TypeError:
        return sorted(items, key=shown)


def shown(value: object) -> str:
    """Return the value as Python prints it, but never with an address, which would differ from run to run."""
    printed = repr(value)
    if " object at 0x" not in printed or isinstance(value, str):
        return printed
    if isinstance(value, dict):
        return "{" + ", ".join(f"{shown(name)}: {shown(item)}" for name, item in value.items()) + "}"
    for container, brackets in ((list, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}")):
        if isinstance(value, container):
            return brackets[0] + ", ".join(map(shown, value)) + brackets[1]
    if type(value).__str__ is not object.__str__:
        return str(value)
    return f"{type(value).__name__}({', '.join(f'{name}={shown(item)}' for name, item in _attributes(value).items())})"


def _attributes(value: object) -> dict[str, object]:
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return {**slots, **getattr(value, "__dict__", {})}


class _Unhashable:
    """The key of an instance that has == but no hash. It is hashed by its attributes.

    Instances that are equal though their attributes differ get different hashes. So whoever does
    not find such a key in a set must still compare it with each member.
    """

    def __init__(self, value: object) -> None:
        self.value = value
        try:
            self.hash = hash(key(_attributes(value)))
        except (UnusableError, RecursionError):
            self.hash = 0

    def __hash__(self) -> int:
        return self.hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Unhashable) and type(other.value) is type(self.value) and bool(self.value == other.value)


def key(value: object) -> Hashable:
    kind = type(value)
    if kind in _ATOMS or isinstance(value, (enum.Enum, type)):
        return value
    if kind.__eq__ in _LIKE_TUPLES and isinstance(value, Iterable):
        return tuple(value) if _ATOMS.issuperset(map(type, value)) else tuple(map(key, value))
    if isinstance(value, (set, frozenset)):
        return frozenset(map(key, value))
    if isinstance(value, dict):
        items = (item for item in value.items() if not isinstance(value, Counter) or item[1] != 0)
        return dict, frozenset((key(name), key(item)) for name, item in items)
    if hasattr(value, "tolist"):  # an array, whose == gives no truth value
        return key(value.tolist())
    if kind.__eq__ is object.__eq__:
        raise UnusableError(f"gave an instance of {kind.__name__}, which has no == to tell objects apart")
    try:
        hash(value)
    except TypeError:
        return _Unhashable(value)
    return value


def answer_key(answer: object, *, is_item: bool = False) -> Hashable:
    """Return the answer as an integer, a string, or a tuple or frozenset of such."""
    if isinstance(answer, (tuple, list)):
        if INTEGERS.issuperset(map(type, answer)):
            return tuple(answer)
        return tuple(answer_key(item, is_item=True) for item in answer)
    if isinstance(answer, (set, frozenset)):
        return frozenset(answer_key(item, is_item=True) for item in answer)
    if is_item and (answer is None or isinstance(answer, str)):
        return answer
    integer = as_integer(answer)
    if integer is None and not isinstance(answer, str):
        what = "an answer that holds " if is_item else ""
        hint = "; divide with //, which is exact" if isinstance(answer, float) else ""
        raise UnusableError(f"returned {what}{shown(answer):.60}, which is no integer, string, tuple, list or set{hint}")
    return answer if integer is None else integer


def text(answer: object) -> str:
    """Return the one text of an answer's key. The Go function AnswerText writes the same for a program's answer."""
    if isinstance(answer, int):
        return f"{answer:d}"
    if isinstance(answer, tuple):
        return f"({', '.join(map(text, answer))}{',' * (len(answer) == 1)})"
    if isinstance(answer, frozenset):
        return "{" + ", ".join(sorted(map(text, answer), key=lambda item: (len(item), item))) + "}"
    if isinstance(answer, str):
        return "'" + answer.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
    return "None"
