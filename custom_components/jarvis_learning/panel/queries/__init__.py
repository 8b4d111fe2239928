"""What the views read beyond the services. Each is a `Service`, under the same access rule."""

from ...api.request import Service
from ...features.feedback import queries as feedback
from ...features.knowledge import queries as knowledge
from ...features.outcomes import queries as activity
from ...features.rules import queries as learned
from . import overview, status

QUERIES: dict[str, Service] = {
    query.name: query
    for view in (status, overview, activity, learned, feedback, knowledge)
    for query in view.QUERIES
}
