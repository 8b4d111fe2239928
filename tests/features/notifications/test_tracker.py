"""Reactions decide when a notification may go out."""

import pytest

from custom_components.jarvis_learning.core.facts import Speaker
from custom_components.jarvis_learning.core.record import DAY, HOUR
from custom_components.jarvis_learning.features.notifications.engine import (
    Kind,
    NotificationReaction,
    NotificationRequest,
    score_of,
)


def ask(bench, person="anna", event_type="washer", **wish):
    return bench.learner.notifications.request(
        NotificationRequest(event_type=event_type, person=person, **wish)
    )


def react(bench, reaction, times=1, person="anna"):
    tracker = bench.learner.notifications
    for _ in range(times):
        score = tracker.react(tracker.awaiting("washer", person), NotificationReaction(reaction))
    return score


def reactions(bench):
    return [notification.reaction for notification in bench.learner.notifications.table]


def score(bench, person="anna"):
    return score_of(bench.learner.notifications.scores.get("washer", person).recent)


@pytest.mark.parametrize(("kind", "seconds"), [(Kind.NOTICE, 300), (Kind.INSIGHT, 4 * HOUR)])
def test_the_cooldown_holds_for_one_event_type_and_person(bench, kind, seconds):
    assert ask(bench, kind=kind).allowed
    bench.wait(10)
    held = ask(bench, kind=kind)
    assert (held.reason, held.retry_after, held.notification_id) == ("cooldown", seconds - 10, None)
    assert ask(bench, "ben", kind=kind).allowed
    assert ask(bench, event_type="dryer", kind=kind).allowed


def test_welcome_shortens_the_cooldown_and_dismissal_stretches_it(bench):
    for person, reaction in (("anna", "thanked"), ("ben", "dismissed")):
        ask(bench, person)
        react(bench, reaction, 3, person)
    wait = ask(bench, "ben").retry_after
    assert 150 <= ask(bench).retry_after < 300 < wait
    bench.wait(wait - 1)
    assert not ask(bench, "ben").allowed
    bench.wait(1)
    assert ask(bench, "ben").allowed


def test_what_is_always_dismissed_goes_quiet_is_tried_again_and_recovers(bench):
    react(bench, "dismissed", 30)
    bench.wait(DAY)
    assert ask(bench).reason == "quiet"
    assert ask(bench, "ben").allowed
    for _ in range(8):  # Trials that nobody answers do not wake it.
        bench.wait(3 * DAY)
        assert ask(bench).reason == "trial"
        assert ask(bench).reason == "quiet"
    react(bench, "acknowledged")
    bench.wait(HOUR)
    assert ask(bench).reason == "allowed"


def test_a_critical_notification_is_never_held_back(bench):
    react(bench, "dismissed", 30)
    assert all(ask(bench, kind=Kind.CRITICAL, confidence=0).allowed for _ in range(3))


@pytest.mark.parametrize(
    ("wish", "reason", "mode"),
    [
        ({"kind": Kind.ANTICIPATION, "confidence": 0.59}, "low_confidence", None),
        ({"kind": Kind.ANTICIPATION, "confidence": 0.6}, "allowed", "ask"),
        ({"kind": Kind.ANTICIPATION, "confidence": 0.8}, "allowed", "suggest"),
        ({"kind": Kind.ENERGY, "deviation_percent": 29.9}, "small_deviation", None),
        ({"kind": Kind.ENERGY, "deviation_percent": -30}, "allowed", None),
        ({"kind": Kind.NOTICE, "confidence": 0.1, "deviation_percent": 1}, "allowed", None),
    ],
)
def test_each_threshold_governs_its_kind(bench, wish, reason, mode):
    decision = ask(bench, **wish)
    assert (decision.reason, decision.mode) == (reason, mode)


def test_silence_counts_as_ignored_until_a_late_reaction_replaces_it(bench):
    ask(bench)
    bench.wait(HOUR)
    assert (reactions(bench), score(bench)) == (["ignored"], 0.46)
    assert react(bench, "thanked") == 0.6
    assert reactions(bench) == ["thanked"]


@pytest.mark.parametrize(
    ("text", "language", "reaction"),
    [
        ("Danke!", "de", "thanked"),
        ("Thank you", "en", "thanked"),
        ("Das nervt", "de", "dismissed"),
        ("That's wrong", "en", "dismissed"),
        ("Hör jetzt bitte auf damit!", "de", "dismissed"),
        ("Oh, shut up, Jarvis", "en", "dismissed"),
        ("Gut zu wissen", "de", "acknowledged"),
        ("Nein, danke", "de", None),
        ("Stop the music", "en", None),
        ("Turn on the kitchen light", "en", None),
    ],
)
def test_words_right_after_an_announcement_count(bench, text, language, reaction):
    ask(bench)
    bench.wait(10)
    bench.say(text, language=language, speaker=Speaker(device_id="kitchen", satellite=True))
    assert reactions(bench) == [reaction]


def test_thanks_count_for_the_household_and_for_who_said_them(bench):
    ask(bench, None)
    bench.say("Thanks")
    bench.say("Thank you")
    assert (score(bench, None), score(bench), score(bench, "ben")) == (0.6, 0.6, 0.5)


def test_thanks_for_a_later_command_or_from_someone_else_or_too_late_do_not_count(bench):
    ask(bench)
    bench.say("Thanks", person="ben")
    bench.say("Turn on the kitchen light", actions=(bench.action("light.kitchen_light"),))
    bench.say("Thanks")
    ask(bench, "clara")
    bench.wait(90)
    bench.say("Thanks", person="clara")
    assert reactions(bench) == [None, None]


def test_thanks_count_although_a_command_came_before_the_announcement(bench):
    bench.say("Turn on the kitchen light", actions=(bench.action("light.kitchen_light"),))
    ask(bench)
    bench.say("Thanks")
    assert reactions(bench) == ["thanked"]


def test_words_that_were_not_meant_for_the_assistant_are_taken_back(bench):
    ask(bench)
    bench.say("Thanks")
    bench.say("I wasn't talking to you")
    assert (reactions(bench), score(bench)) == ([None], 0.5)


def test_with_learning_off_cooldowns_hold_and_nothing_is_recorded(bench):
    bench.learner.set_recording(False)
    bench.env.ledger.take_unsaved()
    tracker = bench.learner.notifications
    sent = tracker.find(ask(bench, kind=Kind.INSIGHT).notification_id)
    assert ask(bench).reason == "cooldown"
    assert tracker.react(sent, NotificationReaction.DISMISSED) == 0.5
    bench.wait(HOUR)
    assert not bench.env.ledger.has_unsaved


def test_forgetting_takes_reactions_out_of_the_score(bench):
    react(bench, "thanked")
    bench.wait(HOUR)
    react(bench, "dismissed", 10)
    bench.learner.forget_since(bench.clock.now() - 60, None)
    assert score(bench) == 0.6
    bench.learner.forget_person("anna")
    assert score(bench) == 0.5
