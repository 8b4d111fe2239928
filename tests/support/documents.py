"""Builds small PDF and Word files."""

import io
from xml.sax.saxutils import escape
import zipfile

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def pdf(*pages, password=None, padding=0):
    """Return a PDF with a text on each page, or with drawing commands where a page is bytes.

    `padding` adds bytes that compress to nothing.
    """
    writer = PdfWriter()
    font = _names(Type="Font", Subtype="Type1", BaseFont="Helvetica", Encoding="WinAnsiEncoding")
    for text in pages:
        page = writer.add_blank_page(595, 842)
        fonts = DictionaryObject({NameObject("/F1"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        stream = DecodedStreamObject()
        stream.set_data((text if isinstance(text, bytes) else written(text)) + b" " * padding)
        page[NameObject("/Contents")] = writer._add_object(stream.flate_encode())
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def written(text, height=790):
    lines = "".join(f"({line}) Tj T* " for line in text.splitlines())
    return f"BT /F1 11 Tf 14 TL 50 {height} Td {lines}ET ".encode("cp1252")


def paragraph(text, style=None):
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}<w:r><w:t>{escape(text)}</w:t></w:r></w:p>"


def docx(*parts, prolog="", **others):
    """Return a Word file whose body is this XML. `others` are parts such as `styles`."""
    body = f'{prolog}<w:document xmlns:w="{WORD}"><w:body>{"".join(parts)}</w:body></w:document>'
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", body)
        for name, xml in others.items():
            archive.writestr(f"word/{name}.xml", f'<w:{name} xmlns:w="{WORD}">{xml}</w:{name}>')
    return file.getvalue()


def _names(**entries):
    return DictionaryObject({NameObject(f"/{k}"): NameObject(f"/{v}") for k, v in entries.items()})
