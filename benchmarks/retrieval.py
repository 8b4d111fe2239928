"""Measures the knowledge search: recall on paraphrases, and its cost with 10,000 passages.

Set JARVIS_TEST_OLLAMA_URL and JARVIS_TEST_OLLAMA_EMBEDDING to measure the blend with embeddings.
"""

import argparse
import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
import itertools
import os
from pathlib import Path
import random
import re
from statistics import fmean, median, quantiles
import time
from typing import Any

import tests.support.plugin  # noqa: F401  # Makes the next import work.

# isort: split
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.features.knowledge.engine import Audience
from custom_components.jarvis_learning.features.knowledge.library import Library
from house.sim_house.furnishing import async_furnish
from tests.support.home import Home, running_hass
from tools.reading_data import DEFAULT_DATA, Row, is_held_back, read_rows

PASSAGES = 10_000
TOP = 3
SMALL_STORE = 100
COMMANDS = (
    "turn on the floor lamp",
    "turn off the lights in the kitchen",
    "turn off the desk lamp",
)

type Query = tuple[Row, set[str]]
"""A pair, and the sentences that are labelled as meaning the same."""
type Store = tuple[list[str], list[Query]]


@asynccontextmanager
async def running() -> AsyncIterator[tuple[HomeAssistant, MockConfigEntry]]:
    """Yield a Home Assistant with the simulated house and the integration."""
    async with running_hass() as hass:
        hass.config.allowlist_external_dirs = {hass.config.config_dir}
        home = Home(hass, await async_furnish(hass))
        await home.set_up()
        yield hass, home.entry
        await home.stop()


async def call(hass: HomeAssistant, service: str, **data: Any) -> Any:
    """Call one of the integration's services."""
    return await hass.services.async_call(DOMAIN, service, data, True, return_response=True)


def words(text: str) -> list[str]:
    """Return a text's words in lower case."""
    return re.findall(r"\w+", text.lower())


def paraphrases(rows: list[Row]) -> Store:
    """Return the notes, and each query with the notes that are labelled as meaning the same.

    Every first sentence is a note, unless it is also a query: no query can find itself.
    """
    groups: dict[str, set[str]] = {}
    for row in (row for row in rows if row["label"]):
        group = groups.get(row["first"], {row["first"]}) | groups.get(
            row["second"], {row["second"]}
        )
        groups.update(dict.fromkeys(group, group))
    notes: dict[str, str] = {}
    asked: set[str] = set()
    queries = []
    for row in sorted(rows, key=lambda row: not row["label"]):
        first, second = (" ".join(words(row[side])) for side in ("first", "second"))
        stored = first not in asked and notes.setdefault(first, row["first"]) == row["first"]
        if stored and row["label"] and second not in notes:
            asked.add(second)
            queries.append((row, groups[row["first"]]))
    return list(notes.values()), queries


def by_overlap(notes: list[str]) -> Callable[[str], list[str]]:
    """Return the baseline: notes ranked by the words that they share, the shorter first."""
    bags = [(note, set(words(note))) for note in notes]

    def search(query: str) -> list[str]:
        wanted = set(words(query))
        ranked = sorted(bags, key=lambda item: (-len(item[1] & wanted), len(item[1])))
        return [note for note, bag in ranked[:TOP] if bag & wanted]

    return search


def show_recall(name: str, queries: list[Query], found: list[list[str]]) -> None:
    """Print the share of queries with a right note among the first three."""
    hits = [
        (row, not right.isdisjoint(top)) for (row, right), top in zip(queries, found, strict=True)
    ]
    parts = {
        "all": hits,
        "en": [hit for hit in hits if hit[0]["language"] == "en"],
        "de": [hit for hit in hits if hit[0]["language"] == "de"],
        "held back": [hit for hit in hits if is_held_back(hit[0])],
    }
    shares = (
        f"{key} {fmean(h for _, h in part):.3f} (n={len(part)})" for key, part in parts.items()
    )
    print(f"  {name:16}", ", ".join(shares))


async def search_all(hass: HomeAssistant, queries: list[str], mode: str) -> list[list[str]]:
    """Search through the service. A query that fell back on a busy machine is asked again."""
    found = []
    for query in queries:
        while (result := await call(hass, "search_knowledge", query=query, limit=TOP))[
            "mode"
        ] != mode:
            await asyncio.sleep(1)
        found.append([item["text"] for item in result["items"]])
    return found


def small_stores(queries: list[Query]) -> list[Store]:
    """Deal the pairs of each language into stores of about 100 notes, one for each group."""
    stores = []
    for language in ("en", "de"):
        groups = {min(right): (row, right) for row, right in queries if row["language"] == language}
        pairs = list(groups.values())
        random.Random(1).shuffle(pairs)
        count = max(round(len(pairs) / SMALL_STORE), 1)
        stores += [
            ([row["first"] for row, _ in pairs[n::count]], pairs[n::count]) for n in range(count)
        ]
    return stores


