"""Every kind of node can be written in words, passes the check, and has English and features."""

from pathlib import Path

import pytest
from invented import printed

from mtg_env.card_files.file import open_card_file
from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.encoding.features import features_of
from mtg_env.language import words as w
from mtg_env.language.english import describe, rules_text
from mtg_env.language.layouts import with_doors
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.terms import Layout
from mtg_env.language.validation import check
from mtg_env.oracle import compile_card

CARDS = Path(__file__).with_name("cards-by-node.txt")  # for the nodes that the samples lack
# The engine makes these for itself, so they are in no card.
MADE_IN_PLAY = {"Awaits", "Banded", "ChosenBefore", "GivesNewHand", "IsCopy", "Word"}
ELF = w.subtype("Elf")
AN_ELF = w.target(ELF)
A_SPELL = w.target(w.SPELL)
ELVES = w.number_of(ELF)
EFFECTS = [
    w.as_player(w.PLAYER, w.may(w.scry(1))),
    w.cascade_from(w.THIS),
    w.do(w.choose_creature_type(but="Wall"), w.until_end_of_turn(AN_ELF, w.IS_THE_CHOSEN_TYPE)),
    w.do(
        w.choose_card_name(~w.LAND),
        w.search(w.CHOSEN, w.exile(w.THEM), count=w.ANY_NUMBER, of=w.target(w.PLAYER), hand=True),
    ),
    w.do(w.choose_any_number(ELF), w.search(ELF, w.to_top(w.THEM, under=2), count=w.THIS_WAY)),
    w.search(w.could_enchant(w.THIS), w.to_battlefield(w.THEM, attached_to=w.THIS)),
    w.do(w.CHOOSE_A_SOURCE, w.until_end_of_turn(w.YOU, w.redirect_next(by=w.THEM, to=w.THIS))),
    w.may_pay(w.mana("{X}"), w.choose_exactly(w.X, w.hand_of(w.OPPONENT)), w.discard_these(w.THEM)),
    w.may_pay_energy(w.greatest_power(ELF), w.PROLIFERATE, w.another_counter(AN_ELF)),
    w.until_end_of_turn(w.SHARING_A_CREATURE_TYPE, w.loses(w.FLYING)),
    w.unless_paid(ELVES, w.lose_game()),
    w.change_color_word(w.target(w.SPELL_OR_PERMANENT)),
    w.deal_together((3, AN_ELF), (1, w.blockers_of(w.THIS))),
    w.do(w.remove_up_to(3, AN_ELF), w.move_counters("age", off=ELF, onto=w.THIS)),
    w.do(w.copy_cards(w.EXILED), w.must_cast(w.THEM)),
    w.do(w.copy_spell(A_SPELL), w.new_targets(w.THE_TARGET)),
    w.change_target(w.target(w.SPELL_OR_ABILITY & w.WITH_A_SINGLE_TARGET), w.THIS),
    w.do(w.create_copy(AN_ELF, w.ARTIFACT), w.create(w.token(0, 0, "G", "Ooze"), size=ELVES)),
    w.do(w.turn_face_up(w.FACE_DOWN), w.turn_face_down(w.all_but(w.WITH_MORPH, w.THIS))),
    w.do(w.exchange_control(AN_ELF, w.THIS), w.unattach(w.attached_to(w.THIS))),
    w.do(w.exchange_life(w.target(w.PLAYER, 2)), w.skip_turn(), w.EXTRA_COMBAT),
    w.do(w.flip_coins(w.PLAYER), w.sacrifices(w.THEM, ELF), w.controllers_sacrifice(w.THIS)),
    w.do(w.exile(w.top_cards(1), face_down=True), w.indefinitely(w.THEM, w.may_be_played())),
    w.do(w.exile_until_this_leaves(AN_ELF), w.restart(w.among(w.EXILED, ELF))),
    w.shuffle_in(w.owned_by(w.YOU) & w.same_name_as(w.EXILED)),
    w.destroy(ELF & w.is_among(w.this_turn(w.deals_damage_to(w.YOU, ELF)))),
    w.if_(
        w.all_of(w.DURING_COMBAT, w.is_a(w.THIS, w.CAST_FROM_HAND)),
        w.tap(w.this_turn(w.BLOCKS, that=True)),
    ),
    w.while_this_is_tapped(ELF & w.ATTACKED_THIS_TURN, w.base_power(ELVES)),
    w.do(w.choose_at_random(w.UNBLOCKED), w.transfer_counters(off=w.THEM, onto=w.THIS, one=True)),
    w.while_it_has("age", AN_ELF, w.SWITCHES_STATS, w.is_creature_type("Ox"), w.CANT_REGENERATE),
    w.do(w.CHOOSE_A_BASIC_LAND_TYPE, w.until_end_of_turn(w.LAND, w.IS_THE_CHOSEN_LAND_TYPE)),
    w.copy_for_each(w.target(w.SPELL & w.targeting(ELF, only=True)), ELF & w.could_hold(w.THIS)),
    w.if_(w.all_of(w.was_spent("G"), w.DURING_YOUR_TURN), w.discard_at_random(w.COLORS_SPENT)),
    w.deal(w.SHARE, w.divided_amount(w.devotion("RG"), w.DAMAGEABLE)),
]
ABILITIES = [
    *(w.when(w.ENTERS, effect) for effect in EFFECTS),
    w.morph("{X}{G}"),
    w.PROVOKE,
    w.SWAMPWALK,
    w.UNCOUNTERABLE,
    w.DEVOID,
    w.CONVOKE,
    w.echo("{G}"),
    *w.madness("{G}"),
    w.ENTERS_IF_DISCARDED,
    w.cast_only(w.DURING_COMBAT),
    w.when((w.becomes_target(ELF), w.gains_life(w.YOU), w.END_OF_COMBAT), w.draw()),
    w.activated(w.revealing(2, alike=True), w.draw()),
    w.activated(w.putting_on(ELF, "age", -2), w.draw()),
    w.activated(w.discarding_at_random(), w.draw()),
    w.activated(w.tapping_power(ELF, 5), w.draw()),
    w.static(ELF, w.gets(w.ITS_COLORS, 0), w.BLOCKS_ONE_MORE, w.UNTARGETABLE_BY_OPPONENTS),
    w.EVERY_CREATURE_TYPE,
    w.BEGINS_ON_THE_BATTLEFIELD,
    w.from_opening_hand(w.at_next(w.YOUR_FIRST_MAIN_PHASE, w.add_mana("RG"))),
    w.when_you_cycle_this(w.may(w.lose_life(ELVES, w.target(w.PLAYER)))),
    w.when(w.first_each_turn(w.casts(w.YOU)), w.draw()),
    w.when(w.enters_from_graveyard(ELF), w.lose_life(1, w.THAT_PLAYER)),
    w.when(w.tapped_for_mana(w.LAND, w.OPPONENT), w.through_its_next_untap(w.IT, w.DOESNT_UNTAP)),
    w.when((w.loses_life(w.OPPONENT), w.shuffles(w.OPPONENT)), w.mill(1, w.IT)),
    w.when((w.discards(w.YOU), w.loses_a_counter(w.THIS, "age")), w.draw()),
    w.activated(w.mana("{X}") + w.UNTAP, w.draw(), once_each_turn=True, x=ELVES),
    w.taps_for("RG", 3, cost=w.TAP + w.sacrificing(w.LAND), mixed=True),
    w.taps_for("G", cost=w.EXILE_THIS, zone=w.FROM_HAND),
    w.static(w.THIS, w.ENTERS_CHOOSING_A_COLOR, w.PROTECTED_FROM_THE_CHOSEN_COLOR),
    w.static(w.THIS, w.enters_tapped_unless_revealed(ELF), w.enters_as_copy(ELF, counters=w.X)),
    w.static(w.THIS, w.prevent_damage(removes="age"), w.cant_get_counters(w.MINUS_ONE)),
    w.static(w.LAND, w.TAPS_FOR_EXTRA_MANA, w.triggers_again(ELF)),
    w.static(ELF, w.cant_attack_players(w.OPPONENT), w.combat_tax(ELVES), w.MUST_BE_BLOCKED),
    w.static(w.YOU, w.attack_tax("{2}", planeswalkers=True), w.CANT_LOSE),
    w.static(w.OPPONENT, w.hand_size_changed_by(-2)),
    w.static(w.SPELL & w.YOURS & (w.RED | w.GREEN) & (w.INSTANT | w.SORCERY), w.gives(w.CONSPIRE)),
    w.static(ELF & w.IN_YOUR_GRAVEYARD, w.gives(w.unearth("{G}"))),
    w.static(w.OFF_THE_BATTLEFIELD, w.elsewhere(w.becomes_colors(""))),
]
SAMPLES = [w.creature("Sample", "{G}", "Elf", 1, 1, ability) for ability in ABILITIES]
TURNS = w.when(w.TRANSFORMS, w.transform(w.THIS), only_if=w.at_most(0, w.SPELLS_LAST_TURN))
SAMPLES += [
    w.double_faced(w.creature("Day", "{G}", "Elf", 1, 1, TURNS), w.land("Night")),
    w.split(w.instant("Up", "{U}", w.draw()), w.sorcery("Down", "{B}", w.discard()), fuse=True),
]


