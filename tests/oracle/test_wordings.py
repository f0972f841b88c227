"""What a text compiles to, against the same card in the card language."""

import json
from dataclasses import replace

import pytest
from invented import creature, printed, sorcery

from mtg_env.card_files.coverage import coverage
from mtg_env.language import words as w
from mtg_env.language.grammar import parser
from mtg_env.language.terms import Color
from mtg_env.oracle import Printed, UnsupportedError, compile_card


def test_every_category_that_a_pattern_mentions_has_rules():
    compile_card(creature(""))
    assert parser.undefined() == set()


@pytest.mark.parametrize(
    ("old", "new", "ability"),
    [
        (
            "When Test Ox enters the battlefield, you gain 9 life.",
            "When this creature enters, you gain 9 life.",
            w.when(w.ENTERS, w.gain_life(9)),
        ),
        (
            "Landfall — Whenever a land enters the battlefield under your control, scry 7.",
            "Landfall — Whenever a land you control enters, scry 7. (Reminder text.)",
            w.when(w.enters(w.LAND & w.YOURS), w.scry(7)),
        ),
        (
            "{9}: Tap target land with converted mana cost 2 or less. "
            "Activate this ability only any time you could cast a sorcery.",
            "{9}: Tap target land with mana value 2 or less. Activate only as a sorcery.",
            w.activated(
                w.mana("{9}"), w.tap(w.target(w.LAND & w.with_mana_value(most=2))), sorcery=True
            ),
        ),
        (
            "{Q}: Target player puts the top six cards of his or her library into his or her "
            "graveyard.",
            "{Q}: Target player mills six cards.",
            w.activated(w.UNTAP, w.mill(6, w.target(w.PLAYER))),
        ),
        (
            "{Q}: Search your library for an Ox card and exile it. Then shuffle your library.",
            "{Q}: Search your library for an Ox card, exile it, then shuffle.",
            w.activated(w.UNTAP, w.search(w.subtype("Ox"), w.exile(w.THEM))),
        ),
        (
            "Test Ox can\N{RIGHT SINGLE QUOTATION MARK}t be blocked by Oxen.",
            "This creature can't be blocked by Oxen.",
            w.static(w.THIS, w.blocked_only_by(w.CREATURE & ~w.subtype("Ox"))),
        ),
    ],
)
def test_old_and_new_wordings(old, new, ability):
    assert compile_card(creature(old)).abilities == (ability,)
    assert compile_card(creature(new)).abilities == (ability,)


def test_a_legend_goes_by_its_short_name():
    text = "\N{MINUS SIGN}2: Orla deals 9 damage to each Orla planeswalker."
    card = printed("Orla, the Tester", f"{{1}} | Legendary Planeswalker — Orla | {text} | 3")
    ability = w.loyalty(-2, w.deal(9, w.subtype("Orla") & w.PLANESWALKER))
    assert compile_card(card) == w.planeswalker("Orla, the Tester", "{1}", "Orla", 3, ability)


def test_a_token_that_names_the_card_means_the_card():
    text = 'Create a 1/1 red Ox creature token with "{1}: Exile target card named Test Rite '
    card = compile_card(sorcery(text + 'from your graveyard."'))
    wanted = w.named("Test Rite") & w.IN_YOUR_GRAVEYARD
    ox = w.token(1, 1, "R", "Ox", w.activated(w.mana("{1}"), w.exile(w.target(wanted))))
    assert card == w.sorcery("Test Rite", "{1}", w.create(ox))


def test_modes_have_their_own_targets():
    card = compile_card(sorcery("Choose one or both —\n• Tap target Ox.\n• Untap target Goat."))
    modes = w.tap(w.target(w.subtype("Ox"))), w.untap(w.target(w.subtype("Goat")))
    assert card == w.sorcery("Test Rite", "{1}", w.choose_one_or_both(*modes))


def test_a_colour_that_is_not_the_costs():
    assert compile_card(replace(creature(""), color_indicator="G")).colors == Color.GREEN
    assert compile_card(replace(creature(""), mana_cost="{G}", colors="G")).colors == 0


def test_a_share_of_the_corpus_compiles(corpus, compile_all):
    """Every tenth card. `mtg-env cards check` measures them all."""
    assert len(compile_all(corpus[::10])) >= 0.6 * len(corpus[::10])


def test_a_share_of_todays_sample_is_supported(shared):
    found = coverage(shared / "cards/samples/scryfall.json", None)
    assert len(found.supported) >= 0.6 * (len(found.supported) + len(found.unsupported))


def test_todays_wording_compiles_to_what_the_older_one_does(shared, pool, corpus):
    """Apart from two whose rules have changed, and one whose keywords are now on two lines."""
    changed = {"Goblin King", "Lorescale Coatl", "Serra Angel"}
    older = {each.name: each for each in pool + corpus}
    sample = json.loads((shared / "cards/samples/scryfall.json").read_text(encoding="utf-8"))
    texts = {entry["name"]: entry.get("oracle_text", "") for entry in sample}
    compared = {}
    for name in texts.keys() & older.keys():
        both: tuple[Printed, ...] = older[name], replace(older[name], text=texts[name])
        try:
            old, new = map(compile_card, both)
        except UnsupportedError:
            continue
        compared[name] = old == new
    assert len(compared) > 100
    assert {name for name, same in compared.items() if not same} == changed
