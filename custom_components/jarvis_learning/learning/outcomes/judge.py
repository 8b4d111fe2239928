"""Reads a pending observation and says what the devices show. In doubt, it is not a person."""

from collections import Counter
from dataclasses import replace

from ...core.facts import OriginKind, Target
from ...devices import ANY_VALUE, ATTRIBUTES, DeviceState, aspect_of
from ...devices.aspects import as_number, distance, fulfils, is_exactly, is_near
from .follower import Follower
from .records import Finding, Reason, Report, Track, Watch

_LONGEST_SETTLING = 3.0
_SETTLING_SHARE = 1 / 30
_UNDONE_SHARE = 0.8
_STOPPED_SHORT = 15
# A device that is back on the network takes this long to report all of its state.
_RECOVERY = 10
_TAKEOVERS = {
    OriginKind.AUTOMATION: Reason.AUTOMATION,
    OriginKind.SUPERSEDED: Reason.SUPERSEDED,
    OriginKind.UNSEEN: Reason.UNOBSERVABLE,
}
# Of entities that disagree and that no person touched, the first of these speaks for the action.
_PRECEDENCE = (
    Reason.ROUTINE,
    Reason.SOMEONE_ELSE,
    Reason.SUPERSEDED,
    Reason.AUTOMATION,
    Reason.KEPT,
    Reason.NO_EFFECT,
    Reason.UNAVAILABLE,
    Reason.NO_CHANGE,
    Reason.UNOBSERVABLE,
)


def judge(watch: Watch) -> Finding:
    """Return the finding for the whole action."""
    findings = [judge_track(track, watch) for track in watch.tracks]
    counts = Counter(finding.reason for finding in findings)
    by_hand = [f for f in findings if f.reason in (Reason.UNDONE, Reason.ADJUSTED)]
    if not by_hand:
        first = min(findings, key=lambda finding: _PRECEDENCE.index(finding.reason))
        return first if first.reason is not Reason.KEPT else replace(first, settled=False)
    if counts[Reason.UNDONE] >= _UNDONE_SHARE * (len(by_hand) + counts[Reason.KEPT]):
        return min((f for f in by_hand if f.reason is Reason.UNDONE), key=lambda f: f.after)
    latest = max(by_hand, key=lambda finding: (finding.attribute is not None, finding.after))
    return replace(latest, reason=Reason.ADJUSTED)


def judge_track(track: Track, watch: Watch) -> Finding:
    """Return the finding for one entity."""
    target = track.target
    follower = Follower(target, min(_LONGEST_SETTLING, watch.window * _SETTLING_SHARE))
    finding = (
        _nothing_to_watch(target)
        or _departure(track, follower, watch.speaker)
        or _undisturbed(track, follower, watch.window)
    )
    return replace(finding, entity_id=target.entity_id, values=follower.values)


def _nothing_to_watch(target: Target) -> Finding | None:
    if target.before is None:
        return Finding(Reason.UNAVAILABLE)
    if not target.wanted:
        return Finding(Reason.UNOBSERVABLE)
    before = target.before
    if all(is_exactly(aspect, before.get(aspect), v) for aspect, v in target.wanted.items()):
        return Finding(Reason.NO_CHANGE)
    return None


def _departure(track: Track, follower: Follower, speaker: str | None) -> Finding | None:
    """Return how the entity came to be other than it was set, if it is."""
    finding: Finding | None = None
    last: DeviceState | None = track.target.before
    away, recovered_at = False, 0.0
    for report in track.reports:
        previous, last = last, report.setting
        if away and report.setting:
            recovered_at = report.after + _RECOVERY
        away = not report.setting
        if not report.setting:  # Unavailable, or in no known state.
            continue
        takeover = _takeover(report, speaker, returning=not previous or report.after < recovered_at)
        asked_again = report.origin.kind is OriginKind.ASSISTANT
        closes = takeover or (asked_again and finding and finding.reason is Reason.UNDONE)
        if finding and closes and _differs(previous, report.setting, follower.aspects):
            return finding  # What a person did stands, whatever comes after.
        departed = follower.departures(report)
        if asked_again and not follower.reached and not departed:
            return Finding(Reason.SUPERSEDED)
        if not departed or _track_ended(report, departed):
            finding = None
        elif takeover:
            return finding or takeover
        else:
            finding = _by_hand(track.target, report, departed, finding)
            if asked_again:
                break  # From here on, the later action answers for this entity.
    return finding