# These nodes come from a keyword or a wording, and have no word of their own.
SAMPLES += [
    compile_card(printed("Sample", written))
    for written in (
        "{1} | Creature — Ox | Soulbond\nSneak {1}\nProtection from Elves\nPlot {1} | 1/1",
        "{1} | Creature — Ox | This creature enters prepared.\nDredge 2\nForetell {1} | 1/1",
        "{1} | Creature — Ox | Sample can't be blocked except by three or more creatures. | 1/1",
        "{1} | Instant — Arcane | Draw a card.\nRebound\nSplice onto Arcane {1}\nReplicate {1}",
        "{1} | Sorcery | You take the initiative. The Ring tempts you.",
        "{1} | Sorcery | If you're the monarch, reorder your graveyard as you choose.",
        "{1} | Sorcery | Draw a card for each card with flashback in your graveyard.",
        "{1} | Sorcery | Scry 1.\nSample costs {1} less to cast if you gained life this turn.",
        "{1} | Sorcery | You may pay {1}. When you do, tap target creature.",
        "{1} | Creature — Ox | Mutate {1}\n"
        "{T}: Scry X, where X is the number of times this creature has mutated. | 1/1",
        "{1} | Sorcery | Clash with an opponent. If you win, draw a card.",
        "{X} | Sorcery | You gain X life for each Elf you control.",
        "{1} | Sorcery | Sample deals 3 damage to each opponent and each battle they protect.",
        " | Land | As this land enters, choose a color.\n{T}: Add one mana of the chosen color.",
        "{1} | Enchantment — Aura | Enchant land\nUmbra armor\n"
        "Whenever enchanted land is tapped for mana, its controller adds an additional {G}.",
        "{1} | Artifact | {T}: Target creature phases out until Sample leaves the battlefield.",
    )
]
SAMPLES.append(w.enchantment("Sample", "{1}", w.static(w.OPPONENT, changes.MustTarget(ELF))))


@pytest.mark.parametrize("card", SAMPLES)
def test_a_sample_is_accepted_described_and_encoded(card):
    check(card)
    assert features_of(card).any()
    for text in (*rules_text(card).split("\n"), *map(describe, walk(card))):
        assert text == " ".join(text.split()) != ""


def kinds_of(kind):
    """The classes of node that have no kinds of their own."""
    below = [each for each in kind.__subclasses__() if each.__module__.startswith("mtg_env.")]
    return set().union(*map(kinds_of, below)) if below else {kind}


def test_the_samples_and_cards_use_every_kind_of_node(shared):
    file = open_card_file(shared / "cards" / "today.json")
    found = {name: file.look_up(name) for name in CARDS.read_text("utf-8").splitlines()}
    assert [name for name, card in found.items() if not isinstance(card, Card)] == []
    rooms = [with_doors(card, 0) for card in found.values() if card.layout == Layout.ROOM]
    used = set(map(type, walk((*SAMPLES, *DEFINITIONS, *found.values(), *rooms))))
    unused = {each.__name__ for each in kinds_of(Node) - used}
    assert unused == MADE_IN_PLAY, f"name a card that uses each new kind of node in {CARDS.name}"
