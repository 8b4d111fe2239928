"""What is too large is refused by a process that has little memory to spare."""

from pathlib import Path
import subprocess
import sys

import pytest

from custom_components.jarvis_learning.features.knowledge.library.limits import MEGABYTE
from tests.support.documents import docx, pdf

CHILD = """
import pathlib, resource, sys
from custom_components.jarvis_learning.features.knowledge.library import documents, pdf

used = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
for name, spare in zip(sys.argv[1::2], sys.argv[2::2]):
    resource.setrlimit(resource.RLIMIT_AS, (used + int(spare), resource.RLIM_INFINITY))
    try:
        documents.read_document(pathlib.Path(name), name, lambda _fraction: None)
    except documents.Refusal as refusal:
        print(refusal.key)
"""
SENTENCE = b"Refill the salt every month. "
# Each file with the megabytes that its refusal may take. The first are not read at all.
FILES = {
    "long.txt": (lambda: SENTENCE * (19 * MEGABYTE // len(SENTENCE)), 4, "document_too_much_text"),
    "large.pdf": (lambda: b"%PDF-" + bytes(21 * MEGABYTE), 4, "document_too_large"),
    "packed.docx": (lambda: docx(" " * 51 * MEGABYTE), 4, "document_inflates"),
    "long.md": (lambda: SENTENCE * (19 * MEGABYTE // len(SENTENCE)), 64, "document_too_much_text"),
    "sections.txt": (lambda: b"# A\nb\n# C\nd\n" * MEGABYTE, 64, "knowledge_full"),
    "packed.pdf": (lambda: pdf("a", padding=6 * MEGABYTE), 64, "document_inflates"),
}


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux", reason="The cap is Linux's")
def test_large_files_are_refused_under_a_memory_cap(tmp_path):
    arguments = []
    for name, (make, spare, _cause) in FILES.items():
        (tmp_path / name).write_bytes(make())
        arguments += [str(tmp_path / name), str(spare * MEGABYTE)]
    child = subprocess.run(
        [sys.executable, "-c", CHILD, *arguments],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=False,
    )
    assert child.stdout.split() == [cause for *_, cause in FILES.values()], child.stderr
