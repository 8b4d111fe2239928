"""Failed requests are grouped, ranked and given a suggestion."""

import pytest

from custom_components.jarvis_learning.core.codec import encode
from custom_components.jarvis_learning.core.facts import Change, Origin, OriginKind
from custom_components.jarvis_learning.features.fixes.engine import Edit, FixStatus
from custom_components.jarvis_learning.language import NamedEntity


def suggested(bench):
    (row,) = bench.rows()
    found = row["suggestion"]
    return found and (found["entity_id"] or found["area"], found["reason"], found["clear"])


def test_like_requests_share_a_row_and_the_most_frequent_leads(bench):
    for text in ("Turn on the rocket", "turn the Rocket off", "Turn on the rocket"):
        bench.misses(text)
    for text in ("Make it cozy", "please make it cozy"):
        bench.puzzles(text)
    bench.misses("Turn on the submarine")
    assert [(row["problem"], row["name"], row["count"]) for row in bench.rows()] == [
        ("unknown_name", "rocket", 3),
        ("not_understood", None, 2),
        ("unknown_name", "submarine", 1),
    ]
    assert bench.rows()[0]["text"] == "Turn on the rocket"


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("Turn on the flor lamp", ("light.floor_lamp", "similar_name", True)),
        ("Turn on the light in the kitchn", ("kitchen", "similar_name", True)),
        ("Unlock the ofice lok", None),
        ("Turn on the rocket", None),
        ("Turn on the aquarium pump", ("switch.pump", "not_exposed", True)),
        ("Open the cellar hatch", None),
    ],
)
def test_the_house_suggests_what_was_meant(bench, text, suggestion):
    bench.house.add(
        NamedEntity("switch.pump", ("Aquarium pump",), "office", exposed=False),
        NamedEntity("valve.hatch", ("Cellar hatch",), None, exposed=False),
    )
    bench.misses(text)
    assert suggested(bench) == suggestion


@pytest.mark.parametrize(
    ("failed", "worked", "meant"),
    [
        ("Mach die Leselampe an", "Mach die Stehlampe an", "light.floor_lamp"),
        ("Mach die Leselampe an", "Ich meinte die Stehlampe", "light.floor_lamp"),
        ("Mach das Licht im Atelier an", "Mach das Licht im Wohnzimmer an", "living_room"),
    ],
)
def test_a_successful_rephrase_shows_what_was_meant(bench, failed, worked, meant):
    bench.misses(failed, language="de")
    bench.works(worked, language="de")
    assert suggested(bench) == (meant, "rephrase", True)


def test_an_unrelated_or_late_success_shows_nothing(bench):
    bench.misses("Turn on the rocket")
    bench.works("Close the office blind", "cover.office_blind")
    bench.misses("Turn on the rocket")
    bench.wait(61)
    bench.works("Turn on the floor lamp")
    assert suggested(bench) is None


def test_each_person_sees_and_forgets_their_own_part(bench):
    bench.misses("Turn on the rocket")
    bench.misses("Turn off my rocket", person="ben")
    assert [(row["text"], row["count"]) for row in bench.rows("ben")] == [("Turn off my rocket", 1)]
    assert (bench.rows()[0]["count"], bench.rows("clara")) == (2, [])
    bench.learner.forget_person("anna")
    assert bench.rows() == bench.rows("ben")
    assert bench.learner.fixes.forget(bench.rows()[0]["id"], "ben") == 1
    assert bench.learner.fixes.open_count == 0


@pytest.mark.parametrize("from_the_start", [True, False])
def test_without_transcripts_no_word_is_kept(bench, from_the_start):
    bench.configure(privacy={"store_transcripts": not from_the_start})
    for _ in range(3):
        bench.misses("Turn on the rocket")
    bench.configure(privacy={"store_transcripts": False})
    stored = [encode(record) for table in bench.env.ledger.tables.values() for record in table]
    assert "rocket" not in str(stored).lower()
    assert [(row["text"], row["count"]) for row in bench.rows()] == [(None, 3)]


def test_a_row_closes_when_its_sentence_works_and_reopens_unless_dismissed(bench):
    bench.misses("Turn on the rocket")
    bench.works("Turn on the rocket")
    assert bench.rows() == []
    bench.misses("Turn on the rocket")
    (row,) = bench.rows()
    bench.learner.fixes.rows.set_status(row["id"], FixStatus.DISMISSED)
    bench.misses("Turn on the rocket")
    assert (row["count"], bench.rows()) == (2, [])


def test_a_device_that_does_not_follow_is_listed_until_it_does(bench):
    for _ in range(2):
        bench.works("Turn on the floor lamp")
        bench.wait(400)
    (row,) = bench.rows()
    assert (row["problem"], row["entity_id"], row["count"]) == ("no_effect", "light.floor_lamp", 2)
    assert row["text"] == "Turn on the floor lamp"
    bench.works("Turn on the floor lamp")
    on = Change("light.floor_lamp", bench.clock.now(), {"power": True}, Origin(OriginKind.DEVICE))
    bench.learner.outcomes.see(on)
    bench.wait(400)
    assert bench.rows() == []


def test_the_inbox_is_bounded(bench):
    for index in range(1020):
        bench.puzzles(f"frobnicate widget {index}")
    assert len(bench.learner.fixes.table) == bench.learner.fixes.open_count == 1000


def test_a_models_question_about_an_unknown_name_teaches_it(bench):
    bench.say("Turn on the reading lamp", "Did you mean the floor lamp?", by_model=True)
    bench.works("Yes", by_model=True)
    assert suggested(bench) == ("light.floor_lamp", "rephrase", True)


def test_a_fixed_row_reopens_with_its_new_failures_only(bench):
    inbox = bench.learner.fixes
    first = bench.misses("Turn on the rocket").turn
    inbox.rows.note_edit(first.id, Edit(entity_id="light.floor_lamp", alias="rocket"))
    second = bench.misses("Turn on the rocket").turn
    assert [row["count"] for row in bench.rows()] == [1]
    inbox.table.remove(second.id)
    assert (inbox.open_count, inbox.items(None, "en", closed=True)[0]["status"]) == (0, "applied")


def test_a_slip_of_the_tongue_outranks_one_command_for_another_lamp(bench):
    expected = [("light.floor_lamp", "similar_name", True), ("light.desk_lamp", "rephrase", True)]
    for suggestion in expected:
        bench.misses("Mach die Stelampe an", language="de")
        bench.works("Mach die Schreibtischlampe an", "light.desk_lamp", language="de")
        assert suggested(bench) == suggestion


def test_a_command_in_another_language_is_no_rephrase(bench):
    bench.misses("Mach die Rakete an", language="de")
    bench.works("Turn on the desk lamp", "light.desk_lamp")
    assert suggested(bench) is None
