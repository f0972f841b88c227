import codecs

import pytest

from mtg_env.decks import Deck, bundled_decks, load_deck
from mtg_env.errors import InputError

TEXT = "// NAME: Caf\xe9\n20 Forest\n1 Nissa, Nature\u2019s Artisan\n\nSideboard\n2 Island\n"
EXPECTED = Deck(
    {"Forest": 20, "Nissa, Nature's Artisan": 1}, name="Caf\xe9", sideboard={"Island": 2}
)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_encodings_and_line_ends(tmp_path, mark, encoding, newline):
    path = tmp_path / "deck.txt"
    path.write_bytes(mark + TEXT.replace("\n", newline).encode(encoding))
    assert load_deck(path) == EXPECTED


def test_a_path_a_string_or_a_deck(tmp_path):
    path = tmp_path / "my green.dec"
    path.write_text("20 Forest")
    deck = load_deck(path)
    assert deck == Deck({"Forest": 20}, name="my green")
    assert load_deck(str(path)) == deck
    assert load_deck(deck) is deck


def test_an_edited_file_is_read_again(tmp_path):
    path = tmp_path / "deck.txt"
    for count in (20, 21):
        path.write_text(f"{count} Forest")
        assert load_deck(path).main == {"Forest": count}


def test_a_file_named_like_a_bundled_deck_needs_a_path(tmp_path, monkeypatch):
    name = bundled_decks()[0]
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("7 Forest")
    assert load_deck(f"./{name}").main == {"Forest": 7}
    assert load_deck(name).main != {"Forest": 7}


def test_a_mistyped_name_or_path_gets_the_nearest(tmp_path):
    name = bundled_decks()[0]
    with pytest.raises(InputError, match=f"did you mean '{name}'"):
        load_deck(name + "x")
    (tmp_path / "green.txt").write_text("7 Forest")
    with pytest.raises(InputError, match=r"gren\.txt does not exist; did you mean .*green\.txt"):
        load_deck(tmp_path / "gren.txt")


@pytest.mark.parametrize("spec", [None, 3, {"Forest": 20}, "", "20 Forest\n4 Island", "a\0b"])
def test_what_is_not_a_deck(spec):
    with pytest.raises(InputError, match="bundled"):
        load_deck(spec)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "no cards", id="empty"),
        pytest.param(b"// only a comment\n", "no cards", id="comment"),
        pytest.param(b"PK\x03\x04\x14\0\0\0\x08\0" + bytes(range(256)), "not a text", id="zip"),
        pytest.param("20 Forest".encode("utf-16")[:-1], "not a text", id="cut short"),
        pytest.param(b"20 Forest\n" + b" " * 1_000_000, "too large", id="large"),
    ],
)
def test_unreadable_files(tmp_path, data, cause):
    path = tmp_path / "deck.txt"
    path.write_bytes(data)
    with pytest.raises(InputError, match=rf"deck\.txt: {cause}"):
        load_deck(path)


def test_a_folder(tmp_path):
    with pytest.raises(InputError, match="cannot read"):
        load_deck(tmp_path)


def test_published_decks_are_read_as_they_are(shared):
    paths = sorted((shared / "decks" / "official").glob("*.txt"))
    assert len(paths) == 33
    for path in paths:
        deck = load_deck(path)
        main, _, sideboard = path.read_text().partition("\nSideboard\n")
        for board, text in ((deck.main, main), (deck.sideboard, sideboard)):
            listed = [line.split(" ", 1) for line in text.splitlines() if line[:1].isdigit()]
            assert sum(board.values()) == sum(int(count) for count, _ in listed)
            assert set(board) == {rest.split(" [")[0].rstrip(" *") for _, rest in listed}


@pytest.mark.parametrize("name", ["kld-chandra-pyrogenius", "kld-nissa-natures-artisan"])
def test_the_planeswalker_decks_can_be_played(shared, name):
    assert len(load_deck(shared / "decks" / "official" / f"{name}.txt").cards()) == 60
