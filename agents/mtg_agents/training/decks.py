"""The decks of a run: those that it trains on, and those of the cards that it holds out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

import numpy as np

from mtg_agents.ppo.cards import Cards
from mtg_agents.training.settings import Settings
from mtg_env import cards
from mtg_env.card_files.pool import CardPool, CardsSpec, card_pool, check_together
from mtg_env.decks import Deck, DeckSpec, bundled_decks, generate_deck, load_deck
from mtg_env.decks.commander import for_format
from mtg_env.decks.sets import names_in, set_named
from mtg_env.encoding.features import feature_table
from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import key_of, stable_hash
from mtg_env.language.terms import Type
from mtg_env.matches import FORMATS

_TEST_DECKS: Final = 64
_POOL: Final = 80  # different cards that a generated deck is chosen from
_STREAM: Final = 1


class Decks(NamedTuple):
    listed: list[Deck]
    generated: list[Deck]
    held_out: list[Deck]

    def training(self) -> list[Deck]:
        """To draw from. The listed decks are repeated to make about half."""
        repeats = max(1, round(len(self.generated) / len(self.listed)))
        return self.listed * repeats + self.generated


def decks_for(settings: Settings) -> Decks:
    listed = playable(settings.decks, settings.format, settings.cards)
    in_use = names_of(listed)
    names = names_in(set_named(settings.card_set))
    names = tuple(name for name in names if not cards.find(name).types & Type.BASIC)
    unseen = [name for name in names if name not in in_use and _lot(name) < settings.hold_out]
    # Not the fetched cards: the same settings must generate the same decks after the next fetch.
    pool = card_pool([] if settings.cards is None else settings.cards)
    allowed = sorted(set(names) - set(unseen))
    if settings.generate and set_named(settings.card_set) == "all":
        brought = _brought(pool, unseen)
        # A large file would crowd out the built-in cards, and the mechanics that only they have.
        allowed = allowed * max(1, round(len(brought) / len(allowed) / 2)) + brought
    random = np.random.default_rng([settings.seed, _STREAM])
    generated = [_deck("generated", allowed, pool, random) for _ in range(settings.generate)]
    random = np.random.default_rng(_STREAM)  # so that every run is tested on the same decks
    try:
        count = _TEST_DECKS if settings.hold_out else 0
        held_out = [_deck("held-out", unseen, pool, random) for _ in range(count)]
    except InputError:
        raise InputError(
            f"hold_out={settings.hold_out:g} holds out {len(unseen)} cards, too few to build "
            "decks of: raise it, or generate from a larger set"
        ) from None
    return Decks(listed, generated, held_out)


def playable(specs: Sequence[DeckSpec] | None, format: str, own: CardsSpec | None) -> list[Deck]:
    """Those decks, or else the format's bundled ones. Raises if any cannot be played."""
    decks = [for_format(load_deck(each, own), format) for each in specs or bundled_decks(format)]
    for deck in decks:
        deck.cards()
    check_together(card for deck in decks for card in deck.definitions.values())
    return decks


def names_of(decks: Iterable[Deck]) -> set[str]:
    return {name for deck in decks for name in (*deck.main, *deck.commander)}


def cards_of(decks: Iterable[Deck]) -> Cards:
    used = {name: deck.card(name) for deck in decks for name in names_of([deck])}
    return Cards(feature_table(used[name] for name in sorted(used)))


def seated(decks: Sequence[Deck], format: str) -> list[list[Deck]]:
    """An environment's `decks`: every seat draws from them all, with up to four at a table."""
    return [list(decks)] * min(4, FORMATS[format].most)


def _lot(name: str) -> float:
    """From 0 to 1. It depends on no seed, so that every run holds out the same cards."""
    return stable_hash(f"held out {name}") % 10_000 / 10_000


def _brought(pool: CardPool, unseen: Sequence[str]) -> list[str]:
    """The user's cards, but for any that is a held-out card under another name."""

    def plain(name: str) -> Card:
        return replace(pool.find(name), name="", subtypes=())

    held_out = {key_of(plain(name)) for name in unseen}
    names = [name for name in pool.names() if not cards.is_built_in(name)]
    return [name for name in names if key_of(plain(name)) not in held_out]


def _deck(kind: str, names: Sequence[str], pool: CardPool, random: np.random.Generator) -> Deck:
    drawn = random.permutation(len(names))[:_POOL].tolist()
    counts = {names[place]: int(random.integers(1, 5)) for place in drawn}
    opened = Deck(counts, name=kind, cards=pool)
    deck = generate_deck(pool=opened, size=60, seed=int(random.integers(1 << 31)))
    return Deck(deck.main, name=deck.name, cards=pool)
