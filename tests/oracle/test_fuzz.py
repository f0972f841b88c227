"""Whatever the text, the compiler gives a checked card or a refusal, in bounded time."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from invented import creature, printed, sorcery

from mtg_env.language.english import card_text
from mtg_env.oracle import UnsupportedError, compile_card

WRITTEN = yaml.safe_load(Path(__file__).with_name("play.yaml").read_text(encoding="utf-8"))
INVENTED = [printed(*card) for each in WRITTEN for card in each["invented"].items()]
ODD = ['"', "(", ")", "{", "}", "•", "—", "\n", "~", "¶", "\x00", "\x01", "²", "9" * 30, "X", "0"]


def mutated(rng, card, others):
    words = card.text.split(" ")
    donor = rng.choice(others).text.split(" ")
    at, start = rng.randrange(len(words)), rng.randrange(len(donor))
    graft = rng.choice([[], [rng.choice(ODD)], donor[start : start + rng.choice((1, 1, 2, 4, 40))]])
    words[at : at + rng.choice((0, 1, 1, 2, 40))] = graft
    return replace(card, text=" ".join(words))


def fuzz(cards, seed, count):
    rng = random.Random(seed)
    compiled = 0
    for _ in range(count):
        try:
            compiled += bool(card_text(compile_card(mutated(rng, rng.choice(cards), cards))))
        except UnsupportedError as error:
            assert error.reason  # noqa: PT017
    return compiled


def test_mutations_of_invented_cards():
    assert 0 < fuzz(INVENTED, 1, 600) < 600


def test_mutations_of_the_corpus(corpus):
    assert 0 < fuzz(corpus, 2, 1000) < 1000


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
