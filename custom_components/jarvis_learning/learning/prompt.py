"""Builds our part of an agent's prompt."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..core.clock import Period
from ..core.environment import Environment
from ..core.facts import Delivery
from ..core.preference import PreferenceKind
from ..devices import action_type_for
from .corrections import CorrectionMemory, CorrectionSource, StoredCorrection
from .rules import Rule, RuleBook, Situation
from .rules.records import Question
from .rules.votes import vote_of

MAX_RULES = 5
LEARNED_LENGTH = 1200
TOTAL_LENGTH = 2400
_CORRECTIONS_CONSIDERED = 40
_MOST_CACHED = 64


@dataclass(frozen=True, slots=True, kw_only=True)
class PromptRequest:
    """Whose prompt is wanted. Without `text`, it is the same for a whole conversation."""

    person: str | None
    spoken_in: str | None
    period: Period
    language: str
    text: str | None = None
    agent_id: str | None = None


type Section = Callable[[PromptRequest, int], Delivery | None]
"""Gives another tracker's text, within so many characters. It must be quick and byte-stable."""

type _Focus = tuple[frozenset[str], tuple[str, ...]]


def joined(*parts: Delivery | None) -> Delivery:
    """Return several parts of a prompt as one."""
    given = [part for part in parts if part and part.text]
    return Delivery(
        text="\n".join(part.text for part in given),
        rule_ids=tuple(found for part in given for found in part.rule_ids),
        correction_ids=tuple(found for part in given for found in part.correction_ids),
        knowledge_ids=tuple(found for part in given for found in part.knowledge_ids),
    )


