"""Export and import of all tables. Only `snapshot` and `store` touch the ledger's records."""

from .export import FORMAT, BadExport, Export, as_export, read_export
from .merging import Snapshot, kept_documents, merge, portable_tables, snapshot, store
from .people import Identity, match_people

__all__ = [
    "FORMAT",
    "BadExport",
    "Export",
    "Identity",
    "Snapshot",
    "as_export",
    "kept_documents",
    "match_people",
    "merge",
    "portable_tables",
    "read_export",
    "snapshot",
    "store",
]
