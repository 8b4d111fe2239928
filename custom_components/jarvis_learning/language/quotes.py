"""Finds where a title, a list item or a message begins: its words are not said to us."""

from .term import PADDING, Term, roles_at

# After these the verb is talked about, and orders nothing: "thanks for playing".
_NO_ORDER = frozenset({"article", "for", "negation", "you", "aux", "wh", "good", "bad", "wrong"})


def quote_start(terms: list[Term]) -> int | None:
    """Return the number of terms before the order that brings words of its own."""
    # "Put ... on the list" has no verb of its own.
    last_task = max((i for i, term in enumerate(terms) if "task" in term.roles), default=0)
    for index, term in enumerate(terms[:-1]):
        fills_a_task = index < last_task and "verb" in term.roles
        if (fills_a_task or (term.traits and _quotes(terms, index))) and _orders(terms, index):
            return index
    if not any("quotes_before" in term.traits for term in terms[-3:]):
        return None
    said = [term for term in terms if not term.roles & PADDING]
    ends_in_verb = len(said) > 1 and "quotes_before" in said[-1].traits
    is_order = not any(term.roles & {"for", "meant", "aux"} for term in said)
    return 0 if ends_in_verb and is_order else None


def _quotes(terms: list[Term], index: int) -> bool:
    term = terms[index]
    if "addresses" in term.traits:  # "Tell Anna ...", but not "tell me ...".
        return bool(roles_at(terms, index + 1) & {"unknown", "all", "chat"})
    return "quotes" in term.traits


def _orders(terms: list[Term], index: int) -> bool:
    before = roles_at(terms, index - 1)
    # "Wrong, play ..." opens with its verdict.
    return before.isdisjoint(_NO_ORDER) or (index == 1 and bool(before & {"good", "wrong"}))
