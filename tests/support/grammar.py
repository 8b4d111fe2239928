"""Draws sentences at random from Home Assistant's own grammar, with the simulated house's names."""

from random import Random

from hassil.expression import Alternative, Group, ListReference, Permutation, RuleReference
from hassil.intents import Intents, RangeSlotList, TextSlotList
from hassil.numbers import get_rbnf_engine
from hassil.sample import sample_expression
from home_assistant_intents import get_intents

from custom_components.jarvis_learning.devices import DOMAINS
from house.sim_house.plan import AREAS, DEVICES, domain_of

_DEVICE_INTENTS = {name for entry in DOMAINS.values() for name in entry.intent_names}
_ANSWERED_BY_THE_CLOCK = {"HassGetCurrentTime", "HassGetCurrentDate"}
FLOOR = {"en": "Ground floor", "de": "Erdgeschoss"}
_FREE_TEXT = {"en": ("pizza", "jazz", "apples"), "de": ("Pizza", "Jazz", "Äpfel")}


class Grammar:
    """Takes one random path through a template; hassil would list millions of them in order."""

    def __init__(self, language, seed):
        self.language, self.random = language, Random(seed)
        self.intents = Intents.from_dict(get_intents(language))

    def draw(self, count):
        """Return sentences. Most work a device, since those are what we might take over."""
        blocks = {
            name: usable
            for name, intent in self.intents.intents.items()
            if name not in _ANSWERED_BY_THE_CLOCK
            and (usable := [block for block in intent.data if self._names(block)])
        }
        weights = [len(blocks[n]) + 3 if n in _DEVICE_INTENTS else 1 for n in blocks]
        sentences = []
        for name in self.random.choices(list(blocks), weights, k=count):
            block = self.random.choice(blocks[name])
            template = self.random.choice(block.sentences)
            sentences.append(" ".join(self._expand(template.expression, block).split()))
        return sentences

    def _names(self, block):
        domains = (block.requires_context or {}).get("domain")
        domains = [domains] if isinstance(domains, str) else domains
        return [self._name(d) for e, d in DEVICES.items() if not domains or domain_of(e) in domains]

    def _name(self, named):
        return named.german if self.language == "de" else named.name

    def _expand(self, node, block):
        match node:
            case Alternative():
                return self._expand(self.random.choice(node.items), block)
            case Permutation():
                items = self.random.sample(node.items, len(node.items))
                return " ".join(self._expand(item, block) for item in items)
            case Group():
                return "".join(self._expand(item, block) for item in node.items)
            case RuleReference():
                rules = self.intents.expansion_rules | block.expansion_rules
                return self._expand(rules[node.rule_name].expression, block)
            case ListReference():
                return self._value(node.list_name, block)
        return next(iter(sample_expression(node)))

    def _value(self, name, block):
        choose = self.random.choice
        own = {
            "name": self._names(block),
            "area": [self._name(area) for area in AREAS.values()],
            "floor": [FLOOR[self.language]],
        }
        match block.slot_lists.get(name) or self.intents.slot_lists.get(name):
            case TextSlotList(values=values):
                return self._expand(choose(values).text_in, block)
            case RangeSlotList() as numbers:
                number = choose(list(numbers.get_numbers()))
                in_words = get_rbnf_engine(self.language).format_number(number).text
                return choose((str(number), str(number), in_words))
        return choose(own.get(name) or _FREE_TEXT[self.language])
