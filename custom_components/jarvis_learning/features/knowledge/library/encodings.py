"""Turns the bytes of a text file into its text."""

import codecs
from importlib import import_module
from itertools import islice
import re

from .limits import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = "cp1252"
# What Windows, DOS and old Macs save, without the rare relatives that a short text is taken for.
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1258), 850, 852, 866, 874, 932, 949)),
    *("iso8859-2", "koi8-r", "mac-roman", "gb18030", "big5"),
)
_NEAR_THE_BEST = 0.9
_SAMPLE = 4096
_SAMPLED_LINES = 200
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NEAR_A_LONE_BYTE = re.compile("[^\n\udc80-\udcff]{0,60}[\udc80-\udcff].{0,200}")
_LONE_BYTE = re.compile("[\udc80-\udcff]")
_WIDE_SIGN = re.compile("[^\x00-\x7f\udc80-\udcff]")
_OTHER_LETTER = re.compile("[\u0370-\u06ff]")
_IN_A_LATIN_WORD = re.compile(f"[A-Za-z]{_OTHER_LETTER.pattern}|{_OTHER_LETTER.pattern}[A-Za-z]")
_AS_WESTERN = {0xDC00 + n: bytes([n]).decode(_WESTERN, "replace") for n in range(0x80, 0x100)}
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")


def wide_encoding(head: bytes) -> str | None:
    """Return the UTF-16 or UTF-32 in which a file begins."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    sample = head[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 > 10 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """Return the text of a file, with one kind of line end."""
    wide = wide_encoding(data)
    text = data.decode(wide, "replace") if wide else data.decode("utf-8", "surrogateescape")
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) + sample.count("\ufffd") > len(sample) / 50 + 1:
        raise Refusal("document_unsupported")
    if lone := _LONE_BYTE.search(text):
        text = _legacy(data, text, lone.start())
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return text.replace("\ufeff", "")


def _legacy(data: bytes, text: str, start: int) -> str:
    """Read what is not UTF-8. Western text may be mixed with UTF-8, as appending leaves it."""
    lines = _NEAR_A_LONE_BYTE.finditer(text, max(start - 60, 0), start + 50 * _SAMPLE)
    sample = "\n".join(line[0] for line in islice(lines, _SAMPLED_LINES))
    mostly_utf8 = len(_WIDE_SIGN.findall(sample)) >= len(_LONE_BYTE.findall(sample))
    encoding = _WESTERN if mostly_utf8 else _code_page(sample.encode(errors="surrogateescape"))
    if encoding == _WESTERN:
        return text.translate(_AS_WESTERN)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as err:
        raise Refusal("document_encoding") from err


def _code_page(sample: bytes) -> str:
    chardet = import_module("chardet")  # It is slow to load, and few files need it.
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_CODE_PAGES)
    fitting = [
        (guess["encoding"], guess["confidence"], text)
        for guess in guesses
        if guess["encoding"]
        and not _mixes_scripts(text := sample.decode(guess["encoding"], "ignore"))
    ]
    if not fitting:
        raise Refusal("document_encoding")
    best, confidence, _ = fitting[0]
    likely = [text for _, its, text in fitting if its >= _NEAR_THE_BEST * confidence]
    return _WESTERN if sample.decode(_WESTERN, "replace") in likely else str(best)


def _mixes_scripts(text: str) -> bool:
    """Tell whether Western accents were taken for Greek, Cyrillic, Hebrew or Arabic letters."""
    letters = len(_OTHER_LETTER.findall(text))
    return len(_IN_A_LATIN_WORD.findall(text)) > letters / 4