def _takeover(report: Report, speaker: str | None, *, returning: bool) -> Finding | None:
    """Return the neutral finding for a report that is not the speaker's doing."""
    origin = report.origin
    if origin.kind in _TAKEOVERS:
        return Finding(_TAKEOVERS[origin.kind], automation=origin.automation)
    if speaker and origin.who and origin.who != speaker:
        return Finding(Reason.SOMEONE_ELSE)
    if returning and origin.kind is OriginKind.DEVICE:
        return Finding(Reason.UNAVAILABLE)
    return None


def _differs(old: DeviceState | None, new: DeviceState, aspects: tuple[str, ...]) -> bool:
    watched = (aspect for aspect in aspects if not aspect_of(aspect).drifts)
    return not old or any(old.get(aspect) != new.get(aspect) for aspect in watched)


def _track_ended(report: Report, departed: list[str]) -> bool:
    idle = report.setting is not None and report.setting.get("idle") is True
    return idle and departed == ["playing"] and report.origin.kind is OriginKind.DEVICE


def _by_hand(
    target: Target, report: Report, departed: list[str], earlier: Finding | None
) -> Finding:
    setting, before = report.setting or {}, target.before or {}
    if report.origin.kind is OriginKind.DEVICE and all(
        setting[aspect] is aspect_of(aspect).resting for aspect in departed
    ):
        return Finding(Reason.ROUTINE)
    if _is_back(setting, before, departed):
        again = earlier is not None and earlier.reason is Reason.UNDONE
        return Finding(Reason.UNDONE, after=earlier.after if earlier and again else report.after)
    if "power" not in departed or setting["power"]:
        for attribute in ATTRIBUTES:
            if attribute in departed and (value := as_number(setting[attribute])) is not None:
                return Finding(
                    Reason.ADJUSTED, True, report.after, attribute=attribute, value=value
                )
    return Finding(Reason.ADJUSTED, after=report.after)


def _is_back(setting: DeviceState, before: DeviceState, departed: list[str]) -> bool:
    if "power" in departed:
        return setting["power"] == before.get("power", setting["power"])
    if not before:  # Nobody saw it before, so only a switch can be known to be back.
        return all(isinstance(setting[aspect], bool) for aspect in departed)
    was_switched = "power" in before and before["power"] != setting.get("power")
    return not was_switched and all(is_near(a, setting[a], before.get(a)) for a in departed)


def _undisturbed(track: Track, follower: Follower, window: float) -> Finding:
    target, last = track.target, track.reports[-1] if track.reports else None
    if last and not last.setting:
        unseen = last.origin.kind is OriginKind.UNSEEN
        return Finding(Reason.UNOBSERVABLE if unseen else Reason.UNAVAILABLE, settled=False)
    missing = [a for a in target.wanted if a in follower.seen and a not in follower.reached]
    if follower.reached and not missing:
        return Finding(Reason.KEPT, settled=False)
    if last is None and fulfils(target.before or {}, target.wanted):
        return Finding(Reason.NO_CHANGE, settled=False)
    if last and missing and all(_moved(target, follower, aspect) for aspect in missing):
        return _stopped_short(target, last, window) or Finding(Reason.KEPT, settled=False)
    if last and last.setting and last.setting.get("moving"):
        return Finding(Reason.KEPT, settled=False)
    unseen = any(report.origin.kind is OriginKind.UNSEEN for report in track.reports)
    unknowable = unseen or not missing or ANY_VALUE in target.wanted.values()
    return Finding(Reason.UNOBSERVABLE if unknowable else Reason.NO_EFFECT, settled=False)


def _moved(target: Target, follower: Follower, aspect: str) -> bool:
    before = (target.before or {}).get(aspect)
    return aspect in follower.held and before is not None and follower.held[aspect] != before


def _stopped_short(target: Target, last: Report, window: float) -> Finding | None:
    """Tell a cover that was stopped at the wall from one that is slow or a little off."""
    setting = last.setting or {}
    position = as_number(setting.get("position"))
    if position is None or setting.get("moving") or last.after > window / 2:
        return None
    if distance("position", position, target.wanted.get("position", position)) < _STOPPED_SHORT:
        return None
    return Finding(Reason.ADJUSTED, False, last.after, attribute="position", value=position)
