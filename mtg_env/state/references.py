"""What the words that refer back mean to an object: "this", "it", "the chosen type", and so on."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.queries import Role
from mtg_env.language.terms import Zone
from mtg_env.state.links import linked_to
from mtg_env.state.merged import cards_it_became
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State


def referred_to(state: State, role: i64, by: GameObject) -> list[GameObject]:
    if role == Role.YOU:
        return [state.players[by.controller].avatar]
    if role == Role.THEM:
        return state.by_ids(by.choices.them)
    if role == Role.SPENT:
        return state.by_ids(by.choices.spent)
    if role == Role.EXILED:
        return [card for card in linked_to(state, by) if state.is_present(card)]
    this = state.objects[by.source]
    if role == Role.PARTNER:
        return [state.objects[other] for one, other in state.pairs if one == this.id]
    if role == Role.DEVOURED:
        return state.by_ids(this.devoured)
    if role == Role.THIS:
        one = this
    elif role == Role.IT:
        one = state.objects[by.choices.it]
    elif role == Role.THAT:
        one = state.objects[by.choices.that]
    elif role == Role.THAT_PLAYER:
        one = state.objects[by.choices.player]
    elif role == Role.ATTACHED:
        one = state.objects[this.attached_to]
    else:
        # 508.5: the player attacked by the creature that the ability is about.
        attacker = (
            state.objects[by.choices.it] if by.choices.it and not this.defending_player else this
        )
        one = state.objects[attacker.defending_player]
    return [] if one is NOTHING else [one]


def targets_in_slot(state: State, slot: i64, by: GameObject) -> list[GameObject]:
    chosen_mode = by.choices.resolving
    return [] if chosen_mode is None else [state.objects[id] for id in chosen_mode.targets[slot]]


def is_itself(state: State, subject: GameObject, by: GameObject) -> bool:
    """The card that an ability's source has become is not "another" card."""
    if subject.id == by.source:
        return True
    if subject.zone == Zone.STACK and i64(state.successors[subject.id]) == by.source:
        return True  # the spell that it was
    return subject.zone != Zone.BATTLEFIELD and i64(state.successors[by.source]) == subject.id


def cards_of(state: State, objects: list[GameObject], by: GameObject) -> list[GameObject]:
    cards: list[GameObject] = []
    for each in objects:
        successor = i64(state.successors[each.id])
        if successor > 0 and each.zone == Zone.HAND and each.id != by.source:
            successor = _once_discarded(state, each, state.objects[successor])
        if len(each.merged) > 0:
            cards.extend(cards_it_became(state, each))
        elif successor > 0 and state.is_present(state.objects[successor]):
            cards.append(state.objects[successor])
    return cards


def _once_discarded(state: State, card: GameObject, became: GameObject) -> i64:
    """Others look for a discarded card in the graveyard, where madness may yet put it (400.7k)."""
    if card.face.enters_if_discarded and became.zone == Zone.BATTLEFIELD:
        return 0
    if card.face.exiled_if_discarded and became.zone == Zone.EXILE:
        later = i64(state.successors[became.id])
        return later if later > 0 and state.objects[later].zone == Zone.GRAVEYARD else i64(0)
    return became.id


def chosen_for(state: State, by: GameObject) -> str:
    """The word chosen as it resolved, or as its source entered."""
    return by.choices.chosen or state.objects[by.source].choices.chosen


def mana_spent_on(state: State, by: GameObject) -> i64:
    """On a spell, or on the spell that a permanent or an ability's source was."""
    return by.choices.mana_spent | state.objects[by.source].choices.mana_spent


def costs_paid_for(state: State, by: GameObject) -> tuple[str, ...]:
    """The keywords of those paid for a spell, or for the spell that an ability's source was."""
    return by.choices.paid if by.id == by.source else state.objects[by.source].choices.paid
