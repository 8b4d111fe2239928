"""What a service is, who calls it, and the access rule that all of them share."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import (
    Context,
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import entity_registry as er
import voluptuous as vol

from ..const import DOMAIN
from ..core.codec import well_formed
from ..core.environment import Environment
from ..core.facts import MAX_TEXT_LENGTH
from ..core.members import called_by
from ..core.record import Record
from ..core.table import Table
from ..exceptions import invalid
from ..runtime import Find, Runtime

type Response = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Request:
    """A call of a service or of a WebSocket command, with its checked fields."""

    runtime: Runtime
    context: Context
    data: Mapping[str, Any]
    is_admin: bool
    """True for an administrator, and for a call with no user."""
    own_person: str | None
    """The stable id of the caller's person."""

    @property
    def hass(self) -> HomeAssistant:
        """Home Assistant."""
        return self.runtime.hass

    @property
    def env(self) -> Environment:
        """The clock, the house and the settings."""
        return self.runtime.env

    @property
    def language(self) -> str:
        """The field `language`, else the house's."""
        return str(self.data.get("language") or self.hass.config.language)

    def require_admin(self) -> None:
        """Refuse a caller who is not an administrator."""
        if not self.is_admin:
            raise Unauthorized(self.context)

    def named_person(self) -> str | None:
        """Return the field `person` as a stable id. Members may name only themselves."""
        if (entity_id := self.data.get("person")) is None:
            return None
        if (person := self.runtime.house.people.by_entity_id(entity_id)) is None:
            raise invalid("unknown_person", person=entity_id)
        if person != self.own_person:
            self.require_admin()
        return person

    def acting_person(self) -> str | None:
        """Return whom to record for: `person`, else the caller's, else the household."""
        if (person := self.named_person() or self.own_person) is None and not self.is_admin:
            raise invalid("no_person")
        return person

    def may_read[R: Record](self, table: Table[R], record: R) -> bool:
        """Tell whether the caller may see a record."""
        return self.may_change(record) or bool(table.shared and table.shared(record))

    def may_change(self, record: Record) -> bool:
        """Tell whether the caller may change or remove a record."""
        return self.is_admin or (record.person is not None and record.person == self.own_person)

    def may_see_person(self, person: str) -> bool:
        """Tell whether the caller may see a person's figures."""
        return self.is_admin or person == self.own_person

    def item[R: Record](self, table: Table[R], record: R) -> dict[str, Any]:
        """Return a record as this caller sees it."""
        if self.data.get("language"):
            record = table.translate(record, self.language)
        item = self.runtime.item(table, record, self.language)
        return (
            item | table.describe_for(record, self.may_see_person) if table.describe_for else item
        )

    def record[R: Record](self, table: Table[R], field: str = "id") -> R:
        """Return the record that a field names, for the caller to change."""
        if (record := table.get(self.data[field])) is None:
            raise invalid("unknown_record", kind=table.name, id=self.data[field])
        if not self.may_change(record):
            raise Unauthorized(self.context)
        return record

    def area(self, field: str) -> str | None:
        """Return a field's area id, if it is given and exists."""
        area: str | None = self.data.get(field)
        if area is not None and self.runtime.house.area_name(area) is None:
            raise invalid("unknown_area", area=area)
        return area

    def entity(self, field: str) -> str | None:
        """Return a field's entity id, if it is given and exists."""
        entity_id: str | None = self.data.get(field)
        if entity_id is not None:
            self.check_entity(entity_id)
        return entity_id

    def check_entity(self, entity_id: str) -> None:
        """Refuse an entity that Home Assistant does not know."""
        if not (self.hass.states.get(entity_id) or er.async_get(self.hass).async_get(entity_id)):
            raise invalid("unknown_entity", entity_id=entity_id)

    def text(self, field: str) -> str:
        """Return a field's text, or an empty one. Text past the limit is refused."""
        text: str = self.data.get(field) or ""
        if len(text) > MAX_TEXT_LENGTH:
            raise invalid("text_too_long", field=field, length=len(text), limit=MAX_TEXT_LENGTH)
        return well_formed(text)


@dataclass(frozen=True, slots=True)
class Service[T]:
    """A service, or a query of the panel."""

    name: str
    fields: Mapping[Any, Any]
    """Its voluptuous schema, as a mapping."""
    handler: Callable[[Request, T], Awaitable[Response]]
    """Gets the call, and the parts of its feature."""
    admin: bool = False
    query: bool = False
    """It changes nothing, and always returns a response."""
    command: str | None = None
    """The WebSocket command that runs it too."""
    null_clears: bool = False
    """A null field reaches the handler."""

    @property
    def schema(self) -> Any:
        """The schema. A field that is null, as an empty template gives, counts as left out."""
        fields = dict(self.fields)
        return vol.Schema(fields if self.null_clears else vol.All(_without_nulls, fields))

    async def async_run(
        self, hass: HomeAssistant, find: Find[T], context: Context, data: Mapping[str, Any]
    ) -> Response:
        """Carry out a call whose fields have passed the schema."""
        request, parts = await async_request(hass, find, context, data)
        if self.admin:
            request.require_admin()
        with called_by(None if request.is_admin else request.own_person):
            return await self.handler(request, parts)


async def async_request[T](
    hass: HomeAssistant, find: Find[T], context: Context, data: Mapping[str, Any]
) -> tuple[Request, T]:
    """Find the caller, and catch up with turns that have just ended."""
    is_admin = True
    if context.user_id is not None:
        if (user := await hass.auth.async_get_user(context.user_id)) is None:
            raise UnknownUser(context)
        is_admin = user.is_admin
    runtime, parts = find(hass)
    runtime.house.languages.use(data.get("language"))
    await runtime.observer.async_settle()
    runtime.publish()  # Sensors then agree with the response.
    person = runtime.house.people.by_user(context.user_id)
    return Request(runtime, context, data, is_admin, person), parts


def _without_nulls(data: Mapping[str, Any]) -> dict[str, Any]:
    return {field: value for field, value in data.items() if value is not None}


@callback
def async_register_service[T](hass: HomeAssistant, service: Service[T], find: Find[T]) -> None:
    """Register a service for as long as Home Assistant runs."""

    async def handle(call: ServiceCall) -> ServiceResponse:
        response = await service.async_run(hass, find, call.context, call.data)
        return response if call.return_response else None

    responds = SupportsResponse.ONLY if service.query else SupportsResponse.OPTIONAL
    hass.services.async_register(DOMAIN, service.name, handle, service.schema, responds)
