"""Keeps Home Assistant's repair issues in step with what was learned."""

import re

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir

from ..acting.agent import issues as agent
from ..const import DOMAIN
from ..coordinator import SETTINGS, LearningCoordinator
from ..features.fixes import issues as conversation
from ..features.rules import issues as learning
from ..features.thresholds import issues as thresholds
from .issue_source import Issue, IssueSource

SOURCES = {
    source.translation_key: source
    for feature in (learning, conversation, agent, thresholds)
    for source in feature.SOURCES
}

_MARKDOWN = re.compile(r"([\\`*_\[\]<>#|~&]|(?<=\w):(?=//)|(?<=www)\.|@)")


@callback
def async_setup_issues(coordinator: LearningCoordinator) -> None:
    """Raise and clear issues until the config entry unloads."""
    shown: dict[str, dict[str, Issue]] = {key: {} for key in SOURCES}

    @callback
    def update(*, everything: bool = False) -> None:
        changed = coordinator.data
        for key, source in SOURCES.items():
            if everything or SETTINGS in changed or not source.topics.isdisjoint(changed):
                shown[key] = _show(coordinator, source, shown[key])

    update(everything=True)
    # The registry remembers issues from before a reload, and which of them were ignored.
    current = {issue_id for issues in shown.values() for issue_id in issues}
    for (domain, issue_id), entry in list(ir.async_get(coordinator.hass).issues.items()):
        if domain == DOMAIN and entry.translation_key in SOURCES and issue_id not in current:
            ir.async_delete_issue(coordinator.hass, DOMAIN, issue_id)
    coordinator.config_entry.async_on_unload(coordinator.async_add_listener(update))


def _show(
    coordinator: LearningCoordinator, source: IssueSource, before: dict[str, Issue]
) -> dict[str, Issue]:
    wanted = {f"{source.translation_key}_{issue.key}": issue for issue in source.find(coordinator)}
    for issue_id in before.keys() - wanted.keys():
        ir.async_delete_issue(coordinator.hass, DOMAIN, issue_id)
    for issue_id, issue in wanted.items():
        if before.get(issue_id) != issue:
            ir.async_create_issue(
                coordinator.hass,
                DOMAIN,
                issue_id,
                data={"source": source.translation_key, "key": issue.key},
                is_fixable=bool(source.fix or source.flow),
                severity=source.severity,
                translation_key=source.translation_key,
                translation_placeholders={k: _as_text(v) for k, v in issue.placeholders.items()},
            )
    return wanted


def _as_text(value: str) -> str:
    return _MARKDOWN.sub(r"\\\1", " ".join(value.split()))
