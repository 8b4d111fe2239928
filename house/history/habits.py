"""What the household asks for day after day. The assistant follows a rule once it is learned."""

from dataclasses import dataclass

from custom_components.jarvis_learning.core.facts import Speaker
from custom_components.jarvis_learning.devices import DeviceState
from custom_components.jarvis_learning.learning.rules import Rule, Situation

from .stage import Deed, Stage

OFF: DeviceState = {"power": False}
ON: DeviceState = {"power": True}
_FOLLOWS_A_RULE = 0.94
_THANKS = ("Thanks", "Thank you", "Thanks a lot")


@dataclass(frozen=True, kw_only=True)
class Habit:
    """A request that names all it needs. Now and then it goes wrong all the same."""

    who: Speaker
    hour: float
    text: str
    entity_id: str
    wanted: DeviceState
    before: DeviceState
    share: float = 0.75
    """Of the days on which it is made."""
    days: range = range(366)
    """Counted from the first."""
    regret: float = 0.05
    brief: float = 0.02
    """How often it is needed only for a minute or two."""

    def play(self, stage: Stage) -> None:
        """Ask, and react."""
        self.ask(stage, self.entity_id)
        if stage.chance(self.regret):
            stage.touch(self.who, self.entity_id, self.before)
        elif stage.chance(self.brief):
            stage.linger()
            stage.touch(self.who, self.entity_id, self.before)
        elif stage.chance(0.04):
            stage.touch(None, self.entity_id, self.before)
        elif stage.chance(0.1):
            stage.say(self.who, stage.dice.choice(_THANKS), "You're welcome.")

    def ask(self, stage: Stage, entity_id: str, text: str | None = None, **values: float) -> None:
        """Have the assistant act on a device."""
        deed = Deed(entity_id, self.before, self.wanted, {**self.before, **self.wanted, **values})
        name = (stage.house.entity_name(entity_id) or "").lower()
        stage.say(self.who, text or self.text, self._reply(name), deed)

    def learned(self, stage: Stage, attribute: str | None) -> Rule | None:
        """Return the rule that the assistant follows this time."""
        situation = Situation(stage.env.period(), self.who.spoken_in)
        action_type = f"set_{self.entity_id.partition('.')[0]}"
        for rule in stage.learner.rules.holding(self.who.person, situation):
            fits = (rule.action_type, rule.attribute) == (action_type, attribute)
            if fits and rule.area in (None, stage.house.entity_area(self.entity_id)):
                return rule if stage.chance(_FOLLOWS_A_RULE) else None
        return None

    def _reply(self, name: str) -> str:
        if "position" in self.wanted:
            return f"{'Opened' if self.wanted['position'] else 'Closed'} the {name}."
        if "temperature" in self.wanted:
            return f"The {name} is set to {self.wanted['temperature']} degrees."
        return f"Turned {'on' if self.wanted['power'] else 'off'} the {name}."


@dataclass(frozen=True, kw_only=True)
class OpenRoom(Habit):
    """A request that names no room, and that the assistant takes for another one."""

    guess: str
    correction: str
    patience: float
    """How often the person corrects it, and does not just undo it."""

    def play(self, stage: Stage) -> None:
        """Ask, and put a wrong guess right."""
        if self.learned(stage, None):
            super().play(stage)
            return
        self.ask(stage, self.guess)
        if stage.chance(self.patience):
            self.ask(stage, self.entity_id, self.correction)
        else:
            stage.touch(self.who, self.guess, self.before)


@dataclass(frozen=True, kw_only=True)
class OpenValue(Habit):
    """A request that names no value, from a person who has one in mind."""

    attribute: str
    usual: float
    liked: float

    def play(self, stage: Stage) -> None:
        """Ask, and adjust what is not as liked."""
        rule = self.learned(stage, self.attribute)
        value = rule.value if rule and rule.value is not None else self.usual
        self.ask(stage, self.entity_id, **{self.attribute: value})
        if value != self.liked:
            stage.touch(self.who, self.entity_id, {**self.wanted, self.attribute: self.liked})
