import bz2
import gzip
import io
import json
import lzma
import random
import zipfile
from dataclasses import replace

import pytest
from invented_cards import MOTH, NONSENSE, PRINTED, SPARK, mtgjson, scryfall

from mtg_env import Deck, InputError, cards, load_deck
from mtg_env.card_files import card_pool, streams
from mtg_env.card_files.compiling import names_listed, printings
from mtg_env.card_files.coverage import coverage
from mtg_env.card_files.index import cards_from, look_up
from mtg_env.card_files.indexing import build_index
from mtg_env.language.terms import Type

V3, V5 = ([mtgjson(card, version) for card in PRINTED] for version in (3, 5))
META = {"version": "5.3.0"}
SET = {
    "cards": V5,
    "decks": [{"name": "Moths", "type": "Theme Deck", "mainBoard": []}],
    "name": "Attic",
    "tokens": [mtgjson(scryfall("Dust Mote"))],
    "type": "expansion",
}
SHAPES = {
    "v3 cards": {card["name"]: card for card in V3},
    "v3 set": {"name": "Attic", "type": "expansion", "cards": V3},
    "v3 sets": {"ATT": {"name": "Attic", "cards": V3}, "pATT": {"name": "Promo", "cards": V3[:1]}},
    "v5 set": {"meta": META, "data": SET},
    "v5 printings": {"data": {"ATT": SET, "AT2": SET}, "meta": META},
    "v5 atomic": {"meta": META, "data": {card["name"]: [card] for card in V5}},
    "scryfall": PRINTED,
    "scryfall search": {"object": "list", "data": PRINTED},
    "scryfall lines": "".join(json.dumps(card) + "\n" for card in PRINTED).encode(),
}
DATA = json.dumps(PRINTED, indent=1, ensure_ascii=False).encode()


def zipped(data):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("README.txt", "Not cards")
        file.writestr("__MACOSX/._cards.json", b"\0\5")
        file.writestr("cards.json", data)
    return archive.getvalue()


SAVINGS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zip": zipped,
    "notepad": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "utf-16": lambda data: data.decode().encode("utf-16"),
}


@pytest.fixture(params=["whole", "streamed"])
def window(request, monkeypatch):
    """With small chunks, every card is cut in several."""
    if request.param == "streamed":
        monkeypatch.setattr(streams, "_CHUNK", 64)


def assert_has_the_cards(path):
    pool, found = card_pool(path), coverage(path)
    assert (pool.find("lantern moth"), pool.find("Stray Spark")) == (MOTH, SPARK)
    assert found.supported == ["Lantern Moth", "Stray Spark"]
    assert list(found.unsupported) == ["Turnip Juggler"]
    assert NONSENSE.rstrip(".") in found.unsupported["Turnip Juggler"]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_kind_of_file_gives_the_same_cards(saved, shape, window):
    assert_has_the_cards(saved(SHAPES[shape]))


@pytest.mark.parametrize("saving", SAVINGS)
def test_compression_and_encoding_are_told_by_content(saved, saving, window):
    assert_has_the_cards(saved(SAVINGS[saving](DATA)))


GIANT = scryfall("Lantern Moth", power="9")
NAMESAKES = [
    {**GIANT, "layout": "token"},
    {**GIANT, "layout": "front_card"},
    {**GIANT, "type_line": "Token Creature — Insect"},
    {**GIANT, "layout": "emblem"},
    {**GIANT, "layout": "art_series", "name": "Lantern Moth // Lantern Moth"},
    {**GIANT, "set_type": "funny"},
    {**GIANT, "border_color": "silver"},
    {**GIANT, "promo_types": ["playtest"]},
    {**GIANT, "promo_types": ["rebalanced"]},
    {**GIANT, "name": "A-Lantern Moth"},
    {**GIANT, "lang": "de"},
    {**GIANT, "name": "Lantern Moth // Candle", "layout": "split", "set_type": "funny"},
    {"name": "Lantern Moth // Lantern Moth", "layout": "reversible_card", "card_faces": [GIANT]},
    mtgjson(GIANT, isFunny=True),
    mtgjson(GIANT, isRebalanced=True),
    {"name": "Unattic", "type": "un", "cards": [mtgjson(GIANT, 3)]},
    scryfall("Lantern Moth", text="Flying (It is hard to block.)"),
]


