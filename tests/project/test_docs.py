"""The YAML examples in the documentation work as they stand."""

import re
from textwrap import dedent

from homeassistant.util.yaml import parse_yaml
import pytest
import voluptuous as vol

from .files import DOMAIN, ROOT
from .schemas import schema_keys

YAML_BLOCK = re.compile(r"^ *```ya?ml\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
EXAMPLES = {
    f"{page.relative_to(ROOT)}-{number}": dedent(block)
    for page in (*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md")))
    for number, block in enumerate(YAML_BLOCK.findall(page.read_text(encoding="utf-8")), 1)
}


def our_actions(node):
    """The name and data of every action of this integration, at any depth."""
    if isinstance(node, dict):
        action = node.get("action") or node.get("perform_action") or node.get("service")
        if isinstance(action, str) and action.startswith(f"{DOMAIN}."):
            yield action.partition(".")[2], {**node.get("target", {}), **node.get("data", {})}
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from our_actions(child)


def problems(example, services):
    """What the services' schemas say against an example. A template has no value to check."""
    for name, data in our_actions(parse_yaml(example)):
        if name not in services:
            yield f"{name}: no such action"
            continue
        templated = {key for key, value in data.items() if re.search("{[{%]", str(value))}
        try:
            services[name].schema(data)
        except vol.MultipleInvalid as errors:
            known = {str(key) for key in schema_keys(services[name].schema)}
            excused = [[key] for key in templated & known]
            yield from (f"{name}: {e}" for e in errors.errors if e.path[:1] not in excused)
        except vol.Invalid as error:
            yield f"{name}: {error}"


async def test_every_example_parses_and_its_actions_are_accepted(registered_services):
    assert any(DOMAIN in example for example in EXAMPLES.values())
    found = {name: list(problems(text, registered_services)) for name, text in EXAMPLES.items()}
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    ("action", "is_accepted"),
    [
        ("list_records, data: {kind: rules}", True),
        ("list_records, data: {kind: '{{ kind }}'}", True),
        ("list_records, data: {kind: rulez}", False),
        ("list_records, data: {kind: rules, limt: '{{ 1 }}'}", False),
        ("list_rules", False),
    ],
)
async def test_a_wrong_example_is_noticed(registered_services, action, is_accepted):
    example = f"actions: [{{action: {DOMAIN}.{action}}}]"
    assert (list(problems(example, registered_services)) == []) is is_accepted
