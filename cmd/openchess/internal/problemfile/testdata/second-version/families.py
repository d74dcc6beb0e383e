from collections.abc import Iterator
from itertools import combinations
from math import comb


def subsets(n: int) -> Iterator[set[int]]:
    return (set(chosen) for k in range(n + 1) for chosen in combinations(range(n), k))


def ones(word: list[int]) -> set[int]:
    return {i for i, letter in enumerate(word) if letter}


def is_even(subset: set[int]) -> bool:
    return len(subset) % 2 == 0


def starts_with_zero(word: list[int]) -> bool:
    return word[0] == 0


def size(subset: set[int]) -> int:
    return len(subset)


def weight(word: list[int]) -> int:
    return sum(word)


def binomial(n: int, k: int) -> int:
    return comb(n, k)


def in_order(subset: set[int]) -> list[int]:
    return sorted(subset)


def by_search(subset: set[int]) -> tuple[int, ...]:
    return tuple(i for i in range(max(subset, default=0) + 1) if i in subset)
