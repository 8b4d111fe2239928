"""Faults and feature requests: one to-do item for each group, and a link that drafts an issue."""

from collections import Counter
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from ....core.environment import Environment
from ....core.table import Table
from ....language.escaping import inert, one_line, shortened
from .groups import Groups
from .records import Feedback, FeedbackStatus

_LONGEST_URL = 6000
_QUOTE_LENGTHS = (500, 120)


@dataclass(frozen=True, slots=True)
class Task:
    """A to-do item. It holds no name, and no words but an administrator's title."""

    id: str
    summary: str
    description: str
    done: bool


class Backlog:
    """Drawn from the feedback each time, so that it forgets when that does."""

    def __init__(self, env: Environment, table: Table[Feedback], groups: Groups) -> None:
        """Read from this table."""
        self._env = env
        self._table = table
        self._groups = groups

    def members(self) -> dict[str, list[Feedback]]:
        """Return the items on the backlog by their group, oldest first."""
        groups: dict[str, list[Feedback]] = {}
        for item in self._table:
            if item.backlog and item.status in (FeedbackStatus.ACTIONABLE, FeedbackStatus.RESOLVED):
                groups.setdefault(item.group or item.id, []).append(item)
        return groups

    def tasks(self, language: str) -> list[Task]:
        """Return the to-do items. Those that would read the same are told apart by their time."""
        members = self.members()
        tasks = [self._task(group, items, language) for group, items in members.items()]
        alike = Counter(task.summary for task in tasks)
        return [
            replace(task, summary=f"{task.summary} ({self._when(members[task.id][0])})")
            if alike[task.summary] > 1
            else task
            for task in tasks
        ]

    def _when(self, feedback: Feedback) -> str:
        return self._env.clock.local(feedback.time).strftime("%Y-%m-%d %H:%M:%S")

    def issue_url(self, feedback: Feedback, language: str) -> str | None:
        """Return a link to GitHub's form for a new issue. Nothing is sent until it is opened."""
        repository = self._env.settings.feedback.github_repository
        if not (repository and feedback.backlog):
            return None
        for length in _QUOTE_LENGTHS:
            form = {
                "title": self._summary(feedback, language, area=False),
                "body": self._body(feedback, language, length),
            }
            url = f"https://github.com/{repository}/issues/new?{urlencode(form, quote_via=quote)}"
            if len(url) <= _LONGEST_URL:
                break
        return url

    def _task(self, group: str, items: list[Feedback], language: str) -> Task:
        say, first = self._env.phrases.say, items[0]
        description = say(
            "feedback.task",
            language,
            count=len(items),
            urgency=say(f"feedback.urgency_{self._groups.urgency(items[-1]) or 'low'}", language),
            date=self._env.clock.local(first.time).date().isoformat(),
            id=first.id,
        )
        done = all(item.status is FeedbackStatus.RESOLVED for item in items)
        named = next((item for item in items if item.title), first)
        return Task(group, self._summary(named, language, area=True), description, done)

    def _summary(self, feedback: Feedback, language: str, *, area: bool) -> str:
        say = self._env.phrases.say
        named = f"subject_{feedback.subject}" in self._env.phrases.keys_in("feedback")
        subject = feedback.subject if named else "general"
        about = [say(f"feedback.subject_{subject}", language)]
        if area and feedback.topic and (name := self._env.house.area_name(feedback.topic)):
            about.append(inert(name))
        kind = "fault" if feedback.fault else "wish"
        return say(f"feedback.summary_{kind}", language, about=feedback.title or ", ".join(about))

    def _body(self, feedback: Feedback, language: str, length: int) -> str:
        say = self._env.phrases.say
        texts = {
            "comment": feedback.comment,
            "text": feedback.text,
            "reply": feedback.reply,
            "failure": feedback.failure,
        }
        parts = [
            f"**{say(f'feedback.issue_{name}', language)}**\n```text\n{_fenced(text, length)}\n```"
            for name, text in texts.items()
            if text
        ]
        return "\n\n".join([say("feedback.issue_intro", language), *parts])


def _fenced(text: str, length: int) -> str:
    """Return a text with its signs, as one line that cannot close a code block."""
    return shortened(one_line(text), length).replace("```", "` ` `")
