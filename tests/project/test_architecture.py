"""Each part of the integration imports only what its job allows, and none runs foreign code."""

import ast
from pathlib import Path

import pytest

from .files import PACKAGE, called_name, imports, modules

# Each may import those before it, and no Home Assistant.
PURE = ["devices", "language", "core", "learning", "engine", "learner"]
_ENGINES = set(PURE) - {"learner"}
_BASE = _ENGINES | {"const", "exceptions"}
MAY_IMPORT = {part: set(PURE[:index]) for index, part in enumerate(PURE)} | {
    "observe": _BASE - {"engine"},
    "ai": _BASE - {"engine"},
    "storage": _BASE,
    "runtime": {"core", "ai", "observe"},
    "settings": _BASE - {"engine"} | {"runtime"},
    "api": _BASE - {"engine"} | {"runtime", "observe"},
    "panel": {"const", "api", "runtime"},
    "acting": _BASE | {"api", "observe", "runtime", "settings"},
    "features": _BASE | {"api", "observe", "runtime", "acting", "settings"},
}
"""The files at the top wire these together, and may import anything."""
# The reader says what a person wants in the terms of the records.
ALSO = {"language": f"{PACKAGE}.core.preference."}

HOME_ASSISTANT = {"homeassistant", "probatio", "voluptuous"}
INPUT_OUTPUT = {"aiohttp", "asyncio", "httpx", "os", "pathlib", "redis", "socket", "threading"}
WITHOUT_INPUT_OUTPUT = set(PURE) - {"language"}  # That one reads its locales.
CLOCKS = {"date.today", "datetime.now", "time.monotonic", "time.time"}
EVALUATES = {"__import__", "compile", "eval", "exec", "os.system"}
RUNS_CODE = {"ctypes", "marshal", "multiprocessing", "pickle", "pty", "runpy", "subprocess"}
STARTS_PROCESS = ("create_subprocess_", "execl", "execv", "popen", "posix_spawn", "subprocess_")


def layer_of(parts):
    """A module's folder. A feature's `engine` is a layer of its own."""
    names = [part.removesuffix(".py") for part in parts]
    return "engine" if names[0] == "features" and names[2:3] == ["engine"] else names[0]


def may_import(part, name):
    other = layer_of(name.split(".")[2:])
    is_allowed = part not in MAY_IMPORT or other == part or other in MAY_IMPORT[part]
    return is_allowed or name.startswith(ALSO.get(part, " "))


def forbidden_imports(path, tree):
    part = layer_of(path.parts)
    banned = RUNS_CODE | (HOME_ASSISTANT if part in PURE else set())
    banned |= INPUT_OUTPUT if part in WITHOUT_INPUT_OUTPUT else set()
    for name in imports(path, tree):
        if name.startswith(f"{PACKAGE}."):
            if not may_import(part, name):
                yield name
        elif name.partition(".")[0] in banned or name == "os.system":
            yield name


def forbidden_calls(path, tree):
    is_pure = layer_of(path.parts) in WITHOUT_INPUT_OUTPUT
    banned = EVALUATES | (CLOCKS | {"open"} if is_pure else set())
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if ast.unparse(call.func) in banned or called_name(call).startswith(STARTS_PROCESS):
            yield ast.unparse(call.func)


@pytest.mark.parametrize("check", [forbidden_imports, forbidden_calls])
def test_the_source_keeps_to_the_rules(check):
    assert {layer_of(path.parts) for path in modules()} >= MAY_IMPORT.keys()
    assert [
        f"{path}: {name}" for path, tree in modules().items() for name in check(path, tree)
    ] == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("language/text.py", "from ..core import facts"),
        ("learning/rules/store.py", "from homeassistant.util import dt"),
        ("learning/rules/store.py", "from ... import coordinator"),
        ("core/table.py", "open('file')"),
        ("core/table.py", "datetime.now()"),
        ("storage/local.py", f"import {PACKAGE}.observe"),
        ("api/request.py", "def lazily():\n from ..storage.local import Local"),
        ("devices/entry.py", "from ..language import fold"),
        ("features/loops/engine/tracker.py", "from homeassistant.core import callback"),
        ("features/loops/engine/tracker.py", "from ..feature import SENSORS"),
        ("features/loops/feature.py", "from ...coordinator import LearningCoordinator"),
        ("acting/request.py", "from ..learner import Learner"),
        ("sensor.py", "import subprocess"),
        ("sensor.py", "eval(text)"),
        ("sensor.py", "os.system(text)"),
        ("sensor.py", "asyncio.create_subprocess_shell(text)"),
    ],
)
def test_a_breach_is_noticed(path, source):
    module = Path(path), ast.parse(source)
    assert [*forbidden_imports(*module), *forbidden_calls(*module)]
