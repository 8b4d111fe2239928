"""The files give back whole writes only, and as much as possible after damage."""

from dataclasses import dataclass
import json
import stat

import pytest

from custom_components.jarvis_learning.core.record import Record
from custom_components.jarvis_learning.storage.files import Files
from custom_components.jarvis_learning.storage.format import NewerFormatError, RecordCodec, Standing

STANDING = Standing()


@dataclass(frozen=True, slots=True, kw_only=True)
class Note(Record):
    text: str = ""


def note(name, text="Grüße\n"):
    return Note(id=name, time=1, text=text)


def opened(directory):
    return Files(directory, RecordCodec({"notes": Note}))


def read(directory):
    found = opened(directory).read()
    return "".join(sorted(found.records.get("notes", ()))), {path.name for path in found.damaged}


@pytest.fixture
def files(tmp_path):
    """The snapshot has a, b and c. One write adds d and e, and the next replaces a with f."""
    files = opened(tmp_path)
    files.rewrite({"notes": [note(name) for name in "abc"]}, STANDING)
    assert files.append({("notes", name): note(name) for name in "de"}, STANDING)
    assert files.append({("notes", "a"): None, ("notes", "f"): note("f")}, STANDING)
    return files


def test_the_files_are_private_and_the_snapshot_looks_like_any_store(files):
    document = json.loads(files.snapshot.read_text())
    assert (document["version"], document["key"]) == (1, "jarvis_learning")
    assert [entry["record"]["id"] for entry in document["data"]["records"]] == ["a", "b", "c"]
    assert {stat.S_IMODE(p.stat().st_mode) for p in (files.snapshot, files.journal)} == {0o600}


def test_a_write_that_is_cut_off_at_any_byte_is_whole_or_absent(files, tmp_path):
    whole = files.journal.read_bytes()
    seen = []
    for size in range(whole.index(b"\n") + 1, len(whole) + 1):
        files.journal.write_bytes(whole[:size])
        if (found := read(tmp_path)) not in seen:
            seen.append(found)
    assert seen == [("abc", set()), ("abcde", set()), ("bcdef", set())]


def test_nothing_is_appended_to_a_write_that_was_cut_off(files, tmp_path):
    files.journal.write_bytes(files.journal.read_bytes()[:-5])
    again = opened(tmp_path)
    again.read()
    assert not again.append({("notes", "g"): note("g")}, STANDING)


def test_a_journal_from_before_the_snapshot_is_not_replayed(files, tmp_path):
    old = files.journal.read_bytes()
    files.rewrite({"notes": [note("z")]}, STANDING)
    files.journal.write_bytes(old)
    assert read(tmp_path) == ("z", set())


@pytest.mark.parametrize(
    ("name", "damage", "left"),
    [
        ("jarvis_learning", lambda text: text.replace(b'"id":"b"', b'"id":\xff\0'), "cdef"),
        ("jarvis_learning", lambda text: text.replace(b'"id":"b"', b'"id":7'), "cdef"),
        ("jarvis_learning", lambda text: text[: text.index(b'"id":"c"')], "bdef"),
        ("jarvis_learning", lambda text: text.removesuffix(b"]}}\n"), "bcdef"),
        ("jarvis_learning", lambda text: b"\0" * 30 + text[30:], "bcdef"),
        ("jarvis_learning", lambda text: b"", "def"),
        ("jarvis_learning", lambda text: b"[1]", "def"),
        ("jarvis_learning", lambda text: b"[" * 100_000, "def"),
        ("jarvis_learning.journal", lambda text: text.replace(b'"id":"d"', b"???"), "bcef"),
        ("jarvis_learning.journal", lambda text: b"???" + text[3:], "bcdef"),
        ("jarvis_learning.journal", lambda text: text[:-9] + b"???\n", "bcdef"),
        ("jarvis_learning.journal", lambda text: text + b"garbage", "bcdef"),
    ],
)
def test_damage_is_set_aside_and_the_rest_is_read(files, tmp_path, name, damage, left):
    damaged = damage((tmp_path / name).read_bytes())
    (tmp_path / name).write_bytes(damaged)
    assert read(tmp_path) == read(tmp_path) == (left, {name})
    assert [path.read_bytes() for path in tmp_path.glob("*.corrupt.*")] == [damaged]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text)).encode(),
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
    ],
)
def test_a_snapshot_that_an_editor_saved_is_not_damaged(files, tmp_path, resave):
    files.snapshot.write_bytes(resave(files.snapshot.read_bytes()))
    assert read(tmp_path) == ("bcdef", set())


@pytest.mark.parametrize("name", ["jarvis_learning", "jarvis_learning.journal"])
@pytest.mark.parametrize(
    "content", [b'{"version":2,"data":\n\0binary', b'{\n "data": {},\n "version": 2\n}']
)
def test_a_newer_format_is_refused(files, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(NewerFormatError):
        read(tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


def test_half_a_surrogate_pair_does_not_stop_a_write(files, tmp_path):
    assert files.append({("notes", "g"): note("g", "a\ud83d")}, STANDING)
    assert opened(tmp_path).read().records["notes"]["g"].text == "a?"
