"""Rules that do what a rule should not need to care about."""

from __future__ import annotations

import dataclasses
import functools
import os
import subprocess
import sys
import time
from fractions import Fraction

from neighbour import total

print("loading")


@dataclasses.dataclass
class Wrapped:
    """Like an integer of NumPy."""

    value: int

    def __index__(self) -> int:
        return self.value


class Truth:
    """Like a truth value of NumPy."""

    def __str__(self) -> str:
        return "True"


def noisy(numbers: list[int]) -> int:
    print(7)
    os.write(1, b"8\n")
    print(9, file=sys.stderr)
    answer = total(numbers) + len(sys.stdin.read())
    numbers.clear()
    return answer


def various(numbers: list[int]) -> object:
    return [False, Truth(), Wrapped(-2), 10**5000, Fraction(4, 2)][numbers[0]]


def corner(grid: list[list[int]]) -> int:
    return grid[0][-1]


def fails(n: int) -> object:
    if n == 1:
        sys.exit(0)
    if n == 2:
        os._exit(3)
    if n == 3:
        return fails(n)
    if n == 4:
        time.sleep(60)
    return {5: None, 6: 1.0, 7: Fraction(1, 2)}.get(n, 0)


@functools.cache
def deep(n: int) -> int:
    return sum(deep(m) + 1 for m in range(n)[-1:])


def echo(value: object) -> object:
    return value


def spawns(n: int) -> int:
    return subprocess.Popen(["sleep", "60"]).pid


if __name__ == "__main__":
    raise SystemExit("the main part ran")
