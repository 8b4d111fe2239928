"""The services `export_data` and `import_data`."""

from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import as_given
from ...api.request import Request, Response, Service
from ...core.urls import hide_secrets
from ...exceptions import invalid
from ...runtime import Runtime
from ...settings import Options
from ...settings.imported import joined, read_exported
from ...settings.stored_options import StoredOptions
from . import engine as transfer, read_data, read_file, write_file

_PATH = vol.All(cv.string, vol.Length(min=1, max=4096))
_ATTEMPTS = 3


async def _async_export(request: Request, stored: StoredOptions) -> Response:
    runtime, hass = request.runtime, request.hass
    options = stored.present()
    if url := runtime.env.settings.models.ollama_url:
        options["models"]["ollama_url"] = hide_secrets(url)
    tables, now = transfer.snapshot(runtime.env), runtime.env.clock.now()
    export = await hass.async_add_executor_job(
        transfer.as_export, tables, _people(runtime), options, now
    )
    if (path := request.data.get("path")) is not None:
        path = await hass.async_add_executor_job(write_file, hass, path, export)
    return {"data": export, "path": path}


async def _async_import(request: Request, stored: StoredOptions) -> Response:
    try:
        return await _async_import_export(request.runtime, stored, await _async_read(request))
    except transfer.BadExport as err:
        raise invalid(err.key, **err.details) from None


async def _async_read(request: Request) -> transfer.Export:
    hass, data = request.hass, request.data
    if ("data" in data) == ("path" in data):
        raise invalid("import_needs_source")
    content: Any
    if "data" in data:
        content = await hass.async_add_executor_job(read_data, data["data"])
    else:
        content = await hass.async_add_executor_job(read_file, hass, data["path"])
    return transfer.read_export(content)


async def _async_import_export(
    runtime: Runtime, stored: StoredOptions, export: transfer.Export
) -> Response:
    hass, env, here = runtime.hass, runtime.env, _people(runtime)
    identities = runtime.house.people.identities
    deleted = await hass.async_add_executor_job(export.deleted_people)
    deleted.update(p for p in export.people if identities and identities.was_deleted(p))
    people = transfer.match_people(export.people, here, deleted)
    found = {old: here[new] for old, new in people.items() if new in here}
    renames = {export.people[old].entity_id: new.entity_id for old, new in found.items()}
    options, ignored = read_exported(hass, export.settings, renames)
    private = {*filter(env.excludes_person, here), *env.settings.privacy.excluded_entities}
    moved = {old: new for old, new in people.items() if old != new}
    records = await hass.async_add_executor_job(
        export.records, transfer.portable_tables(env), moved, private
    )
    kept = await hass.async_add_executor_job(
        transfer.kept_documents, transfer.snapshot(env), records
    )
    changes = await _async_merge(runtime, records)
    owners = {record.person for table in records.values() for record in table if record.person}
    names = {person: identity.entity_id for person, identity in export.people.items()}
    imported = await _async_store(runtime, stored, changes, options)
    if identities is not None:
        with runtime.changing():
            for person in deleted:
                identities.note_deleted(people.get(person, person))
    return {
        "imported": imported,
        "ignored": ignored,
        "kept_documents": kept,
        "unknown_persons": sorted(names.get(person, person) for person in owners - here.keys()),
    }


async def _async_merge(runtime: Runtime, records: transfer.Snapshot) -> transfer.Snapshot:
    """Merge in the executor, and again if the house learned something meanwhile."""
    env, now = runtime.env, runtime.env.clock.now()
    for _ in range(_ATTEMPTS):
        present = transfer.snapshot(env)
        changes = await runtime.hass.async_add_executor_job(
            transfer.merge, env, present, records, now
        )
        if transfer.snapshot(env) == present:
            return changes
    return transfer.merge(env, transfer.snapshot(env), records, now)


async def _async_store(
    runtime: Runtime, stored: StoredOptions, changes: transfer.Snapshot, exported: Options
) -> int:
    entry, env = runtime.config_entry, runtime.env
    if entry.state is not ConfigEntryState.LOADED or entry.runtime_data is not runtime:
        raise invalid("not_loaded")  # A reload came between.
    sizes = {
        name: len(table) + sum(table.get(record.id) is None for record in changes[name])
        for name, table in transfer.portable_tables(env).items()
    }
    erase = stored.set(joined(stored.present(), exported, sizes))
    async with runtime.storing(erase=erase):
        return transfer.store(env, changes, env.clock.now())


def _people(runtime: Runtime) -> dict[str, transfer.Identity]:
    people = runtime.house.people.all()
    return {key: transfer.Identity(state.entity_id, state.name) for key, state in people.items()}


SERVICES = (
    Service("export_data", {vol.Optional("path"): _PATH}, _async_export, admin=True),
    Service(
        "import_data",
        {vol.Optional("data"): as_given, vol.Optional("path"): _PATH},
        _async_import,
        admin=True,
    ),
)
