"""Starts the scene that was meant in place of another. The first one cannot be put back."""

from homeassistant.components import conversation
from homeassistant.const import Platform
from homeassistant.helpers.intent import INTENT_TURN_ON

from ..core.preference import WantedDevice
from ..devices import domain_of
from ..devices.calls import Call
from ..learning.revisions import standing
from . import wording
from .execution import async_authorize, async_call, with_targets
from .plans import Refusal
from .request import Request


def other_scene(request: Request) -> str | None:
    """Return the scene of "no, I meant dinner" after a scene. It may raise a refusal."""
    meant, subject = request.understanding.correction, request.understanding.subject
    alternative, house = request.reading.alternative, request.env.house
    if not (isinstance(meant, WantedDevice) and subject and alternative and alternative.marked):
        return None
    worked = {domain_of(entity_id) for entity_id in standing(subject)}
    was_a_scene = Platform.SCENE in worked or (worked and Platform.SCENE in subject.reading.domains)
    if domain_of(meant.entity_id) != Platform.SCENE or not was_a_scene:
        return None
    if house.is_guarded(meant.entity_id):
        raise Refusal("guarded", [meant.entity_id])
    if not house.is_exposed(meant.entity_id):
        raise Refusal("not_exposed")
    return meant.entity_id


def started(request: Request, scene: str) -> str:
    """Return what is said once a scene has been started."""
    return request.say("done_scene", what=wording.names(request, [scene]))


async def async_start(request: Request, scene: str) -> conversation.ConversationResult:
    """Start a scene as the speaker, and say so."""
    await async_authorize(request, [scene])
    if not await async_call(request, scene, [Call(INTENT_TURN_ON)]):
        raise Refusal("failed", [scene])
    return with_targets(request, request.answer(started(request, scene)), [scene], [])
