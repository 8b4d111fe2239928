"""Reads a Word document as its reader sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
import io
import re
from xml.parsers import expat
import zipfile
import zlib

from .docx_parts import FORMATS, Event, Format, Numbering, Styles, events
from .limits import Block, OnProgress, Refusal, check_inflated, check_pages, check_text
from .superscripts import lowered, raised

_MAIN_PART = re.compile(r"word/document\d*\.xml")
_MARGIN_PART = re.compile(r"word/(?:header|footer)\d*\.xml")
_SPACING = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = ("footnote", "endnote")
_OFF = (None, "0", "false", "off")
_ENCRYPTED = 0x1
_BODY_TEXT = 9
_WIDEST = 63


def read_docx(data: bytes, progress: OnProgress) -> Iterator[Block]:
    """Yield headings, paragraphs and the rows of tables."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if any(part.flag_bits & _ENCRYPTED for part in archive.infolist()):
                raise Refusal("document_encrypted")
            # zipfile reads no more of a part than the size that it declares.
            check_inflated(sum(part.file_size for part in archive.infolist()))
            yield from _blocks(archive, progress)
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


def _blocks(archive: zipfile.ZipFile, progress: OnProgress) -> Iterator[Block]:
    def part(name: str) -> Iterator[Event]:
        return events(archive, name, lambda _fraction: progress(0))

    if not (main := next(filter(_MAIN_PART.fullmatch, archive.namelist()), None)):
        raise Refusal("document_unsupported")
    reader = _Reader(Styles(part("word/styles.xml")), Numbering(part("word/numbering.xml")))
    for kind in _NOTES:
        reader.read_notes(kind, part(f"word/{kind}s.xml"))
    names = filter(_MARGIN_PART.fullmatch, archive.namelist())
    margins = dict.fromkeys(block.text for name in names for block in reader.read(part(name)))
    for block in reader.read(events(archive, main, progress)):
        yield from map(Block, margins)  # Once, and not for a file that holds nothing else.
        margins.clear()
        yield block


@dataclass(slots=True)
class _Paragraph:
    format: Format = field(default_factory=dict)
    run: Format = field(default_factory=dict)
    text: io.StringIO = field(default_factory=io.StringIO)


@dataclass(slots=True)
class _Table:
    header: str | None = None
    above: list[str] = field(default_factory=list)
    row: list[str] = field(default_factory=list)
    cell: list[str] = field(default_factory=list)
    span: int = 1


class _Reader:
    """Text boxes put paragraphs into paragraphs, and cells may hold tables."""

    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self._styles = styles
        self._numbering = numbering
        self._notes: dict[tuple[str, str], str] = {}
        self._note_id = ""
        self._paragraphs = [_Paragraph()]
        self._tables: list[_Table] = []
        self._breaks = {"br": 0, "lastRenderedPageBreak": 0}
        self._length = 0

    def read_notes(self, kind: str, part: Iterator[Event]) -> None:
        for block in self.read(part):
            key = (kind, self._note_id)
            self._notes[key] = f"{self._notes.get(key, '')} {block.text}".strip()

    def read(self, part: Iterator[Event]) -> Iterator[Block]:
        for path, content in part:
            if isinstance(content, dict):
                self._start(path, content)
            elif content is None:
                if block := self._end(path[-1]):
                    yield block
            elif path[-1] == "t":
                self._write(content, path)
        check_pages(max(self._breaks.values()) + 1)

    def _start(self, path: list[str], attributes: dict[str, str]) -> None:
        tag, paragraph, value = path[-1], self._paragraphs[-1], attributes.get("val", "1")
        if tag == "p":
            self._paragraphs.append(_Paragraph())
        elif tag == "tbl":
            self._tables.append(_Table())
        elif tag == "r":
            paragraph.run = dict(paragraph.format)
        elif tag in FORMATS or tag in ("pStyle", "rStyle"):
            # What is set for the paragraph's mark ends with the start of the first run.
            target = paragraph.run if path[-2] == "rPr" else paragraph.format
            target |= {tag: value} if tag in FORMATS else self._styles.format(value)
        elif tag in _NOTES:
            self._note_id = attributes.get("id", "")
        elif self._tables and tag in ("gridBefore", "gridSpan", "vMerge"):
            _shape(self._tables[-1], tag, value)
        elif path[-2:-1] == ["r"]:
            self._insert(tag, attributes)

    def _insert(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("footnoteReference", "endnoteReference"):
            # In place, because the end of the page would be in another passage.
            if note := self._notes.get((tag.removesuffix("Reference"), attributes.get("id", ""))):
                self._write(f" ({note})")
        elif tag in _SPACING:
            self._write(_SPACING[tag])
        if tag in self._breaks and (tag != "br" or attributes.get("type") == "page"):
            self._breaks[tag] += 1

    def _write(self, text: str, path: list[str] | None = None) -> None:
        paragraph = self._paragraphs[-1]
        if any(paragraph.run.get(name) not in _OFF for name in ("strike", "dstrike", "vanish")):
            return
        if path and (paragraph.run.get("vertAlign") == "superscript" or "sup" in path):
            text = raised(text)
        elif path and (paragraph.run.get("vertAlign") == "subscript" or "sub" in path):
            text = lowered(text)
        self._length += paragraph.text.write(text)
        check_text(self._length)

    def _end(self, tag: str) -> Block | None:
        table = self._tables[-1] if self._tables else None
        if tag == "p":
            paragraph = self._paragraphs.pop()
            label = self._numbering.next_label(paragraph.format)
            outline = int(paragraph.format.get("outlineLvl", _BODY_TEXT))
            if text := paragraph.text.getvalue().strip():
                return self._placed(
                    Block(label + text, 0 if outline == _BODY_TEXT else outline + 2)
                )
        elif table and tag == "tc":
            table.row += [" ".join(table.cell), *[""] * (table.span - 1)]
            table.cell, table.span = [], 1
        elif table and tag == "tr":
            text = " | ".join(table.row).rstrip("| ")
            check_text(self._length + len(text))
            table.above, table.row = table.row, []
            if text:
                block = Block(text, header=table.header or "")
                table.header = table.header or text
                return self._placed(block, outside=1)
        elif tag == "tbl":
            self._tables.pop()
        return None

    def _placed(self, block: Block, outside: int = 0) -> Block | None:
        """Put a block into the cell that it stands in, or else return it."""
        if len(self._tables) <= outside:
            return block
        self._tables[-1 - outside].cell.append(block.text)
        return None


def _shape(table: _Table, tag: str, value: str) -> None:
    """Keep each cell in its column. One that is merged downwards holds for each of its rows."""
    if tag == "gridBefore":
        table.row = [""] * min(int(value), _WIDEST)
    elif tag == "gridSpan":
        table.span = min(int(value), _WIDEST)
    elif value != "restart":
        table.cell = table.above[len(table.row) : len(table.row) + 1]
