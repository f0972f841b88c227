"""One deck in every format, saved in every way."""

import random
import re

import pytest

from mtg_env.cards import is_built_in
from mtg_env.decks import Deck, bundled_decks, export_deck, load_deck
from mtg_env.decks.loading import load_with_notes, read_listing
from mtg_env.errors import InputError

NISSA = "Nissa, Nature's Artisan"
BOARDS = {
    "main": {"Forest": 55, NISSA: 1, "Up // Down": 4},
    "sideboard": {"Forest": 1, "Longtusk Cub": 2},
    "commander": {},
}
FILES = {
    "arena": f"""About\nName Green\n\nDeck\n55 Forest (DAR) 266\n1 {NISSA} (KLD) 270
4 Up /// Down (ABC) 12a\n\nSideboard\n2 Longtusk Cub (KLD) 161\n1 Forest (KLD) 262\n""",
    "mtgo": f"55 Forest\n1 {NISSA}\n4 Up/Down\n\n2 Longtusk Cub\n1 Forest\n",
    "dek": f"""<?xml version="1.0" encoding="utf-8"?>
<Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema">
  <NetDeckID>0</NetDeckID>
  <Cards CatID="1" Quantity="50" Sideboard="false" Name="Forest" Annotation="0" />
  <Cards CatID="2" Quantity="5" Sideboard="false" Name="Forest" />
  <Cards CatID="3" Quantity="2" Sideboard="true" Name="Longtusk Cub" />
  <Cards CatID="4" Quantity="1" Sideboard="false" Name="{NISSA}" />
  <Cards CatID="5" Quantity="4" Sideboard="false" Name="Up/Down" />
  <Cards CatID="1" Quantity="1" Sideboard="true" Name="Forest" />
</Deck>\n""",
    "cod": f"""<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
  <deckname>Green</deckname>
  <comments>4 Island</comments>
  <zone name="main">
    <card number="55" name="Forest"/>
    <card number="1" name="{NISSA}"/>
    <card number="4" name="Up // Down"/>
  </zone>
  <zone name="side"><card number="2" name="Longtusk Cub"/><card number="1" name="Forest"/></zone>
  <zone name="tokens"><card number="1" name="Servo"/></zone>
</cockatrice_deck>\n""",
    "forge": f"""[metadata]\nName=Green\nDeck Type=constructed\n[Avatar]\n\n[Main]\n55 Forest|KLD|2

1 {NISSA}+|KLD\n4 Up // Down\n[Sideboard]\n2 Longtusk Cub|KLD|[161]\n1 Forest|KLD\n[Planes]\n""",
    "xmage": f"""NAME:Green\n55 [KLD:262] Forest\n1 [KLD:270] {NISSA}\n4 [ABC:12a*] Up // Down
SB: 2 [KLD:161] Longtusk Cub\nSB: 1 [KLD:262] Forest
LAYOUT MAIN:(1,1)(NONE,false,50)|({"[KLD:262]," * 55})\nLAYOUT SIDEBOARD:(1,1)(NONE,false,50)|()""",
    "moxfield": f"""55 Forest (KLD) 262 *F*\n1 {NISSA} (PLST) KLD-270 #!Big #walker
4 Up / Down (ABC) 12\n\nSIDEBOARD:\n2 Longtusk Cub (KLD) 161\n1 Forest (KLD) 262\n""",
    "archidekt": f"""55x Forest (kld) 262 *F* [Land] ^Have,#37d67a^\n1x Forest (kld) 262 [Sideboard]
3x Island (kld) 253 [Maybeboard{{noDeck}}{{noPrice}},Land]\n1x Swamp [Cuts{{noDeck}}]
2x Longtusk Cub (kld) 161 [Sideboard{{noDeck}},Creature]
1x {NISSA} (kld) 270 [Card Draw,Ramp]\n\n4x Up // Down (abc) 12 [Removal]\n""",
    "csv": f"""Count,Tradelist Count,Name,Edition,Board\n55,0,Forest,kld,mainboard
1,0,"{NISSA}",kld,mainboard\n2,1,Longtusk Cub,kld,sideboard\n4,0,Up // Down,abc,mainboard
1,0,Forest,kld,sideboard\n3,0,Island,kld,maybeboard\n""",
    "semicolons": f"""sep=;\nMy deck;;\n\nName;Category;Quantity\nForest;Land;55,0\n{NISSA};;1\n;;
Up // Down;Removal;4\nLongtusk Cub;Sideboard;2\nForest;Sideboard,Land;1\nTotal;;63\n""",
    "tabs": f"""Card Name\tQuantity\tSideboarded\nForest\t55\tNo\n{NISSA}\t1\tNo\nUp/Down\t4\tNo
Longtusk Cub\t2\tYes\nForest\t1\tYes\n""",
    "no header": f'55,Forest\n1,"{NISSA}"\n4,Up // Down\nSideboard,\n2,Longtusk Cub\n1,Forest\n',
}
SAVINGS = {
    "clean": lambda text: text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: ("\n" + text).replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "word": lambda text: text.replace("'", "\u2019").replace("Nissa", "N\xedssa").encode("cp1252"),
    "lower case": lambda text: text.lower().replace("up", "Up").replace("down", "Down").encode(),
}


@pytest.fixture
def load(tmp_path):
    def written(data):
        path = tmp_path / "deck.dck"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_deck(path)

    return written


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("format", FILES)
def test_every_format_gives_the_same_deck(load, format, saving):
    assert load(SAVINGS[saving](FILES[format])).boards() == BOARDS


@pytest.mark.parametrize("format", ["arena", "cod", "forge", "xmage"])
def test_a_file_names_its_deck(load, format):
    assert load(FILES[format]).name == "Green"


