"""Learns the phrase in "When I say movie time, dim the lights"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseErrorCode

from ...core.clock import Period
from ...core.preference import Command, WantedCommands
from ...language.escaping import inert
from ...language.phrasing import PhraseLessons, lessons_in
from ...learning.phrases.checks import PhraseRefused, check_commands, check_words
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.book import TooManyApprovedRules
from ...learning.rules.commands import all_targets, spoken
from ...learning.rules.records import LONGEST_PHRASE, PHRASE_ACTION, Scope
from ...learning.rules.taught import taught_rule
from ..execution import async_authorize
from ..moves import Job, Move
from ..parts import ActingParts
from ..plans import Refusal
from ..request import Request
from ..teaching.permission import Permission, permission
from .dictation import async_commands_of, async_cut
from .recognition import async_is_taken, saying

_AROUND_A_PHRASE = " \"'„“”\u201a\u2018\u2019«».,:;!?"


def may_teach_a_phrase(_parts: ActingParts, text: str, language: str) -> bool:
    """Tell at a glance."""
    return (lessons := lessons_in(language)) is not None and lessons.may_teach(text)


def plan_lesson(request: Request) -> Move | None:
    """Return the move for a sentence that teaches a phrase, which no agent may carry out."""
    text, lessons = request.given.text, lessons_in(request.language)
    if not (lessons and lessons.may_teach(text) and (lesson := lessons.read(text))):
        return None
    reading = request.read(lesson.commands)
    is_about_devices = reading.domains or reading.entities
    # "Why do you never listen when I say stop?"
    if not is_about_devices and (text.rstrip().endswith("?") or not lesson.opens_with_when):
        return None
    run = partial(_async_learn, request, lessons, lesson.phrase, lesson.commands)
    return Job(async_run=run, would_say=say(request, "would_teach"))


def say(request: Request, key: str, **values: object) -> str:
    """Return one of the texts about phrases."""
    return request.env.phrases.say(f"phrase.{key}", request.language, **values)


def refused(request: Request, refusal: PhraseRefused) -> conversation.ConversationResult:
    """Say why nothing was learned."""
    values = refusal.values | {"words": inert(str(refusal.values["words"]), LONGEST_PHRASE)}
    speech = say(request, "refused", why=say(request, f"why_{refusal.reason}", **values))
    return request.answer(speech, IntentResponseErrorCode.FAILED_TO_HANDLE)


async def async_store(
    request: Request, phrase: str, commands: Sequence[Command], spoken_in: str | None = None
) -> tuple[Rule, str]:
    """Check and store a phrase. Return it, and the words that read it back."""
    env, parts, language = request.env, request.parts, request.language
    allowed = _permission(request)
    phrase = " ".join(phrase.strip(_AROUND_A_PHRASE).split())
    check_words(env, parts.phrases, phrase, language)
    overrides = parts.phrase_learning.was_corrected(phrase, language)
    if await async_is_taken(saying(request, phrase), corrected=overrides):
        raise PhraseRefused("taken", phrase)
    check_commands(env, commands)
    person = request.speaker.person if allowed is Permission.OWN else None
    wanted, scope = WantedCommands(phrase, tuple(commands)), Scope(tuple(Period), spoken_in)
    rule = taught_rule(
        env, person, PHRASE_ACTION, wanted, scope, taught_in=request.speaker.spoken_in
    )
    waits = allowed is Permission.AWAITS_APPROVAL
    old = [
        r
        for r in parts.phrases.with_words(phrase, language)
        if r.person == person and spoken_in in (None, r.spoken_in)
    ]
    try:
        await async_authorize(request, all_targets(env.house, commands))
        with request.runtime.changing():
            status = RuleStatus.ACTIVE if waits else RuleStatus.APPROVED
            rule = parts.rules.teach(replace(rule, overrides=overrides), status)
    except Refusal as refusal:
        raise PhraseRefused(refusal.reason) from refusal
    except TooManyApprovedRules as error:
        raise PhraseRefused("too_many") from error
    request.runtime.publish()
    speech = read_back(request, rule, "awaits_approval" if waits else "learned")
    if not waits and any(r.acts_in_place and r.commands != rule.commands for r in old):
        speech += " " + say(request, "replaced")
    return rule, speech


def read_back(request: Request, rule: Rule, key: str) -> str:
    """Return a text with a phrase's words and commands."""
    commands = spoken(request.env, rule.commands, request.language)
    return say(request, key, phrase=inert(rule.phrase or "", LONGEST_PHRASE), commands=commands)


def _permission(request: Request) -> Permission:
    allowed = permission(request.runtime, request.speaker)
    if allowed is Permission.NOTHING or not request.env.settings.correction_memory.enabled:
        raise PhraseRefused("learning_off")
    return allowed


async def _async_learn(
    request: Request, lessons: PhraseLessons, phrase: str | None, rest: str
) -> conversation.ConversationResult:
    try:
        _permission(request)
        if phrase is None:
            phrase, rest = await async_cut(request, lessons, rest)
        commands = await async_commands_of(request, lessons, rest)
        _, speech = await async_store(request, phrase, commands)
    except PhraseRefused as refusal:
        return refused(request, refusal)
    return request.answer(speech)
