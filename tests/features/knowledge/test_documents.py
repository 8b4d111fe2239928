"""Files are read as people save them, and refused with their cause."""

import unicodedata

import pytest

from custom_components.jarvis_learning.features.knowledge.library.documents import read_document
from custom_components.jarvis_learning.features.knowledge.library.limits import MEGABYTE, Refusal
from tests.support.documents import docx, paragraph, pdf

NOTES = (
    "---\ntopic: kitchen\n---\n# Spülmaschine\n\n## Sieb\n\nDas Sieb wöchentlich spülen – 5 €.\n"
)


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (path := tmp_path / name).write_bytes(data)
        return read_document(path, name, lambda _fraction: None)

    return read


@pytest.mark.parametrize(
    "data",
    [
        *(NOTES.encode(e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        NOTES.replace("\n", "\r\n").encode(),
        NOTES.replace("\n", "\r").encode(),
        NOTES.replace("\n", "  \n").encode(),
        NOTES.replace("Das Sieb", "Das\xa0Si\xadeb").encode() + b"\x1a",
        NOTES.replace("Das Sieb", "\x1b[32mDas Sieb\x1b[0m").encode(),
        unicodedata.normalize("NFD", NOTES).encode(),
        NOTES.replace("# Spülmaschine", "Spülmaschine\n=====").encode(),
    ],
)
def test_markdown_reads_the_same_however_it_was_saved(read, data):
    document = read("Notes.MD", data)
    assert document.tags == {"topic": "kitchen"}
    assert [(p.heading, p.text) for p in document.passages] == [
        ("Spülmaschine > Sieb", "Das Sieb wöchentlich spülen – 5 €.")
    ]


def test_a_long_paragraph_is_cut_between_sentences_and_loses_nothing(read):
    text = " ".join(f"Step {n} takes a little while." for n in range(100))
    passages = [passage.text for passage in read("a.txt", text.encode()).passages]
    assert " ".join(passages) == text
    assert all(len(passage) <= 600 and passage.endswith(".") for passage in passages)


def test_headings_with_nothing_under_them_are_kept(read):
    passages = read("a.md", b"# Bins on Tuesday\n# Key under the pot").passages
    assert [passage.text for passage in passages] == ["Bins on Tuesday\nKey under the pot"]


@pytest.mark.parametrize("password", [None, ""])
def test_a_pdf_keeps_its_pages_and_mends_hyphenated_words(read, password):
    passages = read("a.pdf", pdf("Tür schlie-\nßen.", "Salt", password=password)).passages
    assert [(p.page, p.text) for p in passages] == [(1, "Tür schließen."), (2, "Salt")]


def test_a_word_file_keeps_headings_and_table_rows(read):
    cells = "".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in ("E15", "Water in the base"))
    deleted = "<w:p><w:del><w:r><w:delText>Old</w:delText></w:r></w:del></w:p>"
    table = f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
    [passage] = read("a.docx", docx(paragraph("Errors", "berschrift1"), deleted, table)).passages
    assert (passage.heading, passage.text) == ("Errors", "E15 | Water in the base")


PAGE_BREAK = '<w:p><w:r><w:t>a</w:t><w:br w:type="page"/></w:r></w:p>'
ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaaaaaaaa">]>'
LOCKED_WORD = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.txt", lambda: b"a" * (20 * MEGABYTE + 1), "too_large"),
        ("a.pdf", lambda: pdf(*["a"] * 1001), "too_many_pages"),
        ("a.docx", lambda: docx(PAGE_BREAK * 1001), "too_many_pages"),
        ("a.pdf", lambda: pdf("a", password="secret"), "encrypted"),
        ("a.docx", lambda: LOCKED_WORD, "encrypted"),
        ("a.pdf", lambda: pdf(""), "without_text"),
        ("a.docx", docx, "without_text"),
        ("a.md", lambda: b" \n---\n", "without_text"),
        ("a.pdf", lambda: b"", "without_text"),
        ("a.pdf", lambda: pdf("a", padding=6 * MEGABYTE), "inflates"),
        ("a.pdf", lambda: pdf("a", padding=80 * MEGABYTE), "inflates"),
        ("a.docx", lambda: docx(" " * 51 * MEGABYTE), "inflates"),
        ("a.docx", lambda: docx(paragraph("a"), prolog=ENTITIES), "damaged"),
        ("a.docx", lambda: docx(paragraph("a"))[:60], "damaged"),
        ("a.pdf", lambda: pdf("a")[:200], "damaged"),
        ("a.pdf", lambda: b"<html>Not found</html>", "damaged"),
        ("a.txt", lambda: bytes(range(256)) * 9, "unsupported"),
        ("secrets.yaml", lambda: b"password: a", "unsupported"),
    ],
)
def test_a_file_is_refused_with_its_cause(read, name, make, cause):
    with pytest.raises(Refusal, match=f"document_{cause}"):
        read(name, make())
