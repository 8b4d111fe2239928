"""Households with words of their own."""

from house.simulator.household import Kind
from house.simulator.sayings import SAYINGS_A_HOUSEHOLD
from house.simulator.script import write_script


def test_every_saying_comes_up_in_a_slot_of_its_own():
    script = write_script(1, 28, Kind.SAYINGS)
    assert script == write_script(1, 28, Kind.SAYINGS)
    assert len({wish.saying for wish in script.wishes} - {None}) == SAYINGS_A_HOUSEHOLD
    assert len({(wish.day, wish.second) for wish in script.wishes}) == len(script.wishes)
    assert not any(wish.saying for wish in write_script(1, 28, Kind.NO_HABITS).wishes)
