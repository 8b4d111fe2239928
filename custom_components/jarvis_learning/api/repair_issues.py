"""How a feature says which repair issues should exist, and what keeps Home Assistant in step."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
import re

from homeassistant.components.repairs import RepairsFlow
from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..runtime import SETTINGS, Find, Runtime

_MARKDOWN = re.compile(r"([\\`*_\[\]<>#|~&]|(?<=\w):(?=//)|(?<=www)\.|@)")


@dataclass(frozen=True, slots=True)
class Issue:
    """One issue of a source. Placeholders are escaped, so they show as text and not as Markdown."""

    key: str
    placeholders: Mapping[str, str | list[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueSource[T]:
    """A kind of issue. Issues that `find` no longer returns are deleted."""

    translation_key: str
    """Also the start of each issue's id, which is `<translation_key>_<key>`."""
    topics: frozenset[str]
    """The tables, or other topics, whose changes make `find` run."""
    find: Callable[[Runtime, T], Iterable[Issue]]
    fix: Callable[[Runtime, T, str], Awaitable[None]] | None = None
    """Carries out the issue with this key, after one confirmation (the step `confirm`)."""
    flow: Callable[[Find[T], str], RepairsFlow] | None = None
    """Makes the flow for the issue with this key, where one confirmation is not enough."""


@callback
def async_follow_issues[T](runtime: Runtime, parts: T, source: IssueSource[T]) -> None:
    """Raise and clear a source's issues until the config entry unloads."""
    hass, kind = runtime.hass, source.translation_key
    # The registry remembers issues from before a reload, and which of them were ignored.
    shown: dict[str, Issue | None] = {
        issue_id: None
        for (domain, issue_id), entry in ir.async_get(hass).issues.items()
        if domain == DOMAIN and entry.translation_key == kind
    }

    @callback
    def show() -> None:
        wanted = {f"{kind}_{issue.key}": issue for issue in source.find(runtime, parts)}
        for issue_id in shown.keys() - wanted.keys():
            ir.async_delete_issue(hass, DOMAIN, issue_id)
            del shown[issue_id]
        for issue_id, issue in wanted.items():
            if shown.get(issue_id) != issue:
                shown[issue_id] = issue
                ir.async_create_issue(
                    hass,
                    DOMAIN,
                    issue_id,
                    data={"source": kind, "key": issue.key},
                    is_fixable=bool(source.fix or source.flow),
                    severity=ir.IssueSeverity.WARNING,
                    translation_key=kind,
                    translation_placeholders={
                        k: _as_text(v) for k, v in issue.placeholders.items()
                    },
                )

    @callback
    def update() -> None:
        if SETTINGS in runtime.data or not source.topics.isdisjoint(runtime.data):
            show()

    show()
    runtime.config_entry.async_on_unload(runtime.async_add_listener(update))


def _as_text(value: str | list[str]) -> str:
    if isinstance(value, list):
        return "\n".join(f"- {_as_text(line)}" for line in value) or "–"
    return _MARKDOWN.sub(r"\\\1", " ".join(value.split()))
