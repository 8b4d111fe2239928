"""What the views read beyond the services. Each is a `Service`, under the same access rule."""

from ...services.base import Service
from . import activity, feedback, knowledge, learned, overview, status

QUERIES: dict[str, Service] = {
    query.name: query
    for view in (status, overview, activity, learned, feedback, knowledge)
    for query in view.QUERIES
}
