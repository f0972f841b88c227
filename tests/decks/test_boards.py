"""No card changes its board silently, however a site parts the boards."""

import json
import random
import re

import pytest

from mtg_env.decks import load_deck
from mtg_env.errors import InputError

CREATURES = "4 Grizzly Bears\n4 Longtusk Cub\n4 Thriving Rhino\n4 Birds of Paradise\n"
INSTANTS = "4 Shock\n4 Giant Growth\n4 Welding Sparks\n4 Harnessed Lightning\n"
LANDS = "14 Forest\n10 Mountain\n"
SORCERIES = "4 Attune with Aether\n"
MAIN = CREATURES + INSTANTS + LANDS + SORCERIES
SIDE = "4 Fog\n4 Demolish\n4 Take Down\n3 Terror\n"
IDEAS = "3 Sol Ring\n"


@pytest.fixture
def sizes(tmp_path):
    def of(text):
        (tmp_path / "deck").write_text(text, encoding="utf-8")
        deck = load_deck(tmp_path / "deck")
        assert deck.unknown() == []
        return tuple(sum(board.values()) for board in deck.boards().values())

    return of


def tagged(cards, tag):
    return re.sub(r"(?m)^(\d+) (.+)", rf"\1x \2 (abc) 1 [{tag}]", cards)


def archidekt(groups, tags=False):
    marks = {"Maybeboard": "Maybeboard{noDeck}{noPrice}"}
    return "\n".join(
        f"{name}\n{tagged(cards, marks.get(name, name)) if tags else cards}"
        for name, cards in sorted(groups.items())
    )


ARENA = {
    "English": "Commander Companion Deck Sideboard",
    "French": "Commandant Compagnon Deck Réserve",
    "German": "Kommandeur Gefährte Deck Sideboard",
    "Spanish": "Comandante Compañero Mazo Banquillo",
    "Italian": "Comandante Compagno Mazzo Sideboard",
    "Portuguese": "Comandante Companheiro Deck Reserva",
    "Russian": "Командир Спутник Колода Сайдборд",
    "Japanese": "統率者 相棒 デッキ サイドボード",
    "Korean": "커맨더 단짝 덱 사이드보드",
    "Chinese": "指挥官 行侣 套牌 备牌",
}


@pytest.mark.parametrize("shape", ["{}", "// {}", "{}:", "{} (15)"])
@pytest.mark.parametrize("language", ARENA)
def test_arenas_headings_in_each_language(sizes, language, shape):
    commander, companion, deck, sideboard = map(shape.format, ARENA[language].split())
    assert sizes(f"{deck}\n{MAIN}{sideboard}\n{SIDE}") == (60, 15, 0)
    text = f"{commander}\n1 Pia Nalaar\n\n{companion}\n1 Fog\n\n{deck}\n{MAIN}\n{sideboard}\n{SIDE}"
    assert sizes(text) == (60, 15, 1)


TYPES = {"Creature": CREATURES, "Instant": INSTANTS, "Land": LANDS, "Sorcery": SORCERIES}
OWN = {"2 Drops": CREATURES, "Answers": INSTANTS, "Nonbasics": LANDS, "Tokens": SORCERIES}
WORDS = {"Bodies": CREATURES, "Answers": INSTANTS, "Nonbasics": LANDS, "Tutors": SORCERIES}


@pytest.mark.parametrize(
    ("groups", "tags"), [(TYPES, False), (TYPES, True), (OWN, True), (WORDS, False)]
)
@pytest.mark.parametrize("maybe", [{}, {"Maybeboard": IDEAS}])
@pytest.mark.parametrize("side", [{}, {"Sideboard": SIDE}])
def test_archidekt_sorts_its_boards_among_its_categories(sizes, groups, tags, maybe, side):
    assert sizes(archidekt(groups | maybe | side, tags)) == (60, 15 * len(side), 0)


def test_a_deck_of_sixty_one(sizes):
    assert sizes(archidekt(TYPES | {"Sideboard": SIDE, "Sorcery": "5 Fog"})) == (61, 15, 0)
    last = {"Sideboard": SIDE, "Sorcery": "1 Fog\n", "Vehicle": "4 Sky Skiff"}
    assert sizes(archidekt(TYPES | last)) == (61, 15, 0)
    assert sizes(f"//Pet card\n1 Fog\n//The rest\n{MAIN}//Sideboard\n{SIDE}") == (61, 15, 0)


