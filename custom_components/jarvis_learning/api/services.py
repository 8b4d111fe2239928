"""The services. Each validates, asks the coordinator and presents."""

from functools import partial

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)

from ..const import DOMAIN
from ..features.feedback import services as feedback
from ..features.fixes import services as fixes
from ..features.knowledge import services as knowledge
from ..features.notifications import services as notifications
from ..features.outcomes import services as outcomes
from ..features.quality import services as conversation
from ..features.report import services as report
from ..features.transfer import services as data
from ..settings import services as settings
from . import records
from .request import Service

_FEATURES = (
    outcomes,
    records,
    conversation,
    fixes,
    settings,
    data,
    report,
    notifications,
    feedback,
    knowledge,
)
SERVICES = {service.name: service for feature in _FEATURES for service in feature.SERVICES}


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every service."""
    for service in SERVICES.values():
        responds = SupportsResponse.ONLY if service.query else SupportsResponse.OPTIONAL
        handler = partial(_async_handle, service)
        hass.services.async_register(DOMAIN, service.name, handler, service.schema, responds)


async def _async_handle(service: Service, call: ServiceCall) -> ServiceResponse:
    response = await service.async_run(call.hass, call.context, call.data)
    return response if call.return_response else None
