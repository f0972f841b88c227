"""Each of these fails when something has filled the room that observations have for it."""

import pytest
from observed import Seen, position, put
from playing import permanent, state_of

from mtg_env.encoding import floats, layout
from mtg_env.encoding.board import event_text
from mtg_env.encoding.word_codes import CODES, EVERY_CREATURE_TYPE, word_code
from mtg_env.language import counters
from mtg_env.language.subtypes import SUBTYPES
from mtg_env.language.terms import (
    AS_IT_LEFT,
    COLOR_WORDS,
    ENERGY,
    LEVEL,
    LORE,
    POISON,
    STUN,
    TYPE_WORDS,
    Event,
    Keyword,
    Restriction,
    Special,
    Status,
    Type,
    Zone,
    names_of,
)
from mtg_env.state import history
from mtg_env.state.decisions import Act, Ask
from mtg_env.state.faces import PLAYER

MASKS = [(Keyword, "keywords", 60), (Status, "status", 45)]
MASKS += [(Type, "types", 30), (Restriction, "restrictions", 30)]


@pytest.mark.parametrize(
    ("terms", "room"),
    [*((terms, room) for terms, _, room in MASKS), (Zone, 15), (Event, 63), (Special, 63)],
)
def test_a_mask_has_a_bit_to_spare(terms, room):
    unseen = AS_IT_LEFT if terms is Status else 0  # of what is in no zone
    assert max(bit & ~unseen for bit in names_of(terms)).bit_length() < room


@pytest.mark.parametrize(("field", "room"), [each[1:] for each in MASKS])
def test_every_spare_bit_of_a_mask_would_be_seen(field, room):
    for bit in range(15, room):
        game = position(put("Forest"), put("Forest"))
        forest = permanent(game, "Forest")
        setattr(forest, field, getattr(forest, field) | 1 << bit)
        forest.altered = state_of(game).battlefield[1].altered = True
        rows = Seen(game.observe(0)).objects
        assert [getattr(row, field) >> 15 for row in rows] == [1 << bit - 15, 0]


def test_no_status_takes_a_bit_that_observations_add():
    assert sum(names_of(Status)) & sum(names_of(layout.Shown)) == 0


@pytest.mark.parametrize("terms", [Ask, Act, history.Happened])
def test_a_kind_has_a_number_to_spare(terms):
    assert max(names_of(terms)) < layout.KINDS - 1
    assert history.kind_in(history.pack(layout.KINDS - 1, 5, 1, 1)) == layout.KINDS - 1


def test_the_float_view_shows_every_kind_of_option():
    observation = position().observe(0)
    for act in names_of(Act):
        observation["options"][0, 0] = act
        assert floats.to_floats(observation)[floats.SECTIONS["options"]].sum() == 1, act


def test_no_two_words_share_a_code():
    """If this fails, give the newer word a fixed code."""
    kinds = {*counters._PLAIN, *counters._KEYWORDS, ENERGY, LEVEL, LORE, POISON, STUN}
    kinds |= {f"{sign}{p}/{sign}{t}" for sign in "+-" for p in range(3) for t in range(3)}
    words = {0: "", EVERY_CREATURE_TYPE: "every creature type"}
    for word in {*SUBTYPES, *COLOR_WORDS, *TYPE_WORDS, *kinds}:
        assert words.setdefault(word_code(word), word) == word
    assert max(words) < CODES


def test_rows_grow_from_format_to_format_as_largest_takes_them_to():
    for first in range(4):
        for second in range(4):
            both = layout.shapes(layout.largest([first, second]))
            assert all(both[name] >= shape for name, shape in layout.shapes(first).items())


@pytest.mark.parametrize("kind", names_of(history.Happened))
def test_every_kind_of_event_has_words(kind):
    assert event_text(history.pack(kind, 1, PLAYER.id, 1))
