"""Files are read as people save them, and refused with their cause."""

import unicodedata

import pytest

from custom_components.jarvis_learning.features.knowledge.library.documents import read_document
from custom_components.jarvis_learning.features.knowledge.library.limits import MEGABYTE, Refusal
from tests.support.documents import docx, paragraph, pdf, written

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


def texts(document):
    return [passage.text for passage in document.passages]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Set the oven to 180 °C."),
        ("cp1252", "The café opens at 8, £5."),
        ("cp1252", "La clé est derrière la boîte à lettres."),
        ("cp1252", "La chiave è giù, più in là."),
        ("cp1252", "A chave está no portão, não na mesa."),
        ("cp1252", "Nyckeln ligger i förrådet på gården."),
        ("cp1250", "Klucz leży pod wycieraczką, hasło jest w szafie."),
        ("cp1250", "Klíč je pod květináčem u dveří."),
        ("cp1250", "A kulcs a fűtőtest mögött van."),
        ("cp1251", "Ключ лежит под ковриком."),
        ("cp1253", "Το κλειδί είναι κάτω από το χαλάκι."),
        ("cp932", "鍵は玄関のマットの下にあります。"),
        ("cp850", "Das Sieb wöchentlich spülen, Tür schließen."),
    ],
)
def test_a_code_page_is_recognised(read, encoding, text):
    assert texts(read("a.txt", text.encode(encoding))) == [text]


def test_a_line_that_windows_appended_to_utf8_is_read(read):
    data = "Tür schließen.\n".encode() + "Sieb spülen.".encode("cp1252")
    assert texts(read("a.txt", data)) == ["Tür schließen.\nSieb spülen."]


def test_a_passage_has_its_whole_path(read):
    text = "".join(f"# {name}\n## Errors\n### E15\nA leak.\n" for name in ("Dishwasher", "C#"))
    headings = [passage.heading for passage in read("a.md", text.encode()).passages]
    assert headings == ["Dishwasher > Errors > E15", "C# > Errors > E15"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", "---\nWifi: Sonne23\nsubject: net\n---\nBins", "Wifi: Sonne23\nBins"),
        ("a.md", "---\nThe key is outside\n---\nBins", "The key is outside\nBins"),
        ("a.md", "Code ~~1234~~ 9876, 10<sup>3</sup>, `~~a~~`", "Code 9876, 10³, `~~a~~`"),
        ("a.txt", "The password is ~~a1~~", "The password is ~~a1~~"),
        ("a.md", "```pin 1234```", "```pin 1234```"),
        ("a.md", "Salt\n\n[image1]: <data:image/png;base64,AAAA>", "Salt\n[image1]:"),
    ],
)
def test_text_keeps_what_a_reader_sees(read, name, text, expected):
    assert texts(read(name, text.encode())) == [expected]


