"""Streams the XML of a Word file, and reads its styles and list numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
import re
from typing import NoReturn
from xml.parsers import expat
import zipfile

from .limits import OnProgress, Refusal

type Event = tuple[list[str], dict[str, str] | str | None]
"""The path to an element, with its attributes at its start, its text, or None at its end."""
type Format = dict[str, str]

FORMATS = frozenset({"strike", "dstrike", "vanish", "vertAlign", "outlineLvl", "numId", "ilvl"})
_HEADING_STYLE = re.compile(r"(?:heading|berschrift) ?([1-9])$|^tit(?:le|el)$", re.IGNORECASE)
# Second renderings, and what tracked changes have taken away.
_UNSEEN = frozenset({"Fallback", "moveFrom", "del", "pPrChange", "rPrChange", "tcPrChange"})
_CHUNK = 64 * 1024
_DEEPEST = 200
_LONGEST_INHERITANCE = 10
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def events(archive: zipfile.ZipFile, name: str, progress: OnProgress) -> Iterator[Event]:
    """Yield a part, if it is there. It takes no document type, so no entity can be declared."""
    if name not in archive.namelist():
        return
    waiting: list[tuple[str, dict[str, str] | str | None]] = []
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse
    parser.StartElementHandler = lambda tag, attributes: waiting.append((tag, attributes))
    parser.EndElementHandler = lambda tag: waiting.append((tag, None))
    parser.CharacterDataHandler = lambda text: waiting.append(("", text))
    path: list[str] = []
    with archive.open(name) as xml:
        while chunk := xml.read(_CHUNK):
            parser.Parse(chunk)
            for tag, content in waiting:
                if isinstance(content, dict):
                    path.append(_local(tag))
                if len(path) > _DEEPEST:
                    _refuse()
                if _UNSEEN.isdisjoint(path):
                    yield path, _plain(content)
                if content is None:
                    path.pop()
            waiting.clear()
            progress(xml.tell() / archive.getinfo(name).file_size)
    parser.Parse(b"", True)


class Styles:
    """What each named style sets. A style's id is in the author's language, its name is not."""

    def __init__(self, part: Iterator[Event]) -> None:
        """Read `styles.xml`."""
        self._styles: dict[str, Format] = {}
        style: Format = {}
        for path, content in part:
            if not isinstance(content, dict) or "style" not in path:
                continue
            if path[-1] == "style":
                style = self._styles[content.get("styleId", "")] = {}
            elif path[-1] in FORMATS or path[-1] in ("name", "basedOn"):
                style[path[-1]] = content.get("val", "1")

    def format(self, style_id: str) -> Format:
        """Return a style with all that it inherits. A title's `outlineLvl` is -1."""
        found: Format = {}
        for _ in range(_LONGEST_INHERITANCE):
            style = self._styles.get(style_id, {})
            if heading := _HEADING_STYLE.search(style.get("name", style_id)):
                found.setdefault("outlineLvl", str(int(heading[1] or 0) - 1))
            found = style | found
            if not (style_id := style.get("basedOn", "")):
                break
        return found


class Numbering:
    """Counts the items of lists, whose numbers Word does not store."""

    def __init__(self, part: Iterator[Event]) -> None:
        """Read `numbering.xml`."""
        self._levels: defaultdict[tuple[str, int], Format] = defaultdict(dict)
        self._kinds: dict[str, str] = {}
        self._starts: dict[tuple[str, int], str] = {}
        self._counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
        owner, depth = "", 0
        for path, content in part:
            if not isinstance(content, dict):
                continue
            if (tag := path[-1]) in ("abstractNum", "num"):
                owner = content.get(f"{tag}Id", "")
            elif tag in ("lvl", "lvlOverride"):
                depth = int(content.get("ilvl", 0))
            elif tag == "abstractNumId":
                self._kinds[owner] = content.get("val", "")
            elif tag == "startOverride":
                self._starts[owner, depth] = content.get("val", "1")
            elif tag in ("start", "numFmt", "lvlText") and "abstractNum" in path:
                self._levels[owner, depth][tag] = content.get("val", "")

    def next_label(self, paragraph: Format) -> str:
        """Return what stands before a paragraph, such as "2. "."""
        name, depth = paragraph.get("numId", ""), int(paragraph.get("ilvl", 0))
        if not (level := self._levels.get((self._kinds.get(name, ""), depth))):
            return ""
        if level.get("numFmt") == "bullet":
            return "- "
        counts = self._counts[name]
        counts[depth] += 1
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        pattern = level.get("lvlText", "")[:40]
        return re.sub(r"%([1-9])", lambda mark: self._number(name, int(mark[1]) - 1), pattern) + " "

    def _number(self, name: str, depth: int) -> str:
        level = self._levels[self._kinds[name], depth]
        start = int(self._starts.get((name, depth)) or level.get("start") or 1)
        number, kind = start + max(self._counts[name][depth], 1) - 1, level.get("numFmt", "")
        text = str(number)
        if kind.endswith("Letter") and 0 < number <= len(_LETTERS):
            text = _LETTERS[number - 1]
        elif kind.endswith("Roman") and 0 < number < 40:
            text = "x" * (number // 10) + _ROMAN[number % 10]
        return text.upper() if kind.startswith("upper") else text


def _local(name: str) -> str:
    return name.rpartition(" ")[2]


def _plain(content: dict[str, str] | str | None) -> dict[str, str] | str | None:
    if content and isinstance(content, dict):
        return {_local(name): value for name, value in content.items()}
    return content


def _refuse(*_args: object) -> NoReturn:
    raise Refusal("document_damaged")
