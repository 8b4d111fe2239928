"""Keeps raised and lowered text apart from the rest, so that 10³ does not become 103."""

_PLAIN = "0123456789+-\u2212"
_RAISED = str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋")


def raised(text: str) -> str:
    """Return a superscript. Letters stay as they are, as in "1st"."""
    return text.translate(_RAISED)


def lowered(text: str) -> str:
    """Return a subscript."""
    return text.translate(_LOWERED)
