def power(n: int) -> int:
    return pow(3, n, 1009)
