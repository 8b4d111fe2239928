"""The shapes that hassfest asks for, as far as this integration can meet them."""

import re
from string import Formatter

from homeassistant.helpers import config_validation as cv, selector
import voluptuous as vol

KEY = vol.Match(r"[a-z0-9]+([_-][a-z0-9]+)*$")
ICON = vol.Match(r"mdi:[a-z0-9-]+$")
HTTPS = vol.All(vol.Url(), vol.Match("https://"))
FORBIDDEN_IN_TEXT = {
    "HTML": r"<[a-z].*?>",
    "a placeholder in single quotes": r"'\{\w+\}'",
    "a URL, which belongs in a placeholder": r"(\b(https?|ftps?|mqtts?)://|www\.)[\w.-]+\.[a-z]{2}",
    "space at an end": r"\A\s|\s\Z",
    "a reference, which only core resolves": r"\[%key:",
}


def schema_keys(schema):
    """The keys of the mapping inside a schema, however it is wrapped."""
    if isinstance(schema, dict):
        return list(schema)
    if isinstance(schema, vol.All):
        return [key for inner in schema.validators for key in schema_keys(inner)]
    return schema_keys(schema.schema) if isinstance(schema, vol.Schema) else []


def placeholders(value):
    """The names between braces."""
    return {name for _, name, _, _ in Formatter().parse(value) if name}


def text(value):
    """A translation."""
    if not isinstance(value, str) or not value:
        raise vol.Invalid("expected a text")
    for what, pattern in FORBIDDEN_IN_TEXT.items():
        if re.search(pattern, value, re.IGNORECASE):
            raise vol.Invalid(f"the text holds {what}")
    if not all(name.isidentifier() for name in placeholders(value)):
        raise vol.Invalid("a placeholder is no identifier")
    return value


def fixed_text(value):
    """A translation that takes no placeholders."""
    if placeholders(text(value)):
        raise vol.Invalid("this text takes no placeholders")
    return value


def described_fields_exist(form):
    """A form describes only the fields that it labels."""
    if unknown := form.get("data_description", {}).keys() - form.get("data", {}).keys():
        raise vol.Invalid(f"described but not labelled: {sorted(unknown)}")
    return form


def differs_from_default(icons):
    """An icon for a state is not the default icon again."""
    if icons.get("default") in icons.get("state", {}).values():
        raise vol.Invalid("a state repeats the default icon")
    return icons


TEXTS = {str: text}
FORM = {"description": text, "data": TEXTS, "data_description": TEXTS}
STEP = {
    **FORM,
    "title": text,
    "submit": text,
    "menu_options": TEXTS,
    "menu_option_descriptions": TEXTS,
    "sections": {str: vol.All({**FORM, "name": text}, described_fields_exist)},
}
FLOW = {
    vol.Required("step"): {str: vol.All(STEP, described_fields_exist)},
    "flow_title": text,
    **dict.fromkeys(("abort", "create_entry", "error", "initiate_flow", "progress"), TEXTS),
}
NAMED = {vol.Required("name"): text, "description": text}
ACTION = {
    vol.Required("name"): text,
    vol.Required("description"): text,
    "fields": {KEY: {**NAMED, "example": text}},
    "sections": {KEY: NAMED},
}
ENTITY = {
    "name": text,
    "state": {KEY: fixed_text},
    "state_attributes": {KEY: {"name": fixed_text, "state": {KEY: fixed_text}}},
    "unit_of_measurement": fixed_text,
}
ISSUE = vol.All(
    {vol.Required("title"): text, "description": text, "fix_flow": FLOW},
    cv.has_at_least_one_key("description", "fix_flow"),
    cv.has_at_most_one_key("description", "fix_flow"),
)
SELECTOR = {
    **{key: {KEY: text} for key in ("choices", "options", "unit_of_measurement")},
    "fields": {KEY: vol.Any(text, NAMED)},
}
STRINGS = vol.Schema(
    {
        "title": text,
        "common": {cv.slug: text},
        "conditions": {cv.slug: ACTION},
        "config": FLOW,
        "config_panel": dict,
        "device": {KEY: {"name": text}},
        "entity": {cv.slug: {KEY: ENTITY}},
        "exceptions": {cv.slug: {vol.Required("message"): text}},
        "issues": {str: ISSUE},
        "options": FLOW,
        "selector": {cv.slug: SELECTOR},
        "services": {KEY: ACTION},
        "system_health": {"info": {KEY: text}},
        "triggers": {cv.slug: ACTION},
    }
)

STATE_ICONS = {"default": ICON, "state": {KEY: ICON}, "range": {str: ICON}}
ENTITY_ICONS = {
    **STATE_ICONS,
    "state_attributes": {KEY: vol.All(STATE_ICONS, differs_from_default)},
}
FLOW_ICONS = {"step": {str: {"sections": {str: ICON}}}}
ICONS = vol.Schema(
    {
        "conditions": {cv.slug: {"condition": ICON}},
        "config": FLOW_ICONS,
        "entity": {cv.slug: {KEY: ENTITY_ICONS}},
        "issues": {str: {"fix_flow": FLOW_ICONS}},
        "options": FLOW_ICONS,
        "services": {KEY: {vol.Required("service"): ICON, "sections": {KEY: ICON}}},
        "triggers": {cv.slug: {"trigger": ICON}},
    }
)

PRESENT = vol.Any(str, bool, int, float, list, dict)
FIELD = {
    vol.Required("selector"): selector.validate_selector,
    "advanced": bool,
    "default": PRESENT,
    "example": PRESENT,
    "required": bool,
}
SECTION = {vol.Required("fields"): {str: FIELD}, "collapsed": bool}
SERVICE = {
    "fields": {str: vol.Any(FIELD, SECTION)},
    "target": vol.Any(None, selector.TargetSelector.CONFIG_SCHEMA),
}
SERVICES = vol.Schema({cv.slug: vol.Any(SERVICE, None)})

MANIFEST = vol.Schema(
    {
        vol.Required("domain"): cv.slug,
        vol.Required("name"): str,
        "after_dependencies": [cv.slug],
        vol.Required("codeowners"): [vol.Match("@")],
        vol.Required("config_flow"): True,
        "dependencies": [cv.slug],
        vol.Required("documentation"): HTTPS,
        vol.Required("integration_type"): vol.In(("device", "helper", "hub", "service")),
        vol.Required("iot_class"): vol.Match(r"(assumed_state|calculated|local_(polling|push))$"),
        vol.Required("issue_tracker"): HTTPS,
        "loggers": [str],
        "quality_scale": vol.In(("bronze", "silver", "gold", "platinum", "custom")),
        vol.Required("requirements"): [vol.Match(r"\S+$")],
        "single_config_entry": bool,
        vol.Required("version"): vol.Match(r"\d+\.\d+\.\d+"),
    }
)

RULE = vol.Any(
    "done",
    "todo",
    {vol.Required("status"): vol.In(("done", "todo", "exempt")), vol.Required("comment"): str},
)
QUALITY_SCALE = vol.Schema({vol.Required("rules"): {str: RULE}})
