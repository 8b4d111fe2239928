"""A sentence about learning: its words, what came before it, and how it is answered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from homeassistant.components import conversation

from ...core.facts import Said
from ...language.sentence import Sentence, parse
from ...language.teaching import Teaching, TeachingWords
from ...language.term import PADDING
from ...learning.rules import Rule
from ...learning.rules.summary import summary
from ..moves import Job
from ..request import Request
from .permission import Permission, permission

_NAMING = PADDING | {"device", "name", "preposition"}


@dataclass(frozen=True, slots=True)
class TeachingTurn:
    """One way to take a request."""

    request: Request
    words: TeachingWords
    said: Teaching
    by_model: bool = False
    """The words are a model's, so nothing is approved or deleted on their strength."""

    @property
    def recent(self) -> Said | None:
        """The speaker's last request, while they are still talking about it."""
        understanding = self.request.understanding
        return understanding.subject if is_recent(self.request, understanding.previous) else None

    @property
    def worked(self) -> tuple[str, ...]:
        """The entities that the recent request went to, without those that it put back."""
        if (recent := self.recent) is None:
            return ()
        entity_ids = [e for action in recent.turn.actions for e in action.entity_ids]
        moved = getattr(recent.turn.agent_work, "moved", ())
        return tuple([e for e in entity_ids if e in moved] or entity_ids)

    def permission(self, *, shared: bool = False) -> Permission:
        """Return what becomes of the speaker's word."""
        allowed = permission(self.request.runtime, self.request.speaker, shared=shared)
        if self.by_model and allowed is not Permission.NOTHING:
            return Permission.AWAITS_APPROVAL
        return allowed

    def parse(self, words: str) -> Sentence:
        """Take some of the words apart."""
        env = self.request.env
        lexicon = env.reader.words.lexicons[self.words.language]
        return parse(words, lexicon, env.house.vocabulary)

    def named_in(self, words: str) -> Sentence | None:
        """Take words apart that name places and devices, and say nothing else."""
        sentence = self.parse(words)
        names_only = all(term.area or term.roles & _NAMING for term in sentence.terms)
        return sentence if names_only and sentence.terms else None

    def say(self, key: str, /, **values: object) -> str:
        """Return one of teaching's phrases."""
        return say(self.request, key, **values)

    def summaries(self, rules: Iterable[Rule]) -> str:
        """Return rules as a person would say them."""
        request, recent = self.request, self.recent
        said = [request.given.text, *([recent.turn.text] if recent else [])]
        return " ".join(summary(request.env, rule, request.language, said) for rule in rules)

    def reply(self, key: str, /, **values: object) -> Job:
        """Return the move that says a phrase and changes nothing."""
        return self.job(self.say(key, **values))

    def job(
        self,
        speech: str,
        change: Callable[[], str | None] | None = None,
        rule_ids: Iterable[str] = (),
    ) -> Job:
        """Return the move that makes a change, which may have something to add to the speech."""
        request = self.request

        async def async_run() -> conversation.ConversationResult:
            request.agent_work.about_learning = True
            more = None
            if change:
                with request.runtime.changing():
                    more = change()
            return request.answer(f"{speech} {more}" if more else speech)

        return Job(async_run=async_run, would_say=speech, rule_ids=tuple(rule_ids))


def say(request: Request, key: str, /, **values: object) -> str:
    """Return one of teaching's phrases."""
    return request.env.phrases.say(f"teaching.{key}", request.language, **values)


def is_recent(request: Request, said: Said | None) -> bool:
    """Tell a turn within the follow-up window."""
    env = request.env
    window = env.settings.response_quality.followup_window_seconds
    return said is not None and env.clock.now() - said.turn.ended <= window
