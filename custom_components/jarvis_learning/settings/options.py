"""A config entry's options, which hold the settings that differ from their defaults."""

from collections.abc import Mapping
import logging
from typing import Any

from homeassistant.exceptions import ServiceValidationError

from ..core.codec import decode, encode
from ..core.settings import Settings
from ..core.urls import hide_secrets
from ..exceptions import invalid
from .address import Address, restore_password
from .sections import DEFAULTS, SECTIONS, Options, kind_of
from .values import is_blank, shown
from .yaml_text import Unusable

_LOGGER = logging.getLogger(__name__)


def settings_from_options(options: Mapping[str, Any]) -> Settings:
    """Return the settings that a config entry's options stand for."""
    return decode(Settings, usable_options(options, warn=True))


def usable_options(stored: Mapping[str, Any], *, warn: bool = False) -> Options:
    """Return stored options without those that are not valid, which take their defaults."""
    options: Options = {}
    for section in SECTIONS:
        values = stored.get(section)
        for key, value in values.items() if isinstance(values, Mapping) else ():
            try:
                _set(options.setdefault(section, {}), section, key, value)
            except ServiceValidationError:
                if warn:
                    _LOGGER.warning("Ignoring the setting %s.%s, which is not valid", section, key)
    return {section: values for section, values in options.items() if values}


def with_changes(options: Options, changes: Mapping[str, Any]) -> Options:
    """Return the options with some keys changed. None resets a key, or a whole section."""
    result = {section: dict(values) for section, values in options.items()}
    for section, values in changes.items():
        if values is None:
            result.pop(section, None)
            continue
        if not isinstance(values, Mapping):
            raise invalid("section_not_mapping", section=section)
        for key, value in values.items():
            _set(result.setdefault(section, {}), section, key, value)
    return {section: values for section, values in result.items() if values}


def shown_settings(settings: Settings) -> Options:
    """Return every setting in force, without a password."""
    sections: Options = encode(settings)
    if url := settings.models.ollama_url:
        sections["models"]["ollama_url"] = hide_secrets(url)
    return sections


def _set(values: dict[str, Any], section: str, key: str, value: Any) -> None:
    setting = f"{section}.{shown(key)}"
    if (kind := kind_of(section, key)) is None:
        raise invalid("unknown_setting", setting=setting, known=", ".join(SECTIONS[section]))
    if isinstance(value, Unusable):
        raise value.error(setting)
    new = None if is_blank(value) else kind.read(setting, value)
    if new and isinstance(kind, Address):
        new = restore_password(new, values.get(key))
    if new is None or new == DEFAULTS[section].get(key):
        values.pop(key, None)
    else:
        values[key] = new
