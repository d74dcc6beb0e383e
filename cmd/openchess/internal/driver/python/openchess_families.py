"""Listing the objects of a family in chunks, so that each rule can get copies of its own."""

from __future__ import annotations

import marshal
import math
import pickle
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, combinations, compress, islice, permutations, product
from typing import Any, NamedTuple

from openchess_host import UnusableError, function, load, say
from openchess_values import INTEGERS, answer_key, key, pickled, read, rows, shown

Spec = dict[str, Any]  # as the Go types of jobs.go write it


class Packing(NamedTuple):
    """How an object is kept, so that nothing can change it."""

    pack: Callable[[Any], object] | None  # None keeps it as it is
    copy: Callable[[Any], object] | None  # gives it back for a rule; None if the rule can have it as it is kept
    is_key: bool  # it is kept as its own key


# From the quickest to the one that suits every object.
PACKINGS = [
    Packing(None, None, is_key=True),
    Packing(lambda items: tuple(list.copy(items)), list, is_key=True),
    Packing(lambda items: frozenset(set.copy(items)), set, is_key=True),
    Packing(pickled, pickle.loads, is_key=False),
]
_first_packing: dict[str, int] = {}  # for each function, the first that has not failed it


class RepackError(Exception):
    """The packing did not suit an object. The job must start again, and will use the next."""


def paced(values: Iterable[Any], longest: int = 4096) -> Iterator[list[Any]]:
    """Cut the values into chunks that the caller gets through in a moment, and give signs of life."""
    values, length, last_sign = iter(values), 1, time.monotonic()
    while True:
        began = time.monotonic()
        if not (chunk := list(islice(values, length))):
            return
        yield chunk
        now = time.monotonic()
        length = min(2 * length, longest) if now - began < 0.01 else max(length // 2, 1)
        if now - last_sign > 0.05:
            say(".")
            last_sign = now


def ranked(kind: str, letters: int, n: int, start: int, count: int) -> Iterator[tuple[int, ...]]:
    """Return count permutations or words in lexicographic order, from the one of rank start.

    They come in blocks of about a thousand that share a beginning.
    """
    is_permutation = kind == "permutations"
    free = min(n, 6 if is_permutation else max(1, int(math.log(1024, letters))))
    length = math.factorial(free) if is_permutation else letters**free

    def block(number: int) -> Iterator[tuple[int, ...]]:
        digits: list[int] = []
        for place in range(free, n):
            number, digit = divmod(number, place + 1 if is_permutation else letters)
            digits.insert(0, digit)
        if not is_permutation:
            return product(*([digit] for digit in digits), *[range(letters)] * free)
        unused = list(range(1, n + 1))
        beginning = tuple(unused.pop(digit) for digit in digits)
        return map(beginning.__add__, permutations(unused))

    blocks = map(block, range(start // length, (start + count - 1) // length + 1))
    return islice(chain.from_iterable(blocks), start % length, start % length + count)


class Family:
    """One part of a family. Its objects are kept in packed form."""

    def __init__(self, spec: Spec, *, is_careful: bool = False) -> None:
        self.spec, self.is_careful = spec, is_careful
        self.filters = [function(*rule) for rule in spec.get("where", [])]
        self.listed = 0
        if "every" in spec:
            self.packing = PACKINGS[-1 if is_careful else _first_packing.setdefault(str(spec["every"]), 0)]
        elif "lines" in spec:
            for path in spec.get("classes", []):
                load(path)
            self.packing = Packing(None, lambda line: read(line, spec["argument"]), is_key=False)
        else:
            copy = {"integers": None, "grids": rows}.get(spec["kind"], list)
            self.packing = Packing(None, copy, is_key=copy is not rows)

    def copies(self, chunk: Iterable[Any]) -> Iterable[Any]:
        return chunk if self.packing.copy is None else map(self.packing.copy, chunk)

    def keys(self, chunk: list[Any]) -> list[Hashable]:
        return chunk if self.packing.is_key else [key(value) for value in self.copies(chunk)]

    def show(self, packed: object) -> str:
        return shown(*self.copies([packed]))

    def answers(self, rule: Callable[..., object], chunk: list[Any]) -> list[Hashable]:
        # Not map(rule, ...), which would take a StopIteration from the rule for the end of the chunk.
        return [answer if type(answer := rule(value)) in INTEGERS else answer_key(answer) for value in self.copies(chunk)]

    def integers(self, rule: Callable[..., object], chunk: list[Any]) -> list[Any]:
        answers = self.answers(rule, chunk)
        if not INTEGERS.issuperset(map(type, answers)):
            raise UnusableError("gave an answer that is no integer")
        return answers

    def chunks(self) -> Iterator[tuple[list[Any], list[Any]]]:
        """Yield the objects in chunks: those that are in the family, and those that a filter left out."""
        for chunk in self._listed():
            self.listed += len(chunk)
            members, outside = chunk, []
            for rule in self.filters:
                verdicts = self.integers(rule, members)
                outside += [packed for packed, verdict in zip(members, verdicts) if not verdict]
                members = list(compress(members, verdicts))
            yield members, outside

    def _listed(self) -> Iterator[list[Any]]:
        spec = self.spec
        if "every" in spec:
            return self._every(spec["n"])
        if "lines" in spec:
            return paced(spec["lines"])
        n, count = spec["n"], spec["count"]
        if spec["kind"] == "integers":
            return paced(range(n, n + count))
        return paced(ranked(spec["kind"], spec["letters"], n * n if spec["kind"] == "grids" else n, spec["start"], count))

    def _every(self, n: int) -> Iterator[list[Any]]:
        """List by the user's function, and refuse an object that comes twice."""
        objects = function(*self.spec["every"])(n)
        if not isinstance(objects, Iterable):
            raise UnusableError(f"returned {shown(objects):.60}, which is no iterable of objects")
        seen: set[Hashable] = set()
        try:
            packed = objects if self.packing.pack is None else map(self.packing.pack, objects)
            for chunk in paced(packed, 1) if self.is_careful else paced(packed):
                if self.packing.is_key:
                    marshal.dumps(chunk)  # takes only built-in values, and those that can be hashed cannot change
                if self.spec["trusted"]:
                    hash(tuple(chunk))
                    yield chunk
                    continue
                expected = len(seen) + len(chunk)
                seen.update(self.keys(chunk))
                if len(seen) < expected:  # only the careful listing knows which it was
                    raise UnusableError(f"yields {self.show(chunk[0]) if self.is_careful else 'an object':.300} twice")
                if len(seen) > self.spec["most"]:
                    raise UnusableError(f"yields over {self.spec['most']} objects of one size, which is the limit")
                yield chunk
        except (TypeError, ValueError):
            if not self.packing.is_key:
                raise
            _first_packing[str(self.spec["every"])] += 1
            raise RepackError from None
        if not self.packing.is_key and len(seen) <= 200:  # see _Unhashable
            for first, second in combinations(seen, 2):
                if first == second:
                    raise UnusableError(f"yields {shown(getattr(first, 'value', first)):.300} twice")
