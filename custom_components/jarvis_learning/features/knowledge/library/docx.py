"""Reads the text of a Word document."""

import io
import re
from typing import NoReturn
from xml.parsers import expat
import zipfile
import zlib

from .limits import Block, Refusal, check_inflated, check_pages

_MAIN_PART = re.compile(r"word/document\d*\.xml")
_HEADING_STYLE = re.compile(r"(?:heading|berschrift) ?([1-9])$|^tit(?:le|el)$", re.IGNORECASE)
_SPACING = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SKIPPED = frozenset({"Fallback", "moveFrom", "pPrChange"})
_ENCRYPTED = 0x1
_DEEPEST = 200


def read_docx(data: bytes) -> list[Block]:
    """Return headings and paragraphs. A row of a table is one paragraph."""
    reader = _Reader()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if any(part.flag_bits & _ENCRYPTED for part in parts):
                raise Refusal("document_encrypted")
            # zipfile reads no more of a part than the size that it declares.
            check_inflated(sum(part.file_size for part in parts))
            if not (main := [part for part in parts if _MAIN_PART.fullmatch(part.filename)]):
                raise Refusal("document_unsupported")
            with archive.open(main[0]) as xml:
                reader.parser.ParseFile(xml)
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        NotImplementedError,
        OSError,
        ValueError,
    ) as err:
        raise Refusal("document_damaged") from err
    check_pages(max(reader.breaks.values()) + 1)
    return reader.blocks


class _Reader:
    """Streams the XML. It takes no document type, so no entity can be declared or fetched."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.breaks = {"typed": 0, "rendered": 0}
        self._path: list[str] = []
        self._text: list[str] = []
        self._level = 0
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = _refuse
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._characters

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._path.append(tag := name.rpartition(" ")[2])
        if len(self._path) > _DEEPEST:
            _refuse()
        if tag == "pStyle" and (style := _HEADING_STYLE.search("".join(attributes.values()))):
            self._level = int(style[1] or 1)
        elif tag == "lastRenderedPageBreak":
            self.breaks["rendered"] += 1
        elif tag in _SPACING:
            self._text.append(_SPACING[tag])
            self.breaks["typed"] += "page" in attributes.values()

    def _characters(self, text: str) -> None:
        if self._path[-1] == "t" and _SKIPPED.isdisjoint(self._path):
            self._text.append(text)

    def _end(self, _name: str) -> None:
        tag = self._path.pop()
        if tag == "tc":
            self._text.append("| ")
        elif tag == "p" and "tr" in self._path:
            self._text.append(" ")
        elif tag in ("p", "tr"):
            if text := "".join(self._text).strip("| \n"):
                self.blocks.append(Block(text, self._level if tag == "p" else 0))
            self._text, self._level = [], 0


def _refuse(*_args: object) -> NoReturn:
    raise Refusal("document_damaged")
