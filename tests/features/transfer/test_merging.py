"""An import joins two histories: nothing is lost, and nothing counts twice."""

import json

from hypothesis import given, settings, strategies as st

from custom_components.jarvis_learning.core.facts import Change, Origin, OriginKind, Speaker
from custom_components.jarvis_learning.core.record import DAY
from custom_components.jarvis_learning.features.transfer import engine as transfer
from custom_components.jarvis_learning.features.transfer.engine import Identity, match_people
from custom_components.jarvis_learning.features.transfer.engine.people import with_person
from custom_components.jarvis_learning.learning.outcomes import Reason, Verdict
from tests.support.learning import Bench

ON = {"power": True}
DEVICE = Origin(OriginKind.DEVICE)


def export(bench):
    data = transfer.as_export(transfer.snapshot(bench.env), {}, {}, bench.clock.now())
    return json.loads(json.dumps(data))


def load(bench, data, people=None):
    env, now = bench.env, bench.clock.now()
    records = transfer.read_export(data).records(transfer.portable_tables(env), people or {}, ())
    return transfer.store(env, transfer.merge(env, transfer.snapshot(env), records, now), now)


def act(bench, times=1, wait=200):
    for _ in range(times):
        bench.learner.actions.track(bench.action("light.floor_lamp"), Speaker(person="anna"))
        bench.learner.outcomes.see(Change("light.floor_lamp", bench.clock.now(), ON, DEVICE))
        bench.wait(wait)


def counted(bench):
    """The outcomes in the totals, which the hourly tallies must agree with."""
    total = bench.learner.outcomes.statistics.summary().reasons.total()
    tallies = [tally.counts for tally in bench.env.tallies.table]
    assert total == sum(n for c in tallies for key, n in c.items() if key.startswith("outcome:"))
    return total


def test_two_houses_add_up_once():
    old, new = Bench(), Bench()
    act(old, 3)
    act(new, 2)
    assert [load(new, export(old)) for _ in range(2)] == [3, 0]
    assert counted(new) == 5
    assert len(next(iter(new.learner.outcomes.statistics.table)).recent) == 5


def test_houses_that_parted_count_their_common_past_once():
    old, new = Bench(), Bench()
    act(old, 3)
    load(new, export(old))
    act(old, 2)
    act(new, 4)
    load(new, export(old))
    assert counted(new) == 9


def test_a_verdict_that_was_put_right_stays_so():
    bench = Bench()
    act(bench, 2)
    before = export(bench)
    outcomes = bench.learner.outcomes
    outcomes.put_right(next(iter(outcomes.results)), Verdict.NEGATIVE)
    assert load(bench, before) == 0
    assert counted(bench) == 2
    assert outcomes.statistics.summary().outcomes["negative"] == 1


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 9), st.integers(0, 9), st.integers(1, 6), st.sampled_from([200, 5000]))
def test_a_house_gains_nothing_from_its_own_past(before, after, limit, wait):
    bench, copy = Bench(), Bench()
    for one in (bench, copy):
        one.configure(outcome_tracker={"max_results": limit})
    act(bench, before, wait)
    past = export(bench)
    act(bench, after, wait)
    for data in (past, export(bench), past, export(bench)):
        load(bench, data)
        load(copy, data)
    assert counted(bench) == counted(copy) == before + after


def test_an_old_export_keeps_its_totals_while_its_records_expire():
    old, new = Bench(), Bench()
    act(old, 3)
    new.clock.advance(100 * DAY)
    act(new, 1)
    assert [load(new, export(old)) for _ in range(2)] == [0, 0]
    assert new.learner.outcomes.statistics.summary().reasons == {Reason.KEPT: 4}


def test_a_window_that_nobody_watched_to_its_end_gives_no_verdict():
    old, new = Bench(), Bench()
    act(old, wait=10)
    new.clock.advance(1000)
    load(new, export(old))
    new.clock.advance(1000)
    assert counted(new) == 0


def test_records_go_on_under_a_persons_new_id():
    old, new = Bench(), Bench()
    act(old, 2)
    load(new, export(old), {"anna": "clara"})
    assert "anna" not in json.dumps(export(new))
    assert new.learner.outcomes.statistics.totals("clara").sample_size == 2


def test_an_area_that_is_called_like_a_person_keeps_its_id():
    row = {"id": "set_light|anna|evening|anna", "person": "anna", "area": "anna"}
    assert with_person("outcome_counts", row, {"anna": "a2"}) == {
        "id": "set_light|anna|evening|a2",
        "person": "a2",
        "area": "anna",
    }


def test_people_are_matched_by_id_entity_id_or_name():
    def people(**names):
        return {key: Identity(f"person.{slug}", name) for key, (slug, name) in names.items()}

    theirs = people(a=("anna", "Anna"), b=("ben", "Ben"), c=("c", "Clara"), d=("dora", "Dora"))
    ours = people(a=("annie", "Annie"), d=("ben", "Ben"), y=("clara", "CLARA"))
    assert match_people(theirs, ours) == {"a": "a", "b": "d", "c": "y", "d": "d_imported"}
