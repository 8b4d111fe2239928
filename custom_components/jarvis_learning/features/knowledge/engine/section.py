"""Knowledge in a prompt: quoted data under a fixed heading."""

from collections.abc import Iterable, Iterator

from ....core.environment import Environment
from ....core.facts import Delivery
from ....core.table import Table
from ....language.escaping import quoted
from ....learning.prompt import PromptRequest
from .catalog import Catalog
from .records import Audience, Entry, EntrySource, EntryType

NOTE_LENGTH = 300
"""A longer note is retrieved when it is asked for, and is not in every prompt."""
_PASSAGE_LENGTH = 700
_QUESTION_LENGTH = 160
_PLACE_LENGTH = 200
_MOST_STANDING = 12
_MOST_FILES = 6
_MOST_CACHED = 64
_SHORTEST_LINE = 20
_STANDING_SHARE = 0.6
_ORDER = (EntryType.PREFERENCE, EntryType.LESSON, EntryType.EXAMPLE, EntryType.GENERIC)
_DATED = (EntryType.PREFERENCE, EntryType.EXAMPLE)


class KnowledgeSection:
    """The standing part holds no count or score, so it changes only with what is known."""

    def __init__(self, env: Environment, table: Table[Entry], catalog: Catalog) -> None:
        """Follow the table."""
        self._env = env
        self._table = table
        self._catalog = catalog
        self._candidates: list[Entry] | None = None
        self._cache: dict[tuple[object, ...], Delivery | None] = {}
        table.follow(self._reset)
        env.ledger.restored.connect(self._reset)
        env.reconfigured.connect(self._reset)

    def standing(self, request: PromptRequest, limit: int) -> Delivery | None:
        """Return what fits the person and the area, whatever they are going to ask."""
        if not self._table:
            return None
        asked = bool(request.text)
        who = (request.person, request.spoken_in, request.agent_id, request.language)
        key = (*who, asked, limit, self._env.house.revision)
        if key not in self._cache:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            # Part of the room is kept for what is retrieved for a sentence.
            self._cache[key] = self._build(request, int(limit * _STANDING_SHARE))
        return self._cache[key]

    def retrieved(self, entries: Iterable[Entry], language: str, limit: int) -> Delivery:
        """Return the entries that were found for a sentence, as far as they fit."""
        lines = ((entry.id, self.line(entry, language)) for entry in entries)
        return self._within("knowledge.retrieved_heading", lines, language, limit)

    def line(self, entry: Entry, language: str, *, whole: bool = False) -> str:
        """Return one entry, with every foreign word in quotes."""
        say, words = self._env.phrases.say, entry.text or entry.answer or ""
        is_cut = not whole and len(words) > _PASSAGE_LENGTH
        parts = [self._worded(entry, quoted(words, _PASSAGE_LENGTH if is_cut else None), language)]
        if is_cut:
            parts.append(say("notes.shortened", language))
        if entry.type in _DATED and entry.source not in (EntrySource.UPLOAD, EntrySource.SHIPPED):
            # It tells which of two passwords is the newer, and what "tomorrow" meant.
            time = self._env.clock.local(entry.touched).strftime("%Y-%m-%d %H:%M")
            parts.append(say("notes.noted", language, time=time))
        return " ".join(parts)

    def preamble(self, lines: Iterable[str], language: str) -> str:
        """Return how a model is to read these lines."""
        keys = ["knowledge.preamble", *(["notes.escapes"] if "\\" in "".join(lines) else [])]
        return " ".join(self._env.phrases.say(key, language) for key in keys)

    def _worded(self, entry: Entry, text: str, language: str) -> str:
        say = self._env.phrases.say
        if entry.question:
            question = quoted(entry.question, _QUESTION_LENGTH)
            kind = "lesson" if entry.type is EntryType.LESSON else "practice"
            return say(f"knowledge.line_{kind}_asked", language, question=question, text=text)
        if entry.file_name:
            place = quoted(", ".join(filter(None, (entry.file_name, entry.heading))), _PLACE_LENGTH)
            return say("knowledge.line_passage", language, place=place, text=text)
        if entry.type is EntryType.PREFERENCE:
            whose = "own" if entry.owner else "shared"
            return say(f"knowledge.line_{whose}_preference", language, text=text)
        kind = "lesson" if entry.type is EntryType.LESSON else "note"
        return say(f"knowledge.line_{kind}", language, text=text)

    def _build(self, request: PromptRequest, limit: int) -> Delivery | None:
        audience = Audience(person=request.person, agent_id=request.agent_id, for_model=True)
        fitting = [
            entry
            for entry in self._standing_entries()
            if self._catalog.admits(audience, entry) and self._fits(entry, request)
        ]
        fitting.sort(
            key=lambda e: (e.owner is None, _ORDER.index(e.type), e.topic != request.spoken_in)
        )
        lines = self._lines(fitting, request.language)
        part = self._within("knowledge.heading", lines, request.language, limit)
        return part if part.text else None

    def _lines(self, entries: list[Entry], language: str) -> Iterator[tuple[str | None, str]]:
        for entry in [entry for entry in entries if not entry.file_name][:_MOST_STANDING]:
            yield entry.id, self.line(entry, language)
        if files := list(dict.fromkeys(e.file_name for e in entries if e.file_name))[:_MOST_FILES]:
            names = ", ".join(map(quoted, files))
            yield None, self._env.phrases.say("knowledge.line_files", language, names=names)

    def _fits(self, entry: Entry, request: PromptRequest) -> bool:
        """With a sentence, only preferences stand: the rest is retrieved if it is relevant."""
        if request.text and entry.type is not EntryType.PREFERENCE:
            return False
        if entry.type is EntryType.LESSON or request.spoken_in in (None, entry.topic):
            return True
        return entry.topic is None or self._env.house.area_name(entry.topic) is None

    def _standing_entries(self) -> list[Entry]:
        """Return the short entries, and one passage for each part of a file, newest first."""
        if self._candidates is None:
            found: dict[object, Entry] = {}
            for entry in reversed(self._table):
                if entry.source is EntrySource.RULE or entry.type not in _ORDER:
                    continue
                if entry.file_name:
                    part = (entry.document_id, entry.topic, entry.status, entry.stale)
                    found.setdefault(part, entry)
                elif len(entry.text) <= NOTE_LENGTH or entry.type in _ORDER[:2]:
                    found[entry.id] = entry
            self._candidates = sorted(found.values(), key=lambda entry: -entry.touched)
        return self._candidates

    def _within(
        self, heading: str, lines: Iterable[tuple[str | None, str]], language: str, limit: int
    ) -> Delivery:
        title = self._env.phrases.say(heading, language)
        text, ids, shown = "", [], list[str]()
        for entry_id, line in lines:
            longer = [*shown, f"- {line}"]
            built = "\n".join([title, self.preamble(longer, language), *longer])
            if len(built) <= limit:
                text, shown = built, longer
                ids += [entry_id] if entry_id else []
            if limit - len(text) < _SHORTEST_LINE:
                break
        return Delivery(text=text, knowledge_ids=tuple(ids))

    def _reset(self, *_records: object) -> None:
        self._candidates = None
        self._cache.clear()
