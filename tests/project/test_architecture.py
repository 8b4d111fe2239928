"""Each part of the integration imports only what its job allows, and none runs foreign code."""

import ast
from pathlib import Path

import pytest

from .files import PACKAGE, called_name, imports, modules, part_of

PURE = {"language", "learning"}
ADAPTERS = {"ai", "knowledge", "observe", "storage"}
SHARED = {"const", "exceptions"}
MAY_IMPORT = {
    "language": set(),
    "learning": {"language"},
    "observe": PURE | SHARED,
    "storage": {"learning"} | SHARED,
    "knowledge": {"learning"} | SHARED,
    "ai": {"learning"} | SHARED,
}
# These connect the adapters. Every other part reaches them through the coordinator.
WIRING = {"__init__", "config_flow", "coordinator"}

HOME_ASSISTANT = {"homeassistant", "probatio", "voluptuous"}
INPUT_OUTPUT = {"aiohttp", "asyncio", "httpx", "os", "pathlib", "redis", "socket", "threading"}
CLOCKS = {"date.today", "datetime.now", "time.monotonic", "time.time"}
EVALUATES = {"__import__", "compile", "eval", "exec", "os.system"}
RUNS_CODE = {"ctypes", "marshal", "multiprocessing", "pickle", "pty", "runpy", "subprocess"}
STARTS_PROCESS = ("create_subprocess_", "execl", "execv", "popen", "posix_spawn", "subprocess_")


def may_import(part, other):
    if part in MAY_IMPORT:
        return other == part or other in MAY_IMPORT[part]
    return part in WIRING or other not in ADAPTERS


def forbidden_imports(path, tree):
    part = part_of(path)
    banned = RUNS_CODE | (HOME_ASSISTANT if part in PURE else set())
    banned |= INPUT_OUTPUT if part == "learning" else set()
    for name in imports(path, tree):
        if name.startswith(f"{PACKAGE}."):
            if not may_import(part, name.split(".")[2]):
                yield name
        elif name.partition(".")[0] in banned or name == "os.system":
            yield name


def forbidden_calls(path, tree):
    banned = EVALUATES | (CLOCKS | {"open"} if part_of(path) == "learning" else set())
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if ast.unparse(call.func) in banned or called_name(call).startswith(STARTS_PROCESS):
            yield ast.unparse(call.func)


@pytest.mark.parametrize("check", [forbidden_imports, forbidden_calls])
def test_the_source_keeps_to_the_rules(check):
    assert {part_of(path) for path in modules()} >= PURE
    assert [
        f"{path}: {name}" for path, tree in modules().items() for name in check(path, tree)
    ] == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("language/text.py", "from ..learning import facts"),
        ("learning/rules/store.py", "from homeassistant.util import dt"),
        ("learning/rules/store.py", "from ... import coordinator"),
        ("learning/table.py", "open('file')"),
        ("learning/table.py", "datetime.now()"),
        ("storage/local.py", f"import {PACKAGE}.observe"),
        ("services/query.py", "def lazily():\n from ..storage.local import Local"),
        ("sensor.py", "import subprocess"),
        ("sensor.py", "eval(text)"),
        ("sensor.py", "os.system(text)"),
        ("sensor.py", "asyncio.create_subprocess_shell(text)"),
    ],
)
def test_a_breach_is_noticed(path, source):
    module = Path(path), ast.parse(source)
    assert [*forbidden_imports(*module), *forbidden_calls(*module)]
