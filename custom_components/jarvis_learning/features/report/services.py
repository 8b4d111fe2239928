"""The service that writes a self-report."""

import voluptuous as vol

from ...api.fields import LANGUAGE
from ...api.request import Request, Response, Service
from .jobs import async_generate, async_generate_own
from .parts import ReportParts


async def _generate_report(request: Request, parts: ReportParts) -> Response:
    runtime, language = request.runtime, request.language
    if request.is_admin:
        report = await async_generate(runtime, parts, language)
    else:
        report = await async_generate_own(runtime, parts, language, request.own_person)
    return request.item(parts.reports.table, report)


SERVICES = (
    Service(
        "generate_report",
        {vol.Optional("language"): LANGUAGE},
        _generate_report,
        command="report/generate",
    ),
)
