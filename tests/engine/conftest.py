import pytest
from observed import put

from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import Step, Zone
from mtg_env.matches import FORMATS
from mtg_env.state.match import Board, Match


def _table(format, *placed, lives=(20,) * 4, commanders=(), step=Step.MAIN1):
    seats = range(len(lives))
    libraries = [put("Wastes", seat, Zone.LIBRARY) for seat in seats for _ in range(3)]
    board = Board((*placed, *libraries), lives, ((),) * len(seats), 0, step)
    rules = {"format": FORMATS[format].code, "commanders": commanders}
    match = Match(((),) * len(seats), stop_always=True, board=board, **rules)
    return game_on(Timeline(match, 0, -1))


@pytest.fixture
def table():
    """Makes a position in a format, with a seat for each life total."""
    return _table
