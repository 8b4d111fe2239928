"""Reads sentences and replies."""

from collections.abc import Iterable, Sequence
import re

from .readings import (
    Category,
    Correction,
    CorrectionKind,
    Cue,
    Direction,
    NamedArea,
    NamedEntity,
    Reaction,
    Reading,
    ReplyReading,
)
from .text import fold, text_similarity
from .vocabulary import Vocabulary


class Reader:
    """Reads sentences and replies."""

    def vocabulary(
        self, areas: Iterable[NamedArea], entities: Iterable[NamedEntity]
    ) -> Vocabulary:
        """Index a house's names."""
        return Vocabulary(areas, entities)

    def supports(self, language: str | None) -> bool:
        """Return whether the language can be read."""
        return (language or "")[:2].lower() in {"de", "en"}

    def read(self, text: str, language: str | None, vocabulary: Vocabulary) -> Reading:
        """Read what a person said."""
        key = fold(text)
        if language is None or not self.supports(language):
            return Reading(language=None, key=key)
        named = [m for m in vocabulary.names if fold(m.name) in key]
        reaction, direction = Reaction.NONE, None
        if re.search(r"falsch|wrong", key):
            reaction = Reaction.COMPLAINT
        elif re.search(r"(?<!nein )danke|(?<!no )thank", key):
            reaction = Reaction.THANKS
        if way := re.search(r"\b(?:(aus|off)|an|ein|on)\b", key):
            direction = Direction.OFF if way[1] else Direction.ON
        number = re.search(r"\d+", key)
        commands = bool(direction or number)
        return Reading(
            language=language[:2].lower(),
            key=key,
            reaction=reaction,
            category=Category.DEVICE_COMMAND if commands else Category.SMALLTALK,
            cues=frozenset(() if reaction is Reaction.NONE else [Cue.ABOUT_ASSISTANT]),
            is_question=text.endswith("?"),
            areas=tuple(m.id for m in named if m.kind == "area"),
            entities=tuple(m.id for m in named if m.kind == "entity"),
            direction=direction,
            value=float(number[0]) if number else None,
            has_request=commands,
            plain=commands,
        )

    def correction(
        self,
        previous: Reading | None,
        current: Reading,
        vocabulary: Vocabulary,
        *,
        acted_on: Sequence[str] = (),
    ) -> Correction | None:
        """Return what the current sentence puts right."""
        if not current.key.startswith(("nein ", "no ")):
            return None
        if current.value is not None:
            return Correction(
                CorrectionKind.VALUE, attribute="brightness", value=current.value
            )
        if current.entities:
            return Correction(CorrectionKind.ENTITY, entity_id=current.entities[0])
        if current.areas:
            return Correction(CorrectionKind.ROOM, area=current.areas[0])
        return None

    def similarity(self, a: Reading, b: Reading) -> float:
        """Return how far two sentences ask for the same, from 0 to 1."""
        if (a.areas, a.direction, a.value) != (b.areas, b.direction, b.value):
            return 0.0
        return text_similarity(a.key, b.key)

    def is_rephrase(
        self, previous: Reading, current: Reading, threshold: float = 0.6
    ) -> bool:
        """Return whether the current sentence asks for the previous one again."""
        return self.similarity(previous, current) >= threshold

    def read_reply(
        self, text: str, language: str | None, vocabulary: Vocabulary
    ) -> ReplyReading:
        """Read what an assistant answered."""
        key = fold(text)
        return ReplyReading(
            key=key,
            is_question=text.endswith("?"),
            is_fallback=key.startswith(("sorry", "entschuldigung")),
        )


def load_reader() -> Reader:
    """Read the data files. This blocks."""
    return Reader()
