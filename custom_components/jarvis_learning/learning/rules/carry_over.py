"""Sorts the rules that were approved when approval meant the Jarvis agent alone."""

from dataclasses import replace

from ...core.clock import Period
from ...core.environment import Environment
from ..corrections import CorrectionMemory, CorrectionSource, StoredCorrection
from ..evidence import PLACES_FOR_EVERYWHERE, suffices
from .book import RuleBook
from .records import Approval, Rule, RuleStatus, Vote
from .votes import vote_of

_WHEN_SEEN = {Approval.CARRIED_OVER: Approval.CURRENT, Approval.DOUBTED: Approval.WAITING}


def sort_earlier_approvals(env: Environment, book: RuleBook, memory: CorrectionMemory) -> None:
    """Let those act in every pipeline that today's evidence would make, and hold the rest."""
    for rule in list(book.table):
        if rule.awaits_sorting:
            cited = filter(None, map(memory.table.get, rule.evidence))
            sound = _would_be_made(env, rule, [c for c in cited if _teaches(env, rule, c)])
            approval = Approval.CARRIED_OVER if sound else Approval.DOUBTED
            book.table.put(replace(rule, approval=approval))


def unseen_approvals(book: RuleBook) -> list[Rule]:
    """Return the sorted rules of which no administrator has been told."""
    return [r for r in book.table if r.status is RuleStatus.APPROVED and r.approval in _WHEN_SEEN]


def mark_seen(book: RuleBook) -> None:
    """Note that an administrator has read the list. That approves nothing."""
    for rule in unseen_approvals(book):
        book.table.put(replace(rule, approval=_WHEN_SEEN[rule.approval]))


def _teaches(env: Environment, rule: Rule, correction: StoredCorrection) -> bool:
    if correction.source is CorrectionSource.SERVICE or not rule.question.is_about_the_target:
        return correction.teaches
    if correction.request is None:  # Nothing shows that the request left its place open.
        return False
    readings = (
        env.reader.read(correction.request, language, env.house.vocabulary)
        for language in env.reader.languages
    )
    return any(reading.domains and not reading.names_place for reading in readings)


def _would_be_made(env: Environment, rule: Rule, corrections: list[StoredCorrection]) -> bool:
    placed = [vote_of(correction) for correction in corrections]
    votes: list[Vote] = [one.vote for one in placed]
    places = {one.situation.spoken_in for one in placed}
    periods = {one.situation.period for one in placed}
    for_a_place = rule.question.is_about_the_target
    return (
        suffices(votes, for_a_place=for_a_place, day_of=lambda t: env.clock.local(t).date())
        and (places == {rule.spoken_in} or len(places) >= PLACES_FOR_EVERYWHERE)
        and (Period.NIGHT in periods or Period.NIGHT not in rule.scope.periods)
    )
