"""Makes a phrase of a service call's `phrase` and `commands`."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components import conversation
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...acting.phrases.recognition import async_commands_in, async_is_taken, saying
from ...acting.request import Request as Sentence
from ...api.fields import LANGUAGE, NAME
from ...api.request import Request
from ...core.facts import Speaker
from ...core.preference import Command, WantedCommands
from ...devices import domain_of
from ...exceptions import invalid
from ...learning.phrases.checks import MOST_COMMANDS, PhraseRefused, check_commands, check_words
from ...learning.rules import Rule
from .parts import RuleParts

_COMMAND = vol.Schema(
    {
        vol.Required("intent"): NAME,
        vol.Optional("domain"): NAME,
        vol.Optional("entity_ids"): cv.entity_ids,
        vol.Optional("area"): vol.Maybe(NAME),
        vol.Optional("slots"): {str: vol.Any(int, float, str)},
    }
)
_SENTENCE = vol.All(str, vol.Length(min=1, max=200))
FIELDS = {
    vol.Optional("phrase"): cv.string,
    vol.Optional("commands"): vol.All(
        cv.ensure_list, vol.Length(max=MOST_COMMANDS), [vol.Any(_SENTENCE, _COMMAND)]
    ),
    vol.Optional("language"): LANGUAGE,
}


async def async_phrase_of(
    request: Request, parts: RuleParts, person: str | None, old: Rule | None
) -> WantedCommands:
    """Return the checked phrase. What the call leaves out is taken from the old rule."""
    data, env = request.data, request.env
    if any(data.get(field) is not None for field in ("to_area", "to_entity", "attribute")):
        raise invalid("correction_needs_one_target")
    phrase = request.text("phrase") if "phrase" in data else old.phrase if old else None
    here = _sentence(request, parts, person)
    try:
        if not phrase:
            raise PhraseRefused("no_commands")  # noqa: TRY301
        if old is None or phrase != old.phrase:
            check_words(env, parts.acting.phrases, phrase, request.language)
            if await async_is_taken(saying(here, phrase)):
                raise PhraseRefused("taken", phrase)  # noqa: TRY301
        commands = list(old.commands) if old and "commands" not in data else []
        for given in data.get("commands", ()):
            is_text = isinstance(given, str)
            commands += await async_commands_in(saying(here, given)) if is_text else [_item(given)]
        check_commands(env, commands)
    except PhraseRefused as refused:
        raise invalid(f"phrase_{refused.reason}", **refused.values) from refused
    return WantedCommands(phrase, tuple(commands))


def _item(given: Mapping[str, Any]) -> Command:
    entity_ids, area = tuple(given.get("entity_ids", ())), given.get("area")
    domain = given.get("domain") or (domain_of(entity_ids[0]) if entity_ids else None)
    if domain is None or bool(entity_ids) == bool(area):
        raise PhraseRefused("not_understood", given["intent"])
    return Command(given["intent"], domain, entity_ids, area, given.get("slots", {}))


def _sentence(request: Request, parts: RuleParts, person: str | None) -> Sentence:
    given = conversation.ConversationInput(
        text="",
        context=request.context,
        conversation_id=None,
        device_id=None,
        satellite_id=None,
        language=request.language,
        agent_id=conversation.HOME_ASSISTANT_AGENT,
    )
    sentence = Sentence(parts.acting, given, conversation.ChatLog(request.hass, "phrase"))
    sentence.speaker = Speaker(person=person, spoken_in=request.area("spoken_in"))
    return sentence
