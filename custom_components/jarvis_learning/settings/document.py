"""Finds our sections in a settings file, which may hold another program's settings too."""

from collections.abc import Mapping
from dataclasses import dataclass, field
import re
from typing import Any

from ..const import DOMAIN
from ..exceptions import invalid
from ..language.spelling import CLEAR, resemblance
from .schedule import DAYS, TimeOfDay, Weekday
from .sections import SECTIONS, SPEAKERS
from .values import Flag, Kind, Number, as_text, is_blank, shown
from .yaml_text import Unusable, parse_yaml

MAX_TEXT_BYTES = 3 * 2**20

_WRAPPERS = (DOMAIN, "settings")
_COMMON_NAMES = ("models", "feedback")
"""Sections that other assistants have too, with other keys."""
_SECTION_OF = {key: section for section, keys in SECTIONS.items() for key in keys if "_" in key}
"""Keys that are ours beyond doubt, so that at the top level they have lost their indent."""
_WEEKLY = "learning.weekly_report"


@dataclass(slots=True)
class Document:
    """The changes that a file or a mapping asks for, and what else it holds."""

    changes: dict[str, Any] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


def read_document(settings: Any) -> Document:
    """Read sections from a mapping or from YAML text. Text is slow enough for the executor."""
    if isinstance(settings, str):
        if len(settings.encode(errors="replace")) > MAX_TEXT_BYTES:
            raise invalid("too_large", field="settings", limit=MAX_TEXT_BYTES >> 20)
        settings = parse_yaml(settings)
    if not isinstance(settings, Mapping):
        raise invalid("settings_not_mapping")
    sections = _by_name(settings, "")
    for wrapper in _WRAPPERS:
        if isinstance(sections.get(wrapper), Mapping) and not sections.keys() & SECTIONS:
            sections |= _by_name(sections.pop(wrapper), "")
    document = Document()
    shared = bool(sections.keys() - SECTIONS)
    for name, values in sections.items():
        _take_section(document, name, values, shared=shared)
    _take_weekly_report(document, sections.get("learning"))
    return document


def _take_section(document: Document, name: str, values: Any, *, shared: bool) -> None:
    if name in _SECTION_OF and not isinstance(values, Mapping):
        raise invalid("setting_misplaced", key=name, section=_SECTION_OF[name])
    if name not in SECTIONS:
        document.ignored.append(name)
    elif isinstance(values, Unusable):
        raise values.error(name)
    elif isinstance(values, Mapping):
        keys = document.changes[name] = _by_name(values, f"{name}.")
        if shared and name in _COMMON_NAMES:
            for key in [key for key in keys if not _is_meant_for(key, name)]:
                document.ignored.append(f"{name}.{key}")
                del keys[key]
    elif values != "":  # A heading whose keys are all commented out resets nothing.
        document.changes[name] = values


def _take_weekly_report(document: Document, learning: Any) -> None:
    """Let `learning.weekly_report` fill in what `self_report` leaves open."""
    keys = _by_name(learning, "learning.") if isinstance(learning, Mapping) else {}
    if isinstance(weekly := keys.pop("weekly_report", None), Unusable):
        raise weekly.error(_WEEKLY)
    if is_blank(weekly):
        return
    if not isinstance(weekly, Mapping):
        raise invalid("section_not_mapping", section=_WEEKLY)
    rest = _by_name(weekly, f"{_WEEKLY}.")
    schedule = _take_schedule(rest)
    if isinstance(own := document.changes.get("self_report") or {}, Mapping):
        document.changes["self_report"] = {**schedule, **own}
    document.ignored.remove("learning")
    document.ignored += [f"learning.{key}" for key in keys] + [f"{_WEEKLY}.{key}" for key in rest]


def _take_schedule(weekly: dict[str, Any]) -> dict[str, Any]:
    """Take the keys that we know out of the section. Its days count from Monday as 0."""
    if "hour" in weekly and "time" not in weekly:
        hour = Number(0, 23).read(f"{_WEEKLY}.hour", weekly.pop("hour"))
        minute = Number(0, 59).read(f"{_WEEKLY}.minute", weekly.pop("minute", 0))
        weekly["time"] = f"{hour}:{minute:02}"
    if re.fullmatch("[0-7]", number := as_text(weekly.get("day"))):
        weekly["day"] = DAYS[min(int(number), 6)]
    kinds: dict[str, Kind] = {"enabled": Flag(), "day": Weekday(), "time": TimeOfDay()}
    given = {key: weekly.pop(key) for key in kinds if key in weekly}
    return {
        key: None if is_blank(value) else kinds[key].read(f"{_WEEKLY}.{key}", value)
        for key, value in given.items()
    }


def _by_name(values: Mapping[Any, Any], prefix: str) -> dict[str, Any]:
    """Return a mapping with its keys in our spelling: `Max-Results` is `max_results`."""
    named: dict[str, Any] = {}
    for key, value in values.items():
        name = shown(key).strip()
        if prefix != f"{SPEAKERS}.":
            name = re.sub(r"[\s-]+", "_", name.lower())
        # Another program's section keeps its spelling, so that `ignored` names it as written.
        name = name if prefix or name in (*SECTIONS, *_WRAPPERS, "learning") else shown(key)
        if name in named and (prefix or name in SECTIONS):
            raise invalid("setting_spelled_twice", setting=prefix + name)
        named[name] = value
    return named


def _is_meant_for(key: str, section: str) -> bool:
    return any(resemblance(key, known) >= CLEAR for known in SECTIONS[section])
