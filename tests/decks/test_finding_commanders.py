"""A Commander deck plays as each site exports it."""

import copy
import json
import pickle

import pytest
from invented_cards import NONSENSE, scryfall

import mtg_env
from mtg_env import Game, InputError
from mtg_env.cli import main
from mtg_env.decks import export_deck, load_deck
from mtg_env.decks.commander import for_format
from mtg_env.tournament import run_tournament

PIA, RIVAL = "Pia Nalaar", "Urabrask the Hidden"  # either could lead the deck
REST = {"Demolish": 1, "Mountain": 96, "Shock": 1, RIVAL: 1}
LEADER = f"1 {PIA}\n"


def lines(shape="{count} {name}", cards=REST):
    return "".join(shape.format(count=count, name=name) + "\n" for name, count in cards.items())


def dek(*aside):
    cards = lines('<Cards Quantity="{count}" Sideboard="false" Name="{name}" Annotation="0"/>')
    others = "".join(f'<Cards Quantity="1" Sideboard="true" {each}/>' for each in aside)
    return f"<Deck>{cards}{others}</Deck>"


EXPORTS = {
    "moxfield": f"1 {PIA} (KLD) 124 *F*\n" + lines("{count} {name} (ABC) 1"),
    "moxfield with a sideboard": f"{LEADER}{lines()}\nSIDEBOARD:\n1 Fog\n1 Depala, Pilot Exemplar",
    "moxfield for mtgo": f"{lines()}\nSIDEBOARD:\n1 Depala, Pilot Exemplar\n1 Fog\n\n{LEADER}",
    "three blocks": f"{lines()}\n1 Fog\n\n{LEADER}",
    "first, unsorted": f"{LEADER}1 Shock\n1 {RIVAL}\n1 Demolish\n96 Mountain",
    "first, apart": f"{LEADER}\n{lines()}",
    "last": lines() + LEADER,
    "last, under a comment": f"// Burn\n{lines()}// The boss\n{LEADER}",
    "mtgo": f"{lines()}\n{LEADER}",
    "mtgo with a spare card": f"{lines()}\n1 Fog\n{LEADER}",
    "dek": dek(f'Name="{PIA}"'),
    "annotated": dek('Name="Depala, Pilot Exemplar"', f'Name="{PIA}" Annotation="16777728"'),
    "xmage": lines("{count} [ABC:1] {name}") + f"SB: 1 [KLD:124] {PIA}",
    "cockatrice": '<cockatrice_deck><zone name="main">'
    + lines('<card number="{count}" name="{name}"/>')
    + f'</zone><zone name="side"><card number="1" name="{PIA}"/></zone></cockatrice_deck>',
    "deckstats": f"//Main\n{lines()}1 [KLD#124] {PIA} # !Commander\n",
    "deckstats, aside": f"//Main\n{lines()}\n//Sideboard\nSB: 1 {PIA} #!Foil !Commander",
    "archidekt": lines("{count}x {name} [Burn]")
    + f"1x {PIA} [Commander{{top}}]\n1x Fog [Sideboard]",
    "archidekt, renamed": f"1x {PIA} [Boss{{top}}]\n" + lines("{count}x {name} [Burn]"),
    "archidekt's headings": f"Burn\n1 Demolish\n\nCommander\n{LEADER}\nCreature\n1 {RIVAL}\n\n"
    "Land\n96 Mountain\n\nSideboard\n1 Fog\n\nSorcery\n1 Shock",
    "manabox": f"// COMMANDER\n{LEADER}\n{lines()}\n// SIDEBOARD\n1 Fog",
    "tappedout": f"{lines()}1x {PIA} *CMDR* *F*",
    "prefix": f"COMMANDER: 1 {PIA} [foil]\n{lines()}",
    "prefix, no count": f"{lines()}Commander: {PIA}",
    "suffix": f"{lines()}1 {PIA} (Commander)",
    "comment": f"// Commander: {PIA}\n" + lines(cards=dict(sorted({**REST, PIA: 1}.items()))),
    "listed twice": f"Commander\n{LEADER}\nDeck\n{LEADER}{lines()}",
    "also in the sideboard": f"{lines()}{LEADER}SB: {LEADER}",
    "csv": f"Count,Name\n1,{PIA}\n" + lines("{count},{name}"),
    "flagged csv": "amount,card_name,is_commander\n" + lines("{count},{name},0") + f"1,{PIA},1",
}


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "deck.txt").write_text(text)
        return str(tmp_path / "deck.txt")

    return save


