"""Keeps a taught name as a row of the inbox, where it is shown, approved and undone."""

from dataclasses import replace

from homeassistant.helpers import entity_registry as er

from ...acting.teaching.parts import Name
from ...core.facts import Speaker
from ...devices import domain_of, entry_of
from ...language import fold
from ...runtime import Runtime
from ..fixes.aliases import async_add_alias, async_make_reachable, async_owners, async_revert
from ..fixes.engine import Edit, FailedRequest, FixInbox, Problem


class TaughtNames:
    """A row stands for the request that would have failed without the name."""

    def __init__(self, runtime: Runtime, inbox: FixInbox) -> None:
        """Work on this inbox."""
        self._runtime = runtime
        self._rows = inbox.rows

    def owners(self, alias: str) -> set[str]:
        """Return the ids of the entities and areas that answer to a name."""
        return async_owners(self._runtime.hass, alias)

    def can_be_named(self, entity_id: str) -> bool:
        """Tell an entity that can have aliases."""
        return er.async_get(self._runtime.hass).async_get(entity_id) is not None

    def add(self, name: Name, speaker: Speaker, language: str, *, approved: bool) -> None:
        """Add a name, or suggest it in the inbox."""
        env, hass = self._runtime.env, self._runtime.hass
        opens = name.entity_id and entry_of(domain_of(name.entity_id)).opens
        wording = "area" if name.area else "open" if opens else "on"
        request = FailedRequest(
            id=(request_id := env.new_id()),
            time=env.clock.now(),
            person=speaker.person,
            fix_id=request_id,
            problem=Problem.UNKNOWN_NAME,
            text=env.phrases.say(f"teaching.request_{wording}", language, name=name.alias),
            name=name.alias,
            gist=fold(name.alias).replace(" ", ""),
            language=language,
            device_id=speaker.device_id,
            meant_entity=name.entity_id,
            meant_area=name.area,
        )
        self._rows.file(request)
        if approved and (filed := self._rows.requests.get(request_id)):
            edit = async_make_reachable(hass, name.entity_id) if name.entity_id else Edit()
            edit = async_add_alias(hass, replace(edit, area=name.area), name.alias)
            self._rows.note_edit(filed.fix_id, edit)

    def added(self) -> list[Name]:
        """Return the names that can be undone, the oldest first."""
        edits = (edit for decision in self._rows.decisions for edit in decision.edits)
        return [name for edit in edits if (name := _name_in(edit))]

    def remove(self, name: Name) -> None:
        """Take a name, or the suggestion of it, back."""
        rows = self._rows
        for decision in list(rows.decisions):
            if edits := [edit for edit in decision.edits if _name_in(edit) == name]:
                async_revert(self._runtime.hass, edits[-1])
                if left := tuple(edit for edit in decision.edits if edit not in edits):
                    rows.decisions.put(replace(decision, edits=left))
                else:
                    rows.decisions.remove(decision.id)
        for request in list(rows.requests):
            is_for_it = (request.meant_entity, request.meant_area) == (name.entity_id, name.area)
            if is_for_it and request.rephrase_id is None and request.name in (None, name.alias):
                rows.requests.remove(request.id)


def _name_in(edit: Edit) -> Name | None:
    return Name(alias=edit.alias, entity_id=edit.entity_id, area=edit.area) if edit.alias else None
