"""Work that runs by itself while the integration is loaded."""

from homeassistant.core import callback

from ..coordinator import LearningCoordinator
from . import inbox, knowledge, recovery, report, triage


@callback
def async_setup_jobs(coordinator: LearningCoordinator) -> None:
    """Start every job. Each ends with the config entry."""
    for job in (knowledge, inbox, recovery, triage, report):
        job.async_setup(coordinator)
