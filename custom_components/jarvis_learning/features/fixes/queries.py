"""The whole fix-it inbox, closed rows included."""

from ...api.query_fields import PAGE, page_of, query
from ...api.request import Request, Response
from .engine import FixInbox
from .inbox import async_items, visible_fixes


async def _fixes(request: Request, inbox: FixInbox) -> Response:
    fixes = visible_fixes(request, inbox, closed=True)
    items = await async_items(request.runtime, inbox, page_of(request, fixes), request.language)
    return {"items": items, "total": len(fixes)}


QUERIES = (query("fix/list", _fixes, PAGE),)
