import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtg_env.cards import is_built_in
from mtg_env.decks import Deck
from mtg_env.decks.loading import read_listing
from mtg_env.errors import InputError

MAIN = {"Forest": 56, "Thriving Rhino": 4}
SIDEBOARD = {"Longtusk Cub": 2}


def read(text):
    listing = read_listing(text, "my.txt")
    return Deck(name=listing.name or "my", **listing.boards(is_built_in))


@pytest.mark.parametrize(
    "text",
    [
        "4 Thriving Rhino\n56 Forest\n\n2 Longtusk Cub\n",
        "\n\n4 Thriving Rhino\n56 Forest\n \n\n2 Longtusk Cub\n\n",
        "4 Thriving Rhino\n56 Forest\nSideboard\n2 Longtusk Cub",
        "4 Thriving Rhino\n\n56 Forest\n\nSIDEBOARD:\n2 Longtusk Cub",
        "Deck\n4 Thriving Rhino (KLD) 173\n56 Forest (DAR) 266\n\n2 Longtusk Cub (KLD) 161",
        "SB: 2 Longtusk Cub\n4 Thriving Rhino\n\n56 Forest",
        "// 60 Main\n4 Thriving Rhino\n56 Forest\n\n// 2 Sideboard\nSB:  2 Longtusk Cub",
        "//Creatures\n4 Thriving Rhino\n\n//Lands\n56 Forest\n//Sideboard\n2 Longtusk Cub",
        "Creatures (4)\n4 Thriving Rhino\n\nLands (56)\n56 Forest\nSideboard (2)\n2 Longtusk Cub",
        "Sideboard\n2 Longtusk Cub\n\nMain deck\n4 Thriving Rhino\n56 Forest",
        "4 Thriving Rhino\n56 Forest\n# my sideboard, for red decks\n2 Longtusk Cub",
        "4 Thriving Rhino\n56 Forest\n== Sideboard ==\nCreatures\n2 Longtusk Cub",
        "2 Thriving Rhino\n50 Forest\n2 thriving rhino\n6 Forest [foil]\n\n2 Longtusk Cub",
        "Companion\n1 Longtusk Cub\n\nDeck\n4 Thriving Rhino\n56 Forest\n\nSB\n2 Longtusk Cub",
        "Big Green\nby someone\n\n4 Thriving Rhino\n56 Forest\nTotal: 60\n\n2 Longtusk Cub",
        "4 CREATURES\n4 Thriving Rhino\n56 LANDS\n56 Forest\n2 Sideboard\n2 Longtusk Cub",
        "4 Thriving Rhino\n56 Forest\nMaybeboard\n3 Island\n\nSideboard\n2 Longtusk Cub",
    ],
)
def test_layouts(text):
    deck = read(text)
    assert (deck.main, deck.sideboard, deck.commander) == (MAIN, SIDEBOARD, {})


@pytest.mark.parametrize(
    "line",
    [
        "4x Thriving Rhino",
        "4 X THRIVING RHINO",
        "4\xd7 Thriving Rhino",
        "\t4\tThriving\xa0 Rhino  ",
        "\ufeff04 Thriving Rhino\u200b",
        "\uff14\u3000Thriving Rhino",
        "```text\n4 Thriving Rhino\n```",
        "4 Thriving Rhino (KLD)",
        "4 Thriving Rhino (plst) KLD-173",
        "4 Thriving Rhino (PKLD) 173\u2605 *F*",
        "4 Thriving Rhino (KLD) 173 *E* #energy #!Big things",
        "4 Thriving Rhino*",
        "4 Thriving Rhino [KLD:*] [foil]",
        "4 Thriving Rhino [KLD]",
        "Thriving Rhino x4",
        "4 [KLD] Thriving Rhino",
        "4 Thriving Rhino <promo> [KLD] (F)",
        "4 Thriving Rhino // the best one",
        "4 Thriving Rhino (KLD) 173 // the best one",
        "4 Thriving Rhino // Thriving Rhino",
    ],
)
def test_ways_to_write_a_card(line):
    assert read(line).main == {"Thriving Rhino": 4}


@pytest.mark.parametrize(
    "name", ["Xathrid Demon", "Borrowing 100,000 Arrows", "Circle of Protection: Red", "Gate (a)"]
)
def test_odd_names_are_kept_whole(name):
    assert read(f"4 {name}").main == {name: 4}


def test_split_cards_have_one_spelling():
    assert read("1 Up/Down\n1 Up // Down\n1 Up /// Down (ABC) 1").main == {"Up // Down": 3}


