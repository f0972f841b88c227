import pytest
from stored_games import GAMES, STORED, signatures


@pytest.mark.parametrize("format", GAMES)
def test_seeded_games_are_played_and_seen_as_they_were(format):
    """If the change is meant, see tests/support/stored_games.py."""
    stored = [line for line in STORED.read_text().splitlines() if line.split()[0] == format]
    assert signatures(format) == stored
