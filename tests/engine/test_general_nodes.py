"""Parts of the card language that no built-in card uses, on cards made for the purpose."""

from observed import answer, position, put
from playing import every_outcome, names, options, pass_until, permanent, resolve_all, state_of

from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.terms import Event, Keyword, Step, Zone
from mtg_env.language.words import (
    ANY_TARGET,
    ARTIFACT,
    BASIC,
    CREATURE,
    FLYING,
    LAND,
    OTHER,
    PLAYER,
    SHARING_A_CREATURE_TYPE,
    THE_TARGET,
    THEM,
    THIS,
    YOU,
    YOURS,
    activated,
    another_target,
    artifact,
    becomes,
    choose,
    controlled_by,
    creature,
    deal,
    destroy,
    enchantment,
    gain_life,
    gains,
    gets,
    having,
    instant,
    life,
    loses,
    mention,
    prevent_damage,
    prevent_next,
    search,
    sorcery,
    static,
    tap,
    target,
    targeted,
    to_hand,
    until_end_of_turn,
    when,
)


def holding(card, *placed, **given):
    return position(put(card, 0, Zone.HAND), *placed, **given)


def lives(game):
    return [each.life for each in state_of(game).players]


def test_another_target_is_offered_only_what_leaves_a_choice_for_it():
    spell = instant("Two", "{0}", tap(target(CREATURE)), destroy(another_target(CREATURE & YOURS)))
    assert options(holding(spell, put("Grizzly Bears"))) == ["pass"]
    game = holding(spell, put("Grizzly Bears"), put("Wind Drake", 1), put("Serra Angel", 1))
    answer(game, "cast")
    assert options(game) == ["Wind Drake #2", "Serra Angel #3"]


def test_a_target_can_be_described_by_an_earlier_one():
    theirs = target(CREATURE & controlled_by(THE_TARGET))
    spell = instant("Both", "{0}", deal(1, target(PLAYER)), mention(theirs), destroy(targeted(1)))
    game = holding(spell, put("Wind Drake", 1))
    answer(game, "cast")
    resolve_all(game)
    assert (lives(game), state_of(game).battlefield) == ([20, 19], [])


def test_life_can_be_paid_down_to_zero_and_no_further():
    font = put(artifact("Font", "{0}", activated(life(3), gain_life(1))))
    assert options(position(font, lives=(2, 20))) == ["pass"]
    game = position(font, lives=(3, 20))
    answer(game, "activate")
    assert game.winners == (1,)


def test_an_effect_that_depends_on_another_waits_for_it_whatever_their_timestamps():
    """613.8a"""
    lift = put(enchantment("Lift", "{0}", static(CREATURE, gains(FLYING))))
    ground = put(enchantment("Ground", "{0}", static(CREATURE & having(FLYING), loses(FLYING))))
    for order in ((lift, ground), (ground, lift)):
        bears = permanent(position(*order, put("Grizzly Bears")), "Grizzly Bears")
        assert not bears.keywords & Keyword.FLYING


def test_independent_effects_apply_in_timestamp_order():
    lift = put(enchantment("Lift", "{0}", static(CREATURE, gains(FLYING))))
    ground = put(enchantment("Ground", "{0}", static(CREATURE, loses(FLYING))))
    for order, flies in (((lift, ground), False), ((ground, lift), True)):
        bears = permanent(position(*order, put("Grizzly Bears")), "Grizzly Bears")
        assert bool(bears.keywords & Keyword.FLYING) == flies


def test_a_type_given_by_a_later_effect_counts_for_an_earlier_one():
    metal = put(enchantment("Metal", "{0}", static(LAND, becomes(ARTIFACT))))
    game = position(put("March of the Machines"), metal, put("Forest"))
    assert names(state_of(game).players[0].graveyard) == ["Forest"]  # a 0/0 creature


def test_a_granted_static_ability_works():
    lord = static(OTHER & CREATURE & SHARING_A_CREATURE_TYPE, gets(1, 1))
    gift = put(enchantment("Gift", "{0}", static(CREATURE, gains(lord))))
    game = position(gift, *[put("Grizzly Bears")] * 3, put("Wind Drake"))
    assert [each.power for each in state_of(game).battlefield[1:]] == [4, 4, 4, 2]


def test_choosing_and_finding_several_cards():
    fetch = sorcery("Fetch", "{0}", search(BASIC & LAND, to_hand(THEM), count=2))
    library = [put(name, 0, Zone.LIBRARY) for name in ("Forest", "Shock")]
    game = holding(fetch, *library)
    answer(game, "cast")
    resolve_all(game)
    hands = {
        tuple(sorted(names(state_of(each).players[0].hand)))
        for each in every_outcome(game, {"search"})
    }
    assert hands == {(), ("Forest",), ("Wastes",), ("Forest", "Wastes"), ("Wastes", "Wastes")}

    cull = sorcery("Cull", "{0}", choose(CREATURE, 2), destroy(THEM))
    game = holding(cull, put("Grizzly Bears"), put("Wind Drake", 1), put("Serra Angel", 1))
    answer(game, "cast")
    resolve_all(game)
    left = {tuple(names(state_of(each).battlefield)) for each in every_outcome(game, {"choose"})}
    assert left == {("Grizzly Bears",), ("Wind Drake",), ("Serra Angel",)}


def attacked_by_two(spell):
    """Player 1 attacks with a 2/2 and a 4/4, and player 0 has cast the spell."""
    game = holding(
        spell, put("Grizzly Bears", 1), put("Serra Angel", 1), active=1, step=Step.BEGIN_COMBAT
    )
    answer(game, "pass", "pass", "Grizzly", "Serra", "pass", "cast")
    return game


def test_preventing_the_damage_of_one_source():
    ward = until_end_of_turn(YOU, prevent_damage(by=target(CREATURE)))
    game = attacked_by_two(instant("Ward", "{0}", ward))
    answer(game, "Serra")
    pass_until(game, lambda _: state_of(game).step == Step.END_COMBAT)
    assert lives(game) == [18, 20]


def test_a_shield_is_shared_out_among_sources_and_used_up():
    """615.7"""
    game = attacked_by_two(instant("Ward", "{0}", until_end_of_turn(YOU, prevent_next(3))))
    pass_until(game, lambda _: game.decision.kind != "priority")
    assert (game.decision.player, options(game)) == (0, ["0", "1", "2"])
    assert {lives(each)[0] for each in every_outcome(game, {"prevent"})} == {17}


def test_a_spell_can_trigger_on_its_own_casting():
    zap = when(Trigger(Event.IS_CAST, THIS), deal(1, ANY_TARGET), zone=Zone.STACK)
    game = holding(creature("Zapper", "{0}", "Elf", 1, 1, zap))
    answer(game, "cast", "player_1", "pass", "pass")
    assert (lives(game), names(state_of(game).stack)) == ([20, 19], ["Zapper"])


def test_a_draw_step_trigger_comes_after_the_draw():
    font = enchantment("Font", "{0}", when(Trigger(Event.DRAW_STEP_BEGINS, YOU), gain_life(1)))
    game = position(put(font), step=Step.UPKEEP)
    answer(game, "pass", "pass")
    state = state_of(game)
    assert (len(state.players[0].hand), len(state.stack)) == (1, 1)