def test_arena_sections():
    deck = read(
        "About\nName Big Green\n\nCommander\n1 Thriving Rhino\n\n"
        "Companion\n1 Longtusk Cub\n\nDeck\n99 Forest"
    )
    assert deck.name == "Big Green"
    assert deck.boards() == {
        "main": {"Forest": 99},
        "sideboard": {"Longtusk Cub": 1},
        "commander": {"Thriving Rhino": 1},
    }


def test_a_blank_line_ends_the_commander_section():
    deck = read("// Commander\n1 Thriving Rhino\n\n99 Forest")
    assert (deck.commander, deck.main) == ({"Thriving Rhino": 1}, {"Forest": 99})


def forests(*blocks):
    return "\n\n".join(f"{count} Forest" for count in blocks)


@pytest.mark.parametrize(
    ("blocks", "sizes"),
    [
        ((60, 15), (60, 15)),
        ((40, 5), (40, 5)),
        ((20, 2), (20, 2)),
        ((36, 24), (60, 0)),
        ((23, 17), (40, 0)),
        ((20, 20, 20), (60, 0)),
        ((30, 40, 30), (100, 0)),
    ],
)
def test_blank_lines_that_can_mean_one_thing(blocks, sizes):
    deck = read(forests(*blocks))
    assert (sum(deck.main.values()), sum(deck.sideboard.values())) == sizes


@pytest.mark.parametrize(
    ("blocks", "line"),
    [((48, 12), 2), ((40, 20), 2), ((60, 16), 2), ((36, 24, 15), 4), ((23, 17, 5), 4)],
)
def test_blank_lines_that_could_mean_either(blocks, line):
    text = forests(*blocks)
    with pytest.raises(InputError, match=rf"my\.txt, line {line}: cannot tell"):
        read(text)
    assert not read(text.replace("\n\n", "\nDeck\n")).sideboard


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Forest", "expected a count"),
        ("4", "expected a count"),
        ("-4 Forest", "expected a count"),
        ("2.5 Forest", "expected a count"),
        ("0 Forest", "at least 1"),
        ("981 Forest", "limit of 1,000"),
        pytest.param("9" * 5000 + " Forest", "at most 500", id="long"),
        ("4 Forest (SB)", "cannot tell"),
        ("4 Forest #sideboard", "cannot tell"),
        ("4 Forest {3}", "only a card name"),
        ("// Tokens", "cannot tell"),
        ("Upgrades:", "expected a count"),
        ("24 Lands", "not that many cards"),
        ("1x Forest [Side plan]", "cannot tell"),
        ("SB: 1x Forest [Commander]", "two places"),
    ],
)
def test_a_bad_line_is_reported_with_its_file_number_and_cause(line, cause):
    with pytest.raises(InputError, match=rf"^my\.txt, line 3: .*{re.escape(cause)}"):
        read(f"// a comment\r\n20 Island\r\n{line}\r\n4 Plains")


def test_a_title_names_the_deck():
    assert read("Forest Stompy\n20 Forest") == Deck({"Forest": 20}, name="Forest Stompy")


@pytest.mark.parametrize(
    "line",
    ["Thriving Rhino", "Thriving Rhino (4)", "four Forest", "4Forest", "- 4 Qqq", "Side: Qqq"],
)
def test_a_first_line_that_may_be_a_card_is_never_a_title(line):
    with pytest.raises(InputError, match="line 1"):
        read(f"{line}\n20 Island")


@pytest.mark.parametrize("rest", ["/ 4 Island", "// 4 Island", "// Island", "// sideboard", "/ x"])
def test_what_follows_a_slash_is_dropped_only_if_it_must_be_a_comment(rest):
    assert read(f"4 Forest {rest}").unknown()


@pytest.mark.parametrize("below", ["\n20 Forest", "Lands\n20 Forest"])
def test_the_end_of_a_maybeboard_is_not_guessed(below):
    with pytest.raises(InputError, match="maybeboard has ended"):
        read(f"20 Island\nMaybeboard\n1 Plains\n{below}")


def test_an_unmarked_card_among_marked_sideboard_cards():
    with pytest.raises(InputError, match="line 4"):
        read("20 Island\n// Sideboard\nSB: 2 Plains\n20 Forest")


LINES = ["", "//", "// Lands", "Deck", "Sideboard", "Commander", "About", "SB: 2 Island", "---"]


@settings(deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(LINES) | st.integers(1, 40).map("{} Forest".format), max_size=12))
def test_no_arrangement_of_lines_loses_a_card(lines):
    try:
        deck = read("\n".join(lines))
    except InputError:
        return
    listed = sum(int(count) for count in re.findall(r"\d+", " ".join(lines)))
    assert sum(sum(board.values()) for board in deck.boards().values()) == listed
