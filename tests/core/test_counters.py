"""Counts follow their events: revised and forgotten ones are taken back, evicted ones stay."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from hypothesis import given, strategies as st

from custom_components.jarvis_learning.core.counters import Counters, Tallies, rolling_score
from custom_components.jarvis_learning.core.ledger import Ledger
from custom_components.jarvis_learning.core.record import DAY, HOUR, Record

PEOPLE = (None, "anna", "ben")


@dataclass(frozen=True, kw_only=True)
class Event(Record):
    room: str = "hall"
    result: str


@dataclass(frozen=True, kw_only=True)
class Cell(Record):
    room: str
    results: Mapping[str, int]
    recent: Mapping[str, float]


def counted(limit=None):
    ledger = Ledger()
    events = ledger.table("events", Event, limit=limit)
    points = {"good": 1.0, "bad": 0.0}
    counters = Counters(
        ledger, ledger.table("cells", Cell), "results", ["room"], lambda e: points.get(e.result)
    )
    counters.follow(events, lambda event: [event.result])
    return events, counters


@given(
    st.lists(
        st.tuples(
            st.sampled_from("abcd"),
            st.sampled_from(PEOPLE),
            st.sampled_from(["hall", "den"]),
            st.sampled_from(["good", "bad", "neutral", None]),
        )
    )
)
def test_counts_agree_with_the_events_after_every_change(steps):
    events, counters = counted()
    for name, person, room, result in steps:
        if result:
            events.put(Event(id=name, time=1, person=person, room=room, result=result))
        else:
            events.remove(name)
        for whose in PEOPLE:
            listed = Counter(e.result for e in events if whose in (None, e.person))
            assert counters.totals(whose) == listed
        scored = {name for cell in counters.cells(room="den") for name in cell.recent}
        assert scored == {e.id for e in events if e.room == "den" and e.result != "neutral"}


def test_an_evicted_event_stays_counted_and_the_score_is_of_the_latest():
    events, counters = counted(limit=2)
    for number in range(25):
        events.put(Event(id=f"{number:02}", time=number, result="bad" if number < 5 else "good"))
    (cell,) = counters.cells()
    assert (cell.id, cell.time, cell.results) == ("hall|", 24, {"bad": 5, "good": 20})
    assert rolling_score([cell]) == 1


def test_tallies_expire_from_the_totals_and_never_go_below_zero():
    ledger = Ledger()
    tallies = Tallies(ledger)
    tallies.add(HOUR + 5, "anna", ["loop"])
    tallies.add(2 * DAY, "anna", ["loop"])
    assert tallies.totals("anna") == {"loop": 2}
    tallies.add(DAY, "anna", ["loop"], -1)
    assert tallies.totals() == {"loop": 2}
    assert [tally.id for tally in tallies.table] == ["3600:anna", "172800:anna"]
    ledger.enforce_bounds(61 * DAY)
    assert tallies.totals() == {"loop": 1}