async def measure_recall(stores: list[Store]) -> None:
    """Print recall for keyword overlap, full text and the blend."""
    found: dict[str, list[list[str]]] = defaultdict(list)
    for notes, queries in stores:
        texts = [row["second"] for row, _ in queries]
        found["keyword overlap"] += map(by_overlap(notes), texts)
        async with running() as (hass, _):
            for note in notes:
                await call(hass, "add_knowledge", text=note)
            found["full text"] += await search_all(hass, texts, "full_text")
            if await use_embeddings(hass):
                found["with embeddings"] += await search_all(hass, texts, "blended")
    print(f"Recall in the top {TOP}; notes in each store: {[len(notes) for notes, _ in stores]}")
    for name, results in found.items():
        show_recall(name, [query for _, queries in stores for query in queries], results)


async def use_embeddings(hass: HomeAssistant) -> bool:
    """Have the notes embedded, if a server is named."""
    if url := os.environ.get("JARVIS_TEST_OLLAMA_URL"):
        models = {"ollama_url": url, "embedding_model": os.environ["JARVIS_TEST_OLLAMA_EMBEDDING"]}
        await call(hass, "configure", settings={"models": models})
        synced = await call(hass, "sync_knowledge")
        assert synced["embedded"] == synced["indexed"], "The server did not embed everything"
    return bool(url)


def manual(folder: Path) -> str:
    """Return 10,000 passages, each of eight sentences of one language from the data."""
    rows = [*read_rows(folder, "categories"), *read_rows(folder, "reactions")]
    rows += [{**row, "text": row["first"]} for row in read_rows(folder, "rephrases")]
    pools = [[row["text"] for row in rows if row["language"] == code] for code in ("en", "de")]
    draw = random.Random(1)
    return "\n\n".join(
        f"# {number}\n\n" + ". ".join(draw.sample(pools[number % 2], 8))[:590]
        for number in range(PASSAGES)
    )


async def cpu(work: Awaitable[object]) -> float:
    """Return the CPU seconds of some work, in all threads."""
    start = time.process_time()
    await work
    return time.process_time() - start


async def compare_with_turn(hass: HomeAssistant, library: Library, queries: list[str]) -> None:
    """Print a search's time beside a turn's."""
    turns, searches = [], []
    for query, command in zip(queries, itertools.cycle(COMMANDS)):
        searches.append(await cpu(library.async_search(query, Audience(), TOP)))
        turns.append(await cpu(turn(hass, command)))
    search, one_turn = median(searches), median(turns)
    print(
        f"Search {search * 1000:.2f} ms (95%: {quantiles(searches, n=20)[-1] * 1000:.2f} ms),"
        f" built-in agent's turn {one_turn * 1000:.2f} ms: ratio {search / one_turn:.2f}"
    )


async def turn(hass: HomeAssistant, command: str) -> None:
    """Have the built-in agent carry out a command."""
    result = await conversation.async_converse(hass, command, None, Context(), "en")
    assert result.response.error_code is None, f"The agent did not carry out: {command}"


async def measure_cost(folder: Path, queries: list[str]) -> None:
    """Print what an upload, a start and a search cost."""
    async with running() as (hass, entry):
        (path := Path(hass.config.path("manual.md"))).write_text(manual(folder), encoding="utf-8")
        upload = await cpu(call(hass, "add_knowledge", path=str(path)))
        print(
            f"Upload of {len(entry.runtime_data.learner.knowledge.table)} passages: {upload:.1f} s"
        )
        await hass.config_entries.async_unload(entry.entry_id)
        start = await cpu(hass.config_entries.async_setup(entry.entry_id))
        coordinator = entry.runtime_data
        library = coordinator.library
        ready = len(library.indexer.index.cards) if library.indexer.index else 0
        rest = await cpu(library.indexer.async_ready())
        print(
            f"Start: {start:.2f} s, with {ready} passages indexed; the index took {rest:.1f} s more"
        )
        await coordinator.async_shutdown()  # The turn is timed without our bookkeeping.
        await compare_with_turn(hass, library, queries)


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA)
    parser.add_argument("--only", choices=("recall", "cost"))
    arguments = parser.parse_args()
    rows = read_rows(arguments.data, "rephrases")
    if arguments.only != "cost":
        everything = paraphrases(rows)
        asyncio.run(measure_recall(small_stores(everything[1])))
        asyncio.run(measure_recall([everything]))
    if arguments.only != "recall":
        asyncio.run(measure_cost(arguments.data, [row["second"] for row in rows[::3]]))


if __name__ == "__main__":
    main()
