"""Adding the integration, and adding, changing and removing Redis, against real servers."""

from datetime import UTC, datetime, timedelta
from functools import partial
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from homeassistant.config_entries import SOURCE_REAUTH, SOURCE_USER
from homeassistant.data_entry_flow import InvalidData
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.diagnostics import async_get_config_entry_diagnostics
from custom_components.jarvis_learning.storage.remote import client as client_module
from house import RedisServer
from house.ports import free_port
from tests.support.storage import CORRECTION, connect, dump, eventually

PASSWORD = "s3cr/t@horse"
ENCODED = "s3cr%2Ft%40horse"


def signed(server, credentials):
    return server.url.replace("//", f"//{credentials}@")


def suggested(form):
    return {
        str(field): (field.description or {}).get("suggested_value")
        for field in form["data_schema"].schema
    }


async def first_form(live):
    """Remove the integration and begin to add it."""
    manager = live.hass.config_entries
    await manager.async_remove(live.entry.entry_id)
    return await manager.flow.async_init(DOMAIN, context={"source": SOURCE_USER})


def folded(form):
    """Return whether the form's one section is closed, and what it suggests."""
    (part,) = form["data_schema"].schema.values()
    return part.options["collapsed"], suggested({"data_schema": part.schema})


async def add(live, **fields):
    form = await first_form(live)
    assert folded(form) == (True, {"redis_url": None, "key_prefix": "mha"})
    added = await live.hass.config_entries.flow.async_configure(form["flow_id"], fields)
    live.entry = added["result"]
    await live.hass.async_block_till_done()


@pytest.mark.parametrize(
    "fields", [{}, {"redis_url": " ", "key_prefix": "mha"}, {"redis": {"key_prefix": "mha"}}]
)
async def test_an_empty_form_means_local_storage(live, fields):
    await add(live, **fields)
    assert (live.entry.title, live.entry.data, live.problem) == ("Jarvis Learning", {}, None)


@pytest.mark.parametrize("flat", [True, False])
async def test_removing_and_adding_again_restores_from_redis(linked, redis_server, flat):
    await linked.call("record_correction", **CORRECTION)
    before = linked.tables
    fields = {"redis_url": f" {redis_server.url}\n", "key_prefix": "mha:"}
    await add(linked, **(fields if flat else {"redis": fields}))
    assert linked.tables | {"person_ids": []} == before | {"person_ids": []}  # They name the entry.


async def test_a_mistake_opens_the_section_and_flat_fields_keep_their_errors(live, redis_server):
    submit = partial(
        live.hass.config_entries.flow.async_configure, (await first_form(live))["flow_id"]
    )
    fields = {"redis_url": redis_server.url, "key_prefix": "two words"}
    form = await submit({"redis": fields})
    assert (form["errors"], folded(form)) == ({"base": "invalid_prefix"}, (False, fields))
    assert (await submit(fields))["errors"] == {"key_prefix": "invalid_prefix"}
    for wrong in ({"redis_url": 1}, {"redis_uri": ""}, {"redis": {}, "redis_url": ""}):
        with pytest.raises(InvalidData):
            await submit(wrong)
    live.entry = (await submit({}))["result"]


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:{port}",
        "http://127.0.0.1:{port}",
        "redis://",
        "redis://127.0.0.1:port",
        "redis://127.0.0.1:{port}/first",
        "redis://127.0.0.1:{port}/pass@127.0.0.1:{port}",
        "redis://127.0.0.1:{port}#pass@127.0.0.1:{port}",
        "unix://",
    ],
)
async def test_what_is_no_redis_url_is_refused(redis_server, live, url):
    errors = await live.reconfigure(redis_url=url.format(port=redis_server.port))
    assert errors == {"redis_url": "invalid_url"}


@pytest.mark.parametrize("prefix", ["*", "two words", "[a]", "x" * 65])
async def test_a_prefix_cannot_be_a_pattern(redis_server, live, prefix):
    errors = await live.reconfigure(redis_url=redis_server.url, key_prefix=prefix)
    assert errors == {"key_prefix": "invalid_prefix"}


async def test_each_reason_for_a_refusal_is_named(client, redis_server, live, monkeypatch):
    async def error(url=redis_server.url):
        return (await live.reconfigure(redis_url=url))["base"]

    assert await error(redis_server.url.replace("/0", "/99")) == "invalid_database"
    assert await error(signed(redis_server, ":needless")) == "invalid_auth"
    client.execute_command("ACL", "SETUSER", "reader", "on", ">pw", "~*", "+@all", "-@write")
    assert await error(signed(redis_server, "reader:pw")) == "no_permission"
    client.config_set("maxmemory", 1)
    assert await error() == "redis_full"
    client.config_set("maxmemory", 0)
    client.replicaof("127.0.0.1", redis_server.port)
    assert await error() == "read_only"
    assert dump(client) == {}
    client.config_set("requirepass", PASSWORD)
    assert await error() == await error(signed(redis_server, ":wrong")) == "invalid_auth"
    redis_server.freeze()
    monkeypatch.setattr(client_module, "TIMEOUT", 0.2)
    assert await error(signed(redis_server, f":{ENCODED}")) == "timeout"
    redis_server.kill9()
    assert await error() == "cannot_connect"
    assert live.entry.data == {}


