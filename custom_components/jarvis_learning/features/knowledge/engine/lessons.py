"""A lesson as a Markdown document with front matter."""

from collections.abc import Mapping
import json
import re

from ....language.escaping import one_line
from ....language.phrasebook import Phrasebook

_SECTION = re.compile(r"^#{1,6}[ \t]+(.+)$", re.MULTILINE)
_MARKUP = re.compile(r"([*_#|!~&<>\[\]`\\])")
_ESCAPED = re.compile(rf"\\{_MARKUP.pattern}")


def write_lesson(
    phrases: Phrasebook,
    language: str,
    front_matter: Mapping[str, str | None],
    *,
    problem: str,
    behaviour: str,
    question: str | None,
) -> str:
    """Return the document. Nothing that people or a model wrote can add markup to it."""
    head = [f"{key}: {json.dumps(value)}" for key, value in front_matter.items() if value]
    example = [f"{phrases.say('knowledge.lesson_answer', language)} {_plain(behaviour)}"]
    if question:
        example.insert(
            0, f"{phrases.say('knowledge.lesson_question', language)} {_plain(question)}"
        )
    sections = {
        "problem": _plain(problem),
        "behaviour": _plain(behaviour),
        "example": "\n\n".join(example),
    }
    body = [
        f"## {phrases.say(f'knowledge.lesson_{name}', language)}\n\n{text}"
        for name, text in sections.items()
    ]
    return "\n".join(["---", *head, "---", "", "\n\n".join(body), ""])


def read_lesson(phrases: Phrasebook, text: str) -> tuple[str, str | None] | None:
    """Return a document's correct behaviour and example question, or None if it is plain text."""
    _, *parts = _SECTION.split(text.replace("\r\n", "\n"))
    sections = {
        title.strip().casefold(): _ESCAPED.sub(r"\1", body.strip())
        for title, body in zip(parts[::2], parts[1::2], strict=True)
    }
    for language in phrases.languages:
        titles = map(str.casefold, phrases.variants("knowledge.lesson_behaviour", language))
        if behaviour := next(filter(None, map(sections.get, titles)), None):
            label = re.escape(phrases.say("knowledge.lesson_question", language))
            asked = re.search(rf"^{label}(.+)$", "\n".join(sections.values()), re.MULTILINE)
            return behaviour, asked[1].strip() if asked else None
    return None


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\1", one_line(text))