@pytest.mark.parametrize(
    "text",
    [
        f"{SIDE}\n{MAIN}",
        f"Sideboard\n{SIDE}\n{MAIN}",
        f"{MAIN}Sideboard\nInstants\n4 Fog\n3 Terror\nSorceries\n4 Demolish\n4 Take Down",
        f"{MAIN}Sideboard\n4 Fog\n3 Terror\n\n// against artifacts\n4 Demolish\n4 Take Down",
        f"// Bodies\n{MAIN}// Sideboard\n4 Fog\n3 Terror\n// Removal\n4 Demolish\n4 Take Down",
        f"//Bodies\n{CREATURES}//Sideboard\n{SIDE}//The rest\n{INSTANTS}{LANDS}{SORCERIES}",
        f"{MAIN}// Outside the Game\n{SIDE}",
        f"{MAIN}\n{SIDE}\nTokens\n2 Servo",
        f"{MAIN}\nSIDEBOARD:\n{SIDE}\nSTICKERS:\n1 Ancestral Hot Dog Minotaur",
        f"{MAIN}//Sideboard\n{SIDE}//Maybe\n{IDEAS}",
        f"{MAIN}4 Fog (sideboard)\n4 Demolish [Banquillo]\n6 Terror [SB]\n1 Sol Ring #!Companion",
        f"Count,Name\n{MAIN}// Sideboard\n{SIDE}",
    ],
)
def test_sixty_and_fifteen(sizes, text):
    if text.startswith("Count"):
        text = re.sub(r"(?m)^(\d+) ", r"\1,", text)
    assert sizes(text) == (60, 15, 0)


@pytest.mark.parametrize(
    "text",
    [
        f"{MAIN}1 Longtusk Cub [token]",
        f"{MAIN}1 Longtusk Cub (Token)\n2 Servo [TKLD:4] [Token]",
        f"{MAIN}Tokens (3)\n3 Servo",
        f"//Main\n{CREATURES}\n//Tokens\n{INSTANTS}\n//Lands\n{LANDS}{SORCERIES}",
        f"//Main\n{CREATURES}{LANDS}{INSTANTS}\n//Tutors\n{SORCERIES}",
        tagged(MAIN, "Token"),
        tagged(MAIN, "Creature,Sideboard") + tagged(IDEAS, "Tokens & Extras{noDeck}"),
        MAIN.replace("\n", " () 7\n"),
        MAIN.replace("\n", " (ABC) 7 F\n"),
        MAIN.replace("\n", " (ABC:7) *f-pre*\n"),
        f"Kreaturen\n{CREATURES}\nZauber\n{INSTANTS}{SORCERIES}\nLänder\n{LANDS}",
    ],
)
def test_sixty_and_no_sideboard(sizes, text):
    assert sizes(text) == (60, 0, 0)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{MAIN}// Plan B\n{SIDE}", 12),
        (f"{MAIN}\n# Plan B\n{IDEAS}", 13),
        (f"{MAIN}\nVaihtopakka\n{SIDE}", 13),
        (f"// Plan B\n{SIDE}// Deck\n{MAIN}", 1),
        (f"Plan B\n{SIDE}\nDeck\n{MAIN}", 2),
        (f"{IDEAS}\n{MAIN}", 1),
        (f"// Creatures\n{CREATURES}// Plan B\n{SIDE}// Spells\n{INSTANTS}{LANDS}{SORCERIES}", 6),
        (f"{tagged(MAIN, 'Kaladesh')}\n{tagged(SIDE, 'Kaladesh')}", 12),
        (f"{tagged(MAIN, 'Ramp')}// my sideboard\n{SIDE}", 12),
        (f"{MAIN}Sideboard\n{SIDE}// Ideas\n{IDEAS}", 17),
        (f"{CREATURES}{INSTANTS}{LANDS}Sideboard\n{SIDE}\n{SORCERIES}", 16),
        (archidekt(TYPES | {"Land": "28 Forest\n", "Sideboard": IDEAS}), 19),
        (f"{MAIN}// Ideas\n{IDEAS}// Sideboard\n{SIDE}", 12),
        (f"{CREATURES}{INSTANTS}15 Forest\n\n14 Mountain", 10),
        (f"{MAIN}\nSol Ring\n{IDEAS}", 13),
        (f"{MAIN}Sideboard: 4 Fog\n{IDEAS}", 13),
        ("Count,Name\n60,Forest\n,\n15,Island", 3),
        ("Count,Name\n60,Forest\n# Plan B\n15,Island", 3),
    ],
)
def test_what_may_be_a_sideboard_is_asked_about(sizes, text, line):
    with pytest.raises(InputError, match=rf"deck, line {line}: .*'(Sideboard|Deck)'"):
        sizes(text)


