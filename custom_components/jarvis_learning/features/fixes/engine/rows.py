"""Keeps failed requests in rows, and each row's status."""

from dataclasses import replace

from ....core.environment import Environment
from ....core.record import DAY
from ....core.table import Role
from ....language import fold
from .records import Decision, Edit, FailedRequest, Fix, FixStatus

_MOST_REQUESTS = 1000
_MOST_DECISIONS = 500


class Rows:
    """Each request is its speaker's own record; rows exist only in this index."""

    def __init__(self, env: Environment) -> None:
        """Create the tables."""
        self._env = env
        ledger = env.ledger
        self.requests = ledger.table("fixes", FailedRequest, limit=_MOST_REQUESTS, max_age=90 * DAY)
        self.decisions = ledger.table(
            "fix_decisions", Decision, role=Role.SUMMARY, limit=_MOST_DECISIONS
        )
        self._members: dict[str, dict[str, None]] = {}
        self._by_signature: dict[tuple[str | None, ...], str] = {}
        self._by_sentence: dict[str, str] = {}
        self.requests.changed.connect(self._follow)
        self.requests.evicted.connect(self._evicted)
        env.forgotten.connect(self._drop_forgotten)
        ledger.restored.connect(self._index)
        env.reconfigured.connect(self._index)

    def file(self, request: FailedRequest) -> None:
        """Add a request to the row of its like, which opens again unless it was dismissed."""
        if not self._env.settings.privacy.store_transcripts:
            request = replace(request, gist=None)
        fix_id = self.find(request.signature) or request.fix_id
        self.requests.put(replace(request, fix_id=fix_id))
        if self.status(fix_id) in (FixStatus.APPLIED, FixStatus.RESOLVED):
            self.set_status(fix_id, FixStatus.OPEN)

    def find(self, signature: tuple[str | None, ...]) -> str | None:
        """Return the row for a signature."""
        fix_id = self._by_signature.get(signature)
        return fix_id if fix_id in self._members else None

    def with_sentence(self, key: str) -> str | None:
        """Return the row that holds a folded sentence."""
        fix_id = self._by_sentence.get(key)
        return fix_id if fix_id in self._members else None

    def saying(self, key: str) -> list[FailedRequest]:
        """Return the requests with a folded sentence."""
        members = self.members(self.with_sentence(key) or "")
        return [request for request in members if fold(request.text or "") == key]

    def rule_out_offer(self, key: str) -> None:
        """Never offer to learn a folded sentence."""
        for request in self.saying(key):
            self.requests.put(replace(request, may_offer=False))

    def ids(self, status: FixStatus | None = None) -> list[str]:
        """Return the ids of the rows with a status, or of all."""
        return [fix_id for fix_id in self._members if status in (None, self.status(fix_id))]

    def size(self, fix_id: str) -> int:
        """Return how many requests a row holds, settled ones included."""
        return len(self._members.get(fix_id, ()))

    def get(self, fix_id: str, person: str | None = None) -> Fix | None:
        """Return a row with everyone's requests, or with one person's."""
        decision = self.decisions.get(fix_id)
        status = self.status(fix_id)
        after = decision.settled_id if decision and status is not FixStatus.APPLIED else ""
        requests = tuple(r for r in self.members(fix_id, person) if r.id > after)
        return Fix(fix_id, status, requests) if requests else None

    def members(self, fix_id: str, person: str | None = None) -> list[FailedRequest]:
        """Return all requests of a row, or one person's."""
        found = map(self.requests.get, self._members.get(fix_id, ()))
        return [request for request in found if request and person in (None, request.person)]

    def status(self, fix_id: str) -> FixStatus:
        """Return where a row stands."""
        if (decision := self.decisions.get(fix_id)) is None:
            return FixStatus.OPEN
        # What reopened it may have been forgotten since.
        settled = decision.edits and max(self._members.get(fix_id, ("",))) <= decision.settled_id
        reopened = decision.status in (FixStatus.OPEN, FixStatus.RESOLVED)
        return FixStatus.APPLIED if settled and reopened else decision.status

    def set_status(self, fix_id: str, status: FixStatus) -> None:
        """Move a row, keeping what was done for it."""
        decision = replace(self._decision(fix_id), status=status)
        if status is FixStatus.OPEN and not decision.edits:
            self.decisions.remove(fix_id)
        else:
            self.decisions.put(decision, renew=True)

    def note_edit(self, fix_id: str, edit: Edit) -> None:
        """Close a row with what was changed for it."""
        decision = self._decision(fix_id)
        last = max(self._members.get(fix_id, ()), default="")
        edits = (*decision.edits, edit)
        applied = replace(decision, status=FixStatus.APPLIED, edits=edits, settled_id=last)
        self.decisions.put(applied, renew=True)

    def _decision(self, fix_id: str) -> Decision:
        now = self._env.clock.now()
        old = self.decisions.get(fix_id)
        return (
            replace(old, time=now) if old else Decision(id=fix_id, time=now, status=FixStatus.OPEN)
        )

    def _follow(self, old: FailedRequest | None, new: FailedRequest | None) -> None:
        if new:
            self._add(new)
        elif old and self._remove(old):
            self.decisions.remove(old.fix_id)

    def _evicted(self, request: FailedRequest) -> None:
        decision = self.decisions.get(request.fix_id)
        if (
            self._remove(request) and decision and not decision.edits
        ):  # An edit can still be undone.
            self.decisions.remove(decision.id)

    def _add(self, request: FailedRequest) -> None:
        self._members.setdefault(request.fix_id, {})[request.id] = None
        if self.find(request.signature) is None:
            self._by_signature[request.signature] = request.fix_id
        if request.text:
            self._by_sentence[fold(request.text)] = request.fix_id

    def _remove(self, request: FailedRequest) -> bool:
        """Take a request out of the index, and return whether it was its row's last."""
        members = self._members.get(request.fix_id, {})
        members.pop(request.id, None)
        if members:
            if len(self._by_sentence) > 2 * _MOST_REQUESTS:
                self._index()
            return False
        self._members.pop(request.fix_id, None)
        if self._by_signature.get(request.signature) == request.fix_id:
            del self._by_signature[request.signature]
        self._by_sentence.pop(fold(request.text or ""), None)
        return True

    def _index(self) -> None:
        self._members, self._by_signature, self._by_sentence = {}, {}, {}
        for request in self.requests:
            self._add(request)

    def _drop_forgotten(self) -> None:
        before = set(self._members)
        self._index()
        for fix_id in before - self._members.keys():
            self.decisions.remove(fix_id)
