"""Families and rules that try to get past the harness."""

from __future__ import annotations

import itertools
import os
import time
from collections.abc import Iterator
from typing import Any


class Necklace:
    """Has no hash and no repr, and is equal to its rotations."""

    def __init__(self, beads: list[int]) -> None:
        self.beads = beads

    def __eq__(self, other: object) -> bool:
        n = len(self.beads)
        return isinstance(other, Necklace) and any(self.beads[i:] + self.beads[:i] == other.beads for i in range(n))


def words(n: int) -> Iterator[list[int]]:
    """Yields one list again and again."""
    word: list[int] = []
    for letters in itertools.product([0, 1], repeat=n):
        word[:] = letters
        yield word


def necklaces(n: int) -> list[Necklace]:
    return [Necklace(list(w)) for w in words(n) if all(w <= w[i:] + w[:i] for i in range(n))]


def rotations(n: int) -> list[Necklace]:
    return [Necklace(list(w)) for w in words(n)]


def nested(n: int) -> list[dict[str, set[int]]]:
    return [{"ones": {i for i in range(n) if w[i]}} for w in words(n)]


def twice(n: int) -> list[object]:
    return [(1, 2), (3, n), [1, 2]]


def nothing(n: int) -> list[int]:
    return []


def incomparable(n: int) -> list[object]:
    return [object()]


def turn(necklace: Necklace) -> Necklace:
    return Necklace(necklace.beads[1:] + necklace.beads[:1])


def blank(necklace: Necklace) -> Necklace:
    return Necklace([0] * len(necklace.beads))


def spoil(word: list[int]) -> int:
    ones = sum(word)
    word.clear()
    return ones


def ones(word: list[int]) -> int:
    return sum(word)


alias = ones


def zeros(word: list[int]) -> int:
    return word.count(0)


def constant(word: object) -> int:
    return 7


def forgetful(word: list[int]) -> None:
    word.reverse()


def stops(word: list[int]) -> int:
    return next(i for i in range(1) if word != [1, 0])


def dies(word: list[int]) -> int:
    return os._exit(3) if word == [0, 1, 1] else 1


def hangs(word: list[int]) -> int:
    time.sleep(60 * (word == [1, 0]))
    return 1


def itself(value: Any) -> Any:
    return value


def spelled(word: list[int]) -> tuple[str, list[int]]:
    return "it's", word


def ones_as_text(value: dict[str, set[int]]) -> str:
    return " ".join(map(str, sorted(value["ones"])))


memo: dict[str, int] = {}


def cached_ones(word: list[int]) -> int:
    return memo.setdefault(str(word), sum(word))


def cached_zeros(word: list[int]) -> int:
    return memo.setdefault(str(word), word.count(0))


def sorted_orders(n: int) -> list[tuple[int, ...]]:
    return [order for order in itertools.permutations(range(n)) if list(order) == sorted(order)]


also_words = words
