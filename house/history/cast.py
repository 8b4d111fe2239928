"""Anna, Ben and Clara, and what they usually ask for. Hours are local time."""

from functools import partial

from custom_components.jarvis_learning.core.facts import Speaker

from .habits import OFF, ON, Habit, OpenRoom, OpenValue

ANNA, BEN, CLARA = (Speaker(person=name) for name in ("anna", "ben", "clara"))
KITCHEN = Speaker(spoken_in="kitchen", satellite=True)
"""Someone at the kitchen's satellite, which cannot tell who speaks."""

_on = partial(Habit, before=OFF, wanted=ON)
_off = partial(Habit, before=ON, wanted=OFF)
_open = partial(Habit, before={"position": 0}, wanted={"position": 100})
_close = partial(Habit, before={"position": 100}, wanted={"position": 0})
_heat = partial(Habit, before={"temperature": 18}, wanted={"temperature": 21})
_desk_lamp = partial(
    OpenValue,
    who=BEN,
    hour=9.2,
    text="Turn on the desk lamp",
    entity_id="light.desk_lamp",
    before=OFF,
    wanted=ON,
    attribute="brightness",
    usual=100,
)

# Anna has no habit of asking for "the light" or "the fan": those rules are the visitor's to teach.
HABITS = (
    _open(who=ANNA, hour=6.7, text="Open the bedroom blind", entity_id="cover.bedroom_blind"),
    _on(who=KITCHEN, hour=7.0, text="Turn on the kitchen light", entity_id="light.kitchen_light"),
    _open(
        who=CLARA, hour=8.2, text="Open the living room blind", entity_id="cover.living_room_blind"
    ),
    _heat(
        who=BEN,
        hour=8.8,
        text="Set the office to 21 degrees",
        entity_id="climate.office_thermostat",
    ),
    _on(
        who=KITCHEN,
        hour=12.4,
        text="Turn on the kitchen fan",
        entity_id="fan.kitchen_fan",
        share=0.5,
    ),
    _on(
        who=BEN,
        hour=14.0,
        text="Turn on the office fan",
        entity_id="fan.office_fan",
        share=0.5,
        regret=0.3,
    ),
    _heat(
        who=CLARA,
        hour=15.8,
        text="Set the living room to 21 degrees",
        entity_id="climate.living_room_thermostat",
        share=0.5,
    ),
    _off(
        who=ANNA, hour=18.0, text="Turn off the desk lamp", entity_id="light.desk_lamp", share=0.6
    ),
    _on(
        who=CLARA,
        hour=18.6,
        text="Turn on the kitchen light",
        entity_id="light.kitchen_light",
        share=0.5,
        brief=0.3,
    ),
    _close(
        who=ANNA, hour=19.5, text="Close the living room blind", entity_id="cover.living_room_blind"
    ),
    _off(
        who=BEN, hour=23.3, text="Turn off the floor lamp", entity_id="light.floor_lamp", share=0.5
    ),
    _off(
        who=CLARA,
        hour=23.6,
        text="Turn off the bedroom light",
        entity_id="light.bedroom_light",
        share=0.4,
        regret=0.15,
    ),
    OpenRoom(
        who=BEN,
        hour=21.8,
        text="Turn on the light",
        before=OFF,
        wanted=ON,
        share=0.9,
        guess="light.living_room_light",
        entity_id="light.bedroom_light",
        correction="No, in the bedroom",
        patience=0.3,
    ),
    OpenRoom(
        who=CLARA,
        hour=13.2,
        text="Close the blind",
        before={"position": 100},
        wanted={"position": 0},
        guess="cover.living_room_blind",
        entity_id="cover.office_blind",
        correction="No, I meant the office",
        patience=0.3,
        share=0.9,
        regret=0,
    ),
    OpenRoom(
        who=KITCHEN,
        hour=7.6,
        text="Turn on the music",
        before=OFF,
        wanted=ON,
        guess="media_player.living_room_player",
        entity_id="media_player.kitchen_player",
        correction="No, in the kitchen",
        patience=0.22,
    ),
    OpenValue(
        who=ANNA,
        hour=20.5,
        text="Turn on the floor lamp",
        entity_id="light.floor_lamp",
        before=OFF,
        wanted=ON,
        attribute="brightness",
        usual=100,
        liked=40,
    ),
    OpenValue(
        who=CLARA,
        hour=22.3,
        text="Turn on the bedroom fan",
        entity_id="fan.bedroom_fan",
        before=OFF,
        wanted=ON,
        attribute="speed",
        usual=100,
        liked=33,
        share=0.4,
    ),
    # Ben changes his mind, which withdraws a rule.
    _desk_lamp(liked=80, days=range(18)),
    _desk_lamp(liked=50, days=range(18, 366)),
)

QUESTIONS = (
    (ANNA, "What is the temperature in the office?", "It is 20.5 degrees in the office."),
    (BEN, "How long does an egg need to boil?", "About seven minutes for a soft yolk."),
    (CLARA, "What is the capital of Australia?", "Canberra."),
    (BEN, "Good morning", "Good morning, Ben."),
    (CLARA, "Tell me a joke", "I told the blinds a joke. It went down well."),
    (ANNA, "How much energy did we use last week?", "61 kWh, a little less than the week before."),
    (BEN, "Compare the heating of this month with last month", "The heating ran 12% longer."),
)
