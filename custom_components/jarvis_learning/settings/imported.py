"""Joins the settings of an export with those of the house."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from .document import read_document
from .options import with_changes
from .references import check_agents, missing_references, with_renames
from .sections import DEFAULTS, SECTIONS, SPEAKERS, Options, kind_of
from .values import Entities

_BOUNDS = {
    "outcomes": ("outcome_tracker", "max_results"),
    "corrections": ("correction_memory", "max_entries"),
}


def read_exported(
    hass: HomeAssistant, settings: Mapping[str, Any], renames: Mapping[str, str]
) -> tuple[Options, list[str]]:
    """Return an export's options, and the names of those that have no meaning in this house."""
    document = read_document(settings)
    options = with_renames(with_changes({}, document.changes), renames)
    check_agents(hass, options)
    for setting, name in missing_references(hass, options):
        section, _, key = setting.partition(".")
        # An exclusion or a guard stays, so that it holds from the moment that its entity appears.
        is_listed = isinstance(kind_of(section, key), Entities)
        if not is_listed and options[section].pop(key or name, None):
            document.ignored.append(f"{section}.{key or name}")
    return options, document.ignored


def joined(own: Options, exported: Options, sizes: Mapping[str, int]) -> Options:
    """Fill in what the house has left at its default. Exclusions and guards add up."""
    options = {name: exported.get(name, {}) | own.get(name, {}) for name in SECTIONS}
    for section in SECTIONS.keys() - {SPEAKERS}:
        for key, value in exported.get(section, {}).items():
            if isinstance(SECTIONS[section][key], Entities):
                options[section][key] = list(dict.fromkeys(options[section][key] + value))
    for table, (section, key) in _BOUNDS.items():
        # A lower bound from the export must not cost the house its own records.
        bound = (DEFAULTS[section] | options[section])[key]
        if key not in own.get(section, {}) and bound < min(sizes[table], DEFAULTS[section][key]):
            del options[section][key]
    return {section: values for section, values in options.items() if values}
