"""Judges each exchange by its reply, by the speaker's next words and by its outcomes."""

from dataclasses import replace
import logging
from typing import Any

from ....core.environment import Environment
from ....core.facts import Delivery, Heard, Said
from ....core.record import DAY
from ....language import Category, Cue, Reaction
from ....learning.answers import Answer, is_noise, is_request, judge_answer
from ....learning.outcomes import Outcome, OutcomeTracker, Reason, Verdict
from ....learning.prompt import joined
from .records import EXCHANGES, Exchange, Result
from .scores import QualityScores

_LOGGER = logging.getLogger(__name__)

_HISTORY = 300
_KEPT_LENGTH = 500
_OWN_RESULTS = {
    Answer.DONE: Result.SUCCESS,
    Answer.TOLD: Result.SUCCESS,
    Answer.ASKED: Result.NEUTRAL,
    Answer.NOT_UNDERSTOOD: Result.NOT_UNDERSTOOD,
    Answer.NO_TARGET: Result.NOT_UNDERSTOOD,
    Answer.NOT_DONE: Result.NOT_DONE,
    Answer.FAILED: Result.FAILED,
    Answer.DECLINED: Result.NEUTRAL,
}
_OBJECTIONS = frozenset({Cue.UNDO, Cue.ONLY_ASKED, Cue.REPORTS_LOOP})
_DEVICE_AT_FAULT = frozenset({Reason.NO_EFFECT, Reason.UNAVAILABLE})


class QualityTracker:
    """An exchange counts at once, and is revised by what follows it."""

    def __init__(self, env: Environment, outcomes: OutcomeTracker) -> None:
        """Create the tables."""
        self._env = env
        self._outcomes = outcomes
        self.exchanges = env.ledger.table(EXCHANGES, Exchange, limit=_HISTORY, max_age=90 * DAY)
        self.scores = QualityScores(env, self.exchanges)
        env.heard.connect(self._hear)
        env.retracted.connect(self._retract)
        outcomes.results.changed.connect(self._follow_outcome)

    def latest(self, person: str | None) -> Exchange | None:
        """Return the last exchange of a person, or of an unknown speaker."""
        return next((e for e in reversed(self.exchanges) if e.person == person), None)

    def score(self, person: str | None = None) -> float | None:
        """Return the rolling score of a person, or of everyone, over all categories."""
        return self.scores.score(person)

    def summary(self, person: str | None = None) -> dict[str, dict[str, Any]]:
        """Return the score and the counts of each category, for a person or for everyone."""
        return {category.value: self.scores.figures(person, category) for category in Category}

    def _hear(self, heard: Heard) -> None:
        if not self._env.settings.response_quality.enabled or is_noise(heard):
            return
        if verdict := self._follow_up(heard):
            self._revise(*verdict, heard.turn.id)
        self._put(self._exchange(heard))

    def _exchange(self, heard: Heard) -> Exchange:
        turn = heard.turn
        given = _delivered(heard)
        result = _own_result(heard, judge_answer(heard, self._env.house))
        return Exchange(
            id=turn.id,
            time=turn.time,
            person=turn.speaker.person,
            text=None if heard.private else turn.text[:_KEPT_LENGTH],
            reply=None if heard.private else turn.reply[:_KEPT_LENGTH],
            language=turn.language,
            category=heard.understanding.reading.category,
            result=result,
            own_result=result,
            agent_id=(turn.agent_work and turn.agent_work.answered_by) or turn.agent_id,
            spoken_in=turn.speaker.spoken_in,
            action_ids=tuple(action.id for action in turn.actions),
            rule_ids=given.rule_ids,
            knowledge_ids=given.knowledge_ids,
        )

    def _follow_up(self, heard: Heard) -> tuple[Said, Result] | None:
        """Return the earlier turn that this one judges, and how."""
        understanding = heard.understanding
        reading, previous = understanding.reading, understanding.previous
        if previous is None:
            return None
        if asks_again(heard):
            _LOGGER.info("Rephrase detected (%s)", previous.reading.category)
            return previous, Result.NOT_UNDERSTOOD
        subject = understanding.subject or previous
        window = self._env.settings.response_quality.followup_window_seconds
        if heard.turn.time - subject.turn.ended > window:
            return None
        objects = reading.reaction is Reaction.COMPLAINT or reading.cues & _OBJECTIONS
        if Cue.ASKS_CLARIFICATION in reading.cues:
            return subject, Result.UNCLEAR
        if objects or understanding.correction:
            return subject, Result.WRONG
        if understanding.answers_question or reading.reaction is Reaction.THANKS:
            return subject, Result.SUCCESS
        return None

    def _revise(self, said: Said, result: Result, turn_id: str) -> None:
        exchange = self.exchanges.get(said.turn.id)
        # The first objection stands: thanks for the repair does not make the mistake right.
        if exchange and not (exchange.follow_up and exchange.follow_up.is_failure):
            self._put(replace(exchange, follow_up=result, follow_up_id=turn_id))

    def _retract(self, turn_id: str) -> None:
        self.exchanges.remove(turn_id)
        for exchange in [e for e in self.exchanges if e.follow_up_id == turn_id]:
            self._put(replace(exchange, follow_up=None, follow_up_id=None))

    def _follow_outcome(self, old: Outcome | None, new: Outcome | None) -> None:
        outcome = new or old
        if outcome and (exchange := self.exchanges.get(outcome.turn_id)):
            self._put(exchange)

    def _put(self, exchange: Exchange) -> None:
        found = map(self._outcomes.results.get, exchange.action_ids)
        result = _result(exchange, [outcome for outcome in found if outcome])
        same = result is exchange.result
        self.exchanges.put(exchange if same else replace(exchange, result=result))


def asks_again(heard: Heard) -> bool:
    """Tell a rephrase or repeat from an answer to the assistant's own question."""
    understanding, previous = heard.understanding, heard.understanding.previous
    if previous is None or not understanding.rephrase or not is_request(heard):
        return False
    needed_more = understanding.answers_question and not previous.turn.actions
    return not needed_more or previous.reading.key == understanding.reading.key


def _own_result(heard: Heard, answer: Answer) -> Result:
    result, reading = _OWN_RESULTS[answer], heard.understanding.reading
    if reading.language is None and answer is Answer.TOLD:
        return Result.NEUTRAL
    if is_request(heard) or heard.turn.actions or answer is Answer.NOT_DONE:
        return result
    # The built-in agent does not understand "thanks", and an apology is no achievement.
    objects = reading.reaction is Reaction.COMPLAINT or heard.understanding.correction
    return Result.NEUTRAL if result.is_failure or objects else result


def _result(exchange: Exchange, outcomes: list[Outcome]) -> Result:
    if exchange.own_result.is_failure:
        return exchange.own_result
    if outcomes and all(o.revised and o.outcome is Verdict.POSITIVE for o in outcomes):
        return Result.SUCCESS
    if exchange.follow_up and exchange.follow_up.is_failure:
        return exchange.follow_up
    if any(outcome.is_mistake and outcome.outcome is Verdict.NEGATIVE for outcome in outcomes):
        return Result.WRONG
    if outcomes and all(outcome.reason in _DEVICE_AT_FAULT for outcome in outcomes):
        return Result.NEUTRAL
    return exchange.follow_up or exchange.own_result


def _delivered(heard: Heard) -> Delivery:
    turn = heard.turn
    if turn.agent_work and turn.agent_work.extra_context:
        return joined(turn.delivery, turn.agent_work.extra_context)
    return turn.delivery or Delivery()
