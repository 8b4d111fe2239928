"""Draws sentences from core's grammar for any language."""

from collections.abc import Iterator
from contextlib import suppress

from hassil.intents import RangeSlotList, TextSlotList
from hassil.numbers import get_rbnf_engine

from house.sim_house.plan import DEVICES, domain_of
from tests.support.grammar import Grammar

from .names import Names

_NO_COMMANDS = ("HassNevermind", "HassRespond")
_TRIES = 8


class Sentences(Grammar):
    """With the names of a house in the language."""

    def __init__(self, language: str, seed: int, names: Names) -> None:
        super().__init__(language, seed)
        for name in _NO_COMMANDS:
            self.intents.intents.pop(name, None)
        self._house, self._given = names, {}

    def switching_on(self, kind: str, **given: str) -> Iterator[str]:
        """Yield some sentences of one slot combination that switch a light on."""
        intent = self.intents.intents.get("HassTurnOn")
        blocks = [
            block
            for block in (intent.data if intent else ())
            if (block.metadata or {}).get("slot_combination") == kind
            and "light" in (block.slots.get("domain") or block.requires_context.get("domain", ()))
        ]
        for _ in range(_TRIES if blocks else 0):
            block, self._given = self.random.choice(blocks), given
            text = self._expand(self.random.choice(block.sentences).expression, block)
            self._given = {}
            yield " ".join(text.split())

    def _names(self, block):
        domains = (block.requires_context or {}).get("domain")
        return [self._house.devices[e] for e in DEVICES if not domains or domain_of(e) in domains]

    def _value(self, name, block):
        choose, house = self.random.choice, self._house
        match block.slot_lists.get(name) or self.intents.slot_lists.get(name):
            case TextSlotList(values=values):
                return self._expand(choose(values).text_in, block)
            case RangeSlotList() as numbers:
                number = choose(list(numbers.get_numbers()))
                wordings = [str(number)] * 2
                with suppress(ValueError):  # Not every language has number words.
                    wordings.append(get_rbnf_engine(self.language).format_number(number).text)
                return choose(wordings)
        own = {"name": self._names(block), "area": [*house.areas.values()], "floor": [house.floor]}
        return self._given.get(name) or choose(own.get(name) or (house.unknown, "pizza", "jazz"))
