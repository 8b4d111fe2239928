"""Installs each release artifact into an empty Home Assistant, and has it learn a rule.

The environment starts with Home Assistant alone, so whatever the manifest forgets is missing.
"""

import argparse
import asyncio
from importlib import metadata
import json
from pathlib import Path
import re
import shutil
import subprocess
import sys
import tempfile

from packaging.requirements import Requirement

from house import House, HouseError

ROOT = Path(__file__).parents[1]
INTEGRATION = Path("custom_components/jarvis_learning")
SOURCES = ("hacs", "zip", "wheel", "git")
# Log records of ours at warning level or above, and tracebacks through our code.
COMPLAINT = re.compile(
    r'(WARNING|ERROR) .*\[custom_components\.jarvis_learning|File ".*jarvis_learning'
)


class CheckError(Exception):
    """An artifact does not do its job."""


def run(*command: str | Path, cwd: Path) -> None:
    """Run a command that must succeed."""
    subprocess.run(command, check=True, cwd=cwd)


def create_environment(uv: Path, folder: Path) -> Path:
    """Create an environment with only Home Assistant, and return its Python."""
    python = folder / "venv/bin/python"
    core = f"homeassistant=={metadata.version('homeassistant')}"
    run(uv, "venv", "--quiet", "--python", sys.executable, "venv", cwd=folder)
    run(uv, "pip", "install", "--quiet", "--python", python, core, cwd=folder)
    return python


def install(source: str, uv: Path, python: Path, config: Path) -> None:
    """Put the integration into a configuration directory. HACS and git take the last commit."""
    config.mkdir()
    if source == "hacs":  # It copies the integration's folder, and nothing else.
        run("git", "archive", "--output", config.parent / "hacs.zip", "HEAD", INTEGRATION, cwd=ROOT)
        shutil.unpack_archive(config.parent / "hacs.zip", config)
        return
    if source == "zip":
        shutil.unpack_archive(ROOT / "dist/jarvis_learning.zip", config / INTEGRATION)
        return
    package = next(ROOT.glob("dist/*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run(uv, "pip", "install", "--quiet", "--python", python, "--target", ".", package, cwd=config)


def check_requirements(python: Path, config: Path) -> None:
    """Check that Home Assistant installed the manifest's requirements, and core's `ollama`."""
    manifest = json.loads((config / INTEGRATION / "manifest.json").read_bytes())
    site_packages = [str(path) for path in python.parents[1].glob("lib/*/site-packages")]
    for name in ("ollama", *(Requirement(line).name for line in manifest["requirements"])):
        if not any(metadata.distributions(name=name, path=site_packages)):
            raise CheckError(f"Home Assistant did not install {name}")


async def check_shipped_files(house: House) -> None:
    """Check that the licence and the credits came along, and that the blueprints can be added."""
    for name in ("LICENSE", "CREDITS.md"):
        if not (house.dir / INTEGRATION / name).is_file():
            raise CheckError(f"{name} is missing")
    wanted = sorted(path.stem for path in ROOT.glob("blueprints/**/*.yaml"))
    if (await house.call("add_blueprints"))["added"] != wanted:
        raise CheckError("the blueprints were not added")


def check_log(log: str) -> None:
    """Check that the integration had nothing to complain about."""
    if COMPLAINT.search(log):
        raise CheckError("the integration logged a problem")


async def learn_a_rule(house: House) -> str:
    """Correct the same mistake twice, and return the text of the rule that follows."""
    for _ in range(2):
        turn = await house.say("ben", "turn on the kitchen light")
        await house.say("ben", "no, the bedroom", conversation_id=turn["conversation_id"])
        for light in ("light.kitchen_light", "light.bedroom_light"):
            await house.wall(light, is_on=False)

    async def rule_text() -> str | None:
        rules = await house.records("rules")
        return next((rule["text"] for rule in rules if "bedroom" in rule["text"].lower()), None)

    try:
        return await house.until(rule_text)
    except HouseError as error:
        raise CheckError(f"two corrections made no rule: {error}") from error


async def use(python: Path, config: Path) -> str:
    """Start Home Assistant, add the integration and run its main job."""
    house = House(None, None, llm=False, directory=config, python=python, install_requirements=True)
    try:
        async with house:
            check_requirements(python, config)
            await check_shipped_files(house)
            rule = await learn_a_rule(house)
        check_log(house.log)
    except (CheckError, HouseError) as error:
        raise CheckError(f"{error}\n\nHome Assistant's log:\n{house.log}") from error
    return rule


def check(source: str, uv: Path) -> str:
    """Check one artifact, outside the checkout."""
    with tempfile.TemporaryDirectory(prefix="jarvis-release-") as name:
        folder = Path(name)
        python = create_environment(uv, folder)
        install(source, uv, python, folder / "config")
        return asyncio.run(use(python, folder / "config"))


def main() -> None:
    """Check the artifacts that the command line names, or all."""
    parser = argparse.ArgumentParser(prog="scripts/release --check", description=__doc__)
    parser.add_argument("sources", nargs="*", choices=SOURCES)
    parser.add_argument("--uv", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for source in arguments.sources or SOURCES:
        try:
            print(f"{source}: learned “{check(source, arguments.uv)}”", flush=True)
        except CheckError as error:
            sys.exit(f"{source}: {error}")


if __name__ == "__main__":
    main()