class PromptBuilder:
    """The text holds no count, confidence or time, so only learning changes it."""

    def __init__(self, env: Environment, rules: RuleBook, corrections: CorrectionMemory) -> None:
        """Start with the rules and corrections as the only section."""
        self._env = env
        self._rules = rules
        self._corrections = corrections
        self._sections: list[Section] = []
        self._cache: dict[tuple[object, ...], Delivery] = {}
        corrections.table.changed.connect(lambda _old, _new: self._cache.clear())
        corrections.table.evicted.connect(lambda _old: self._cache.clear())
        rules.revised.connect(self._cache.clear)
        env.ledger.restored.connect(self._cache.clear)
        env.reconfigured.connect(self._cache.clear)

    def add_section(self, section: Section) -> None:
        """Give a tracker a say in every prompt."""
        self._sections.append(section)

    def build(self, request: PromptRequest, limit: int = TOTAL_LENGTH) -> Delivery:
        """Return everything that fits. With nothing learned, the text is empty."""
        prompt = self._learned(request)
        for section in self._sections:
            if part := section(request, limit - len(prompt.text) - 1):
                prompt = joined(prompt, part)
        return prompt

    def corrections_for(self, request: PromptRequest, given: Delivery, limit: int) -> Delivery:
        """Return the corrections that fit a sentence and that the prompt does not have yet."""
        found = self._relevant(request, self._focus(request))
        room = self._env.settings.correction_memory.max_context_entries
        fresh = [c for c in found[:room] if c.id not in given.correction_ids]
        return self._correction_section(fresh, request.language, limit)

    def _learned(self, request: PromptRequest) -> Delivery:
        focus, env = self._focus(request), self._env
        situation = Situation(request.period, request.spoken_in)
        key = (request.person, situation, request.language, focus, env.house.revision, env.avoided)
        if (cached := self._cache.get(key)) is None:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            rules = self._rule_section(self._chosen_rules(request, focus), request.language)
            found = self._relevant(request, focus)
            corrections = self._correction_section(
                found[: env.settings.correction_memory.max_context_entries],
                request.language,
                LEARNED_LENGTH - len(rules.text) - 1,
            )
            cached = self._cache[key] = joined(rules, corrections)
        return cached

    def _focus(self, request: PromptRequest) -> _Focus:
        """Return the action types and areas that the sentence is about, if there is one."""
        if not request.text:
            return frozenset(), ()
        env = self._env
        reading = env.reader.read(request.text, request.language, env.house.vocabulary)
        return frozenset(map(action_type_for, reading.domains)), reading.areas

    def _chosen_rules(self, request: PromptRequest, focus: _Focus) -> list[Rule]:
        holding = self._rules.holding(request.person, Situation(request.period, request.spoken_in))
        here = {request.spoken_in, *focus[1], *(rule.to_area for rule in holding)}

        def rank(rule: Rule) -> tuple[object, ...]:
            elsewhere = rule.area is not None and rule.area not in here
            return (rule.action_type not in focus[0], rule.person is None, elsewhere, -rule.time)

        return sorted(holding, key=rank)[:MAX_RULES]

    def _rule_section(self, rules: list[Rule], language: str) -> Delivery:
        say = self._env.phrases.say
        heading = f"{say('rules.heading', language)}\n{say('rules.preamble', language)}"
        text, ids = self._lines(heading, rules, language, LEARNED_LENGTH)
        return Delivery(text=text, rule_ids=ids)

    def _correction_section(
        self, corrections: list[StoredCorrection], language: str, limit: int
    ) -> Delivery:
        heading = self._env.phrases.say("rules.corrections_heading", language)
        text, ids = self._lines(heading, corrections, language, limit)
        return Delivery(text=text, correction_ids=ids)

    def _lines(
        self, heading: str, records: list[Rule] | list[StoredCorrection], language: str, limit: int
    ) -> tuple[str, tuple[str, ...]]:
        text, ids = heading, []
        for record in records:
            line = f"\n- {self._rules.wording.line(record, language)}"
            if len(text) + len(line) <= limit:
                text += line
                ids.append(record.id)
        return (text if ids else ""), tuple(ids)

    def _relevant(self, request: PromptRequest, focus: _Focus) -> list[StoredCorrection]:
        """Return the latest correction on each open question, the most relevant first."""
        action_types, areas = focus
        latest: dict[tuple[Question, Situation], StoredCorrection] = {}
        for correction in self._unsettled(request.person):
            placed = vote_of(correction)
            place = placed.situation.spoken_in
            if place and request.spoken_in and place != request.spoken_in:
                continue
            if not action_types or correction.action_type in action_types:
                latest.setdefault((placed.question, placed.situation), correction)
        here = {request.spoken_in, *areas} - {None}

        def rank(correction: StoredCorrection) -> tuple[object, ...]:
            nearby = not here.isdisjoint(
                (correction.spoken_in, correction.area, correction.to_area)
            )
            fit = nearby + (correction.period == request.period)
            return (fit, correction.person is not None, correction.time, correction.id)

        return sorted(latest.values(), key=rank, reverse=True)

    def _unsettled(self, person: str | None) -> Iterator[StoredCorrection]:
        """Yield the corrections that no rule stands for or against, the newest first."""
        env = self._env
        if not env.settings.correction_memory.enabled:
            return
        owners = [person, None] if person and not env.excludes_person(person) else [None]
        rules = [rule for owner in owners for rule in self._rules.of(owner)]
        cited = {correction_id for rule in rules for correction_id in rule.evidence}
        for owner in owners:
            for correction in self._corrections.latest(owner, _CORRECTIONS_CONSIDERED):
                if correction.spent or correction.id in cited or _overruled(correction, rules):
                    continue
                if _is_telling(correction) and self._rules.is_usable(correction):
                    yield correction


def _is_telling(correction: StoredCorrection) -> bool:
    """Tell a correction that a model may act on before it is part of a rule."""
    may_be_a_walk = (
        correction.source is CorrectionSource.SILENT and correction.kind is not PreferenceKind.VALUE
    )
    return correction.teaches and not may_be_a_walk


def _overruled(correction: StoredCorrection, rules: list[Rule]) -> bool:
    """Tell a correction on a question that a rule has answered since, or the person's own does."""
    return any(
        (rule.action_type, rule.attribute) == (correction.action_type, correction.attribute)
        and (rule.question.is_about_the_target or rule.area == correction.area)
        and rule.scope.covers(Situation(correction.period, correction.spoken_in))
        and (
            rule.time >= correction.time if rule.person == correction.person else bool(rule.person)
        )
        for rule in rules
    )