@pytest.mark.parametrize("other", NAMESAKES)
def test_a_namesake_never_replaces_the_card(saved, other):
    for order in ([other, PRINTED[0]], [PRINTED[0], other]):
        assert card_pool(saved(order)).find("Lantern Moth") == MOTH


def test_a_translated_printing_serves_by_its_english_text(saved):
    german = scryfall("Lantern Moth", lang="de", printed_name="Motte", printed_text="Eile")
    assert card_pool(saved([german])).find("Lantern Moth") == MOTH


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([PRINTED[0], GIANT], "different cards of this name"),
        ([{**GIANT, "oracle_text": ["Flying"]}], "'oracle_text' is not text"),
        ([{**GIANT, "oracle_text": None}], "no 'oracle_text'"),
        ([mtgjson(GIANT, layout="split", names=["Lantern Moth", "Candle"])], "lacks the face"),
    ],
)
def test_a_doubtful_card_is_refused_and_the_others_are_not(saved, entries, cause):
    pool = card_pool(saved([*entries, PRINTED[1]]))
    with pytest.raises(InputError, match=cause):
        pool.find("Lantern Moth")
    assert pool.find("Stray Spark") == SPARK


@pytest.mark.parametrize(
    ("key", "stray"),
    [
        ("text", "oracleText"),
        ("text", "Rules Text"),
        ("manaCost", "cost"),
        ("manaCost", "ManaCost"),
    ],
)
def test_text_or_a_cost_under_a_key_of_another_format_is_not_left_out(saved, key, stray):
    entry = {stray if each == key else each: value for each, value in V5[0].items()}
    with pytest.raises(InputError, match=f"its '{stray}' is not a key of MTGJSON or Scryfall"):
        card_pool(saved([entry])).find("Lantern Moth")


def test_a_card_may_have_no_text(saved):
    entry = {**V5[0], "text": None, "flavorText": "It hums.", "originalText": "Insect"}
    assert card_pool(saved([entry])).find("Lantern Moth") == replace(MOTH, abilities=())


def test_what_one_key_leaves_out_is_read_from_the_other(saved):
    entry = {**V5[0], "type": "Legendary Creature - Insect", "subtypes": None, "oracle_text": ""}
    legend = replace(MOTH, types=Type.LEGENDARY | Type.CREATURE)
    assert card_pool(saved([entry])).find("Lantern Moth") == legend


def test_a_built_in_card_is_never_replaced(saved):
    path = saved([scryfall("Thriving Rhino"), scryfall("Shock", text=NONSENSE)])
    assert card_pool(path).find("Thriving Rhino") is cards.find("Thriving Rhino")
    assert coverage(path).supported == ["Shock", "Thriving Rhino"]


UP, DOWN = (scryfall(name, "{R}", "Instant", f"{name} with turnips.") for name in ("Up", "Down"))
SPLIT = {"name": "Up // Down", "layout": "split"}


@pytest.mark.parametrize(
    "entries",
    [
        [{**SPLIT, "card_faces": [UP, DOWN]}],
        [mtgjson(face, faceName=face["name"], **SPLIT) for face in (DOWN, UP)],
        [mtgjson(face, 3, layout="split", names=["Up", "Down"]) for face in (DOWN, UP)],
    ],
)
def test_the_faces_of_a_card_are_read_together(saved, entries):
    path = saved(entries)
    (printed,) = printings(look_up(build_index(path), "up"))
    assert (printed.name, printed.layout) == ("Up // Down", "split")
    assert [face.text for face in printed.faces] == ["Up with turnips.", "Down with turnips."]
    deck = Deck({"up": 1, "Up/Down": 1, "UP /// DOWN": 1}, cards=path)
    assert (deck.main, list(deck.unsupported())) == ({"Up // Down": 3}, ["Up // Down"])


