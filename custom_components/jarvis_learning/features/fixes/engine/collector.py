"""Files failed turns and unmoved devices, and closes rows whose request works again."""

from dataclasses import replace

from ....core.environment import Environment
from ....core.facts import Failure, Heard, Said
from ....core.members import is_own_call
from ....language import Category, Reading
from ....learning.answers import Answer, is_noise, is_request, judge_answer
from ....learning.meaning import says_again
from ....learning.outcomes import OutcomeTracker, Reason
from ....learning.outcomes.tracker import Closing
from ...quality.engine import EXCHANGES, Exchange, asks_again
from .records import FailedRequest, FixStatus, Problem
from .requests import KEPT_LENGTH, failed_request, with_rephrase
from .rows import Rows

_PROBLEMS = {
    Answer.NOT_UNDERSTOOD: Problem.NOT_UNDERSTOOD,
    Answer.NO_TARGET: Problem.UNKNOWN_NAME,
    Answer.NOT_DONE: Problem.NOT_DONE,
}
_FOLLOWED = (Reason.KEPT, Reason.ADJUSTED, Reason.UNDONE)
_MOST_DEVICES = 25


class Collector:
    """Fills the inbox."""

    def __init__(self, env: Environment, outcomes: OutcomeTracker, rows: Rows) -> None:
        """Follow the turns and the outcomes."""
        self._env = env
        self._rows = rows
        env.heard.connect(self._hear)
        env.retracted.connect(self._retract)
        outcomes.closed.connect(self._see_devices)

    def _hear(self, heard: Heard) -> None:
        if not self._env.settings.response_quality.enabled or is_noise(heard):
            return
        turn, answer = heard.turn, judge_answer(heard, self._env.house)
        if answer is Answer.DONE:
            self._learn_from_success(heard)
            return
        problem = _PROBLEMS.get(answer)
        if answer is Answer.ASKED and _asks_about_a_name(heard):
            problem = Problem.UNKNOWN_NAME
        if turn.reported and turn.failure:
            problem = problem or Problem.NOT_UNDERSTOOD
        if problem and (is_request(heard) or problem is Problem.NOT_DONE):
            said = Said(turn, heard.understanding.reading, heard.reply)
            self._rows.file(failed_request(said, problem, self._env, private=heard.private))

    def _learn_from_success(self, heard: Heard) -> None:
        rows, understanding = self._rows, heard.understanding
        if not is_own_call(heard.turn.speaker.person):  # A member's report closes no row.
            self._note_that_it_works(understanding.reading.key, by_model=heard.turn.by_model)
        if heard.private or (earlier := self._put_right_by(heard)) is None:
            return
        if rows.requests.get(earlier.turn.id) is None and _went_nowhere(earlier):
            private = any(map(self._env.excludes_entity, earlier.reading.entities))
            private |= any(map(self._env.excludes_entity, earlier.reply.entities))
            rows.file(failed_request(earlier, Problem.NOT_UNDERSTOOD, self._env, private=private))
        if request := rows.requests.get(earlier.turn.id):
            rows.requests.put(with_rephrase(request, heard, self._env))

    def _note_that_it_works(self, key: str, *, by_model: bool) -> None:
        # A model's success may be luck; the built-in agent's means that the name is known now.
        if by_model:
            self._rows.rule_out_offer(key)
        elif fix_id := self._rows.with_sentence(key):
            problem = self._rows.members(fix_id)[-1].problem
            if problem in (Problem.UNKNOWN_NAME, Problem.NOT_UNDERSTOOD):
                self._resolve(fix_id)

    def _put_right_by(self, heard: Heard) -> Said | None:
        """Return the earlier turn that a successful one says in other words."""
        understanding = heard.understanding
        earlier = understanding.subject
        if (
            earlier is None
            or not earlier.recorded
            or earlier.reading.key == understanding.reading.key
        ):
            return None
        if earlier.reading.language != understanding.reading.language:
            return None
        quality = self._env.settings.response_quality
        if heard.turn.time - earlier.turn.ended > quality.followup_window_seconds:
            return None
        if asks_again(heard):
            return earlier
        if self._rows.requests.get(earlier.turn.id) is None:
            return None
        again = says_again(self._env, earlier, understanding.reading)
        answers = earlier.reply.is_question and not understanding.reading.plain
        again = again or _fills_in_the_room(earlier.reading, understanding.reading)
        return earlier if again or answers or understanding.correction else None

    def _see_devices(self, closing: Closing) -> None:
        env, outcome = self._env, closing.outcome
        if not env.settings.response_quality.enabled or not env.may_record(outcome.person):
            return
        for entity_id in closing.entities_with(Reason.NO_EFFECT)[:_MOST_DEVICES]:
            self._rows.file(self._unmoved(entity_id, closing))
        for entity_id in outcome.entity_ids:
            fix_id = self._rows.find((Problem.NO_EFFECT, None, entity_id))
            if fix_id and any(entity_id in closing.entities_with(reason) for reason in _FOLLOWED):
                self._resolve(fix_id)

    def _unmoved(self, entity_id: str, closing: Closing) -> FailedRequest:
        env, outcome = self._env, closing.outcome
        exchange: Exchange | None = env.ledger.tables[EXCHANGES].get(outcome.turn_id)
        request_id = env.new_id()
        return FailedRequest(
            id=request_id,
            time=outcome.time,
            person=outcome.person,
            fix_id=request_id,
            problem=Problem.NO_EFFECT,
            text=exchange.text[:KEPT_LENGTH] if exchange and exchange.text else None,
            language=exchange.language if exchange else env.house.language,
            entity_id=entity_id,
        )

    def _resolve(self, fix_id: str) -> None:
        if self._rows.status(fix_id) is FixStatus.OPEN:
            self._rows.set_status(fix_id, FixStatus.RESOLVED)

    def _retract(self, turn_id: str) -> None:
        requests = self._rows.requests
        requests.remove(turn_id)
        for request in [request for request in requests if request.rephrase_id == turn_id]:
            requests.put(replace(request, meant_entity=None, meant_area=None, rephrase_id=None))


def _went_nowhere(said: Said) -> bool:
    """Tell a command that was answered with words alone, and with no sign of failure."""
    turn, reading = said.turn, said.reading
    if turn.actions or turn.tool_calls or turn.failure or said.reply.is_question:
        return False
    is_command = reading.category is Category.DEVICE_COMMAND and not reading.is_question
    return is_command and (not turn.reported or reading.unknown_name is not None)


def _fills_in_the_room(failed: Reading, worked: Reading) -> bool:
    """Tell the same command with a real room in place of an unknown one."""
    if not (failed.unknown_name and failed.domains and worked.areas) or failed.areas:
        return False
    commands = {(reading.domains, reading.direction, reading.value) for reading in (failed, worked)}
    return len(commands) == 1


def _asks_about_a_name(heard: Heard) -> bool:
    """Tell "Did you mean the floor lamp?" after a name that the house lacks."""
    missed = any(call.failure is Failure.NO_TARGET for call in heard.turn.tool_calls)
    return bool(heard.understanding.reading.unknown_name and (missed or heard.reply.entities))
