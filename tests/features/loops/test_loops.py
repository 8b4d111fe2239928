"""Which conversations go round in circles."""

import pytest

from custom_components.jarvis_learning.core.facts import AgentWork, ToolCall

A, B = "Which room do you mean?", "Should that be a light or a plug?"
REQUESTS = ("Tell me a joke", "Who was Mozart", "What is a quasar", "How do bees fly", "Sing")


def converse(bench, replies, conversation_id="c"):
    for text, reply in zip(REQUESTS, replies, strict=False):
        bench.say(text, reply, conversation_id=conversation_id)
    return [loop.kind for loop in bench.learner.loops.table]


@pytest.mark.parametrize(
    ("replies", "kinds"),
    [
        ([A, A], ["repeated_reply"]),
        ([A, A, A, A], ["repeated_reply"]),
        ([A, "Sorry, which room do you mean?"], ["repeated_reply"]),
        ([A, B, A, B], ["alternating"]),
        ([A, B, A], []),
        (["I don't know.", A, "I didn't understand.", B, "I can't help there."], ["fallbacks"]),
        (["I don't know.", "I didn't understand."], []),
        (["The oven is at 180 degrees now.", "The oven is at 190 degrees now."], []),
        (["The light in the kitchen is on.", "The light in the office is on."], []),
    ],
)
def test_the_last_five_replies_show_a_loop(bench, replies, kinds):
    assert converse(bench, replies) == kinds


def test_two_conversations_do_not_mix(bench):
    converse(bench, [A], "one")
    assert converse(bench, [A], "two") == []


def test_the_same_reply_to_two_successes_is_no_loop(bench):
    bench.works("Turn on the floor lamp", conversation_id="c")
    bench.works("Turn on the desk lamp", "light.desk_lamp", conversation_id="c")
    look = (ToolCall(name="HassGetState", arguments={}),)
    for lamp in ("floor", "desk"):
        bench.say(f"Is the {lamp} lamp on?", "Yes, it is", tool_calls=look, conversation_id="c")
    assert not bench.learner.loops.table


def test_asking_about_a_loop_changes_nothing(bench):
    converse(bench, [A])
    loops = bench.learner.loops
    assert loops.would_loop("c", A, "en") == "repeated_reply"
    assert loops.would_loop("c", A, "en", succeeded=True) is None
    assert loops.would_loop("c", B, "en") is None
    assert loops.would_loop("other", A, "en") is None
    assert not loops.table


def test_escapes_are_counted_and_the_replaced_reply_is_still_known(bench):
    converse(bench, [A])
    loops = bench.learner.loops
    for escapes in (1, 2):
        assert loops.would_loop("c", A, "en")
        bench.say(
            "Hm", "Let us start over.", conversation_id="c", agent_work=AgentWork(escaped=True)
        )
        assert loops.escapes("c") == escapes
    assert (loops.summary()["loops"], loops.summary()["escapes"]) == (1, 2)


def test_saying_so_reports_a_loop(bench):
    converse(bench, [A])
    bench.say("You're repeating yourself", "Sorry.", conversation_id="c")
    assert [loop.kind for loop in bench.learner.loops.table] == ["reported"]


def test_a_member_cannot_report_into_another_persons_conversation(bench):
    converse(bench, [A])
    loop = bench.learner.loops.report("c", "ben", anyone=False)
    assert (loop.person, bench.learner.loops.summary("anna")["loops"]) == ("ben", 0)


def test_figures_stay_when_ended_conversations_are_dropped(bench):
    converse(bench, ["I don't know."] * 2, "stuck")
    bench.wait(200)
    for name in "abc":
        converse(bench, [A], name)
    loops = bench.learner.loops
    bench.wait(150)
    assert loops.open_conversations == 3
    bench.wait(200)
    assert loops.open_conversations == 0
    assert loops.summary() == {
        "conversations": 4,
        "loops": 1,
        "loop_rate": 0.25,
        "fallbacks": 2,
        "fallbacks_per_conversation": 0.5,
        "escapes": 0,
    }
    bench.learner.forget_everything()
    assert loops.summary()["loop_rate"] is None


def test_a_flood_of_conversations_is_bounded(bench):
    for index in range(250):
        converse(bench, [A], str(index))
    assert bench.learner.loops.open_conversations == 200
