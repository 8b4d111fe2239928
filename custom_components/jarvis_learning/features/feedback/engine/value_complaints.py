"""Files a written "way too bright" as the correction that it would have been if spoken."""

from dataclasses import replace

from ....core.environment import Environment
from ....core.preference import WantedValue
from ....devices import ATTRIBUTES, domain_in, entry_of
from ....language import Reading
from ....learning.corrections import CorrectionMemory, CorrectionSource
from ....learning.outcomes import Outcome, OutcomeTracker, Reason
from ....learning.outcomes.verdicts import finding_of
from ....learning.spoken_values import in_house_scale, is_possible
from ...quality.engine import QualityTracker
from .comments import clauses_of, language_of
from .records import MIDDLE, Feedback, FeedbackSource
from .tracker import FeedbackTracker

_LONGEST_CLAUSE = 80


class ValueComplaints:
    """The correction names the feedback as its turn, and goes when that does."""

    def __init__(
        self,
        env: Environment,
        feedback: FeedbackTracker,
        quality: QualityTracker,
        outcomes: OutcomeTracker,
        corrections: CorrectionMemory,
    ) -> None:
        """Follow the ratings."""
        self._env = env
        self._quality = quality
        self._outcomes = outcomes
        self._corrections = corrections
        feedback.rated.connect(self._file)
        feedback.table.changed.connect(self._follow_removal)

    def _file(self, feedback: Feedback) -> None:
        self._take_back(feedback)
        # What was said aloud is a correction already, and nobody wishes for another person.
        if feedback.source is not FeedbackSource.SERVICE or feedback.speaker:
            return
        exchange = self._quality.exchanges.get(feedback.turn_id)
        if exchange is None or not feedback.comment or feedback.rating > MIDDLE:
            return
        readings = self._read(feedback.comment, language_of(feedback, self._env.reader.words))
        for action in filter(None, map(self._outcomes.find, exchange.action_ids)):
            if (meant := self._meant(readings, action)) is None:
                continue
            record = self._corrections.draft(action, meant, CorrectionSource.SERVICE)
            is_new = self._corrections.table.get(record.id) is None
            if is_new and self._corrections.add(replace(record, turn_id=feedback.id)):
                self._outcomes.state(action.id, Reason.CORRECTED, feedback.id)

    def _read(self, comment: str, language: str) -> list[Reading]:
        reader, house = self._env.reader, self._env.house
        clauses = (clause for clause in clauses_of(comment) if len(clause) <= _LONGEST_CLAUSE)
        return [in_house_scale(reader.read(c, language, house.vocabulary), house) for c in clauses]

    def _meant(self, readings: list[Reading], action: Outcome) -> WantedValue | None:
        """Return the one value that the comment asks for. A number outranks a step."""
        watch = self._outcomes.watches.table.get(action.id)
        values = finding_of(watch).values if watch else action.values
        about = [reading for reading in readings if _is_about(reading, action)]
        named = {self._named(reading, action) for reading in about} - {None}
        found = named or {self._stepped(reading, action, dict(values)) for reading in about} - {
            None
        }
        meant = found.pop() if len(found) == 1 else None
        if meant is None or meant.attribute not in ATTRIBUTES or action.direction == "off":
            return None
        attribute = ATTRIBUTES[meant.attribute]
        is_other = meant.value != values.get(meant.attribute)
        in_range = attribute.lowest <= meant.value <= attribute.highest
        possible = is_possible(meant, action.entity_ids, self._env.house)
        return meant if is_other and in_range and possible else None

    def _named(self, reading: Reading, action: Outcome) -> WantedValue | None:
        """Read "30 percent" and "it should be 30". A step's number is its size."""
        if reading.value is None or (reading.follow_up and reading.follow_up.step):
            return None
        env = self._env
        meant = env.reader.correction(
            None, reading, env.house.vocabulary, acted_on=action.entity_ids
        )
        return meant if isinstance(meant, WantedValue) else None

    def _stepped(
        self, reading: Reading, action: Outcome, values: dict[str, float]
    ) -> WantedValue | None:
        step = reading.follow_up.step if reading.follow_up else None
        if step is None or not step.sign:
            return None
        # "Too much" and "less" may be about the answer, so the words must name what is measured.
        if (name := step.attribute) is None or name not in values:
            return None
        if step.value is not None:
            return WantedValue(name, step.value)
        house, attribute = self._env.house, ATTRIBUTES[name]
        lowest, highest = house.value_range(action.entity_ids[0], name) or (
            attribute.lowest,
            attribute.highest,
        )
        size = step.size or attribute.nudge_in(house.temperature_unit)
        value = min(max(values[name] + size * step.sign, lowest), highest)
        entry = entry_of(domain_in(action.action_type))
        switches_off = value <= 0 and (entry.switched_by_value or entry.plays)
        return None if switches_off else WantedValue(name, round(value, 1))

    def _follow_removal(self, old: Feedback | None, new: Feedback | None) -> None:
        if old and new is None:
            self._take_back(old)

    def _take_back(self, feedback: Feedback) -> None:
        for correction in [c for c in self._corrections.table if c.turn_id == feedback.id]:
            self._corrections.take_back(correction)
            self._outcomes.retract(feedback.id)


def _is_about(reading: Reading, action: Outcome) -> bool:
    """Tell words that name no other device or room than the action's."""
    return (
        reading.domains <= {domain_in(action.action_type)}
        and set(reading.areas) <= {action.area}
        and set(reading.entities) <= set(action.entity_ids)
    )