@pytest.mark.parametrize("source", ["scryfall", "mtgjson"])
@pytest.mark.parametrize(
    ("layout", "line"),
    [
        ("adventure", "Sorcery — Adventure"),
        ("adventure", "Sorcery — Omen"),
        ("modal_dfc", "Sorcery"),
        ("prepare", "Sorcery"),
    ],
)
def test_a_second_face_reaches_the_compiler_with_its_layout(saved, source, layout, line):
    name = "Lantern Moth // Flit"
    faces = [scryfall("Lantern Moth"), scryfall("Flit", "{2}{R}", line, "Draw a card.")]
    whole = {"name": name, "layout": layout}
    entries = [{**whole, "mana_cost": "{1}{R} // {2}{R}", "power": "2", "card_faces": faces}]
    if source == "mtgjson":
        entries = [mtgjson(face, faceName=face["name"], **whole) for face in faces[::-1]]
    path = saved(entries)
    (printed,) = printings(look_up(build_index(path), "lantern moth"))
    assert (printed.name, printed.layout) == (name, layout)
    assert [(e.name, e.mana_cost, e.subtypes, e.text, e.power) for e in printed.faces] == [
        ("Lantern Moth", "{1}{R}", ("Insect",), "Flying", "2"),
        ("Flit", "{2}{R}", tuple(line.split()[2:]), "Draw a card.", ""),
    ]
    listed = saved(f"1 Lantern Moth\n2 {name}".encode(), "deck.txt")
    assert load_deck(listed, cards=path).main == {name: 3}


@pytest.mark.parametrize("written", [dict, mtgjson])
@pytest.mark.parametrize("layout", ["saga", "prototype"])
def test_a_layout_of_one_face_reaches_the_compiler(saved, written, layout):
    path = saved([written(scryfall("Lantern Moth", layout=layout))])
    (printed,) = printings(look_up(build_index(path), "lantern moth"))
    assert (printed.layout, printed.faces, printed.text) == (layout, (), "Flying")


