"""Each threshold with its limits."""

from typing import Any

from ...api.query_fields import query
from ...api.request import Request, Response
from .engine import LIMITS, Threshold, Thresholds
from .parts import ThresholdParts


async def _thresholds(request: Request, parts: ThresholdParts) -> Response:
    return {
        "enabled": request.env.settings.adaptive_thresholds.enabled,
        "items": [_threshold(parts.thresholds, threshold) for threshold in Threshold],
    }


def _threshold(thresholds: Thresholds, threshold: Threshold) -> dict[str, Any]:
    limits = LIMITS[threshold]
    value, decided = thresholds.value(threshold), thresholds.decisions.get(threshold)
    return {
        "threshold": threshold.value,
        "value": value,
        "default": limits.default,
        "lowest": limits.lowest,
        "highest": limits.highest,
        "can_roll_back": value != limits.default or bool(decided and decided.values),
    }


QUERIES = (query("threshold/list", _thresholds),)
