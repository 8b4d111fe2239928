"""Every text exists in English and German, in the shape that hassfest asks for."""

import ast

import pytest

from . import schemas
from .files import PACKAGE, called_name, imports, leaves, load, modules


@pytest.mark.parametrize("name", ["strings.json", "translations/en.json", "translations/de.json"])
def test_the_texts_have_the_right_shape(name):
    assert schemas.STRINGS(load(name))


def test_english_is_the_source_text():
    assert leaves(load("translations/en.json")) == leaves(load("strings.json"))


def test_german_has_the_same_keys_and_placeholders():
    english, german = (
        {key: schemas.placeholders(value) for key, value in leaves(load(name)).items()}
        for name in ("translations/en.json", "translations/de.json")
    )
    assert german == english


def test_icons_belong_to_translated_entities():
    icons, entities = schemas.ICONS(load("icons.json")), load("strings.json")["entity"]
    with_icon = {path[:2] for path in leaves(icons["entity"])}
    assert with_icon - {path[:2] for path in leaves(entities)} == set()


def literal_keys(node):
    """The translation keys that a call or an assignment spells out, with their category."""
    if isinstance(node, ast.Call):
        values = [word.value for word in node.keywords if word.arg == "translation_key"]
        category = category_of(called_name(node))
    elif isinstance(node, ast.Assign) and "_attr_translation_key" in ast.unparse(node.targets[0]):
        values, category = [node.value], "entity"
    else:
        return []
    options = [(v.body, v.orelse) if isinstance(v, ast.IfExp) else (v,) for v in values]
    return [(category, v.value) for group in options for v in group if isinstance(v, ast.Constant)]


def category_of(name):
    if name.endswith(("Error", "NotReady", "Failed")):
        return "exceptions"
    if name.endswith("create_issue"):
        return "issues"
    if name.endswith("SelectorConfig"):
        return "selector"
    return "entity" if name.endswith("Description") else "any"


def test_every_translation_key_in_the_source_exists():
    strings = load("strings.json")
    known = {
        (path[0], path[2 if path[0] == "entity" else 1]) for path in leaves(strings) if path[1:]
    }
    known |= {("any", key) for _, key in known}
    used = {key for tree in modules().values() for n in ast.walk(tree) for key in literal_keys(n)}
    assert used
    assert {(category, key) for category, key in used if key} - known == set()


def raised_errors():
    """The key and the placeholders' names of every call of `invalid` or `failed`."""
    for path, tree in modules().items():
        helpers = {f"{PACKAGE}.exceptions.{name}": name for name in ("invalid", "failed")}
        names = {helpers[name] for name in imports(path, tree) if name in helpers}
        for node in ast.walk(tree):
            match node:
                case ast.Call(func=ast.Name(name), args=[ast.Constant(key)]) if name in names:
                    yield key, {word.arg for word in node.keywords}


def test_every_error_has_a_message_and_fills_its_placeholders():
    messages, raised = load("strings.json")["exceptions"], list(raised_errors())
    assert raised
    assert {key for key, _ in raised} - set(messages) == set()
    unfilled = [
        key
        for key, given in raised
        if None not in given and schemas.placeholders(messages[key]["message"]) - given
    ]
    assert unfilled == []
