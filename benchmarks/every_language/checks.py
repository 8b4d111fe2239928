"""Plays the checks for one language, at the kitchen's satellite and at the default settings."""

from dataclasses import dataclass, field
from enum import StrEnum

from tests.support.home import Home

# isort: split
from custom_components.jarvis_learning.core.facts import Heard
from custom_components.jarvis_learning.language import Cue, Reaction, fold

from .names import name_the_house
from .sentences import Sentences

_LIGHT, _WINDOW, _DIMMED = "light.kitchen_light", 200, 30
_SMALL_WORDS = frozenset({"article", "preposition", "of"})


class Verdict(StrEnum):
    """How a check went."""

    WORKS = "works"
    FAILS = "FAILS"
    NO_COMMAND = "no such command in the grammar"


@dataclass
class Result:
    """One row of the table."""

    language: str
    rule: Verdict = Verdict.NO_COMMAND
    phrase: Verdict = Verdict.NO_COMMAND
    commands: int = 0
    taken: int = 0
    replies: list[str] = field(default_factory=list)
    """What was answered when the rule and the phrase were used."""
    faults: list[str] = field(default_factory=list)


class Checks:
    """One house, whose people speak one language."""

    def __init__(self, home: Home, language: str, seed: int = 1) -> None:
        self.home, self.language, self.result = home, language, Result(language)
        self.names = name_the_house(home.hass, language)
        self.sentences = Sentences(language, seed, self.names)

    async def run(self, commands: int) -> Result:
        """Play all checks."""
        names, working = self.names, {}
        for kind, given in (
            ("domain_only", {}),
            ("area_domain", {"area": names.areas["kitchen"]}),
            ("name_only", {"name": names.devices[_LIGHT]}),
        ):
            if text := await self._working(self.sentences.switching_on(kind, **given)):
                working[kind] = text
        if working:
            retry = working.get("name_only") or next(iter(working.values()))
            failing = await self._failing(retry)
            await self._start_again()
            self.result.phrase = await self._phrase(failing, retry)
            await self._start_again()
            self.result.rule = await self._rule(list(working.values()))
        await self._start_again()
        await self._commands(commands)
        return self.result

    async def _working(self, sentences) -> str | None:
        """Return a sentence with which Assist alone switches on the kitchen's light."""
        for text in sentences:
            await self._say(text)
            works = self.home.lit() == {"kitchen_light": 100}
            await self._rest()
            if works and not self._is_a_bare_name(text):
                return text
        return None

    async def _rule(self, sentences: list[str]) -> Verdict:
        """Dim by hand twice, approve, and ask again in each way."""
        for _ in range(2):
            await self._say(sentences[0])
            await self.home.wait(5)
            await self.home.wall(_LIGHT, brightness=round(_DIMMED * 2.55))
            await self._rest()
        return await self._approved(sentences, _DIMMED)

    async def _failing(self, working: str) -> str:
        """Return the sentence with a name that the house lacks, or else that name alone."""
        text = working.replace(self.names.devices[_LIGHT], self.names.unknown)
        await self._say(text)
        works = bool(self.home.lit())  # Assist's looser matcher skips a word that it does not know.
        await self._rest()
        return self.names.unknown if works else text

    async def _phrase(self, failing: str, retry: str) -> Verdict:
        """Fail and try again, twice; approve; say what failed."""
        for _ in range(2):
            reply = await self._say(failing)
            await self._say(retry)
            await self._rest()
        if [row["count"] for row in await self.home.records("fixes")] != [2]:
            return self._failed(f"{failing!r} gave {reply!r}, and not one row of the inbox")
        return await self._approved([failing], 100)

    async def _approved(self, sentences: list[str], brightness: int) -> Verdict:
        if len(rules := await self.home.records("rules")) != 1:
            return self._failed(f"{len(rules)} rules from {sentences[0]!r}")
        await self.home.call("set_rule_status", rule_id=rules[0]["id"], status="approved")
        for text in sentences:
            self.result.replies.append(reply := await self._say(text))
            if (lit := self.home.lit()) != {"kitchen_light": brightness} or not reply:
                return self._failed(f"{text!r} gave {lit} and {reply!r}")
            await self._rest()
        return Verdict.WORKS

    async def _commands(self, count: int) -> None:
        """Count the commands that are answered by us, or filed as about the one before."""
        # A sentence that fails again and again gets a question, which the next would answer.
        await self.home.call("configure", settings={"acting": {"offer_rules": False}})
        heard: list[Heard] = []
        self.home.learner.env.heard.connect(heard.append)
        drawn = [text for text in self.sentences.draw(2 * count) if not self._is_a_bare_name(text)]
        for before, text in zip(["", *drawn], drawn[:count], strict=False):
            heard.clear()
            reply = await self._say(text)
            self.result.commands += 1
            if not heard or _is_taken(heard[0]):
                self.result.taken += 1
                self._failed(f"{text!r} after {before!r}: {reply!r}")

    def _is_a_bare_name(self, text: str) -> bool:
        names = sorted((*self.names.devices.values(), *self.names.areas.values()), key=len)
        rest = f" {fold(text)} "
        for name in (*reversed(names), self.names.floor):
            rest = rest.replace(f" {fold(name)} ", " ")
        lexicons = self.home.learner.env.reader.words.lexicons
        known = own.words if (own := lexicons.get(self.language.partition("-")[0])) else {}
        return all(
            word in known and known[word].roles & _SMALL_WORDS and not known[word].direction
            for word in rest.split()
        )

    def _failed(self, fault: str) -> Verdict:
        self.result.faults.append(fault)
        return Verdict.FAILS

    async def _say(self, text: str) -> str:
        await self.home.wait(4)
        result = await self.home.say(None, text, at="kitchen", language=self.language)
        return result.response.speech.get("plain", {}).get("speech", "")

    async def _rest(self) -> None:
        await self.home.wait(_WINDOW)
        for light in self.home.lit():
            await self.home.wall(f"light.{light}", is_on=False, brightness=255)
        await self.home.wait(_WINDOW)

    async def _start_again(self) -> None:
        await self.home.hass.config_entries.async_remove(self.home.entry.entry_id)
        await self.home.install()


def _is_taken(heard: Heard) -> bool:
    understanding, work = heard.understanding, heard.turn.agent_work
    return bool(
        understanding.correction
        or understanding.revision
        or understanding.reading.reaction is not Reaction.NONE
        or understanding.reading.cues & {Cue.UNDO, Cue.NOT_FOR_YOU, Cue.ONLY_ASKED}
        or (work and work.handled)
    )