def test_chinese_is_cut_between_sentences(read):
    text = "钥匙在门口的垫子下面。" * 100
    passages = texts(read("a.txt", text.encode()))
    assert "".join(passages) == text and {passage[-1] for passage in passages} == {"。"}


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def row(*cells, properties=""):
    inner = "".join(f"<w:tc>{c if '<' in c else paragraph(c)}</w:tc>" for c in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{inner}</w:tr>"


def test_word_text_is_what_a_reader_sees(read):
    runs = (
        "<w:pPr><w:rPr><w:strike/></w:rPr></w:pPr>",
        run("The code is "),
        run("1234 ", "<w:strike/>"),
        run("5555 ", '<w:rStyle w:val="Gone"/>'),
        run("0000 ", "<w:vanish/>"),
        run("9876, for 10", '<w:strike w:val="0"/>'),
        run("3", '<w:vertAlign w:val="superscript"/>'),
        '<w:r><w:footnoteReference w:id="2"/></w:r>',
    )
    data = docx(
        paragraph("Portail", "Titre1"),
        f"<w:p>{''.join(runs)}</w:p>",
        styles='<w:style w:styleId="Gone"><w:rPr><w:dstrike/></w:rPr></w:style>'
        '<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>',
        footnotes=f'<w:footnote w:id="2">{paragraph("Until May.")}</w:footnote>',
        footer1=paragraph("Hotline 0800"),
    )
    assert [(passage.heading, passage.text) for passage in read("a.docx", data).passages] == [
        (None, "Hotline 0800"),
        ("Portail", "The code is 9876, for 10³ (Until May.)"),
    ]


def test_a_word_list_has_its_numbers(read):
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="{kind}"/><w:lvlText w:val="%{n + 1}."/></w:lvl>'
        for n, kind in enumerate(("decimal", "lowerLetter"))
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    items = (
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{n}"/><w:numId w:val="1"/></w:numPr></w:pPr>'
        f"{run('Do')}</w:p>"
        for n in (0, 1, 0, 1)
    )
    assert texts(read("a.docx", docx(*items, numbering=numbering))) == [
        "1. Do\na. Do\n2. Do\na. Do"
    ]


def test_cells_stay_in_their_columns(read):
    rows = (
        row("", "Mon", "Tue"),
        row("Anna", "", "late"),
        row("<w:tcPr><w:vMerge/></w:tcPr>", "early", ""),
        row('<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + paragraph("All"), "off"),
        row("night", properties='<w:gridBefore w:val="2"/>'),
    )
    assert texts(read("a.docx", docx("<w:tbl>", *rows, "</w:tbl>"))) == [
        "| Mon | Tue\nAnna | | late\nAnna | early\nAll | | off\n| | night"
    ]


@pytest.mark.parametrize("name", ["a.docx", "a.md"])
def test_each_passage_of_a_long_table_has_its_header(read, name):
    rows = [("Code", "Cause"), *((f"E{n}", "Water in the base") for n in range(60))]
    lines = [" | ".join(cells) for cells in rows]
    data = "\n".join([lines[0], "---|---", *lines[1:]]).encode()
    if name == "a.docx":
        data = docx("<w:tbl>", *(row(*cells) for cells in rows), "</w:tbl>")
    passages = [text.splitlines() for text in texts(read(name, data))]
    assert len(passages) > 1 and {passage[0] for passage in passages} == {"Code | Cause"}
    assert [line for passage in passages for line in passage[1:]] == lines[1:]


PICTURE = b"q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q "


def scan(number):
    return PICTURE + written(f"Downloaded from example.com, page {number}", 400)


def test_text_on_a_picture_is_read_and_a_bare_picture_is_named(read):
    document = read("a.pdf", pdf(PICTURE + written("Wifi: Sonne23", 400), PICTURE))
    assert (texts(document), document.unread_pages) == (["Wifi: Sonne23"], [2])


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        (b"[(Refill) -125 (the) -125 (salt) -125 (monthly)] TJ", "Refill the salt monthly"),
        (b"(Up to 10) Tj 4 Ts (3) Tj 0 Ts ( litres) Tj", "Up to 10³ litres"),
        (b"(Up to 10) Tj ET BT /F1 7 Tf 92 704 Td (3) Tj", "Up to 10³"),
    ],
)
def test_where_letters_stand_in_a_pdf_counts(read, commands, expected):
    data = pdf(b"BT /F1 11 Tf 50 700 Td " + commands + b" ET")
    assert texts(read("a.pdf", data)) == [expected]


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
        ("a.txt", lambda: b"a " * 8 * MEGABYTE, "too_much_text"),
        ("a.pdf", lambda: pdf(PICTURE + written("From example.com", 20)), "without_text"),
        ("a.pdf", lambda: pdf(*(scan(n) for n in range(3))), "without_text"),
        ("a.pdf", lambda: pdf("Thanks for your download", scan(1), scan(2)), "without_text"),
        ("a.txt", lambda: rb"{\rtf1\ansi Salt}", "unsupported"),
        ("a.txt", lambda: bytes(range(256)) * 9, "unsupported"),
        ("secrets.yaml", lambda: b"password: a", "unsupported"),
    ],
)
def test_a_file_is_refused_with_its_cause(read, name, make, cause):
    with pytest.raises(Refusal, match=f"document_{cause}"):
        read(name, make())
