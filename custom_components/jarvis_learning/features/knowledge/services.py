"""Services for the knowledge store."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME, PERSON
from ...api.request import Request, Response, Service
from ...exceptions import invalid
from ..transfer import allowed_path
from .document_services import DOCUMENT_SERVICES, async_add_file
from .editing import async_update
from .engine import Audience, EntryStatus, EntryType, Scope
from .parts import KnowledgeParts
from .uploads import async_add_text

_DEFAULT_RESULTS = 5
_MOST_RESULTS = 100


async def _add_knowledge(request: Request, parts: KnowledgeParts) -> Response:
    if ("text" in request.data) == ("path" in request.data):
        raise invalid("knowledge_needs_text_or_path")
    if "text" in request.data:
        return await async_add_text(request, parts, request.text("text").strip())
    request.require_admin()
    path = await request.hass.async_add_executor_job(
        allowed_path, request.hass, request.text("path")
    )
    name = path.name.encode(errors="replace").decode()
    return await async_add_file(request, parts, path, name)


async def _search(request: Request, parts: KnowledgeParts) -> Response:
    query = request.text("query")
    found, blended = await parts.library.async_search(
        query, _audience(request), request.data["limit"]
    )
    table = parts.store.table
    return {
        "items": [request.item(table, one.entry) | {"score": round(one.score, 3)} for one in found],
        "mode": "blended" if blended else "full_text",
    }


async def _get_knowledge_map(request: Request, parts: KnowledgeParts) -> Response:
    knowledge_map, audience = parts.store.map, _audience(request)
    add_up = knowledge_map.survey(audience, request.language)
    survey = await request.hass.async_add_executor_job(add_up)
    gaps = knowledge_map.gaps(audience)
    return {"subjects": knowledge_map.subjects(survey, gaps), "gaps": gaps}


async def _sync_knowledge(request: Request, parts: KnowledgeParts) -> Response:
    indexed, embedded = await parts.library.async_rebuild()
    return {"indexed": indexed, "embedded": embedded}


def _audience(request: Request) -> Audience:
    person = request.named_person()
    return Audience(
        person=person or request.own_person,
        everyone=request.is_admin and person is None,
        agent_id=request.data.get("agent_id"),
    )


SEARCH = Service(
    "search_knowledge",
    {
        vol.Required("query"): cv.string,
        **PERSON,
        vol.Optional("limit", default=_DEFAULT_RESULTS): vol.All(
            vol.Coerce(int), vol.Range(1, _MOST_RESULTS)
        ),
    },
    _search,
    query=True,
)
SERVICES = (
    SEARCH,
    Service(
        "add_knowledge",
        {
            vol.Optional("text"): cv.string,
            vol.Optional("path"): cv.string,
            vol.Optional("type"): vol.Coerce(EntryType),
            vol.Optional("subject"): NAME,
            vol.Optional("topic"): NAME,
            vol.Optional("scope"): vol.Coerce(Scope),
            **PERSON,
            vol.Optional("agent_id"): NAME,
        },
        _add_knowledge,
        command="knowledge/add",
    ),
    Service(
        "update_knowledge",
        {
            vol.Required("id"): NAME,
            vol.Optional("text"): cv.string,
            vol.Optional("status"): vol.Coerce(EntryStatus),
            vol.Optional("subject"): vol.Any("", NAME),
            vol.Optional("topic"): vol.Any("", NAME),
            vol.Optional("scope"): vol.Coerce(Scope),
            **PERSON,
        },
        async_update,
        command="knowledge/update",
    ),
    *DOCUMENT_SERVICES,
    Service(
        "get_knowledge_map",
        {**PERSON, vol.Optional("agent_id"): NAME},
        _get_knowledge_map,
        query=True,
        command="knowledge/map",
    ),
    Service("sync_knowledge", {}, _sync_knowledge, admin=True),
)
