"""The names of one house."""

from collections.abc import Iterable

from .readings import NamedArea, NamedEntity, NameMatch
from .text import fold, text_similarity


class Vocabulary:
    """The names of one house."""

    def __init__(
        self, areas: Iterable[NamedArea], entities: Iterable[NamedEntity]
    ) -> None:
        """Index the names."""
        self.names = [
            *(NameMatch("area", a.id, n, 1, True) for a in areas for n in a.names),
            *(
                NameMatch("entity", e.entity_id, n, 1, e.exposed)
                for e in entities
                for n in e.names
            ),
        ]

    def nearest(
        self,
        words: str,
        *,
        limit: int = 3,
        domain: str | None = None,
        exposed_only: bool = False,
    ) -> list[NameMatch]:
        """Return the names most like the words, best first."""
        found = [
            NameMatch(m.kind, m.id, m.name, score, m.exposed)
            for m in self.names
            if (score := text_similarity(fold(words), fold(m.name))) > 0.3
            and (m.exposed or not exposed_only)
            and (domain is None or m.id.startswith(f"{domain}."))
        ]
        return sorted(found, key=lambda match: -match.score)[:limit]
