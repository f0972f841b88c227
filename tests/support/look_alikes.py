"""Finds pairs of games that one player cannot tell apart, although their secrets differ."""

import random
from dataclasses import replace

from observed import position, put
from playing import names, position_of, state_of

from mtg_env.language import words as w
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.terms import HIDDEN_ZONES, Zone
from mtg_env.state.random import Random

HAND = ["Fog", "Serra Angel", "Island"]
LIBRARY = ["Shock", "Grizzly Bears", "Forest", "Llanowar Elves"]
LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
SWEEP = w.sorcery("Sweep", "{0}", w.destroy(w.CREATURE))
MOST_DECISIONS = 30


def _board(card, viewer, rng):
    """The libraries, the other player's hand and the luck are in an order of their own."""
    placed = [put(each, 0, Zone.HAND) for each in (replace(card, cost=ManaCost("{0}")), SWEEP)]
    placed += [put(name) for name in LANDS]
    for seat in (0, 1):
        hand, library = HAND.copy(), LIBRARY.copy()
        if seat != viewer:
            rng.shuffle(hand)
        if rng.random() < 0.5:
            rng.shuffle(library)
        if seat != viewer and rng.random() < 0.3:
            hand[0], library[-1] = library[-1], hand[0]
        placed += [put(name, seat, Zone.HAND) for name in hand]
        placed += [put(name, seat, Zone.LIBRARY) for name in library]
        placed += [put("Grizzly Bears", seat), put("Terror", seat, Zone.GRAVEYARD)]
    game = position(*placed)
    state_of(game).random = Random(rng.randrange(100))
    return game


def _next_play(game, name, played):
    """The first player casts the card, uses each of its abilities, and destroys all creatures."""
    texts = [str(option) for option in game.decision.options]
    if game.decision.player != 0 or state_of(game).stack:
        return 0
    for wanted in (name, "Sweep"):
        for index, text in enumerate(texts):
            if wanted in text and text not in played:
                played.add(text)
                return index
    return None


def _playout(game, name, viewer, habit, rng, told):
    """Questions are answered by `habit`, from which the other player sometimes departs.

    `told` gets what everyone learns of each answer: all but which hidden card it picks (101.4a).
    """
    played = set()
    for _ in range(MOST_DECISIONS):
        if game.is_over:
            return
        yield game
        decision = game.decision
        texts = [str(option) for option in decision.options]
        if decision.kind == "priority":
            index = _next_play(game, name, played)
        elif decision.player != viewer and rng.random() < 0.3:
            index = rng.randrange(len(texts))
        else:
            index = texts.index(min(texts, key=lambda it: random.Random(f"{habit}{it}").random()))
        if index is None:
            return
        subject = state_of(game).decision.options[index].subject
        if decision.kind not in ("priority", "order_cards"):
            told.append("a card" if subject.zone & HIDDEN_ZONES else texts[index])
        game.step(index)


def _graveyards(game):
    """Their order is public."""
    return [name for player in state_of(game).players for name in names(player.graveyard)]


def look_alikes(card, viewer, habit, playouts=8):
    """Pairs in which the viewer has seen the same throughout. They are valid until the next."""
    first_games = {}
    for number in range(playouts):
        rng, seen, told = random.Random(number), (), []
        game = _board(card, viewer, rng)
        game.clone()  # which keeps a snapshot, with the luck that it was given
        for now in _playout(game, card.name, viewer, habit, rng, told):
            view = str(now.view(viewer)), *(it.tobytes() for it in now.observe(viewer).values())
            if seen[-1:] != (hash(view),):
                seen += (hash(view),)
            is_calm = now.decision.kind == "priority"
            if is_calm and (state_of(now).stack or len(seen) == 1):
                continue
            if is_calm or now.decision.player == viewer:
                first = first_games.setdefault((seen, *told, *_graveyards(now)), now.clone())
                if position_of(first) != position_of(now):
                    yield first, now
