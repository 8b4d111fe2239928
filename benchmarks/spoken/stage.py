"""Plays a case in the simulated house, from a clean slate, and reads the devices."""

from datetime import timedelta
from typing import NamedTuple

from tests.support.home import Home

# isort: split
from homeassistant.helpers import area_registry as ar, entity_registry as er, floor_registry as fr
from homeassistant.util import dt as dt_util

from benchmarks.languages.names import add_names
from house.sim_house.plan import AREAS, DEVICES, LAMPS, NOUNS, domain_of

from .cases import TALK, Case

WINDOW = 200
ROOMS = {area_id[0]: area_id for area_id in AREAS}
FLOORS = {
    "Upstairs": ({"oben", "Obergeschoss"}, ("bedroom", "office")),
    "Downstairs": ({"unten", "Erdgeschoss"}, ("living_room", "kitchen")),
}
START = {
    "light": {"is_on": False, "brightness": 255},
    "switch": {"is_on": False},
    "climate": {"target_temperature": 20, "hvac_mode": "heat"},
    "cover": {"current_cover_position": 100},
    "media_player": {"state": "playing", "volume_level": 0.3},
    "lock": {"is_locked": True},
    "fan": {"percentage": 0},
}
# The state in which a device shows its value, the attribute, and the factor to a spoken number.
VALUES = {
    "light": ("on", "brightness", 100 / 255),
    "climate": ("heat", "temperature", 1),
    "cover": ("open", "current_position", 1),
    "media_player": ("playing", "volume_level", 100),
    "fan": ("on", "percentage", 1),
}


class Result(NamedTuple):
    """What came of a case."""

    changed: dict[str, float]
    moved: bool  # Whether the last sentence changed a device.
    stored: bool  # Whether talk left a correction, a rule or an alias.
    broken: bool  # Whether an opening command did not fare as the case assumes.
    replies: list[str]


def short_name(entity_id: str) -> str:
    """Return the name of a device in the case files."""
    if entity_id in LAMPS:
        return entity_id.removeprefix("light.").removesuffix("_lamp")
    return f"{DEVICES[entity_id].area[0]}.{NOUNS[domain_of(entity_id)][0]}"


class Stage:
    """A house with two floors, in which nobody is signed in."""

    def __init__(self, home: Home, language: str = "en") -> None:
        self.home = home
        for name, (aliases, area_ids) in FLOORS.items():
            floor = fr.async_get(home.hass).async_create(name, aliases=aliases)
            for area_id in area_ids:
                ar.async_get(home.hass).async_update(area_id, floor_id=floor.floor_id)
        home.hass.config.language = language
        add_names(home.hass, language)
        self._aliases = self._read_aliases()
        self._evening = dt_util.now()

    async def play(self, case: Case, *, acting: bool = True) -> Result:
        """Say a case's sentences at the satellites."""
        home, room, replies, broken = self.home, "kitchen", [], False
        await self._clean(acting)
        start = before = self._read_devices()
        for step in case.steps:
            if step == "LATER":
                await home.wait(WINDOW)
                await self._reset_devices()
                await home.wait(WINDOW)
                continue
            if step.startswith("@"):
                room, step = ROOMS[step[1]], step[3:]  # noqa: PLW2901
            await home.wait(case.pause)
            before = self._read_devices()
            result = await home.say(None, step.lstrip("!+"), at=room, language=case.language)
            replies.append(result.response.speech.get("plain", {}).get("speech", ""))
            if step[0] in "!+":
                broken |= (self._read_devices() != before) != (step[0] == "+")
        await home.wait(WINDOW)
        end = self._read_devices()
        changed = {name: value for name, value in end.items() if value != start[name]}
        stored = case.kind == TALK and await self._has_learned()
        return Result(changed, end != before, stored, broken, replies)

    async def _clean(self, acting: bool) -> None:
        """Install the integration anew, at the same time of the next day."""
        home = self.home
        await home.hass.config_entries.async_remove(home.entry.entry_id)
        for entity_id, aliases in self._read_aliases().items():
            if aliases != (original := self._aliases[entity_id]):
                er.async_get(home.hass).async_update_entity(entity_id, aliases=original)
        await self._reset_devices()
        self._evening += timedelta(days=1)
        await home.wait(self._evening.timestamp() - dt_util.now().timestamp())
        await home.install()
        if not acting:
            await home.call("configure", settings={"acting": {"enabled": False}})
        assert not await self._has_learned(), "the previous case left something behind"

    async def _reset_devices(self) -> None:
        for device in self.home.devices.values():
            device.report(START[device.domain])
        await self.home.hass.async_block_till_done()

    async def _has_learned(self) -> bool:
        records = await self.home.records("corrections") + await self.home.records("rules")
        return bool(records) or self._read_aliases() != self._aliases

    def _read_aliases(self) -> dict[str, list]:
        entities = er.async_get(self.home.hass).entities
        return {entity_id: list(entities[entity_id].aliases) for entity_id in DEVICES}

    def _read_devices(self) -> dict[str, float]:
        """Return one number for each device: its value, or 0 if it is off, closed or locked."""
        found = {}
        for entity_id in DEVICES:
            state = self.home.hass.states.get(entity_id)
            if state.domain in VALUES:
                running, attribute, factor = VALUES[state.domain]
                value = state.attributes[attribute] * factor if state.state == running else 0
            else:
                value = int(state.state in ("on", "unlocked"))
            found[short_name(entity_id)] = round(value, 1 if state.domain == "climate" else None)
        return found
