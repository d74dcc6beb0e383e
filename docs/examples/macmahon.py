from itertools import combinations


def inv(p: list[int]) -> int:
    """The number of pairs that stand in the wrong order."""
    return sum(a > b for a, b in combinations(p, 2))


def maj(p: list[int]) -> int:
    """The sum of the places, from 1, after which the permutation falls."""
    return sum(i for i in range(1, len(p)) if p[i - 1] > p[i])
