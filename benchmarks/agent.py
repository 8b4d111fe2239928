"""Times the turns that `cost` leaves out: those that rules complete, and the Jarvis agent's."""

import logging

from .cost.clock import move_the_time_of_day

# isort: split
from homeassistant.const import __version__

from custom_components.jarvis_learning.const import AGENT_ID

from .cost.turns import BEDROOM, COMMANDS, Turn, compare, two_houses

ROUNDS = 80
BY_RULES = Turn("turn on the light", at="kitchen", lights="bedroom_light")
QUESTION = Turn("is the desk lamp on")
# What is said without the integration, and what is said with it to the same end.
CASES = {
    "A question": ([QUESTION], [QUESTION]),
    "A command that two rules complete": ([BEDROOM], [BY_RULES]),
    "The Jarvis agent, a command": (COMMANDS, [t._replace(agent=AGENT_ID) for t in COMMANDS]),
    "The Jarvis agent, two rules": ([BEDROOM], [BY_RULES._replace(agent=AGENT_ID)]),
}


def main() -> None:
    """Print one line for each kind of turn."""
    print(f"Home Assistant {__version__}; median CPU time until the reply, without us and with us")
    with two_houses(30) as (bare, ours):
        ours.run(ours.add_pipeline(AGENT_ID))
        for name, (plain, own) in CASES.items():
            alone, with_us = (c.reply for c in compare((bare, plain), (ours, own), rounds=ROUNDS))
            times = f"{alone * 1000:6.2f} ms{with_us * 1000:7.2f} ms"
            print(f"  {name:36}{times}{with_us / alone:7.2f} times")


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    move_the_time_of_day()
    main()
