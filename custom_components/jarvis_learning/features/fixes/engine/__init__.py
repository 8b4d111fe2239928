"""The fix-it inbox: failed requests, grouped, with what would make them work."""

from .inbox import FixInbox
from .records import Edit, FailedRequest, Fix, FixStatus, Problem
from .suggestions import Suggestion

__all__ = ["Edit", "FailedRequest", "Fix", "FixInbox", "FixStatus", "Problem", "Suggestion"]
