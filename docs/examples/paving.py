"""Pave 2 by n cells with squares and dominoes."""

# The definition. A letter says which dominoes begin in its column, by their cells (columns ahead, row).
TOP, BOTTOM, UPRIGHT = [(0, 0), (1, 0)], [(0, 1), (1, 1)], [(0, 0), (0, 1)]
DOMINOES = [[], TOP, BOTTOM, TOP + BOTTOM, UPRIGHT]


def fits(word: list[int]) -> bool:
    """No dominoes overlap or stick out. Squares fill the rest."""
    cells = [(x + ahead, row) for x, letter in enumerate(word) for ahead, row in DOMINOES[letter]]
    return len(set(cells)) == len(cells) and all(x < len(word) for x, _ in cells)


# The states. A step fills a column, and a state is how many cells of the next are covered already.
start = 0


def step(covered: int) -> list[int]:
    if covered == 0:
        return [0, 0, 1, 1, 2]
    return [0, 1] if covered == 1 else [0]


def accept(covered: int) -> bool:
    return covered == 0
