"""Step up by as many numbers as there are lives. With the last egg, take no risk."""


def guess(low, high, left, eggs):
    if eggs == 1:
        return low
    return min(low + left - 1, high)
