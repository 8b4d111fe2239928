"""Every acknowledged text stays, unless someone removed it or a response said what became of it."""

from datetime import timedelta
import random

import pytest

PEOPLE = ("anna", "ben", "clara")
# Each group's texts are easily taken for one another.
ALIKE = (
    ("The wifi password is Sonne!23", "The wifi password is sonne#23"),
    ("My blood group is A+", "My blood group is A-"),
    ("I take 2 tablets at 8:00", "I take 1 tablet at 20:00"),
    ("I like 19 degrees at night", "I like 21 degrees at night", "I like 18 degrees at night"),
    ('Not at < 5 °C, code "{a]\\"', 'Not at > 5 °C, code "{a]\\"'),
)
COMMENTS = ("No, on Tuesday", "No, on tuesday!", "No, on Friday", "Too long", None)


class Household:
    """Does things at random, and writes down only what the responses promise."""

    def __init__(self, home, seed, folder):
        self.home, self.chance, self.folder = home, random.Random(seed), folder
        self.texts, self.in_force, self.comments, self.files = {}, set(), {}, {}
        self.turns, self.exports = [], []

    def text(self):
        return self.chance.choice(self.chance.choice(ALIKE))

    def acknowledge(self, entry_id, text, status, response):
        self.texts[entry_id] = text
        self.in_force -= {entry_id, *(item["id"] for item in response["replaced"])}
        if status == "approved":
            self.in_force.add(entry_id)

    async def add(self):
        text, kind = self.text(), self.chance.choice(["example", "preference", "preference"])
        user = self.chance.choice(PEOPLE[:2])
        added = await self.home.call("add_knowledge", user, text=text, type=kind)
        assert (added["result"] == "added") or added["ids"][0] in await self.entries()
        self.acknowledge(added["ids"][0], text, added["status"], added)

    async def edit(self):
        entries = await self.entries()
        if ids := [key for key, entry in entries.items() if not entry["document_id"]]:
            entry_id, text = self.chance.choice(ids), self.text()
            status = self.chance.choice(["approved", "disabled", None])
            edited = await self.home.call("update_knowledge", id=entry_id, text=text, status=status)
            self.acknowledge(entry_id, text, edited["item"]["status"], edited)

    async def forget(self):
        if self.texts:
            entry_id = self.chance.choice(list(self.texts))
            await self.home.call("forget", kind="knowledge", id=entry_id)
            del self.texts[entry_id]
            self.in_force.discard(entry_id)

    async def rate(self):
        if len(self.turns) < 2:
            turn = await self.home.call("record_exchange", "ben", text="Bin day?", reply="Monday.")
            self.turns.append(turn["turn_id"])
        user, turn_id = self.chance.choice(PEOPLE[:2]), self.chance.choice(self.turns)
        comment, rating = self.chance.choice(COMMENTS), self.chance.randint(1, 5)
        await self.home.call(
            "submit_feedback", user, rating=rating, comment=comment, turn_id=turn_id
        )
        await self.home.call("triage_feedback")
        self.comments.setdefault((f"person.{user}", turn_id), set()).update({comment} - {None})

    async def upload(self):
        path, text = self.folder / self.chance.choice(["a.txt", "b.txt"]), self.text()
        path.write_text(text, encoding="utf-8")
        added = await self.home.call("add_knowledge", path=str(path))
        assert added["replaced_version"] or self.files.get(path.name, text) == text
        self.files[path.name] = text

    async def export(self):
        self.exports.append((await self.home.call("export_data"))["data"])

    async def import_(self):
        """Import an old export, with one more note that differs from ours by its case alone."""
        await self.export()
        data = self.chance.choice(self.exports)
        notes = [entry for entry in data["tables"]["knowledge"] if entry["source"] == "service"]
        if notes:
            note = self.chance.choice(notes)
            text = f"{note['text'].swapcase()}{'!' * len(self.exports)}"
            other = note | {"id": f"other{len(self.exports)}", "text": text}
            data = data | {"tables": data["tables"] | {"knowledge": [*notes, other]}}
            self.texts[other["id"]] = text
        await self.home.call("import_data", data=data)

    async def restart(self):
        await self.home.stop()
        self.home.freezer.tick(timedelta(days=self.chance.choice([0, 100, -100, 400])))
        assert await self.home.start()

    async def wait(self):
        await self.home.wait(self.chance.choice([5, 200, 86400]))

    async def entries(self):
        return {item["id"]: item for item in await self.home.records("knowledge", limit=1000)}

    async def check(self):
        entries = await self.entries()
        assert {key: entries.get(key, {}).get("text") for key in self.texts} == self.texts
        assert {entries[key]["status"] for key in self.in_force} <= {"approved"}
        assert set(self.files.items()) <= {(e["file_name"], e["text"]) for e in entries.values()}
        written = {
            (item["person"], item["turn_id"]): {
                *filter(None, [item["comment"], *(item["earlier_comments"] or "").splitlines()])
            }
            for item in await self.home.records("feedback")
        }
        assert written == self.comments


@pytest.mark.parametrize("seed", range(3))
async def test_every_acknowledged_text_is_still_there(home, tmp_path, seed):
    home.hass.config.allowlist_external_dirs = {str(tmp_path)}
    house = Household(home, seed, tmp_path)
    steps = [house.add] * 5 + [house.edit, house.rate] * 3 + [house.upload] * 2
    steps += [house.forget, house.export, house.import_, house.restart, house.wait]
    for step in house.chance.sample(steps * 3, 3 * len(steps)):
        await step()
        await house.check()
