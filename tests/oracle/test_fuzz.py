"""Whatever the text, the compiler gives a checked card or a refusal, in bounded time."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from invented import creature, printed, sorcery

from mtg_env.language.english import card_text, describe, rules_text
from mtg_env.language.nodes.abilities import Ability, Effect, Mode
from mtg_env.language.nodes.base import walk
from mtg_env.oracle import UnsupportedError, compile_card

WRITTEN = yaml.safe_load(Path(__file__).with_name("play.yaml").read_text(encoding="utf-8"))
INVENTED = [printed(*card) for each in WRITTEN for card in each["invented"].items()]
ODD = ['"', "(", ")", "{", "}", "•", "—", "\n", "~", "¶", "\x00", "\x01", "²", "9" * 30, "X", "0"]
REMINDER = re.compile(r" ?\([^()]*\)")
SENTENCES = re.compile(r"((?<=\.) (?=[A-Z])|\n)")
CLAUSES = re.compile(r"(\.(?: |\n|$)|\n|, then |, |: | and | unless | if | for each | equal to )")


def mutated(rng, card, others):
    words = card.text.split(" ")
    donor = rng.choice(others).text.split(" ")
    at, start = rng.randrange(len(words)), rng.randrange(len(donor))
    graft = rng.choice([[], [rng.choice(ODD)], donor[start : start + rng.choice((1, 1, 2, 4, 40))]])
    words[at : at + rng.choice((0, 1, 1, 2, 40))] = graft
    return replace(card, text=" ".join(words))


def pieces(card, joints, name):
    """Its text under another name, as parts with the joints between them."""
    return joints.split(REMINDER.sub("", card.text).replace(card.name, name))


def joints_around(parts, at):
    return parts[at - 1].strip(" .\n") if at else "", "".join(parts[at + 1 : at + 2]).strip()


def spliced(rng, card, others):
    """With another card's sentence, or a clause that stood between the same words."""
    joints = rng.choice((SENTENCES, CLAUSES))
    own = pieces(card, joints, card.name)
    at = rng.choice([at for at in range(0, len(own), 2) if own[at]] or [0])
    for _ in range(30):
        given = pieces(rng.choice(others), joints, card.name)
        start = rng.randrange(0, len(given), 2)
        if joints is SENTENCES:
            own[at] = rng.choice((given[start], f"{own[at]} {given[start]}"))
            break
        if given[start] and joints_around(given, start) == joints_around(own, at):
            own[at] = given[start]
            break
    return replace(card, text="".join(own))


def fuzz(cards, seed, count, change):
    rng = random.Random(seed)
    compiled = 0
    for _ in range(count):
        try:
            card = compile_card(change(rng, rng.choice(cards), cards))
        except UnsupportedError as error:
            assert error.reason  # noqa: PT017
            continue
        compiled += bool(card_text(card))
        for node in walk(card):
            if isinstance(node, Ability | Mode | Effect):
                assert "\n" not in describe(node, card.name)
    return compiled


@pytest.mark.parametrize(("change", "count"), [(mutated, 600), (spliced, 200)])
def test_mutations_of_invented_cards(change, count):
    assert 0 < fuzz(INVENTED, 1, count, change) < count


@pytest.mark.parametrize(("change", "count"), [(mutated, 1000), (spliced, 400)])
def test_mutations_of_the_corpus(corpus, change, count):
    assert 0 < fuzz(corpus, 2, count, change) < count


@pytest.mark.parametrize("text", ["Buyback {4}", "Ascend"])
def test_a_spell_with_nothing_but_a_keyword_that_adds_an_instruction(text):
    assert rules_text(compile_card(sorcery(text))) == text


@pytest.mark.parametrize(
    "text",
    [
        "Partner with Dune Herder (Draw a card.",
        "When this creature enters, tap target Ox. When it connives this way, draw a card.",
    ],
)
def test_words_that_would_be_passed_over_are_refused(text):
    with pytest.raises(UnsupportedError):
        compile_card(creature(text))


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card. " * 1000,
        "Draw a card, " * 200 + "then moo.",
        "You may tap target Ox. " * 100 + "Moo.",
        "Destroy target " + "red " * 500 + "Ox.",
        "Destroy all " + "Oxen and Oxen or " * 100 + "Oxen.",
        "Tap target Ox" + " with power less than the number of Oxen" * 60 + ".",
        'Oxen gain "' + 'Oxen have "' * 200 + "Flying" + '"' * 201 + ".",
        "(" * 1400 + ")" * 1400,
        '"' * 2900,
    ],
    ids=lambda text: text[:25],
)
def test_text_that_is_too_long_or_too_deep(text):
    for make in (sorcery, creature):
        with pytest.raises(UnsupportedError):
            compile_card(make(text))
