from collections.abc import Iterator
from itertools import combinations, product

Tree = set[tuple[int, int]]


def trees(n: int) -> Iterator[Tree]:
    """The sets of n-1 edges that connect the vertices 1..n."""
    for edges in combinations(combinations(range(1, n + 1), 2), n - 1):
        component = list(range(n + 1))
        for a, b in edges:
            component = [component[a] if c == component[b] else c for c in component]
        if len(set(component[1:])) == 1:
            yield set(edges)


def codes(n: int) -> Iterator[tuple[int, ...]]:
    """The lists of n-2 vertices."""
    return product(range(1, n + 1), repeat=n - 2)


def pruefer(tree: Tree) -> list[int]:
    """Take off the least leaf and write down its neighbour, until one edge is left."""
    code = []
    while len(tree) > 1:
        ends = [vertex for edge in tree for vertex in edge]
        leaf = min(vertex for vertex in ends if ends.count(vertex) == 1)
        (edge,) = (edge for edge in tree if leaf in edge)
        code.append(sum(edge) - leaf)
        tree.remove(edge)
    return code
