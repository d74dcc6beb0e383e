from collections.abc import Iterator

Partition = tuple[int, ...]


def odd_partitions(n: int, least: int = 1) -> Iterator[Partition]:
    """The ways to write n as a sum of odd numbers, the largest first."""
    if n == 0:
        yield ()
    for part in range(least, n + 1, 2):
        for rest in odd_partitions(n - part, part):
            yield (*rest, part)


def distinct_partitions(n: int, least: int = 1) -> Iterator[Partition]:
    """The ways to write n as a sum of different numbers, the largest first."""
    if n == 0:
        yield ()
    for part in range(least, n + 1):
        for rest in distinct_partitions(n - part, part + 1):
            yield (*rest, part)


def glaisher(partition: Partition) -> list[int]:
    """Merge two equal parts into one, until no two are equal."""
    parts: set[int] = set()
    for part in partition:
        while part in parts:
            parts.remove(part)
            part *= 2
        parts.add(part)
    return sorted(parts, reverse=True)
