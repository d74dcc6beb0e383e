"""A rota has 1 for each night shift. The limit of 12 first shows at 25 days, which listing does not reach."""


def allowed(rota: list[int]) -> bool:
    return sum(rota) <= 12 and "11" not in "".join(map(str, rota))


def at_most_half(rota: list[int]) -> bool:
    return 2 * sum(rota) <= len(rota) + 1
