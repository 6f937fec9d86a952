def bot(*body, facts="low, high"):
    """The source of a function with these lines."""
    return f"def guess({facts}):\n" + "".join(f"    {line}\n" for line in body)


HALVE = "return (low + high) // 2"
HALVING = bot(HALVE)