@pytest.mark.parametrize(
    "text",
    [
        "[Commander]\n1 Longtusk Cub|KLD\n[Main]\n99 Forest",
        "99x Forest [Land]\n1x Longtusk Cub (kld) 161 [Commander{top}]",
        "1 Longtusk Cub *CMDR*\n99 Forest",
        "Quantity,Name,Category\n1,Longtusk Cub,Commander\n99,Forest,Land",
    ],
)
def test_commanders(load, text):
    deck = load(text)
    assert (deck.commander, deck.main) == ({"Longtusk Cub": 1}, {"Forest": 99})


@pytest.mark.parametrize(
    "text", ["[main]\n60 Forest\n\n15 Island", "60 [KLD:1] Forest\n\n15 [KLD:2] Island"]
)
def test_a_blank_line_means_nothing_to_forge_or_xmage(load, text):
    assert load(text).main == {"Forest": 60, "Island": 15}


def test_what_is_not_read_as_cards_is_noted(tmp_path):
    (tmp_path / "d").write_text("Big Green\n20 Forest\nConsidering\n1 Island")
    _, (title, left_out) = load_with_notes(str(tmp_path / "d"))
    assert "'Big Green'" in title
    assert "Island" in left_out


LAUGHS = '<!DOCTYPE Deck [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f'<?xml version="1.0"?>\n{LAUGHS}\n<Deck><Cards Name="&b;"/></Deck>', 2, "DOCTYPE"),
        ('\n<Deck>\n<Cards Quantity="4" Name="Forest"/>', 3, "damaged"),
        ('<Deck>\n<Cards Quantity="4" Name="&b;"/></Deck>', 2, "undefined entity"),
        ('<Deck>\n<Cards Quantity="4" CatID="1"/></Deck>', 2, "'name' is missing"),
        ('<Deck>\n<Cards Quantity="-4" Name="Forest"/></Deck>', 2, "whole number"),
        ('<Deck><Cards Quantity="4" Name="Forest" Sideboard="perhaps"/></Deck>', 1, "true or"),
        ('<Deck><Side>\n<Cards Quantity="4" Name="Forest"/></Side></Deck>', 2, "listed here"),
        ('<cockatrice_deck>\n<zone name="extra"/></cockatrice_deck>', 2, "'main' or 'side'"),
        ("<html><p>4 Forest</p></html>", 1, "neither"),
        ("[metadata]\n4 Forest\n[Main]\n4 Island", 2, "above the [Main]"),
        ("[Main]\n4 Island\n[Planes]\n1 Somewhere", 4, "variant"),
        (f"Count,Name\n4,Forest\n1,{NISSA}", 3, "quotation marks"),
        ('Count,Name\n4,"Forest\n4,Island', 2, "damaged"),
        ('Count,Name,Notes\n4,Forest,"a\n\nb"\n,Island,', 5, "whole number"),
        ("Count,Name\n1.000,Forest", 2, "whole number"),
        ("Count,Name\n4,Island\n#N/A,Forest", 3, "whole number"),
        ("4\tIsland\n#N/A\tForest", 2, "expected a count"),
        ("Count,Name\n4,", 2, "card name"),
        ("Count,Quantity,Name\n4,2,Forest", 1, "two columns"),
        ("4,Island\nCount,Name\n4,Forest", 1, "above the line"),
        ("Count,Name,Board\n4,Forest,extra", 2, "'extra'"),
        ("Count,Name,Board\n4,Forest,main\n1,Island,side\n1,Swamp,", 4, "fill them in"),
        ("Count,Name,Where\n4,Forest,main\n1,Island,Sideboard", 3, "cannot tell"),
        ("Count,Name,Sideboard\n3,Forest,1", 2, "true or false"),
        ("Name,Set\nForest,KLD", 2, "count"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_line_and_the_cause(load, text, line, cause):
    with pytest.raises(InputError, match=rf"deck\.dck, line {line}: .*{re.escape(cause)}"):
        load(text)


@pytest.mark.parametrize("to", ["arena", "text"])
def test_an_exported_deck_is_read_back(load, to):
    decks = [
        Deck(**BOARDS, name="Sideboard"),
        Deck({"Forest": 48}, sideboard={"Island": 12}, name="<b> // 4 Caf\xe9, count, name"),
        load_deck(bundled_decks("commander")[0]),
    ]
    assert [load(export_deck(deck, to)) for deck in decks] == decks


def test_the_exported_text():
    deck = Deck({"Forest": 9}, sideboard={"Island": 2}, name="a\n4 Swamp")
    assert export_deck(deck) == "// NAME: a 4 Swamp\n9 Forest\n\nSideboard\n2 Island\n"
    assert export_deck(deck, "arena") == (
        "About\nName a 4 Swamp\n\nDeck\n9 Forest\n\nSideboard\n2 Island\n"
    )
    with pytest.raises(InputError, match="cannot be written"):
        export_deck(Deck({"Qqq\n4 Swamp": 1}))


PIECES = [*"\n\r\t ,;\"'<>[]{}()|^*#/=&:x019\xb2\u0663", "SB:", "Sideboard", "//", "9" * 5000]


@pytest.mark.parametrize("format", FILES)
def test_a_damaged_file_is_read_or_refused(format):
    lots = random.Random(format)
    refused = 0
    for _ in range(150):
        text = FILES[format]
        for _ in range(lots.randint(1, 4)):
            place = lots.randrange(len(text) + 1)
            piece = lots.choice(PIECES) * lots.choice([0, 1, 1, 1, 3])
            text = text[:place] + piece + text[place + lots.choice([0, 1, 9]) :]
        try:
            Deck(**read_listing(text, "f").boards(is_built_in))
        except InputError:
            refused += 1
    assert 0 < refused < 150
