"""The demo's household: Anna, Ben and Clara, and what they mean by what they ask for."""

from custom_components.jarvis_learning.core.facts import Speaker

from ..sim_house.plan import PEOPLE
from ..simulator.habits import PLAYER, Habit, Preferences
from ..simulator.household import Household, Kind

ANNA, BEN, CLARA = (Speaker(person=name) for name in PEOPLE)
KITCHEN = Speaker(spoken_in="kitchen", satellite=True)
"""Someone at the kitchen's satellite, which cannot tell who speaks."""

# Anna has no habit of meaning a room by "the light" or "the fan": those are the visitor's to teach.
_HABITS = (
    Habit("ben", "light", "living_room", "evening", place="bedroom"),
    Habit("clara", "cover", "living_room", "afternoon", place="office"),
    Habit(None, PLAYER, "bedroom", "morning", place="kitchen"),
    Habit("anna", "light", "living_room", "evening", level=40),
    Habit("clara", "fan", "living_room", "evening", level=33),
    # Ben changes his mind, which withdraws a rule.
    Habit("ben", "light", "office", "morning", level=80, days=range(18)),
    Habit("ben", "light", "office", "morning", level=50, days=range(18, 366)),
)
HOUSEHOLD = Household(
    Kind.MIXED,
    seed=9,
    satellites=("kitchen", "bedroom"),
    routines=Preferences(_HABITS),
    routes={
        "living_room": "kitchen",
        "kitchen": "living_room",
        "office": "kitchen",
        "bedroom": "office",
    },
    people=PEOPLE,
    speaks_german=False,
    near_misses_a_day=1,
    thanks=0.05,
    # Whatever is taught by accident could get into the rules that the visitor teaches.
    guest_days=0,
    noise=0,
    misheard=0,
    slip=0,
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
