"""The source code of some bots."""

from pathlib import Path

ANSWERS = Path(__file__).parents[2] / "docs/examples/bots"
EGGS = (ANSWERS / "eggs.py").read_text(encoding="utf-8")
TOLL = (ANSWERS / "toll.py").read_text(encoding="utf-8")


def bot(*body, facts="low, high"):
    """The source of a function with these lines."""
    return f"def guess({facts}):\n" + "".join(f"    {line}\n" for line in body)


HALVE = "return (low + high) // 2"
HALVING = bot(HALVE)
