"""The weekly report."""

from ..coordinator import LearningCoordinator


def async_setup(coordinator: LearningCoordinator) -> None:
    """Start the job. It ends through `coordinator.config_entry.async_on_unload`."""
