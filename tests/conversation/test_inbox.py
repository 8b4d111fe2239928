"""Failed requests are grouped, ranked and given a suggestion."""

import pytest

from custom_components.jarvis_learning.core.codec import encode
from custom_components.jarvis_learning.core.facts import Change, Origin, OriginKind
from custom_components.jarvis_learning.features.fixes.engine import Edit, FixStatus
from custom_components.jarvis_learning.language import NamedEntity


def suggested(talk):
    (row,) = talk.rows()
    found = row["suggestion"]
    return found and (found["entity_id"] or found["area"], found["reason"], found["clear"])


def test_like_requests_share_a_row_and_the_most_frequent_leads(talk):
    for text in ("Turn on the rocket", "turn the Rocket off", "Turn on the rocket"):
        talk.misses(text)
    for text in ("Make it cozy", "please make it cozy"):
        talk.puzzles(text)
    talk.misses("Turn on the submarine")
    assert [(row["problem"], row["name"], row["count"]) for row in talk.rows()] == [
        ("unknown_name", "rocket", 3),
        ("not_understood", None, 2),
        ("unknown_name", "submarine", 1),
    ]
    assert talk.rows()[0]["text"] == "Turn on the rocket"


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
def test_the_house_suggests_what_was_meant(bench, talk, text, suggestion):
    bench.house.add(
        NamedEntity("switch.pump", ("Aquarium pump",), "office", exposed=False),
        NamedEntity("valve.hatch", ("Cellar hatch",), None, exposed=False),
    )
    talk.misses(text)
    assert suggested(talk) == suggestion


@pytest.mark.parametrize(
    ("failed", "worked", "meant"),
    [
        ("Mach die Leselampe an", "Mach die Stehlampe an", "light.floor_lamp"),
        ("Mach die Leselampe an", "Ich meinte die Stehlampe", "light.floor_lamp"),
        ("Mach das Licht im Atelier an", "Mach das Licht im Wohnzimmer an", "living_room"),
    ],
)
def test_a_successful_rephrase_shows_what_was_meant(talk, failed, worked, meant):
    talk.misses(failed, language="de")
    talk.works(worked, language="de")
    assert suggested(talk) == (meant, "rephrase", True)


def test_an_unrelated_or_late_success_shows_nothing(talk):
    talk.misses("Turn on the rocket")
    talk.works("Close the office blind", "cover.office_blind")
    talk.misses("Turn on the rocket")
    talk.pause(61)
    talk.works("Turn on the floor lamp")
    assert suggested(talk) is None


def test_each_person_sees_and_forgets_their_own_part(bench, talk):
    talk.misses("Turn on the rocket")
    talk.misses("Turn off my rocket", person="ben")
    assert [(row["text"], row["count"]) for row in talk.rows("ben")] == [("Turn off my rocket", 1)]
    assert (talk.rows()[0]["count"], talk.rows("clara")) == (2, [])
    bench.learner.forget_person("anna")
    assert talk.rows() == talk.rows("ben")
    assert bench.learner.fixes.forget(talk.rows()[0]["id"], "ben") == 1
    assert bench.learner.fixes.open_count == 0


@pytest.mark.parametrize("from_the_start", [True, False])
def test_without_transcripts_no_word_is_kept(bench, talk, from_the_start):
    bench.configure(privacy={"store_transcripts": not from_the_start})
    for _ in range(3):
        talk.misses("Turn on the rocket")
    bench.configure(privacy={"store_transcripts": False})
    stored = [encode(record) for table in bench.env.ledger.tables.values() for record in table]
    assert "rocket" not in str(stored).lower()
    assert [(row["text"], row["count"]) for row in talk.rows()] == [(None, 3)]


def test_a_row_closes_when_its_sentence_works_and_reopens_unless_dismissed(bench, talk):
    talk.misses("Turn on the rocket")
    talk.works("Turn on the rocket")
    assert talk.rows() == []
    talk.misses("Turn on the rocket")
    (row,) = talk.rows()
    bench.learner.fixes.rows.set_status(row["id"], FixStatus.DISMISSED)
    talk.misses("Turn on the rocket")
    assert (row["count"], talk.rows()) == (2, [])


def test_a_device_that_does_not_follow_is_listed_until_it_does(bench, talk):
    for _ in range(2):
        talk.works("Turn on the floor lamp")
        talk.pause()
    (row,) = talk.rows()
    assert (row["problem"], row["entity_id"], row["count"]) == ("no_effect", "light.floor_lamp", 2)
    assert row["text"] == "Turn on the floor lamp"
    talk.works("Turn on the floor lamp")
    on = Change("light.floor_lamp", bench.clock.now(), {"power": True}, Origin(OriginKind.DEVICE))
    bench.learner.outcomes.see(on)
    talk.pause()
    assert talk.rows() == []


def test_the_inbox_is_bounded(bench, talk):
    for index in range(1020):
        talk.puzzles(f"frobnicate widget {index}")
    assert len(bench.learner.fixes.table) == bench.learner.fixes.open_count == 1000


def test_a_models_question_about_an_unknown_name_teaches_it(bench, talk):
    bench.say("Turn on the reading lamp", "Did you mean the floor lamp?", by_model=True)
    talk.works("Yes", by_model=True)
    assert suggested(talk) == ("light.floor_lamp", "rephrase", True)


def test_a_fixed_row_reopens_with_its_new_failures_only(bench, talk):
    inbox = bench.learner.fixes
    first = talk.misses("Turn on the rocket").turn
    inbox.rows.note_edit(first.id, Edit(entity_id="light.floor_lamp", alias="rocket"))
    second = talk.misses("Turn on the rocket").turn
    assert [row["count"] for row in talk.rows()] == [1]
    inbox.table.remove(second.id)
    assert (inbox.open_count, inbox.items(None, "en", closed=True)[0]["status"]) == (0, "applied")


def test_a_slip_of_the_tongue_outranks_one_command_for_another_lamp(talk):
    expected = [("light.floor_lamp", "similar_name", True), ("light.desk_lamp", "rephrase", True)]
    for suggestion in expected:
        talk.misses("Mach die Stelampe an", language="de")
        talk.works("Mach die Schreibtischlampe an", "light.desk_lamp", language="de")
        assert suggested(talk) == suggestion


def test_a_command_in_another_language_is_no_rephrase(talk):
    talk.misses("Mach die Rakete an", language="de")
    talk.works("Turn on the desk lamp", "light.desk_lamp")
    assert suggested(talk) is None
