"""Withdrawn rules reach the panel of those who may read them, and do so live."""

from .test_updates import topics


async def withdraw(home, **owner):
    """Teach a rule and approve it, then correct it to another room twice. Returns its id."""

    async def correct_twice(area):
        for _ in range(2):
            await home.call(
                "record_correction", None, action_type="set_light", to_area=area, **owner
            )

    await correct_twice("bedroom")
    (rule,) = [r for r in await home.records("rules") if r["person"] == owner.get("person")]
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await correct_twice("office")
    await home.wait(2)
    return rule["id"]


async def listed(client, **fields):
    return [rule["id"] for rule in (await client("rule/list", **fields))["withdrawn"]]


async def test_a_member_sees_their_own_and_the_households_latest_first(home, connect):
    bens = await withdraw(home, person="person.ben")
    claras = await withdraw(home, person="person.clara")
    shared = await withdraw(home, spoken_in="kitchen")
    anna, ben = await connect("anna"), await connect("ben")
    assert await listed(anna) == [shared, claras, bens]
    assert await listed(ben) == await listed(anna, person="person.ben") == [shared, bens]


async def test_an_item_has_what_the_view_shows_and_the_way_back(home, connect):
    anna, ben = await connect("anna"), await connect("ben")
    await ben("update/subscribe")
    rule_id = await withdraw(home, person="person.ben")
    assert "withdrawn_rules" in await topics(ben)
    (rule,) = (await ben("rule/list", language="de"))["withdrawn"]
    assert (rule["reason"], rule["periods"]) == ("corrected", ["evening"])
    assert "Bereich" in rule["text"]
    await anna("rule/set_status", rule_id=rule_id, status=rule["previous_status"])
    await home.wait(2)
    assert {"rules", "withdrawn_rules"} <= await topics(ben)
    rules = (await ben("rule/list"))["items"]
    assert [(rule["id"], rule["status"]) for rule in rules] == [(rule_id, "approved")]
    assert rule_id not in await listed(ben)
