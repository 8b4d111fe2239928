"""Takes a turn to the outcome tracker and the correction memory: its verdict, then its actions."""

from collections.abc import Collection
from dataclasses import replace

from ..core.environment import Environment
from ..core.facts import (
    TRIGGER_CALL,
    Action,
    Change,
    Heard,
    Origin,
    OriginKind,
    Said,
    Speaker,
    Target,
    Turn,
)
from ..core.house import common_area
from ..core.members import is_own_call
from ..core.preference import Preference
from ..devices import ANY_VALUE, ATTRIBUTES, action_type_for, domain_in
from ..language import Cue, Direction, Reaction, Reading
from .corrections import CorrectionMemory, CorrectionSource
from .corrections.spoken import best_match, changes_anything, spoken_corrections
from .evidence import REACTION_SECONDS
from .outcomes import Outcome, OutcomeTracker, Reason
from .spoken_values import is_possible

POINTS_ELSEWHERE = frozenset({Cue.REVERT, Cue.UNDO, Cue.ALSO, Cue.ALL, Cue.LEAVING})
_SWEEPING = frozenset({Cue.LEAVING, Cue.ALL})


class ActionFlow:
    """Decides which action a sentence is about, and opens the watches for new ones."""

    def __init__(
        self, env: Environment, outcomes: OutcomeTracker, corrections: CorrectionMemory
    ) -> None:
        """Follow the turns."""
        self._env = env
        self._outcomes = outcomes
        self._corrections = corrections
        env.heard.connect(self._hear)
        env.retracted.connect(outcomes.retract)

    def track(self, action: Action, speaker: Speaker) -> None:
        """Watch an action that an automation reports."""
        member = speaker.person if is_own_call(speaker.person) else None
        self._hand_over(action, Origin(OriginKind.AUTOMATION), only=member)
        self._outcomes.open(action, self._draft(action, speaker), speaker.person)

    def overhear(self, turn: Turn) -> None:
        """Let go of the entities of a turn that is not recorded."""
        for action in turn.actions:
            self._hand_over(action, Origin(OriginKind.SUPERSEDED))

    def _hear(self, heard: Heard) -> None:
        turn, understanding = heard.turn, heard.understanding
        if understanding.echo:
            self.overhear(turn)
            return
        corrected = self._correct(heard) or self._revise(heard)
        objected = [corrected] if corrected else self._react(heard)
        if request_id := None if corrected else _undone_request(heard, objected):
            self._corrections.step_back(request_id)
        for action in turn.actions:
            self._open(action, heard, corrected, objected)

    def _react(self, heard: Heard) -> list[Outcome]:
        """File the turn's reaction, and return the actions that it objects to."""
        turn, reading = heard.turn, heard.understanding.reading
        said = _spoken_reason(reading)
        says_no = reading.alternative is not None and reading.alternative.marked
        # "Turn it back off" says as much even if the agent cannot do it.
        unheeded = Cue.REVERT in reading.cues and not turn.actions
        meant = self._meant(heard) if said or says_no or unheeded else []
        for outcome in meant:
            in_time = turn.time - outcome.time <= REACTION_SECONDS
            undoes = (says_no or (unheeded and in_time)) and _reverses(reading, outcome)
            if reason := Reason.UNDONE if undoes else said:
                self._outcomes.state(outcome.id, reason, turn.id)
        return meant if said not in (None, Reason.THANKED) else []

    def _meant(self, heard: Heard) -> list[Outcome]:
        """Return the actions that a reaction in this turn is about."""
        subject, speaker = heard.understanding.subject, heard.turn.speaker
        tracked = self._outcomes.latest_pending(speaker.person)
        if tracked and tracked.draft.turn_id is None:
            if subject is None or subject.turn.reported or subject.turn.ended <= tracked.time:
                return [tracked.draft]
        elif tracked and subject is None and tracked.draft.spoken_in == speaker.spoken_in:
            # The dialogue does not outlive a restart, but the watch does.
            same_speaker = tracked.speaker == (speaker.person or speaker.user_id)
            return [tracked.draft] if same_speaker and speaker.person else []
        return self._drafts_of(subject) if subject and subject.recorded else []

    def _drafts_of(self, subject: Said) -> list[Outcome]:
        turn, reading = subject.turn, subject.reading
        drafts = [
            self._outcomes.find(action.id) or self._draft(action, turn.speaker)
            for action in turn.actions
        ]
        was_told = turn.reported and turn.failure is None
        # "Turn on the light" fails where Assist knows no room, and "the bedroom" finishes it.
        found_nothing = turn.failure and not drafts and reading.plain and not reading.names_place
        if (was_told or found_nothing) and len(reading.domains) == 1:
            (domain,) = reading.domains
            told = Action(
                id=turn.id, time=turn.time, action_type=action_type_for(domain), targets=()
            )
            drafts.append(
                replace(
                    self._draft(told, turn.speaker),
                    area=reading.areas[0] if reading.areas else None,
                    direction=_direction(reading),
                    named_place=reading.names_place,
                )
            )
        return drafts

    def _correct(self, heard: Heard) -> Outcome | None:
        """File the turn's correction, and return the action that it puts right."""
        understanding, env = heard.understanding, self._env
        meant = understanding.correction
        if meant is None and understanding.subject is None:
            meant = self._correction_of_tracked(heard)
        if meant is None or (action := best_match(self._meant(heard), meant)) is None:
            return None
        if not changes_anything(action, meant, understanding.subject):
            return None
        self._outcomes.state(action.id, Reason.CORRECTED, heard.turn.id)
        subject = understanding.subject
        named = subject.reading.entities if subject else ()
        for about, wanted in spoken_corrections(env.house, action, meant, heard):
            record = self._corrections.draft(about, wanted, CorrectionSource.SPOKEN)
            record = replace(record, turn_id=heard.turn.id)
            if subject and subject.turn.agent_work and subject.turn.agent_work.by_phrase:
                record = replace(record, teaches=False)  # It is about those words alone.
            if not heard.private and not any(map(env.excludes_entity, named)):
                request = subject.turn.text[:200] if subject else None
                record = replace(record, request=request, text=heard.turn.text[:200])
            self._corrections.add(record)
        return action

    def _revise(self, heard: Heard) -> Outcome | None:
        """Count several targets, a floor or an exclusion against an action. They teach no rule."""
        revision = heard.understanding.revision
        if revision is None or revision.adds or revision.step or revision.is_unclear:
            return None
        if not (actions := self._meant(heard)):
            return None
        action = actions[0]
        goes_back = set(action.entity_ids) <= set(revision.entity_ids)
        self._outcomes.state(
            action.id, Reason.UNDONE if goes_back else Reason.CORRECTED, heard.turn.id
        )
        self._corrections.overrule(action.request_id or action.id)
        return action

    def _correction_of_tracked(self, heard: Heard) -> Preference | None:
        """Read a correction of an action that no sentence of this speaker asked for."""
        reading, env = heard.understanding.reading, self._env
        if (heard.turn.actions and reading.plain) or not (actions := self._meant(heard)):
            return None
        acted_on = actions[0].entity_ids
        meant = env.reader.correction(None, reading, env.house.vocabulary, acted_on=acted_on)
        return meant if meant and is_possible(meant, acted_on, env.house) else None

    def _open(
        self, action: Action, heard: Heard, corrected: Outcome | None, objected: list[Outcome]
    ) -> None:
        turn, reading = heard.turn, heard.understanding.reading
        who = turn.speaker.person or turn.speaker.user_id
        repairs = {outcome.id for outcome in objected} or None
        took_over = self._hand_over(action, self._origin(action, heard, who), repairs)
        if corrected:  # Putting the first device back is part of the repair, not its point.
            targets = tuple(t for t in action.targets if t.entity_id not in corrected.entity_ids)
            action = replace(action, targets=targets or action.targets)
        switches_on = any(target.wanted.get("power") for target in action.targets)
        by_phrase = turn.agent_work is not None and turn.agent_work.by_phrase
        is_derived = by_phrase or heard.understanding.revision is not None
        is_request = not (is_derived or reading.is_question or reading.cues & POINTS_ELSEWHERE)
        # "Turn it on" and "and the bedroom too" lean on a place that was named before.
        is_open = is_request and bool(reading.domains) and not reading.names_place
        agent_work = turn.agent_work
        applied = agent_work.applied_rule_ids if agent_work else ()
        draft = replace(
            self._draft(action, turn.speaker),
            turn_id=turn.id,
            direction=corrected.direction
            if corrected
            else _direction(reading) or _done(reading, action),
            open_target=bool(applied or not took_over) and is_open and not corrected,
            named_place=corrected.named_place if corrected else not is_open,
            request_id=(corrected.request_id or corrected.id)
            if corrected
            else _undone_request(heard, objected),
            open_value=is_request
            and reading.value is None
            and not reading.relative
            and not _may_name_a_value(reading, action)
            and (switches_on or "position" in action.targets[0].wanted),
            rule_ids=turn.delivery.rule_ids if turn.delivery else (),
            applied_rule_ids=applied,
        )
        self._outcomes.open(action, draft, who)

    def _origin(self, action: Action, heard: Heard, who: str | None) -> Origin:
        """Tell a request that revises an earlier action from one that merely comes after it."""
        reading, subject = heard.understanding.reading, heard.understanding.subject
        domains = {other.action_type for other in heard.turn.actions}
        by_sentence_trigger = any(c.name == TRIGGER_CALL for c in heard.turn.tool_calls)
        sweeping = reading.cues & _SWEEPING or len(domains) > 1 or by_sentence_trigger
        another_step = (
            reading.relative
            and subject is not None
            and subject.reading.relative
            and subject.reading.direction == reading.direction
        )
        same_targets = subject is not None and any(
            earlier.entity_ids == action.entity_ids for earlier in subject.turn.actions
        )
        takes_back = reading.cues & {Cue.REVERT, Cue.UNDO} or (
            same_targets and Cue.LEAVING not in reading.cues
        )
        superseded = another_step or (sweeping and not takes_back)
        return Origin(OriginKind.SUPERSEDED if superseded else OriginKind.ASSISTANT, who)

    def _hand_over(
        self,
        action: Action,
        origin: Origin,
        repairs: Collection[str] | None = None,
        *,
        only: str | None = None,
    ) -> bool:
        handed = [
            self._outcomes.hand_over(
                Change(target.entity_id, action.time, _result(action, target), origin),
                repairs,
                only=only,
            )
            for target in action.targets
            if target.before is not None and target.wanted
        ]
        return any(handed)

    def _draft(self, action: Action, speaker: Speaker) -> Outcome:
        return Outcome(
            id=action.id,
            time=action.time,
            person=speaker.person,
            action_type=action.action_type,
            entity_ids=action.entity_ids,
            area=common_area(self._env.house, action.entity_ids),
            spoken_in=speaker.spoken_in,
            period=self._env.period(action.time),
        )


