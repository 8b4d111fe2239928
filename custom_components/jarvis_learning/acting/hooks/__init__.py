"""Lets corrections and approved rules act in a pipeline that is not ours."""

from homeassistant.core import callback

from ...observe.core_names import Ability, works
from ...observe.open_turn import OpenTurn
from ...runtime import Runtime
from ..parts import ActingParts
from ..safety import optional
from .claims import SentenceClaims
from .handlers import WrappedHandlers


@callback
def async_setup_hooks(runtime: Runtime, parts: ActingParts) -> None:
    """Follow each turn from its first moment. Unloading leaves no handler and no trigger."""
    claims, handlers = SentenceClaims(parts), WrappedHandlers(parts)

    @callback
    def begin(turn: OpenTurn) -> None:
        with optional("prepare for a sentence"):
            if not runtime.env.settings.acting.enabled:
                handlers.restore()
                return
            if works(Ability.RULES):
                handlers.wrap()  # Here, because an integration may register intents at any time.
            if works(Ability.CORRECTIONS):
                claims.consider(turn)

    for stop in (runtime.observer.began.connect(begin), claims.release_all, handlers.restore):
        runtime.config_entry.async_on_unload(stop)
