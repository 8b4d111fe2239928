"""The service that writes a self-report."""

import voluptuous as vol

from ...api.fields import LANGUAGE
from ...api.request import Request, Response, Service
from .jobs import async_generate
from .parts import ReportParts


async def _generate_report(request: Request, parts: ReportParts) -> Response:
    report = await async_generate(request.runtime, parts, request.language)
    return request.item(parts.reports.table, report)


SERVICES = (
    Service(
        "generate_report",
        {vol.Optional("language"): LANGUAGE},
        _generate_report,
        command="report/generate",
    ),
)
