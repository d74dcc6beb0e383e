from collections.abc import Iterator
from itertools import combinations, compress, product

Graph = tuple[int, set[tuple[int, int]]]


def all_graphs(n: int) -> Iterator[Graph]:
    """A graph is its number of vertices, with the set of its edges."""
    pairs = list(combinations(range(n), 2))
    for chosen in product([0, 1], repeat=len(pairs)):
        yield n, set(compress(pairs, chosen))


def to_graph(grid: list[list[int]]) -> Graph:
    """Read the edges above the diagonal."""
    n = len(grid)
    return n, {(a, b) for a, b in combinations(range(n), 2) if grid[a][b]}


def has_five_vertices(graph: Graph) -> bool:
    return graph[0] >= 5


def has_six_vertices(graph: Graph) -> bool:
    return graph[0] >= 6


def has_trio(graph: Graph) -> bool:
    """Among some three vertices, either all pairs are joined or none is."""
    n, edges = graph
    return any(len(edges.intersection(combinations(trio, 2))) in (0, 3) for trio in combinations(range(n), 3))
