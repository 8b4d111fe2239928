"""Offers once to learn a sentence that keeps failing, and understands the answer."""

from dataclasses import replace
from functools import partial

from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseErrorCode

from ...language import Cue, fold
from ...language.escaping import inert
from ...language.phrasing import PhraseLessons, lessons_in
from ...learning.phrases.checks import PhraseRefused, check_commands, check_words
from ...learning.phrases.retries import local_to, stands_alone
from ...learning.rules import Rule, RuleStatus, Situation
from ...learning.rules.records import LONGEST_PHRASE
from ..moves import Job, Move
from ..parts import ActingParts
from ..plans import Refusal
from ..request import Request
from ..teaching.permission import Permission, permission
from .dictation import async_commands_of
from .lessons import async_store, read_back, refused, say
from .recognition import async_is_taken, async_is_the_households, saying
from .running import async_run_phrase

type _Result = conversation.ConversationResult

_MAY_TEACH = (Permission.OWN, Permission.HOUSEHOLD)


def may_be_offered(parts: ActingParts, text: str, _language: str) -> bool:
    """Tell at a glance a sentence that has failed before."""
    return parts.fixes.rows.with_sentence(fold(text)) is not None


def may_answer_an_offer(parts: ActingParts, _text: str, _language: str) -> bool:
    """Tell at a glance whether anyone has an offer to answer."""
    return bool(parts.phrase_learning.offers)


def plan_offer(request: Request) -> Move | None:
    """Return the offer, for a sentence that has failed twice."""
    env, parts, text = request.env, request.parts, request.given.text
    settings, reading = env.settings, request.reading
    if not (settings.acting.offer_rules and settings.correction_memory.enabled):
        return None
    if not (lessons_in(request.language) and parts.fixes.keeps_failing(text)):
        return None
    if not stands_alone(reading) or reading.plain or _is_guarded(request):
        return None
    previous = request.understanding.previous
    work = previous.turn.agent_work if previous and request.understanding.rephrase else None
    if work and work.escaped and (reading.domains or reading.unknown_name):
        return None  # The Jarvis agent is suggesting the names that may have been meant.
    rules = _phrases_here(request)
    if permission(request.runtime, request.speaker) not in _MAY_TEACH or any(
        rule.status is not RuleStatus.ACTIVE for rule in rules
    ):
        return None
    try:
        check_words(env, parts.phrases, text, request.language)
    except PhraseRefused:
        return None
    rule = rules[-1] if rules else None
    words = inert(text.strip(" .!?"), LONGEST_PHRASE)
    speech = (
        read_back(request, rule, "offer_learned") if rule else say(request, "offer", phrase=words)
    )

    async def async_offer() -> _Result:
        with request.runtime.changing():
            parts.fixes.rows.rule_out_offer(fold(text))
        _await_answer(request, text, rule)
        result = request.answer(speech, IntentResponseErrorCode.NO_INTENT_MATCH)
        result.continue_conversation = True
        return result

    gives_way = partial(async_is_taken, request)
    return Job(async_run=async_offer, would_say=speech, async_gives_way=gives_way)


def plan_answer(request: Request) -> Move | None:
    """Return the move for what is said straight after an offer."""
    previous, offers = request.understanding.previous, request.parts.phrase_learning.offers
    offer = offers.get((previous.turn.speaker, previous.turn.time)) if previous else None
    if offer is None or (lessons := lessons_in(request.language)) is None:
        return None
    phrase, rule = offer[0], request.parts.rules.table.get(offer[1])
    agrees = request.parts.phrases.phrasing(request.language).agrees(request.given.text)
    if agrees is False or Cue.NEVER_MIND in request.reading.cues:
        run, gives_way = partial(_async_decline, request), None
    elif agrees:
        run, gives_way = partial(_async_accept, request, phrase, rule), None
    elif rule is None and request.reading.has_request and fold(phrase) != request.reading.key:
        run = partial(_async_learn, request, lessons, phrase)
        gives_way = partial(_async_is_no_answer, request, lessons, phrase)
    else:
        return None
    return Job(async_run=run, would_say=say(request, "would_teach"), async_gives_way=gives_way)


def _is_guarded(request: Request) -> bool:
    house, reading = request.env.house, request.reading
    named = reading.entities or [e for d in reading.domains for e in house.exposed_entities(d)]
    return bool(named) and all(map(house.is_guarded, named))


def _phrases_here(request: Request) -> list[Rule]:
    situation = Situation(request.env.period(), request.speaker.spoken_in)
    return [
        rule
        for rule in request.parts.phrases.with_words(request.given.text, request.language)
        if rule.person == request.speaker.person and rule.scope.covers(situation)
    ]


def _await_answer(request: Request, phrase: str, rule: Rule | None) -> None:
    if request.turn:
        request.parts.phrase_learning.note_offer((request.speaker, request.turn.time), phrase, rule)


async def _async_decline(request: Request) -> _Result:
    return request.answer(say(request, "offer_declined"))


async def _async_accept(request: Request, phrase: str, rule: Rule | None) -> _Result:
    book = request.parts.rules
    if rule is None:
        _await_answer(request, phrase, None)
        return request.answer(say(request, "ask_commands"))
    if permission(request.runtime, request.speaker) not in _MAY_TEACH:
        return refused(request, PhraseRefused("learning_off"))
    if not book.may_approve(rule):
        return refused(request, PhraseRefused("too_many"))
    with request.runtime.changing():
        rule = replace(rule, taught_in=request.speaker.spoken_in)
        rule = book.set_status(rule, RuleStatus.APPROVED)
    request.runtime.publish()
    return await _async_do_it_now(request, rule, read_back(request, rule, "learned"))


async def _async_is_no_answer(request: Request, lessons: PhraseLessons, phrase: str) -> bool:
    """Leave to the agent what no phrase could do: it is a request of its own."""
    if await async_is_taken(saying(request, phrase)):  # An alias has mended it meanwhile.
        return True
    try:
        check_commands(request.env, await async_commands_of(request, lessons, request.given.text))
    except PhraseRefused:
        return True
    return await async_is_the_households(request)


async def _async_learn(request: Request, lessons: PhraseLessons, phrase: str) -> _Result:
    try:
        commands = await async_commands_of(request, lessons, request.given.text)
        here, words = request.speaker.spoken_in, request.read(phrase)
        place = local_to(request.env.house, here, words, request.reading, commands)
        rule, speech = await async_store(request, phrase, commands, place)
    except PhraseRefused as refusal:
        return refused(request, refusal)
    return await _async_do_it_now(request, rule, speech)


async def _async_do_it_now(request: Request, rule: Rule, learned: str) -> _Result:
    """Carry a new phrase out, since it has been asked for three times."""
    try:
        return await async_run_phrase(request, rule, learned)
    except Refusal:
        return request.answer(learned)