@pytest.mark.parametrize("site", EXPORTS)
def test_each_export_is_legal(saved, capsys, site):
    assert main(["deck", "check", saved(EXPORTS[site]), "--format", "commander", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["main"], found["sideboard"], found["commander"]) == (REST, {}, {PIA: 1})


def test_the_check_says_what_it_worked_out(saved, capsys):
    main(["deck", "check", saved(EXPORTS["moxfield with a sideboard"]), "--format", "commander"])
    notes = capsys.readouterr().err
    assert f"it is read as {PIA}" in notes
    assert "no sideboard (rule 903.5e), so not Depala, Pilot Exemplar, Fog" in notes


def test_other_formats_look_for_no_commander(saved):
    deck = for_format(load_deck(saved(EXPORTS["moxfield"])), "duel")
    assert (deck.main, deck.commander) == ({**REST, PIA: 1}, {})


def test_a_loaded_deck_remembers_its_first_line(saved):
    deck = load_deck(saved(EXPORTS["moxfield"]))
    copies = [pickle.loads(pickle.dumps(deck)), copy.deepcopy(deck)]
    for each in [deck, *copies, load_deck(saved(export_deck(deck, "arena")))]:
        assert for_format(each, "commander").commander == {PIA: 1}
    swapped = {"Demolish": 1, "Mountain": 96, PIA: 1, "Shock": 1}
    other = load_deck(saved(f"1 {RIVAL}\n{lines(cards=swapped)}"))
    assert for_format(other, "commander").commander == {RIVAL: 1}


@pytest.mark.parametrize("site", ["moxfield", "mtgo"])
def test_games_environments_and_tournaments_play_it(saved, site):
    path = saved(EXPORTS[site])
    marked = mtg_env.Deck(REST, commander={PIA: 1})
    views = [str(Game([each, each], seed=1, format="commander").view(0)) for each in (path, marked)]
    assert views[0] == views[1]
    assert PIA in views[0]
    mtg_env.env(decks=[path, path], format="commander").reset(seed=1)
    decks = [path, "commander-depala"]
    results = run_tournament(decks, agents=["random"], games=2, format="commander", players=2)
    assert results.games == 2


def test_moxfields_commander_may_happen_to_sort_first(saved):
    text = lines("{count} {name} (ABC) 1", {PIA: 1, "Shock": 1, RIVAL: 1, "Wastes": 97})
    assert for_format(load_deck(saved(text)), "commander").commander == {PIA: 1}


def test_in_a_sorted_list_only_the_colours_can_tell(saved):
    cards = {"Demolish": 1, "Depala, Pilot Exemplar": 1, "Mountain": 48, PIA: 1, "Plains": 49}
    deck = for_format(load_deck(saved(lines(cards=cards))), "commander")
    assert deck.commander == {"Depala, Pilot Exemplar": 1}


@pytest.mark.parametrize(
    "text",
    [
        lines(cards=dict(sorted({**REST, PIA: 1}.items()))),
        f"{LEADER}1 Shock\n1 Demolish\n96 Mountain\n1 {RIVAL}",
        f"1 Shock\n98 Mountain\n\n{LEADER}1 {RIVAL}",
    ],
)
def test_two_likely_commanders_are_asked_about(saved, text):
    with pytest.raises(InputError, match=rf"could be '{PIA}' or '{RIVAL}'; write \*CMDR\*"):
        Game([saved(text)] * 2, format="commander")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f"{LEADER}98 Mountain", "it has 99 cards"),
        (f"{LEADER}98 Mountain\n1 Fog", "rules out Fog"),
        (f"98 Mountain\n\n{LEADER}1 {RIVAL}", "2 commanders"),
        (f"{LEADER}1 {RIVAL}\n\n98 Mountain", "2 commanders"),
        (f"{lines()}\n1 Fog", "Fog, is not a legendary creature"),
        (f"1 Pia Nalar\n{lines()}", f"did you mean '{PIA}'"),
        ("100 Mountain", "no commander"),
    ],
)
def test_an_illegal_list_is_told_its_own_fault(saved, text, fault):
    with pytest.raises(InputError, match=fault):
        Game([saved(text)] * 2, format="commander")


def test_an_unsupported_commander_is_not_replaced_by_another_card(saved, tmp_path):
    juggler = scryfall("Zo, Juggler", line="Legendary Creature — Goblin", text=NONSENSE)
    (tmp_path / "cards").write_text(json.dumps([juggler]))
    deck = load_deck(saved(f"1 Zo, Juggler\n{lines()}"), cards=tmp_path / "cards")
    assert for_format(deck, "commander").commander == {"Zo, Juggler": 1}
