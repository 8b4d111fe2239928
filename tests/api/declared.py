"""The services and commands that the features declare."""

from custom_components.jarvis_learning.feature_list import FEATURES

SERVICES = {service.name: service for feature in FEATURES for service in feature.services}
QUERIES = {query.command: query for feature in FEATURES for query in feature.queries}
SERVICE_OF_COMMAND = {one.command: one.name for one in SERVICES.values() if one.command}