@pytest.mark.parametrize("key", ["mha:outcome:results", "mha:meta", "mha:meta:keys", "mha:x"])
async def test_a_prefix_with_foreign_keys_is_refused_and_untouched(client, redis_server, live, key):
    client.set(key, "theirs")
    assert await live.reconfigure(redis_url=redis_server.url) == {"base": "foreign_keys"}
    assert dump(client) == {key: "theirs"}


async def test_a_newer_format_is_refused_and_untouched(linked, client, redis_server):
    client.hset("mha:meta", "format", 2)
    before = dump(client)
    await linked.call("record_correction", **CORRECTION)
    await eventually(lambda: linked.issues == {"redis_newer_format"})
    assert await linked.reconfigure(redis_url=redis_server.url) == {"base": "newer_format"}
    assert dump(client) == before


@pytest.mark.parametrize(("first", "second"), [("mha", "mha2"), ("mha:cabin", "mha")])
async def test_homes_share_a_server_but_not_a_prefix(client, redis_server, live, first, second):
    await add(live, redis_url=redis_server.url, key_prefix=first)
    await live.call("record_correction", **CORRECTION)
    await add(live, redis_url=redis_server.url, key_prefix=second)
    theirs = dump(client, f"{first}:*")
    assert live.tables["corrections"] == []
    await live.call("record_correction", **CORRECTION)
    errors = await live.reconfigure(redis_url=redis_server.url, key_prefix=first)
    assert errors == {"base": "prefix_in_use"}
    await live.call("forget", everything=True)
    assert len(theirs[f"{first}:correction_memory:entries"]) == 1
    assert dump(client, f"{first}:*") == theirs


async def test_redis_can_be_added_removed_and_added_again(client, redis_server, live):
    first = await live.call("record_correction", **CORRECTION)
    assert not await live.reconfigure(redis_url=redis_server.url)
    await live.until_mirrored(client)
    assert not await live.reconfigure(key_prefix="mha")
    left = dump(client)
    await live.call("record_correction", **CORRECTION)
    await live.call("forget", kind="corrections", id=first["id"])
    assert (live.entry.data, dump(client)) == ({}, left)
    assert not await live.reconfigure(redis_url=redis_server.url)
    await live.until_mirrored(client)
    assert client.llen("mha:correction_memory:entries") == 1


async def test_a_changed_password_is_asked_for_and_never_shown(client, redis_server, live, caplog):
    flows = live.hass.config_entries.flow
    client.execute_command("ACL", "SETUSER", "ha", "on", f">{PASSWORD}", "~mha:*", "+@all")
    url = signed(redis_server, f"ha:{ENCODED}").replace("/0", "/3")
    assert not await live.reconfigure(redis_url=url)
    shown = suggested(await live.open_form())
    assert shown["redis_url"] == url.replace(ENCODED, "********")
    flows.async_abort(flows.async_progress()[0]["flow_id"])
    assert not await live.reconfigure(**shown)
    assert live.entry.data["redis_url"] == url

    client.execute_command("ACL", "SETUSER", "ha", "resetpass", ">newhorse")
    client.client_kill_filter(user="ha")
    [flow] = await eventually(flows.async_progress)
    assert (flow["context"]["source"], live.problem) == (SOURCE_REAUTH, "invalid_auth")
    await live.call("record_correction", **CORRECTION)
    diagnostics = await async_get_config_entry_diagnostics(live.hass, live.entry)
    form = await flows.async_configure(flow["flow_id"], {"redis_url": shown["redis_url"]})
    assert form["errors"] == {"base": "invalid_auth"}
    new = {"redis_url": url.replace(ENCODED, "newhorse")}
    assert (await flows.async_configure(flow["flow_id"], new))["reason"] == "reauth_successful"
    await live.hass.async_block_till_done()
    with connect(redis_server.url.replace("/0", "/3")) as third:
        await live.until_mirrored(third)
    # The test's own stand-in for Home Assistant's stores logs what they would write.
    log = [r.getMessage() for r in caplog.records if not r.name.startswith("pytest_")]
    assert "horse" not in repr((log, diagnostics, live.entry.title, live.files, suggested(form)))


def write_certificate(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=test")
    now, day = datetime.now(UTC), timedelta(days=1)
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + private)


@pytest.mark.parametrize("trust", ["ssl_ca_certs={pem}", "ssl_cert_reqs=none"])
async def test_tls_needs_a_trusted_certificate(redis_server, live, tmp_path, trust):
    write_certificate(pem := tmp_path / "server.pem")
    port = str(free_port())
    options = ("--tls-port", port, "--tls-auth-clients", "no")
    keys = ("--tls-cert-file", str(pem), "--tls-key-file", str(pem))
    with RedisServer(tmp_path, *options, *keys) as server, connect(server.url) as client:
        url = f"rediss://127.0.0.1:{port}"
        assert await live.reconfigure(redis_url=url) == {"base": "invalid_certificate"}
        assert not await live.reconfigure(redis_url=f"{url}?{trust.format(pem=pem)}")
        await live.call("record_correction", **CORRECTION)
        await live.until_mirrored(client)
