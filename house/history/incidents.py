"""What happens only now and then: failures, feedback, notes and notifications."""

from collections.abc import Callable
from functools import partial

from custom_components.jarvis_learning.core.facts import Failure, Speaker
from custom_components.jarvis_learning.features.errors.engine import ErrorType
from custom_components.jarvis_learning.features.feedback.engine.triage import by_rules
from custom_components.jarvis_learning.features.knowledge.engine import (
    Draft,
    EntrySource,
    EntryType,
    Passage,
    Scope,
)
from custom_components.jarvis_learning.features.notifications.engine import (
    Kind,
    NotificationReaction,
    NotificationRequest,
)

from .cast import ANNA, BEN, CLARA, KITCHEN, QUESTIONS
from .stage import Stage

type Incident = Callable[[Stage], None]

OFFLINE_DEVICE = "switch.office_plug"
OFF, ON = {"power": False}, {"power": True}
_MANUAL = (
    ("Boost", "Hold the dial for three seconds to heat at full power for five minutes."),
    ("Batteries", "The thermostat takes two AA batteries. A flashing ring means they are low."),
    ("Open window", "After a sudden drop in temperature the valve closes for 15 minutes."),
)


def question(stage: Stage) -> None:
    """Ask something. Not every answer is clear."""
    who, text, reply = stage.dice.choice(QUESTIONS)
    stage.say(who, text, reply)
    if stage.chance(0.12):
        stage.say(who, "What do you mean?", reply)


def _unknown(who: Speaker, name: str, meant: str | None, stage: Stage) -> None:
    reply = f"Sorry, I am not aware of any device called {name}"
    stage.say(who, f"Turn on the {name}", reply, failure=Failure.NO_TARGET)
    if meant:
        known = (stage.house.entity_name(meant) or "").lower()
        action = stage.work(who, {meant: OFF}, ON, ON)
        stage.say(who, f"Turn on the {known}", f"Turned on the {known}.", actions=(action,))


def _not_understood(stage: Stage) -> None:
    reply = "Sorry, I couldn't understand that"
    stage.say(CLARA, "Make it cosy in here", reply, failure=Failure.NOT_UNDERSTOOD)


def _no_effect(stage: Stage) -> None:
    action = stage.action(OFFLINE_DEVICE)
    stage.say(BEN, "Turn on the office plug", "Turned on the office plug.", actions=(action,))


def outage(stage: Stage) -> None:
    """Fail to reach a device until a mitigation starts."""
    for _ in range(stage.env.settings.error_patterns.min_occurrences_for_mitigation):
        stage.learner.errors.record(
            ErrorType.SERVICE_UNAVAILABLE, "set_switch", OFFLINE_DEVICE, None
        )
        stage.pause()


def _rated(who: Speaker, text: str, reply: str, comment: str | None, stage: Stage) -> None:
    tracker = stage.learner.feedback
    turn = tracker.turns.get(stage.say(who, text, reply))
    tracker.submit(who.person, 1 if comment else 5, comment, turn)
    for feedback in tracker.pending():
        tracker.apply(feedback, by_rules(feedback, stage.env.reader.words))


def _note(draft: Draft, text: str, stage: Stage) -> None:
    store = stage.learner.knowledge
    store.add(store.drafter().note(draft, text))


def _manual(stage: Stage) -> None:
    store, draft = stage.learner.knowledge, Draft(source=EntrySource.UPLOAD, trusted=True)
    passages = [Passage(text, heading) for heading, text in _MANUAL]
    for entry in store.drafter().passages(draft, passages, "thermostat manual.md", "thermostat"):
        store.add(entry)


def _announce(request: NotificationRequest, welcome: float, stage: Stage) -> None:
    tracker = stage.learner.notifications
    tracker.request(request)
    liked = stage.chance(welcome)
    reaction = NotificationReaction.ENGAGED if liked else NotificationReaction.DISMISSED
    tracker.react(tracker.awaiting(request.event_type, request.person), reaction)


def _preference(person: str) -> Draft:
    return Draft(type=EntryType.PREFERENCE, scope=Scope.PERSON, person=person)


_SHARED = Draft(trusted=True)
_BINS = "The paper bin is collected on Tuesday."

# Each with the days, counted from the first, on which it is played.
INCIDENTS: tuple[tuple[Incident, tuple[int, ...]], ...] = (
    (partial(_unknown, ANNA, "reading lamp", "light.floor_lamp"), (6, 15, 24)),
    (partial(_unknown, CLARA, "reading lamp", "light.floor_lamp"), (11, 26)),
    (partial(_unknown, KITCHEN, "extractor", "fan.kitchen_fan"), (13, 20, 25)),
    (partial(_unknown, BEN, "waffle iron", None), (18, 23)),
    (_not_understood, (9, 22)),
    (_no_effect, (25, 26, 27)),
    (
        partial(
            _rated,
            BEN,
            "When is the paper bin collected?",
            _BINS,
            "Wrong, the paper bin is collected on Thursday.",
        ),
        (21,),
    ),
    (
        partial(
            _rated,
            CLARA,
            "Which day is the paper bin collected?",
            _BINS,
            "That is wrong, it is collected on Thursday.",
        ),
        (25,),
    ),
    (
        partial(
            _rated,
            CLARA,
            "Why is the bedroom so cold?",
            "The setpoint deviates from the hysteresis band.",
            "That is unclear, I do not understand the answer.",
        ),
        (17,),
    ),
    (
        partial(
            _rated,
            BEN,
            "Wake me with the blinds at seven",
            "I cannot schedule that.",
            "I wish you could open the blinds at a set time.",
        ),
        (19,),
    ),
    (
        partial(_rated, BEN, "What is the capital of Australia?", "Canberra.", "Buy cheap pills"),
        (12,),
    ),
    (
        partial(
            _rated, ANNA, "How do I boost the heating?", "Hold the dial for three seconds.", None
        ),
        (23,),
    ),
    (_manual, (2,)),
    (partial(_note, _SHARED, "The spare key is with the neighbours at number 12."), (1,)),
    (partial(_note, _SHARED, "The living room blind sticks below 10%, so stop it there."), (8,)),
    (partial(_note, _SHARED, "The kitchen light also feeds the strip under the cupboards."), (14,)),
    (partial(_note, _preference("clara"), "I like the bedroom at 17 degrees at night."), (10,)),
    (partial(_note, _preference("anna"), "I like warm light in the living room."), (16,)),
    (partial(_note, Draft(person="ben"), "The office plug powers the printer."), (24,)),
)

# Each with the hour at which it is sent every day.
NOTIFICATIONS: tuple[tuple[Incident, float], ...] = (
    (
        partial(
            _announce,
            NotificationRequest(event_type="energy_peak", kind=Kind.ENERGY, deviation_percent=45),
            0.1,
        ),
        9.6,
    ),
    (
        partial(
            _announce,
            NotificationRequest(event_type="standby_load", kind=Kind.ENERGY, deviation_percent=40),
            0.1,
        ),
        17.2,
    ),
    (
        partial(_announce, NotificationRequest(event_type="airing_tip", kind=Kind.INSIGHT), 0.1),
        10.6,
    ),
    (
        partial(
            _announce,
            NotificationRequest(event_type="preheat", kind=Kind.ANTICIPATION, confidence=0.72),
            0.1,
        ),
        16.4,
    ),
)
