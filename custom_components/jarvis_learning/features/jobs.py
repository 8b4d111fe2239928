"""Work that runs by itself while the integration is loaded."""

from homeassistant.core import callback

from ..coordinator import LearningCoordinator
from .errors import jobs as recovery
from .feedback import jobs as triage
from .fixes import jobs as inbox
from .knowledge import jobs as knowledge
from .report import jobs as report


@callback
def async_setup_jobs(coordinator: LearningCoordinator) -> None:
    """Start every job. Each ends with the config entry."""
    for job in (knowledge, inbox, recovery, triage, report):
        job.async_setup(coordinator)