def test_a_card_without_its_count_is_not_a_heading(sizes):
    with pytest.raises(InputError, match=r"line 6: .*a heading or a card"):
        sizes(f"{CREATURES}\nSol Ring\n{LANDS}")


def test_no_order_of_groups_and_no_heading_moves_a_sideboard_silently(sizes):
    lots, read = random.Random(1), 0
    for _ in range(400):
        style = lots.choice(["{}\n", "// {}\n", "\n{}\n", "\n// {}\n"])
        groups = list(lots.choice([TYPES, WORDS]).items())
        lots.shuffle(groups)
        groups.insert(lots.randint(1, 4), (lots.choice(["Sideboard", "Réserve", "Extra"]), SIDE))
        try:
            found = sizes("".join(style.format(name) + cards for name, cards in groups))
        except InputError:
            continue
        assert found == (60, 15, 0)
        read += 1
    assert read > 150


def test_scryfalls_and_tappedouts_columns(sizes):
    rows = "nonlands,36,Shock\nlands,20,Mountain\ncolumna,4,Fog\noutside,2,Fog\nmaybeboard,1,Fog"
    assert sizes(f"section,count,name\n{rows}\ncommanders,1,Pia Nalaar") == (60, 2, 1)
    rows = "main,60,Mountain,\nside,3,Fog,\nmaybe,1,Fog,\nacquire,1,Fog,\nmain,1,Pia Nalaar,True"
    assert sizes(f"Board,Qty,Name,Commander\n{rows}") == (60, 3, 1)
    rows = "60,Mountain,Land,Sideboard\n2,Fog,Sideboard,\n1,Servo,Tokens & Extras,"
    assert sizes(f"Quantity,Name,Category,Secondary Categories\n{rows}") == (60, 2, 0)


def test_a_deck_from_mtgjson(sizes):
    pia = [{"count": 1, "name": "Pia Nalaar"}]
    deck = {
        "commander": pia,
        "displayCommander": pia,
        "mainBoard": [{"count": 99, "name": "Mountain", "rulings": ["x" * 99] * 20_000}],
        "sideBoard": [{"count": 2, "name": "Fog"}],
        "tokens": [{"count": 1, "name": "Thopter"}],
        "planes": [],
        "sealedProductUuids": ["0"],
    }
    assert sizes(json.dumps({"meta": {}, "data": deck}, indent=1)) == (99, 2, 1)


def test_a_deck_from_scryfall(sizes):
    def entry(count, name):
        return {"count": count, "raw_text": f"{count} {name}", "card_digest": {"name": name}}

    empty = {"count": 1, "raw_text": "", "card_digest": None}
    entries = {"mainboard": [entry(60, "Forest"), empty], "sideboard": [entry(3, "Fog")]}
    assert sizes(json.dumps({"name": "Trees", "entries": entries})) == (60, 3, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"mainBoard": [\n{"count": 4,}]}', "line 2: the JSON is damaged"),
        ('[{"name": "Forest"}]', "not a deck from MTGJSON or Scryfall"),
        ('{"mainBoard": [{"name": "Forest"}]}', "card 1 of 'mainBoard': the count"),
        ('{"mainBoard": [{"count": 4, "uuid": "0"}]}', "no 'name'"),
        ('{"mainBoard": ["4 Forest"]}', "expected an object"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("4 For\aest", r"invisible character \(U\+0007"),
    ],
    ids=lambda each: each[:20],
)
def test_damaged_files(sizes, text, cause):
    with pytest.raises(InputError, match=cause):
        sizes(text)
