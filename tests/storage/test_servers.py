"""Valkey, TLS with a client certificate, and a user with the documented rights do the whole job."""

from pathlib import Path
import re
import shutil

import pytest

from custom_components.jarvis_learning.storage.remote import sync
from house import RedisServer
from house.ports import free_port
from tests.storage.test_config_flow import write_certificate
from tests.support.storage import CORRECTION, connect, dump, eventually

pytestmark = pytest.mark.process

MANUAL = (Path(__file__).parents[2] / "docs" / "redis.md").read_text(encoding="utf-8")
[ACL] = re.findall(r"^ACL SETUSER .*", MANUAL, re.MULTILINE)


@pytest.fixture(params=["redis-server", "valkey-server"])
def program(request, socket_enabled):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    return request.param


@pytest.mark.parametrize("tls", [False, True], ids=["plain", "tls"])
async def test_mirror_outage_eviction_restore_and_forget(program, live, tmp_path, monkeypatch, tls):
    monkeypatch.setattr(sync, "_CHECK_INTERVAL", 0.1)
    write_certificate(pem := tmp_path / "server.pem")
    port = free_port()
    files = [part for kind in ("cert", "key", "ca-cert") for part in (f"--tls-{kind}-file", pem)]
    options = ["--user", *ACL.split()[2:], *(["--tls-port", port, *files] if tls else [])]
    with RedisServer(tmp_path, *map(str, options), program=program) as server:
        url = f"redis://jarvis:password@127.0.0.1:{server.port}/2"
        if tls:
            url = f"rediss://jarvis:password@127.0.0.1:{port}/2?ssl_ca_certs={pem}"
            assert await live.reconfigure(redis_url=url), "It asks for a client certificate"
            url += f"&ssl_certfile={pem}&ssl_keyfile={pem}"
        assert not await live.reconfigure(redis_url=url)
        with connect(server.url.replace("/0", "/2")) as client:
            await use(live, server, client)
        await live.stop()


async def use(home, server, client):
    await home.say("clara", "turn on the kitchen light")
    await home.say("clara", "thanks")
    await home.until_mirrored(client)

    server.stop()
    await home.call("record_correction", "ben", **CORRECTION)
    await eventually(lambda: home.problem == "cannot_connect")
    server.start()
    await home.until_mirrored(client)

    assert client.delete("mha:outcome:results")
    await home.until_mirrored(client)

    before = home.tables
    await home.stop()
    await home.start_afresh()
    assert (home.tables, home.issues) == (before, set())
    await home.until_mirrored(client)

    assert "clara" in repr(dump(client))
    await home.call("forget", person="person.clara")
    await eventually(lambda: "clara" not in repr(dump(client)))
