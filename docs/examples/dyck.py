from collections.abc import Iterator


def dyck_paths(n: int) -> Iterator[str]:
    """The paths of n steps up and n steps down that never go below their start."""
    if n == 0:
        yield ""
    for inside in range(n):
        for first in dyck_paths(inside):
            for rest in dyck_paths(n - 1 - inside):
                yield "U" + first + "D" + rest


def peaks(path: str) -> int:
    """How often a step down follows a step up."""
    return path.count("UD")
