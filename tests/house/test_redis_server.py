"""The Redis fixture fails in the ways that it promises."""

import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry


@pytest.fixture
def client(redis_server):
    with redis.from_url(redis_server.url, socket_timeout=1, retry=Retry(NoBackoff(), 0)) as client:
        client.set("key", "value")
        yield client


def test_a_stopped_server_refuses_and_comes_back_with_its_data(redis_server, client):
    redis_server.stop()
    with pytest.raises(redis.ConnectionError):
        client.ping()
    redis_server.start()
    assert client.get("key") == b"value"


def test_a_frozen_server_does_not_answer(redis_server, client):
    redis_server.freeze()
    with pytest.raises(redis.TimeoutError):
        client.ping()
    redis_server.thaw()
    assert client.get("key") == b"value"
