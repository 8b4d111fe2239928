"""What the demo asks its visitor to type. The printed text and its test both come from here."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """A sentence, and what the visitor then sees."""

    text: str
    remark: str
    state: str | None = None
    """Of the lesson's device afterwards. With None, the request fails."""


@dataclass(frozen=True)
class Lesson:
    """Open requests that are finished twice, and then work by themselves."""

    language: str
    opening: str
    entity_id: str
    teaching: tuple[Step, ...]
    approval: str
    trial: tuple[Step, ...]

    def __str__(self) -> str:
        def lines(steps: tuple[Step, ...]) -> str:
            return "\n".join(f"    {step.text:<30}{step.remark}" for step in steps)

        return "\n\n".join((self.opening, lines(self.teaching), self.approval, lines(self.trial)))


# Each teaches another kind of device, so that a visitor can follow one after the other.
LESSONS = (
    Lesson(
        language="en",
        opening="Then teach it something, as anna. Open Assist (press A) and type:",
        entity_id="light.bedroom_light",
        teaching=(
            Step("turn on the light", "It cannot tell which one."),
            Step("I meant the bedroom", "The bedroom light goes on.", "on"),
            Step("turn off the light", "It still cannot tell."),
            Step("I meant the bedroom", "It goes off. Two corrections make a rule.", "off"),
        ),
        approval="Approve the rule under Rules. It holds at this time of day:",
        trial=(
            Step("turn on the light", "Now it knows: the bedroom.", "on"),
            Step("turn off the light", "And off again.", "off"),
        ),
    ),
    Lesson(
        language="de",
        opening='Auf Deutsch: Wähle im Assist-Dialog den Assistenten "Deutsch" und schreibe:',
        entity_id="fan.office_fan",
        teaching=(
            Step("schalte den Ventilator ein", "Er weiß nicht, welchen."),
            Step("ich meinte das Büro", "Der Ventilator im Büro geht an.", "on"),
            Step("schalte den Ventilator aus", "Er weiß es noch immer nicht."),
            Step("ich meinte das Büro", "Er geht aus. Zwei Korrekturen ergeben eine Regel.", "off"),
        ),
        approval="Gib die Regel unter Regeln (Rules) frei. Sie gilt zu dieser Tageszeit:",
        trial=(
            Step("schalte den Ventilator ein", "Jetzt weiß er es: im Büro.", "on"),
            Step("schalte den Ventilator aus", "Und wieder aus.", "off"),
        ),
    ),
)
UNKNOWN_NAME = "turn on the reading lamp"
"""It fails until the alias that the history suggests is added."""
