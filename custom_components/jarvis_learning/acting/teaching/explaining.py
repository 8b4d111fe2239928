"""Answers "why did you do that?", "what have you learned?" and "that was wrong"."""

from homeassistant.components import conversation

from ...core.facts import Said
from ...devices import domain_in, domain_of
from ...language import Reaction
from ...language.escaping import inert
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.names import area_in
from ...learning.rules.records import RuleOrigin
from ..agent.pipelines import own_agent_id
from ..moves import Job
from ..request import Request
from .turn import TeachingTurn

_MOST_SPOKEN = 3


def plan_why(turn: TeachingTurn) -> Job | None:
    """Name the rules behind the speaker's last request. What a model said is its to explain."""
    request, said = turn.request, turn.said
    subject = request.understanding.subject if said.plain else turn.recent
    applied = _applied(subject)
    if subject is None or not (subject.turn.actions or applied):
        is_ours = said.plain and not said.what and not has_model(request)
        return turn.reply("why_nothing") if is_ours or turn.by_model else None
    if said.what and not ((said.plain or applied) and _is_about(turn, subject)):
        return None
    if rules := _readable(request, applied):
        speech = " ".join(_origin(turn, rule) for rule in rules)
        return turn.job(speech, rule_ids=(rule.id for rule in rules))
    if applied:
        return turn.reply("why_gone")
    worked = {action.action_type for action in subject.turn.actions}
    told = _readable(request, subject.turn.delivery.rule_ids if subject.turn.delivery else ())
    if told := [rule for rule in told if rule.action_type in worked and subject.turn.by_model]:
        return turn.reply("why_told", rules=turn.summaries(told[:_MOST_SPOKEN]))
    return turn.reply("why_no_rule")


def plan_learned(turn: TeachingTurn) -> Job:
    """Say the newest rules and names: the speaker's own, then the household's."""
    request = turn.request
    book, person = request.parts.rules, request.speaker.person
    own = book.of(person) if person and not request.env.excludes_person(person) else ()
    rules = sorted(
        (rule for rule in (*own, *book.of(None)) if book.is_usable(rule)),
        key=lambda rule: (rule.person is None, -rule.time),
    )
    approved = [rule for rule in rules if rule.status is RuleStatus.APPROVED]
    waiting = [rule for rule in rules if rule.status is RuleStatus.ACTIVE]
    sentences = [turn.summaries(approved[:_MOST_SPOKEN])] if approved else []
    if len(approved) > _MOST_SPOKEN:
        sentences.append(turn.say("learned_more", count=len(approved)))
    if waiting:
        sentences.append(turn.say("learned_waiting", count=len(waiting)))
    if names := request.parts.teaching.names.added()[-_MOST_SPOKEN:]:
        sentences.append(turn.say("learned_names", names=", ".join(inert(n.alias) for n in names)))
    return turn.job(" ".join(sentences) or turn.say("learned_nothing"))


def plan_apology(turn: TeachingTurn) -> Job | None:
    """Say how to put it right, where the built-in agent would not understand. It is a complaint."""
    request = turn.request
    if not request.in_place or has_model(request) or not turn.worked:
        return None
    if request.reading.reaction is not Reaction.COMPLAINT or request.understanding.correction:
        return None
    speech = request.variants("put_right")[0]
    if _readable(request, _applied(turn.recent)):
        speech = f"{speech} {turn.say('wrong_by_rule')}"

    async def async_run() -> conversation.ConversationResult:
        return request.answer(speech)

    return Job(async_run=async_run, would_say=speech)


def has_model(request: Request) -> bool:
    """Tell whether any agent but the built-in one may answer this speaker."""
    agents, agent_id = request.env.settings.agent, request.given.agent_id
    is_ours = agent_id == own_agent_id(request.hass)
    asked = {agents.primary, agents.fallback} if is_ours else {agent_id}
    return bool(asked - {None, conversation.HOME_ASSISTANT_AGENT})


def _applied(subject: Said | None) -> tuple[str, ...]:
    work = subject.turn.agent_work if subject else None
    return work.applied_rule_ids if work else ()


def _readable(request: Request, rule_ids: tuple[str, ...]) -> list[Rule]:
    found = filter(None, map(request.parts.rules.table.get, rule_ids))
    return [rule for rule in found if rule.person in (None, request.speaker.person)]


def _is_about(turn: TeachingTurn, subject: Said) -> bool:
    """Tell "why is the light so dim" from "why is the sky blue"."""
    reading, house = turn.request.reading, turn.request.env.house
    worked = [entity_id for action in subject.turn.actions for entity_id in action.entity_ids]
    domains = {*map(domain_of, worked), *(domain_in(a.action_type) for a in subject.turn.actions)}
    if reading.domains or reading.entities:
        return not domains.isdisjoint(reading.domains)
    is_there = not set(map(house.entity_area, worked)).isdisjoint(reading.areas)
    sentence = turn.parse(turn.said.what)
    return "unknown" not in sentence.roles and (is_there or "unit" in sentence.roles)


def _origin(turn: TeachingTurn, rule: Rule) -> str:
    env = turn.request.env
    days = (env.clock.local(env.clock.now()).date() - env.clock.local(rule.time).date()).days
    when = turn.say({0: "today", 1: "yesterday"}.get(max(days, 0), "days_ago"), days=days)
    is_taught = rule.origin is RuleOrigin.TAUGHT
    place = rule.taught_in or (None if is_taught else rule.spoken_in)
    area = area_in(env, place, turn.request.language) if place else ""
    by = "_own" if rule.person else "_in" if area else ""
    return turn.say(f"why_{rule.origin}{by}", when=when, area=area, rules=turn.summaries([rule]))