def test_every_name_is_found_among_many(saved):
    names = [f"Moth {number}" for number in range(300)] + ["\xc6ther Moth", "Moth", "\u86fe"]
    pool = card_pool(saved([scryfall(name) for name in names]))
    assert all(map(pool.has, [*names, "aether moth"]))
    assert not any(map(pool.has, ["", "A", "Mot", "Moth 300", "zz", "\ud800"]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"4 Forest\n", "not JSON"),
        (b"<html>Not found</html>", "not JSON"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not JSON"),
        (b"\x28\xb5\x2f\xfd\0\0", "zstd"),
        (b"{}", "no cards"),
        (b'[{"name": "Sparky", "types": ["Fire"], "type": "MINION", "text": ""}]', "no cards"),
        (json.dumps([{**GIANT, "layout": "token"}]).encode(), "only tokens"),
        (DATA[:-40], "stops short"),
        (DATA.replace(b'"lang":', b'"lang"', 1), "line 5"),
        (DATA + b" and more", "damaged"),
        (gzip.compress(DATA)[:-20], "archive is damaged"),
        (gzip.compress(DATA)[:-8] + bytes(8), "archive is damaged"),
        (zipped(DATA)[:-30], "archive is damaged"),
        (b"[" * 100_000, "nested"),
        (b'[{"name": ' + b"[" * 100_000, "nested"),
        (b"[" + b"9" * 100_000 + b"]", "line 1: integer overflow"),
        (b'[\n"\\udc00"]', "line 2: invalid escape"),
        (b"[" * 13 + json.dumps(GIANT).encode() + b"]" * 13, "nested over 12 deep"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_damaged_or_foreign_file_is_refused(saved, data, cause, window):
    with pytest.raises(InputError, match=f"card file .*cards: .*{cause}"):
        card_pool(saved(data))


@pytest.mark.parametrize(
    ("limit", "data", "cause"),
    [
        ("streams.MAX_VALUE", [GIANT, {"flavor": "x" * 90_000}], "a value or a gap has over"),
        ("entries.MAX_VALUE", [GIANT, {"colors": ["R"] * 20_000}], "a field has over"),
        ("entries.MAX_WITHOUT_CARDS", [*[0] * 30_000, GIANT], "no card in its first"),
        ("entries.MAX_CHARACTERS", [GIANT] * 400, "it has over"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_limits(saved, monkeypatch, limit, data, cause):
    assert look_up(build_index(saved(data)), "lantern moth")
    monkeypatch.setattr(f"mtg_env.card_files.{limit}", 30_000)
    with pytest.raises(InputError, match=f"{cause} 30,000 characters"):
        build_index(saved(data))


@pytest.mark.parametrize("saving", SAVINGS)
def test_damage_far_into_a_file_is_given_its_line(saved, saving):
    line = json.dumps(GIANT).encode() + b"\n"
    with pytest.raises(InputError, match="damaged at line 501: "):
        card_pool(saved(SAVINGS[saving](line * 500 + b"{oops}\n" + line * 9)))


def test_abilities_listed_under_a_key_of_another_format_are_not_left_out(saved):
    with pytest.raises(InputError, match="its 'abilities' is not a key"):
        card_pool(saved([{**V5[0], "text": None, "abilities": ["Flying"]}])).find("Lantern Moth")


def test_what_is_not_a_file(tmp_path):
    for spec, cause in [(tmp_path / "x", "not exist"), (tmp_path, "folder"), ({}, "a list of")]:
        with pytest.raises(InputError, match=cause):
            card_pool(spec)


@pytest.mark.parametrize("saving", ["plain", *SAVINGS])
def test_a_file_with_changed_bytes_is_read_or_refused(saved, saving, window):
    lots, refused = random.Random(saving), 0
    for _ in range(40):
        data = bytearray(SAVINGS.get(saving, bytes)(DATA))
        place = lots.randrange(len(data))
        data[place : place + lots.choice([0, 1, 1, 1, 30])] = [lots.choice(b'\0\xff"{}[],:1 \\')]
        try:
            build_index(saved(bytes(data)))
        except InputError:
            refused += 1
    assert refused > 0


def test_fields_of_any_type_are_read_or_refused(saved):
    odd = [None, 3, 2.5, True, "", "\ud800", "a // a", [], [[]], [{}], {}, {"a": 1}]
    bases = [PRINTED[0], V3[0], {**SPLIT, "card_faces": [UP, DOWN]}]
    keys = {*PRINTED[0], *V3[0], "card_faces", "names", "faceName", "set_type", "promo_types"}
    entries = [{**base, key: each} for base in bases for key in sorted(keys) for each in odd]
    named = [{**entry, "name": f"Moth {number}"} for number, entry in enumerate(entries)]
    found = coverage(saved(named + entries))
    assert len(found.supported) > 100 < len(found.unsupported)


@pytest.mark.parametrize(
    ("name", "entries"),
    [
        ("pool.json", 820),
        ("corpus.json", 13_694),
        ("samples/mtgjson-v3-set.json", 145),
        ("samples/mtgjson-v5-atomic.json", 85),
        ("samples/scryfall.json", 445),
    ],
)
def test_real_files_are_read_in_full(shared, name, entries):
    found = list(cards_from(build_index(shared / "cards" / name)))
    assert len({name for stored in found for name in names_listed(stored)}) == entries
    assert all(map(printings, found))
