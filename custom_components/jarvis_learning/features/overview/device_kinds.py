"""What the panel's rule form offers: the kinds of device, and the values that Assist can set."""

from typing import Any

from ...devices import ATTRIBUTES, DOMAINS, action_type_for


def device_kinds() -> list[dict[str, Any]]:
    """Return each kind that people name and that a rule may be about."""
    return [
        {
            "action_type": action_type_for(domain),
            "attributes": [
                name
                for name, control in entry.aspects.items()
                if name in ATTRIBUTES and control.set_by
            ],
        }
        for domain, entry in DOMAINS.items()
        if entry.named and entry.intent_names and not entry.guarded
    ]
