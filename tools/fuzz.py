"""Long Hypothesis runs over the sentence reader and everything that we import.

Run it as `python -m tools.fuzz [EXAMPLES]`. Any exception but a translated refusal is a find.
"""

from contextlib import suppress
import copy
import json
import logging
from pathlib import Path
import sys
from tempfile import TemporaryDirectory
import tomllib
from typing import Any

import tests.support.plugin  # noqa: F401  # Home Assistant must be imported first.

# isort: split
from homeassistant.exceptions import HomeAssistantError
from hypothesis import HealthCheck, given, settings, strategies as st

from custom_components.jarvis_learning import language
from custom_components.jarvis_learning.core.items import as_item
from custom_components.jarvis_learning.features.knowledge.library.documents import read_document
from custom_components.jarvis_learning.features.knowledge.library.limits import Refusal
from custom_components.jarvis_learning.features.transfer import engine as transfer, read_data
from custom_components.jarvis_learning.learning.prompt import PromptRequest
from custom_components.jarvis_learning.settings.document import read_document as read_settings
from tests.support import documents
from tests.support.learning import Bench

SAMPLE = next((Path(__file__).parents[1] / "tests/storage/samples").glob("*/jarvis_learning"))
LONG = settings(
    max_examples=int(sys.argv[1]) if len(sys.argv) > 1 else 20_000,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def _strings(value: Any) -> list[str]:
    if isinstance(value, str):
        return value.split()
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [word for part in parts for word in _strings(part)]


def _known_words() -> list[str]:
    files = (Path(language.__file__).parent / "locales").glob("*/words.toml")
    return sorted({w for path in files for w in _strings(tomllib.loads(path.read_text("utf-8")))})


NAMES = ["kitchen", "Küche", "Schlafzimmerlicht", "desk lamp", "no", "nein", "?", ",", "%", "°"]
WORD = st.one_of(
    st.sampled_from(_known_words()),
    st.sampled_from(NAMES),
    st.text(max_size=8),
    st.floats().map(str),
    st.integers().map(str),
)
SENTENCE = st.lists(WORD, max_size=12).map(" ".join)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORD, inner, max_size=3),
    max_leaves=4,
)
SETTINGS = b"""outcome_tracker: &a {enabled: true, max_results: 600}
learning: {weekly_report: {day: monday, time: 19:00}}
privacy:
  <<: *a
  excluded_entities: [light.a]
"""
FILES = {
    "a.md": b"---\ntopic: oven\n---\n# Oven\nClean *it*.\n\n|a|b|\n|-|-|\n|1|2|\n```\nx\n```",
    "a.pdf": documents.pdf("Descale the kettle every month."),
    "a.docx": documents.docx(documents.paragraph("Descale the kettle.", "Heading1")),
}
EDITS = st.lists(st.tuples(st.integers(0), st.integers(0, 4), st.binary(max_size=4)), max_size=4)


def edited(content: bytes, edits: list[tuple[int, int, bytes]]) -> bytes:
    """Return the content with some bytes replaced."""
    for place, length, new in edits:
        start = place % (len(content) + 1)
        content = content[:start] + new + content[start + length :]
    return content


@LONG
@given(
    st.lists(st.tuples(SENTENCE, SENTENCE), min_size=1, max_size=3), st.sampled_from(["en", "de"])
)
def sentences(turns: list[tuple[str, str]], spoken: str) -> None:
    """Take sentences through the reader and every tracker."""
    BENCH.learner.dialogue.clear()
    BENCH.say("turn on the light", actions=(BENCH.action("light.kitchen_light"),))
    for text, reply in turns:
        BENCH.say(text, reply, language=spoken)
        BENCH.house.vocabulary.nearest(text)
    BENCH.clock.advance(200)


@LONG
@given(EDITS)
def settings_files(edits: list[tuple[int, int, bytes]]) -> None:
    """Read damaged YAML."""
    with suppress(HomeAssistantError):
        read_settings(edited(SETTINGS, edits).decode(errors="replace"))


@LONG
@given(st.sampled_from(sorted(FILES)), EDITS)
def uploads(name: str, edits: list[tuple[int, int, bytes]]) -> None:
    """Read damaged documents."""
    with TemporaryDirectory() as folder, suppress(Refusal):
        (path := Path(folder) / name).write_bytes(edited(FILES[name], edits))
        read_document(path, name, lambda _share: None)


@LONG
@given(st.data())
def exports(data: st.DataObject) -> None:
    """Import an export with one value replaced, then use what was imported."""
    export = node = copy.deepcopy(EXPORT)
    path = data.draw(st.sampled_from(PATHS))
    for step in path[:-1]:
        node = node[step]
    node[path[-1]] = data.draw(JSON)
    bench = Bench()
    env, now = bench.env, NOW
    bench.clock.time = now
    with suppress(HomeAssistantError, transfer.BadExport):
        read = transfer.read_export(read_data(json.dumps(export)))
        records = read.records(transfer.portable_tables(env), {}, set())
        transfer.store(env, transfer.merge(env, transfer.snapshot(env), records, now), now)
    bench.say("turn on the light", actions=(bench.action("light.kitchen_light"),))
    bench.say("no, the bedroom")
    bench.clock.advance(4000)
    for table in env.ledger.tables.values():
        json.dumps([as_item(table, record, env.house, "de") for record in table], allow_nan=False)
    request = PromptRequest(person="ben", spoken_in=None, period=env.period(), language="de")
    bench.learner.prompt.build(request)
    for tracker in (bench.learner.quality, bench.learner.errors, bench.learner.loops):
        tracker.summary(None)
    bench.learner.outcomes.statistics.summary()
    bench.learner.fixes.items(None, "en")


class RaiseErrors(logging.Handler):
    """Trackers log an exception and go on. Here it has to be a failure."""

    def emit(self, record: logging.LogRecord) -> None:
        """Raise the exception that was logged."""
        if record.exc_info and record.exc_info[1]:
            raise record.exc_info[1]


def _paths(value: Any, path: tuple[Any, ...] = ()) -> list[tuple[Any, ...]]:
    steps = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [
        found for step in steps for found in ((*path, step), *_paths(value[step], (*path, step)))
    ]


def _sample_export() -> tuple[dict[str, Any], float]:
    """Return the stored sample as an export, and the time of its last record."""
    export = transfer.as_export({}, {}, {}, 0)
    rows = json.loads(SAMPLE.read_text("utf-8"))["data"]["records"]
    for row in rows:
        export["tables"].setdefault(row["table"], []).append(row["record"])
    return export, max(row["record"]["time"] for row in rows)


if __name__ == "__main__":
    logging.getLogger("custom_components").addHandler(RaiseErrors())
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    BENCH = Bench()
    EXPORT, NOW = _sample_export()
    PATHS = _paths(EXPORT)
    finds = 0
    for target in (sentences, settings_files, uploads, exports):
        try:
            target()
        except Exception:  # One find must not hide the next.
            finds += 1
            logging.getLogger(__name__).exception("A find in %s", target.__name__)
        print(target.__name__, "done", flush=True)
    sys.exit(finds)
