"""Marks history that no real household made."""

from dataclasses import dataclass

from .ledger import Ledger
from .record import Record
from .table import Role, Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation(Record):
    """What happened before `time` was simulated. The mark travels with an export."""


def simulation_table(ledger: Ledger) -> Table[Simulation]:
    """Create the table. Forgetting everything removes the mark with the history."""
    return ledger.table("simulation", Simulation, role=Role.SUMMARY, limit=1)
