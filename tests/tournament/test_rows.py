"""What a row keeps of its game."""

from array import array
from types import SimpleNamespace

import pytest

from mtg_env.language.terms import Zone
from mtg_env.tournament.running.drawing import Draws
from mtg_env.tournament.storage.rows import packed, unpacked


@pytest.mark.parametrize(
    ("log", "size"),
    [([], 1), ([0, 255, 0, 7], 5), ([0, 256], 17), ([3, -2, 1, 0], 33), ([2**56], 9)],
)
def test_answers_take_a_byte_each_if_all_fit(log, size):
    answers = packed(array("q", log).tobytes())
    assert (unpacked(answers), len(answers)) == (log, size)


def after(path):
    """A state in which the card with id 1 has gone from its library through these zones."""
    zones = [Zone.NOWHERE, Zone.LIBRARY, *(getattr(Zone, name) for name in path.split())]
    successors = array("i", [0, *range(2, len(zones)), 0])
    objects = [SimpleNamespace(zone=zone) for zone in zones]
    return SimpleNamespace(objects=objects, successors=successors)


def test_a_card_is_drawn_if_it_reaches_the_hand_from_the_library_and_is_not_put_back():
    paths = {
        "": False,
        "HAND": True,
        "HAND STACK GRAVEYARD": True,
        "HAND LIBRARY": False,
        "HAND LIBRARY HAND": True,
        "LIBRARY LIBRARY HAND": True,
        "BATTLEFIELD HAND": False,
        "HAND BATTLEFIELD LIBRARY": True,
    }
    draws = Draws([-1, 9], 2)
    for path in paths:
        draws.note(after(path))
    assert draws.drawn() == [b"\0\2" if is_drawn else b"\0\0" for is_drawn in paths.values()]
