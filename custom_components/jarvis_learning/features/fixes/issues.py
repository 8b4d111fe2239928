"""Repair issues for sentences that keep failing and devices that do not follow."""

from collections.abc import Iterator

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.exceptions import ServiceValidationError

from ...api.repair_issues import Issue, IssueSource
from ...language.escaping import inert
from ...runtime import Find, Runtime
from .applying import async_apply
from .engine import FixInbox, FixStatus, Problem, Suggestion

_FAILURES_FOR_A_FIX = 2
_FAILURES_OF_A_DEVICE = 3
_ROWS_CONSIDERED = 20
_INBOX = frozenset({"fixes", "fix_decisions", "mitigations"})


def _clear_fixes(runtime: Runtime, inbox: FixInbox) -> Iterator[Issue]:
    """Every user can list issues, so the failed words are shown only in the flow."""
    for fix in inbox.open(at_least=_FAILURES_FOR_A_FIX)[:_ROWS_CONSIDERED]:
        suggestion = inbox.suggestion(fix)
        if suggestion and suggestion.clear and (fix.text or suggestion.kind == "expose"):
            yield Issue(fix.id, {"name": suggestion.name, "count": str(fix.count)})


def _unmoved_devices(runtime: Runtime, inbox: FixInbox) -> Iterator[Issue]:
    for fix in inbox.open(at_least=_FAILURES_OF_A_DEVICE):
        if fix.problem is Problem.NO_EFFECT and (entity_id := fix.entity_id):
            name = runtime.house.entity_name(entity_id) or entity_id
            if not runtime.env.excludes_entity(entity_id):
                yield Issue(fix.id, {"name": name, "entity_id": entity_id, "count": str(fix.count)})


class ApplyFixFlow(RepairsFlow):
    """Shows the failed sentence, and applies the suggestion that was shown with it."""

    def __init__(self, find: Find[FixInbox], fix_id: str) -> None:
        """Remember the row."""
        self._find = find
        self._fix_id = fix_id
        self._shown: Suggestion | None = None

    async def async_step_init(self, user_input: dict[str, str] | None = None) -> RepairsFlowResult:
        """Start with the confirmation."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        """Ask once, then apply."""
        try:
            runtime, inbox = self._find(self.hass)
        except ServiceValidationError:
            return self.async_abort(reason="outdated")
        if user_input is None or self._shown is None:
            return await self._async_ask(runtime, inbox)
        try:
            await async_apply(
                runtime, inbox, self._fix_id, entity_id=self._shown.entity_id, area=self._shown.area
            )
        except ServiceValidationError:
            return self.async_abort(reason="no_alias_helps")
        return self.async_create_entry(data={})

    async def _async_ask(self, runtime: Runtime, inbox: FixInbox) -> RepairsFlowResult:
        await runtime.house.async_refresh()
        fix = inbox.rows.get(self._fix_id)
        suggestion = inbox.suggestion(fix) if fix and fix.status is FixStatus.OPEN else None
        if not (fix and suggestion and suggestion.clear):
            runtime.publish("fixes")
            return self.async_abort(reason="outdated")
        self._shown = suggestion
        language = runtime.house.language
        change = runtime.env.phrases.say(f"fixes.will_{suggestion.kind}", language)
        # The texts show these as code, and `inert` leaves no backtick in them.
        foreign = {"text": inert(fix.text or "…", 200), "name": inert(suggestion.name, 80)}
        return self.async_show_form(
            step_id="confirm",
            description_placeholders={**foreign, "count": str(fix.count), "change": change},
        )


SOURCES = (
    IssueSource(translation_key="fix", topics=_INBOX, find=_clear_fixes, flow=ApplyFixFlow),
    IssueSource(translation_key="no_effect", topics=_INBOX, find=_unmoved_devices),
)
