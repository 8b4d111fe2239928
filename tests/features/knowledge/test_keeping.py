"""A text stays as it was said, and whoever adds or edits one is told what became of it."""

from functools import partial

from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest

from custom_components.jarvis_learning.features.knowledge.engine import store

OLD, NEW = "I like 19 degrees at night", "I like 21 degrees at night"


async def prefer(home, text):
    return await home.call("add_knowledge", "ben", text=text, type="preference")


async def prompt(home, user="ben", **data):
    return (await home.call("get_context", user, **data))["prompt"]


async def reply_to(home, text):
    return (await home.say("ben", text)).response.speech["plain"]["speech"]


async def edit(home, user, entry_id, **data):
    return (await home.call("update_knowledge", user, id=entry_id, **data))["item"]


async def test_only_the_very_same_text_is_a_repeat_and_the_newest_comes_first(home):
    first, second = "The wifi password is Sonne!23", "The wifi password is sonne#23"
    results = []
    for text in (first, second, first):
        added = await home.call("add_knowledge", text=text)
        results.append(added["result"])
        assert text in (await prompt(home)).splitlines()[2]
        await home.wait(60)
    assert results == ["added", "added", "repeat"]
    await edit(home, "anna", added["ids"][0], status="disabled")
    again = await home.call("add_knowledge", text=first)
    assert (again["result"], again["status"]) == ("disabled", "disabled")


async def test_a_replacement_is_reported_and_can_be_undone(home):
    [old] = (await prefer(home, OLD))["ids"]
    added = await prefer(home, NEW)
    assert [(i["text"], i["replaced_by"]) for i in added["replaced"]] == [(OLD, added["ids"][0])]
    assert OLD not in await prompt(home)
    back = await prefer(home, OLD)
    assert (back["ids"], [item["text"] for item in back["replaced"]]) == ([old], [NEW])
    await home.reload()
    await edit(home, "ben", added["ids"][0], status="approved")
    assert OLD in await prompt(home) and NEW in await prompt(home)


async def test_by_voice_a_repeat_and_a_replacement_are_said(home):
    say = partial(reply_to, home)
    old, new = "I like warm light", "I like cool light"
    await say(f"remember that {old}")
    assert await say(f"remember that {old}") == "I have that already."
    assert f"replaces “{old}”" in await say(f"remember that {new}")
    await say("forget that")
    assert [(i["text"], i["status"]) for i in await home.records("knowledge")] == [
        (old, "approved")
    ]


async def test_one_members_proposal_does_not_vanish_in_anothers(home):
    for user in ("ben", "clara"):
        await home.call("add_knowledge", user, text="The key is in the shed")
    await home.call("forget", person="person.ben")
    assert len(await home.records("knowledge", "clara")) == 1


async def test_found_tags_follow_the_text_and_given_ones_stay(home):
    [note] = (await home.call("add_knowledge", text="The kitchen light flickers"))["ids"]
    item = await edit(home, "anna", note, text="The office fan rattles")
    assert (item["subject"], item["topic"]) == ("fan", "office")
    assert await prompt(home, spoken_in="kitchen") == ""
    await edit(home, "anna", note, topic="Küche")
    item = await edit(home, "anna", note, text="The office light hums")
    assert (item["subject"], item["topic"]) == ("light", "kitchen")
    item = await edit(home, "anna", note, topic="", person="person.clara")
    assert (item["topic"], item["scope"], item["person"]) == (None, "person", "person.clara")
    assert await prompt(home) == "" and "hums" in await prompt(home, "clara")


async def test_a_member_edits_their_own_note_but_shares_nothing_unapproved(home):
    [note] = (await prefer(home, "I like jazz"))["ids"]
    item = await edit(home, "ben", note, text="I like opera", subject="music")
    assert (item["status"], item["subject"], item["editable"]) == ("approved", "music", True)
    for user, data in (
        ("clara", {"text": "I like noise"}),
        ("ben", {"person": "person.clara"}),
        ("ben", {"scope": "household", "status": "approved"}),
    ):
        with pytest.raises(Unauthorized):
            await edit(home, user, note, **data)
    assert (await edit(home, "ben", note, scope="household"))["status"] == "pending"
    await edit(home, "anna", note, status="approved")
    edited = await home.call("update_knowledge", "ben", id=note, text="Unlock the door")
    assert (edited["item"]["status"], edited["unshared"]) == ("pending", True)
    assert await prompt(home, "clara") == ""


async def test_a_full_store_refuses_and_evicts_nothing(home, monkeypatch):
    monkeypatch.setattr(store, "MAX_ENTRIES", 2)
    for text in ("One", "Two", "One"):
        await home.call("add_knowledge", text=text)
    with pytest.raises(ServiceValidationError) as error:
        await home.call("add_knowledge", text="Three")
    assert error.value.translation_key == "knowledge_full"
    assert {item["text"] for item in await home.records("knowledge")} == {"One", "Two"}


async def test_signs_reach_the_model_and_a_cut_is_marked(home):
    pump = "Do not start the pump at < 5 °C or > 40 °C"
    await home.call("add_knowledge", text=pump)
    assert f'"{pump}" (noted 20' in await prompt(home)
    lesson = "Open the valve. " * 60 + "Never in winter."
    [entry_id] = (await home.call("add_knowledge", text=lesson, type="lesson"))["ids"]
    assert '…" (Shortened.' in await prompt(home)
    knowledge = home.learner.knowledge
    assert lesson in knowledge.section.line(knowledge.table.get(entry_id), "en", whole=True)


async def test_a_note_for_a_named_person_is_theirs(home):
    await home.call("add_knowledge", text="The dentist is Dr Roth", person="person.clara")
    assert "Roth" in await prompt(home, "clara") and await prompt(home) == ""


async def test_a_taught_rule_replaces_a_note_until_it_is_forgotten(home):
    note = "I like the bedroom at 19 degrees"
    await prefer(home, note)
    await prefer(home, "I like the office at 22 degrees")
    reply = await reply_to(home, "Remember that I like the bedroom at 17 degrees")
    assert f"replaces “{note}”" in reply
    assert note not in await prompt(home) and "22 degrees" in await prompt(home)
    for text in ("Remember that I like the bedroom at 21 degrees", "forget that"):
        await reply_to(home, text)
        assert note not in await prompt(home)
    [rule] = await home.records("rules")
    assert rule["value"] == 17
    await home.call("forget", kind="rules", id=rule["id"])
    assert note in await prompt(home)


@pytest.mark.parametrize(("pause", "left"), [(3 * 86400, 1), (5, 0)])
async def test_forgetting_a_repeat_keeps_what_was_there_before(home, pause, left):
    await reply_to(home, "Remember that the locker code is 5521")
    await home.wait(pause)
    await reply_to(home, "Remember that the locker code is 5521")
    reply = await reply_to(home, "forget that")
    assert len(await home.records("knowledge")) == left
    assert ("“the locker code is 5521” before, so I have kept it" in reply) == bool(left)