def _is_unread(reading: Reading) -> bool:
    """Tell a sentence that only a model understood: no word list and no grammar has it."""
    return reading.language is None and not reading.domains


def _may_name_a_value(reading: Reading, action: Action) -> bool:
    return _is_unread(reading) and any(
        not t.wanted.keys().isdisjoint(ATTRIBUTES) for t in action.targets
    )


def _done(reading: Reading, action: Action) -> str | None:
    """Return `on` or `off` by what was done, where the words cannot tell."""
    power = action.targets[0].wanted.get("power") if _is_unread(reading) else None
    return None if power is None else (Direction.ON if power else Direction.OFF).value


def _undone_request(heard: Heard, objected: list[Outcome]) -> str | None:
    """Return the request whose correction an "undo that" is about."""
    is_undo = Cue.UNDO in heard.understanding.reading.cues
    return objected[0].request_id if is_undo and objected else None


def _spoken_reason(reading: Reading) -> Reason | None:
    if Cue.NOT_FOR_YOU in reading.cues:
        return None
    if Cue.UNDO in reading.cues:
        return Reason.UNDONE
    if reading.reaction is Reaction.COMPLAINT or Cue.ONLY_ASKED in reading.cues:
        return Reason.COMPLAINED
    return Reason.THANKED if reading.reaction is Reaction.THANKS else None


def _reverses(reading: Reading, outcome: Outcome) -> bool:
    return (
        {_direction(reading), outcome.direction} == {Direction.ON, Direction.OFF}
        and (not reading.domains or domain_in(outcome.action_type) in reading.domains)
        and set(reading.areas) <= {outcome.area}
        and set(reading.entities) <= set(outcome.entity_ids)
    )


def _direction(reading: Reading) -> str | None:
    """Return `on` or `off`. Blinds go up as a light goes on."""
    if reading.direction in (Direction.ON, Direction.UP):
        return Direction.ON.value
    return Direction.OFF.value if reading.direction in (Direction.OFF, Direction.DOWN) else None


def _result(action: Action, target: Target) -> dict[str, bool | float | str]:
    """Return the setting that an action leads to, even if the device is yet to say so."""
    reports = [c.setting for c in action.changes if c.entity_id == target.entity_id and c.setting]
    shown = reports[-1] if reports else target.before or {}
    asked = {aspect: value for aspect, value in target.wanted.items() if value != ANY_VALUE}
    return asked if asked.get("power") is False else {**shown, **asked}
