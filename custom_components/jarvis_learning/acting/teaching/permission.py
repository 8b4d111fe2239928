"""Says what a speaker may teach, approve and forget by voice, and for whom."""

from enum import Enum, auto

from homeassistant.util.async_ import create_eager_task

from ...core.facts import Speaker
from ...core.settings import VoiceApproval
from ...runtime import Runtime


class Permission(Enum):
    """What becomes of a speaker's word."""

    OWN = auto()
    """It holds at once, for this person."""
    HOUSEHOLD = auto()
    """It holds at once, for everyone."""
    AWAITS_APPROVAL = auto()
    """It is the household's, and an administrator has to approve it."""
    NOTHING = auto()
    """Learning is off, or this person is excluded."""


def permission(runtime: Runtime, speaker: Speaker, *, shared: bool = False) -> Permission:
    """Return what a speaker may do. `shared` asks about a name, or a rule of the household."""
    env = runtime.env
    if not env.may_record(speaker.person):
        return Permission.NOTHING
    if speaker.person and not shared:
        return Permission.OWN
    who = env.settings.acting.voice_approval
    if who == VoiceApproval.EVERYONE or (
        who == VoiceApproval.ADMINISTRATORS and _is_admin(runtime, speaker.user_id)
    ):
        return Permission.HOUSEHOLD
    return Permission.AWAITS_APPROVAL


def _is_admin(runtime: Runtime, user_id: str | None) -> bool:
    """Only a user counts: anyone can speak at a satellite that is assigned to a person."""
    if user_id is None:
        return False
    # It is a coroutine that waits for nothing.
    found = create_eager_task(runtime.hass.auth.async_get_user(user_id), loop=runtime.hass.loop)
    return not found.cancel() and (user := found.result()) is not None and user.is_admin
