"""Reads the integration's files."""

import ast
from functools import cache
from importlib.util import resolve_name
import json
from pathlib import Path

import homeassistant
from homeassistant.util.yaml import load_yaml_dict

DOMAIN = "jarvis_learning"
PACKAGE = f"custom_components.{DOMAIN}"
ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "custom_components" / DOMAIN
CORE = Path(homeassistant.__file__).parent


def load(name, folder=SOURCE):
    """Read a JSON or YAML file."""
    path = folder / name
    if path.suffix == ".yaml":
        return load_yaml_dict(path)
    return json.loads(path.read_bytes(), object_pairs_hook=_without_duplicates)


def _without_duplicates(pairs):
    keys = [key for key, _ in pairs]
    assert len(keys) == len(set(keys)), f"a key stands twice among {keys}"
    return dict(pairs)


def leaves(tree, path=()):
    """Flatten nested mappings to their values by path."""
    if not isinstance(tree, dict):
        return {path: tree}
    return {k: v for key, sub in tree.items() for k, v in leaves(sub, (*path, key)).items()}


@cache
def modules():
    """The syntax tree of every module, by its path inside the integration."""
    paths = sorted(SOURCE.rglob("*.py"))
    return {path.relative_to(SOURCE): ast.parse(path.read_bytes()) for path in paths}


def part_of(path):
    """The folder that a module is in, or its name if it is at the top."""
    return path.parts[0].removesuffix(".py")


def imports(path, tree):
    """Every name that a module imports, in full: `from .a import b` gives PACKAGE.a.b."""
    package = ".".join((PACKAGE, *path.parts[:-1]))
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def called_name(call):
    """The last name in a call: `b` for `a.b()`."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def service_fields(service):
    """The fields of a service in services.yaml, taken out of their sections."""
    fields = {}
    for name, field in (service or {}).get("fields", {}).items():
        fields |= field.get("fields", {name: field})
    return fields
