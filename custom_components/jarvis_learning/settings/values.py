"""The kinds of value that a setting can have. Each reads what people write, or says why not."""

from dataclasses import dataclass
import re
from typing import Any, Protocol
import unicodedata

from homeassistant.core import valid_entity_id

from ..devices import domain_of
from ..exceptions import invalid

_LONGEST_TEXT = 255
_MOST_ENTITIES = 5000
_YES = {"true", "yes", "y", "on", "1", "enabled", "ja", "an", "ein", "wahr"}
_NO = {"false", "no", "n", "off", "0", "disabled", "nein", "aus", "falsch"}
# Three digits after the mark are left out: 5.000 is five in one country and thousands in the next.
_WHOLE = re.compile(r"[+-]?[0-9]{1,15}(\.0{1,2})?")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,15}\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]{1,2})?")
_REPOSITORY = re.compile(r"(?:(?:https?://)?github\.com/)?([\w-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII)
_MODEL = re.compile(r"\w[\w.:/@+-]*", re.ASCII)


class Kind(Protocol):
    """A kind of value."""

    def read(self, setting: str, value: Any) -> Any:
        """Return the value as it is stored, or raise an error that names the setting."""


def shown(value: Any) -> str:
    """Return a value for a message. A list or mapping may be huge, so it is only hinted at."""
    if isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    return str(value)[:_LONGEST_TEXT].encode(errors="replace").decode()


def as_text(value: Any) -> str:
    """Return a short scalar as text, and anything else as a text that no kind accepts."""
    if not isinstance(value, str | int | float) or len(text := str(value)) > _LONGEST_TEXT:
        return ""
    return unicodedata.normalize("NFKC", text).strip().strip("“”„‘’")


@dataclass(frozen=True, slots=True)
class Flag:
    """On or off."""

    def read(self, setting: str, value: Any) -> bool:
        """Read true and false, and the words that people use for them."""
        if (word := as_text(value).lower()) not in _YES | _NO:
            raise invalid("setting_not_flag", setting=setting, value=shown(value))
        return word in _YES


@dataclass(frozen=True, slots=True)
class Number:
    """A number within bounds."""

    lowest: float
    highest: float
    unit: str | None = None
    whole: bool = True

    def read(self, setting: str, value: Any) -> float:
        """Read a number, with a decimal point or a decimal comma."""
        text = as_text(value).lower().replace("_", "").replace(",", ".")
        pattern = _WHOLE if self.whole else _DECIMAL
        if pattern.fullmatch(text) and self.lowest <= (number := float(text)) <= self.highest:
            return int(number) if number.is_integer() else number
        details = {"value": shown(value), "lowest": self.lowest, "highest": self.highest}
        if self.whole:
            raise invalid("setting_not_whole", setting=setting, **details)
        raise invalid("setting_not_number", setting=setting, **details)


@dataclass(frozen=True, slots=True)
class OneOf:
    """One of a few words. `name` is the key of their translations."""

    name: str
    words: tuple[str, ...]

    def read(self, setting: str, value: Any) -> str:
        """Read one of the words, in any case."""
        if (word := as_text(value).lower()) not in self.words:
            words = ", ".join(self.words)
            raise invalid("setting_not_one_of", setting=setting, value=shown(value), words=words)
        return word


@dataclass(frozen=True, slots=True)
class ModelName:
    """The name of an Ollama model."""

    def read(self, setting: str, value: Any) -> str:
        """Read a name such as `qwen3:14b`."""
        if isinstance(value, bool) or not _MODEL.fullmatch(name := as_text(value)):
            raise invalid("setting_not_model", setting=setting, value=shown(value))
        return name


@dataclass(frozen=True, slots=True)
class Repository:
    """A GitHub repository."""

    def read(self, setting: str, value: Any) -> str:
        """Read `owner/name`, or the repository's address."""
        if not (match := _REPOSITORY.fullmatch(as_text(value))) or match[1].endswith("/.."):
            raise invalid("setting_not_repository", setting=setting, value=shown(value))
        return match[1]


@dataclass(frozen=True, slots=True)
class Entity:
    """An entity id, of one domain or of any."""

    domain: str | None = None

    def read(self, setting: str, value: Any) -> str:
        """Read an entity id. Where the domain is fixed, it may be left out."""
        entity_id = as_text(value).lower()
        if self.domain and "." not in entity_id:
            entity_id = f"{self.domain}.{entity_id}"
        domain = domain_of(entity_id)
        if not valid_entity_id(entity_id) or self.domain not in (None, domain):
            example = f"{self.domain or 'light'}.name"
            raise invalid("setting_not_entity", setting=setting, value=shown(value), like=example)
        return entity_id


@dataclass(frozen=True, slots=True)
class Entities:
    """A list of entity ids."""

    domain: str | None = None

    def read(self, setting: str, value: Any) -> list[str]:
        """Read a list, or one line with commas."""
        items = value.split(",") if isinstance(value, str) else value
        items = items if isinstance(items, list | tuple) else [items]
        if len(items) > _MOST_ENTITIES:
            raise invalid("setting_too_many", setting=setting, limit=_MOST_ENTITIES)
        entity = Entity(self.domain)
        return list(dict.fromkeys(entity.read(setting, i) for i in items if not is_blank(i)))


@dataclass(frozen=True, slots=True)
class Agent:
    """A conversation agent."""

    def read(self, setting: str, value: Any) -> str:
        """Read its entity id, or the config entry id of an agent that has no entity."""
        if re.fullmatch(r"[0-9A-Z]{26}|[0-9a-f]{32}", text := as_text(value)):
            return text
        return Entity("conversation").read(setting, value)


def is_blank(value: Any) -> bool:
    """Tell whether a value is null or empty text, either of which resets a setting."""
    return value is None or (isinstance(value, str) and not value.strip())
