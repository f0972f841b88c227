"""Deals again all that one player cannot know, for search under hidden information."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i32, i64

from mtg_env.engine.effects.card_effects import looked_at
from mtg_env.engine.flow import ask_again, hand_over
from mtg_env.engine.questions import Question
from mtg_env.engine.turn.priority import priority_options
from mtg_env.engine.zones.moves import turn_down_in_exile
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import Spend
from mtg_env.language.nodes.effects import If
from mtg_env.language.nodes.queries import Filter, HasTrait, Trait
from mtg_env.language.subtypes import creature_types
from mtg_env.language.terms import COLOR_WORDS, HIDDEN_ZONES, Status, Zone
from mtg_env.state.decisions import NO, YES, Ask, Decision
from mtg_env.state.faces import Face, id_of_face
from mtg_env.state.merged import parts_to_deal, rejoin_parts
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import fits, fitting, is_true
from mtg_env.state.random import Random
from mtg_env.state.secrets import HiddenPick
from mtg_env.state.sight import known_in_hand
from mtg_env.state.state import State


def deal_again(state: State, seat: i64, seed: i64) -> None:
    """The cards are sorted before they are shuffled, so the deal tells nothing of the old one."""
    state.random = Random(seed, 1)
    state.actor = -1
    state.positions = ()
    phased_out = state.by_ids(state.phased_out)
    in_play = (
        parts_to_deal(state, state.battlefield) + state.stack + parts_to_deal(state, phased_out)
    )
    for player in state.players:
        if player.seat != seat and player.shown_to != 0:
            _sort_hand(state, seat, player)
        if state.turn < state.first_turn:  # a mulligan starts from it again
            player.deck = sorted(player.deck, key=_id_of_card)
        morphs = _face_down(state, seat, player, in_play)
        exiled = _face_down(state, seat, player, list(state.exile))
        if len(state.picks) > 0:
            _forget_search(state, seat, player)
        if state.searching == player.seat == seat:  # 701.23a: they see which cards are in it
            _deal(state, seat, player, player.library, [])
            _deal(state, seat, player, exiled, morphs)
        else:
            _deal(state, seat, player, player.hand + player.library + exiled, morphs)
    rejoin_parts(state, state.battlefield + phased_out)
    state.exile = tuple([state.objects[card.id] for card in state.exile])
    if len(state.picks) > 0:
        _pick_again(state, seat)
    if state.multiplayer:
        _take_back_passes(state, seat)
    renew_decision(state)


def renew_decision(state: State) -> None:
    """Makes the procedure under way and the open decision follow a change of hidden cards."""
    if state.procedure is not None and len(state.stack) > 0:
        _follow_into_play(state, state.stack[-1])
    state.forget_options()
    ask_again(state)
    decision = state.decision
    if decision is not None and decision.kind in (Ask.MAY, Ask.MAY_PAY, Ask.CAST):
        state.decision = _if_it_still_fits(state, decision)
    elif decision is not None and decision.kind == Ask.COMMAND_ZONE:
        card = state.objects[decision.about.id]
        question = Question(decision.asked(), decision.kind, NOTHING, None, card)
        state.decision = question.offer([NO, YES] if state.is_commander(card) else [NO])
    hand_over(state)


def _id_of_card(card: GameObject) -> int:
    return card.card.id


def _sort_hand(state: State, seat: i64, holder: Player) -> None:
    """Its order is secret too: it says when each card was drawn."""
    unknown = [card for card in holder.hand if not state.knows(seat, card)]
    keys = sorted([(-state.known[card.id], place) for place, card in enumerate(unknown)])
    holder.hand = known_in_hand(state, seat, holder) + [unknown[key[1]] for key in keys]


def _forget_search(state: State, seat: i64, owner: Player) -> None:
    """Where a card lay that another player has found in their library is their secret."""
    for pick in state.picks:
        card = state.objects[pick.picked]
        is_found = pick.seat == owner.seat == card.owner and card.zone == Zone.LIBRARY
        if (
            is_found
            and pick.secret
            and not state.sees_as(seat, pick.seat)
            and _is_from_a_search(owner, pick)
        ):
            for each in owner.library:
                state.known[each.id] &= ~i32(1 << pick.seat)


def _is_from_a_search(owner: Player, pick: HiddenPick) -> bool:
    """Cards that are looked at are all shown before one is picked. In a search, only that one."""
    return any(id not in owner.shown for id in pick.among)


def _pick_again(state: State, seat: i64) -> None:
    """Each card that another player has picked in secret becomes any that it could have been.

    The procedure under way holds its id. So the ids move, and what lies in each place stays.
    """
    fixed = [
        pick.picked for pick in state.picks if state.sees_as(seat, pick.seat) or not pick.secret
    ]
    for pick in state.picks:
        card = state.objects[pick.picked]
        if pick.picked not in fixed and state.is_present(card):
            owner = state.players[card.owner]
            zone = owner.hand if card.zone == Zone.HAND else owner.library
            places = [
                place
                for place, each in enumerate(zone)
                if each.id in pick.among and each.id not in fixed
            ]
            ids = [zone[place].id for place in places]
            old, new = ids.index(card.id), state.random.below(len(places))
            if card.zone == Zone.HAND:
                ids[old], ids[new] = ids[new], ids[old]
            else:
                ids.insert(new, ids.pop(old))
            _move_ids(state, zone, places, ids)
            state.show(state.objects[card.id], 1 << pick.seat)
            fixed.append(card.id)


def _move_ids(state: State, zone: list[GameObject], places: list[int], ids: list[int]) -> None:
    knowing = [state.known[zone[place].id] for place in places]
    for number, place in enumerate(places):
        old = zone[place]
        card = zone[place] = GameObject(ids[number], old.card, old.owner, old.zone)
        state.objects[card.id] = card
        state.set_known(card, i64(knowing[number]))


def _take_back_passes(state: State, seat: i64) -> None:
    """Which of several other players has priority says which of them holds an instant."""
    decision = state.decision
    if (
        decision is None
        or decision.kind != Ask.PRIORITY
        or seat in (decision.player, decision.asked())
    ):
        return
    order = [state.priority]
    while len(order) <= state.passes:
        order.append(_had_priority_before(state, order[-1]))
    state.priority = seat
    state.forget_options()
    was_asked = state.match.stop_always or len(priority_options(state)) > 1
    if seat in order and (was_asked or order[-1] == seat):
        order = order[: order.index(seat)]
    state.passes -= len(order) - 1
    state.priority = order[-1]
    state.decision = Decision(state.priority, Ask.PRIORITY, NOTHING, decision.options)


def _had_priority_before(state: State, seat: i64) -> i64:
    left = [each.seat for each in state.players if not each.lost]
    return left[left.index(seat) - 1]


def _follow_into_play(state: State, spell: GameObject) -> None:
    """A face-down spell may be resolving, and the permanent that it will be is the same card."""
    if spell.status & Status.FACE_DOWN:
        for each in state.objects[spell.id :]:
            if each.zone == Zone.BATTLEFIELD and each.serial == 0 and state.is_present(each):
                each.card, each.face_up_values = spell.card, spell.face_up_values


def _if_it_still_fits(state: State, decision: Decision) -> Decision:
    """An offer that depends on a card that was looked at can only be declined for a misfit."""
    by = decision.source
    if len(looked_at(state, by)) == 0:
        return decision
    for node in walk(by.script()):
        if isinstance(node, If) and node.then is decision.node:
            options = decision.options if decision.kind == Ask.CAST else [NO, YES]
            question = Question(decision.asked(), decision.kind, by, decision.node)
            again = question.offer(options if is_true(state, node.condition, by) else [NO])
            again.renewable = decision.renewable
            return again
    return decision


def _deal(
    state: State, seat: i64, owner: Player, hidden: list[GameObject], morphs: list[GameObject]
) -> None:
    unknown = [card for card in hidden if not state.knows(seat, card)]
    faces = sorted([card.card for card in unknown + morphs], key=id_of_face)
    if len(owner.outside) > 0 and state.are_opponents(seat, owner.seat):
        _deal_outside(state, seat, owner, faces)
    commanders = state.match.commanders_of(owner.seat)  # which everyone would know face down
    for morph in morphs:
        if not morph.status & Status.MANIFESTED:
            _deal_morph(state, morph, faces, commanders)
    foretold: dict[int, Face] = {}
    for card in unknown:
        if card.status & Status.FORETOLD:
            foretold[card.id] = _draw(state, faces, _HAS_FORETELL, commanders)
    unknown = [card for card in unknown if card.id not in foretold]
    first: list[Face] = []
    if len(state.promised) > 0 and state.promised_by == owner.seat:
        known = [card for card in owner.hand if state.knows(seat, card)]
        room: i64 = len(owner.hand) - len(known)
        for spend in state.promised:
            own = [e for e in state.battlefield if spend.by_type and e.controller == owner.seat]
            wanted = _owed(state, spend, own + known, faces, room)
            held = fitting(state, wanted, own + known, NOTHING)[: spend.count]
            known = [card for card in known if card not in held]
            for _ in range(min(spend.count - len(held), room - len(first))):
                first.append(_draw(state, faces, wanted, []))
    for morph in morphs:
        if morph.status & Status.MANIFESTED:  # which any card can be
            morph.card = morph.face_up_values = _draw(state, faces, Filter(), commanders)
    state.random.shuffle(faces)
    faces = first + faces
    if state.match.has_commanders:
        _keep_commander_in_sight(state, owner, unknown, faces)
    for place in range(len(unknown)):
        _replace(state, unknown[place], faces[place])
    for id, face in foretold.items():
        _replace(state, state.objects[id], face)
    owner.hand = [state.objects[card.id] for card in owner.hand]
    owner.library = [state.objects[card.id] for card in owner.library]


def _deal_morph(state: State, morph: GameObject, faces: list[Face], but: list[Face]) -> None:
    """A card with morph, or with disguise if it has ward."""
    disguised = morph.status & Status.DISGUISED != 0
    others = but.copy()
    for face in faces:
        ability = face.abilities.morph
        if ability is None or ability.disguise != disguised:
            others.append(face)
    has_any = any(face not in others for face in faces)
    morph.card = morph.face_up_values = _draw(state, faces, Filter(), others if has_any else but)


def _deal_outside(state: State, seat: i64, owner: Player, inside: list[Face]) -> None:
    """A card that was brought into the game unseen, and is still hidden, could be any other."""
    unknown: list[GameObject] = []
    for card in state.objects:
        is_secret = card.zone & HIDDEN_ZONES != 0 and not state.knows(seat, card)
        if card.zone == Zone.OUTSIDE and card.owner == owner.seat and is_secret:
            if state.is_present(card):
                unknown.append(card)
            elif card.card in inside:
                inside.remove(card.card)
                unknown.append(card)
    faces = sorted([card.card for card in unknown], key=id_of_face)
    state.random.shuffle(faces)
    unknown.sort(key=state.is_present)  # which ones left is the secret
    for place in range(len(unknown)):
        _replace(state, unknown[place], faces[place])
        if not state.is_present(unknown[place]):
            inside.append(faces[place])
    inside.sort(key=id_of_face)
    owner.outside = tuple([state.objects[card.id] for card in owner.outside])


def _replace(state: State, old: GameObject, face: Face) -> None:
    dealt = GameObject(old.id, face, old.owner, old.zone)
    if old.status & Status.FACE_DOWN:
        turn_down_in_exile(dealt)
        dealt.status = old.status
    state.objects[old.id] = dealt


def _owed(
    state: State, spend: Spend, known: list[GameObject], faces: list[Face], room: i64
) -> Filter:
    """What the cards for a cost must be. For those that are alike, a colour that there can be."""
    assert spend.filter is not None
    unknown = [GameObject(0, face, 0, Zone.HAND) for face in faces]
    ways: list[Filter] = []
    kinds = [Filter(colors=color) for color in COLOR_WORDS.values() if spend.alike]
    if spend.by_type:
        words = {word for each in known + unknown for word in creature_types(each.subtypes)}
        kinds = [Filter(types=spend.filter.types, subtypes=(word,)) for word in sorted(words)]
    for way in kinds:
        dealt = min(room, i64(len(fitting(state, way, unknown, NOTHING))))
        if len(fitting(state, way, known, NOTHING)) + dealt >= spend.count:
            ways.append(way)
    return ways[state.random.below(len(ways))] if len(ways) > 0 else spend.filter


_HAS_FORETELL: Final = Filter(tests=(HasTrait(Trait.FORETELL),))


def _keep_commander_in_sight(
    state: State, owner: Player, unknown: list[GameObject], faces: list[Face]
) -> None:
    """Everyone would know it if it were exiled face down. Those cards are the last."""
    commanders = state.match.commanders_of(owner.seat)
    face_up = len([card for card in unknown if not card.status & Status.FACE_DOWN])
    for commander in commanders:
        others = [place for place in range(face_up) if faces[place] not in commanders]
        if len(others) > 0 and commander in faces[face_up:]:
            place, other = faces.index(commander), others[state.random.below(len(others))]
            faces[place], faces[other] = faces[other], commander


def _face_down(state: State, seat: i64, owner: Player, zone: list[GameObject]) -> list[GameObject]:
    return [
        each
        for each in zone
        if each.status & Status.FACE_DOWN != 0
        and each.owner == owner.seat
        and not state.knows(seat, each)
    ]


def _draw(state: State, faces: list[Face], wanted: Filter, but: list[Face]) -> Face:
    """Takes out one that fits, at random. Only on a prepared board can there be none."""
    allowed = [place for place in range(len(faces)) if faces[place] not in but]
    places = [
        place
        for place in allowed
        if fits(state, wanted, GameObject(0, faces[place], 0, Zone.HAND), NOTHING)
    ]
    places = places or allowed or list(range(len(faces)))
    return faces.pop(places[state.random.below(len(places))])
