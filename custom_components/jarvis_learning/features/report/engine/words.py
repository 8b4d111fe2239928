"""The report's phrases in one language."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....devices import NAMED_DOMAINS, domain_in
from ....language.phrasebook import Phrasebook


@dataclass(frozen=True, slots=True)
class Words:
    """Says the phrases of the section `report`."""

    phrases: Phrasebook
    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        """Return a phrase."""
        return self.phrases.say(f"report.{key}", self.language, **values)

    def count(self, key: str, count: int, /, **values: object) -> str:
        """Return a phrase in its singular or its plural wording."""
        one, many = self.phrases.variants(f"report.{key}", self.language, count=count, **values)
        return one if count == 1 else many

    def listed(self, parts: Sequence[str]) -> str:
        """Return "a, b and c"."""
        if len(parts) < 2:
            return "".join(parts)
        return self("and", first=", ".join(parts[:-1]), last=parts[-1])

    def period(self, period: str) -> str:
        """Return "in the evening"."""
        return self(f"period_{period}")

    def devices(self, action_type: str) -> str:
        """Return "for the lights". Other action types are foreign text, and stay unnamed."""
        domain = domain_in(action_type)
        return self(f"for_{domain}") if domain in NAMED_DOMAINS else ""
