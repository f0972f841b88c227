from dataclasses import replace

import pytest

from mtg_env import cards
from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.language import words as w
from mtg_env.language.english import card_text, describe, rules_text, type_line
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.nodes.effects import Move, OneOf
from mtg_env.language.nodes.queries import Filter, Fixed, Stat, WithStat, Word
from mtg_env.language.terms import Color, Event, Zone

A_CREATURE = w.target(w.CREATURE)
ELF = w.subtype("Elf")
ELVES = w.number_of(ELF & w.YOURS)


def test_a_card_is_printed_from_its_name_down_to_its_stats():
    card = w.legendary(
        w.vehicle("Cart", "{2}", 3, 1, w.REACH, w.when(w.ATTACKS, w.scry(3)), w.crew(4))
    )
    assert card_text(card).splitlines() == [
        "Cart {2}",
        "Legendary Artifact — Vehicle",
        "Reach",
        "Whenever Cart attacks, scry 3.",
        "Crew 4",
        "3/1",
    ]


def test_cards_without_a_cost_rules_or_stats_have_no_empty_lines():
    assert card_text(cards.find("Forest")) == "Forest\nBasic Land — Forest"
    assert card_text(w.token(1, 2, "UR", "Ox")) == "Ox Token\nCreature — Ox (blue and red)\n1/2"
    assert type_line(w.emblem("Sage")) == "Emblem"


def test_a_planeswalker_has_signed_costs_and_its_loyalty():
    abilities = [w.loyalty(change, w.scry(4)) for change in (2, 0, -7)]
    lines = card_text(w.planeswalker("Sage", "{U}", "Sage", 3, *abilities)).splitlines()
    assert lines[2:] == ["+2: Scry 4.", "0: Scry 4.", "-7: Scry 4.", "Loyalty 3"]


def test_an_aura_calls_its_host_what_it_enchants():
    card = w.aura("Moss", "{G}", w.LAND & w.YOURS, w.static(w.ENCHANTED, w.has(w.WITHER)))
    assert rules_text(card) == "Enchant land you control\nEnchanted land has wither."


def test_modes_have_a_line_each_on_a_card_and_share_one_in_a_label():
    card = w.instant("Fork", "{U}", w.choose_two(w.scry(4), w.draw(5), w.mill(1)))
    assert rules_text(card).splitlines()[:3] == ["Choose two —", "• Scry 4.", "• Draw five cards."]
    assert describe(card.abilities[0]).startswith("Choose two — • Scry 4. • Draw")


def test_the_source_can_be_named():
    assert describe(w.untap(w.THIS)) == "Untap this."
    assert describe(w.untap(w.THIS), "Cart") == "Untap Cart."


@pytest.mark.parametrize(
    ("node", "text"),
    [
        (w.OTHER & ~w.TOKEN & ELF & w.YOURS, "other nontoken Elf you control"),
        (w.CREATURE & ~w.having(w.FLYING), "creature without flying"),
        (w.RED & w.GREEN & w.CREATURE, "creature that's both red and green"),
        ((w.INSTANT | w.SORCERY) & w.SPELL, "instant or sorcery spell"),
        (w.LAND & w.IN_YOUR_GRAVEYARD, "land card in your graveyard"),
        (w.CREATURE & w.with_power(least=1, most=3), "creature with power 1, 2, or 3"),
        (w.SHARING_A_CREATURE_TYPE, "permanent that shares a creature type with this"),
        (w.up_to(3, ELF & w.OPPONENTS), "up to three target Elves your opponents control"),
        (w.another_target(w.DAMAGEABLE), "any other target"),
        (w.not_(w.you_control(ELF)), "you control no Elves"),
        (w.times(3, w.plus(w.X, 1)), "three times the total of X plus 1"),
        (w.mana("{X}") + w.TAP + w.energy(1) + w.life(2), "{X}, {T}, Pay {E}, Pay 2 life"),
        (w.energy(50), "Pay 50 {E}"),
        (w.removing("age", 2) + w.EXILE_THIS, "Remove two age counters from this, Exile this"),
        (
            w.crew(4).cost,
            "Tap any number of other untapped creatures you control with total power 4 or greater",
        ),
        (AlternativeCost(w.life(4), "bargain"), "Bargain—Pay 4 life"),
        (w.dies(w.OTHER & ELF), "whenever another Elf dies"),
        (w.YOUR_DRAW_STEP, "at the beginning of your draw step"),
        (w.lose_life(w.X, w.OPPONENT), "Each opponent loses X life."),
        (w.scry(ELVES), "Scry X, where X is the number of Elves you control."),
        (
            w.until_end_of_turn(w.THIS, w.gets(w.minus(ELVES), 0), w.loses(w.REACH)),
            "This gets -1/-0 for each Elf you control and loses reach until end of turn.",
        ),
        (
            w.until_end_of_turn(w.YOU, w.prevent_damage(by=w.target(ELF))),
            "Prevent all damage that would be dealt to you this turn by target Elf.",
        ),
        (
            w.script(w.tap(A_CREATURE), w.untap(w.target(w.LAND)), w.exile(w.targeted(1))),
            "Tap target creature. Untap target land. Exile that land.",
        ),
        (
            w.search(ELF, w.exile(w.THEM), count=3),
            "Search your library for up to three Elf cards, exile them, then shuffle.",
        ),
        (
            w.do(w.choose(ELF, 2, who=w.DEFENDING_PLAYER), w.tap(w.THEM)),
            "Defending player taps two Elves.",
        ),
        (
            w.may_pay(w.life(1) + w.discarding(), w.scry(4)),
            "You may pay 1 life and discard a card. If you do, scry 4.",
        ),
        (w.may(w.deal(1, ELF)), "You may have this deal 1 damage to each Elf."),
        (
            w.add_counters(w.divided(3, ELF), "age", w.SHARE),
            "Distribute three age counters among one, two, or three target Elves.",
        ),
        (
            w.when(w.casts(w.OPPONENT), w.lose_life(w.mana_value_of(w.IT), w.THAT)),
            "Whenever an opponent casts a spell, that player loses life "
            "equal to that spell's mana value.",
        ),
        (Word("Elf"), "Elf"),
        (w.plus(w.X, -1), "X minus 1"),
        (w.mill(2, w.target(w.PLAYER)), "Target player mills two cards."),
        (w.static(ELF, w.MUST_ATTACK), "Elves attack each combat if able."),
        (w.at_least(4, ELVES), "you control four or more Elves"),
        (w.IN_GRAVEYARD & (~w.RED | ~w.LAND), "card in a graveyard that's nonred or nonland"),
        (
            w.as_player(w.OPPONENT, w.tap(ELF & w.YOURS), w.shuffle()),
            "Each opponent taps all Elves they control, then shuffles their library.",
        ),
        (
            w.do(w.reveal(w.top_cards(9)), w.keep(), w.may_cast(w.pile()), w.exile(w.pile())),
            "Reveal the top nine cards of your library. You may cast one of the revealed cards "
            "without paying its mana cost. Exile the rest.",
        ),
        (
            w.may(w.draw(who=w.DEFENDING_PLAYER), who=w.DEFENDING_PLAYER),
            "Defending player may draw a card.",
        ),
        (w.tap(w.any_number_of(ELF)), "Tap any number of target Elves."),
        (w.number_of(w.this_turn(w.EACH_COMBAT)), "the number of combats begun this turn"),
        (
            w.PLAYER & Filter(tests=(WithStat(Stat.CREATURES, most=Fixed(2)),)),
            "player who controls two or fewer creatures",
        ),
        (
            w.shuffle_in(ELF & w.IN_YOUR_GRAVEYARD),
            "Shuffle all Elf cards from your graveyard into your library.",
        ),
        (w.x_targets(ELF), "X target Elves"),
        (w.number_of(w.this_turn(w.dies(ELF))), "the number of Elves that died this turn"),
        (w.cycles(w.OPPONENT), "whenever an opponent cycles a card"),
        (w.UNTAP + w.DISCARD_YOUR_HAND, "{Q}, Discard your hand"),
        (w.morph("{1}{U}"), "Morph {1}{U}"),
        (w.emerge("{4}"), "Emerge {4}"),
        (w.reinforce(w.X, "{X}{G}"), "Reinforce X—{X}{G}"),
        (w.CONSPIRE, "Conspire"),
        (w.RETRACE, "Retrace"),
        (
            w.activated(w.life(1), w.scry(4), sorcery=True, zone=Zone.HAND),
            "Pay 1 life: Scry 4. Activate only as a sorcery and only from your hand.",
        ),
    ],
)
def test_describe(node, text):
    assert describe(node) == text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Chained Throatseeker", "can't attack unless defending player is poisoned"),
        ("Chancellor of the Annex", "for each opponent, when that player next casts a spell"),
        ("Combustible Gearhulk", "equal to the total mana value of those cards"),
        ("Despise", "That player discards that card."),
        ("Everlasting Torment", "Damage can't be prevented."),
        ("Finest Hour", "the number of combats of yours begun this turn"),
        ("Goblin Goon", "can't attack if defending player controls at least as many creatures"),
        ("Goblin Goon", "whose controller controls fewer creatures than you."),
        ("Hollow Specter", "then you choose one of them"),
        ("Karn Liberated", "Target player exiles a card from their hand."),
        ("Lost Legacy", "with the chosen name and exile those cards. Then that player shuffles."),
        ("Lost Legacy", "the number of cards found in that player's hand."),
        ("Mycosynth Fiend", "each poison counter your opponents have"),
        ("Paradoxical Outcome", "for each card returned to your hand this way"),
        ("Prismatic Lace", "becomes the color or colors of your choice."),
        ("Sovereigns of Lost Alara", "a card that could enchant that creature"),
        ("Spark of Creativity", "equal to the exiled card's mana value"),
        ("Twilight Shepherd", "the cards of all permanents that were put into a graveyard"),
        ("Vorinclex, Voice of Hunger", "untap during its controller's next untap step."),
        ("Warp World", "Each player shuffles all permanents they own into their library."),
        ("Warp World", "Each player reveals the top X cards of their library, where X is"),
        ("Warp World", "Put all enchantment cards revealed this way onto the battlefield"),
    ],
)
def test_a_card_says_who_and_what_it_means(name, words):
    assert words in rules_text(cards.find(name))


def test_every_node_of_every_card_has_a_tidy_description():
    untidy = [
        text
        for text in map(describe, walk(DEFINITIONS))
        if not text or text != " ".join(text.split()) or ".." in text or " ," in text
    ]
    assert untidy == []


def test_the_choices_of_one_instruction_read_differently():
    for choice in (node for node in walk(DEFINITIONS) if isinstance(node, OneOf)):
        assert len(set(map(describe, choice.effects))) == len(choice.effects)


EXILE_FLAGS = ("face_down", "linked", "until_leaves")
# Flags that only settle what a reference elsewhere means, and are printed as that reference.
READ_BY_OTHER_WORDS = {
    *(("Spend", "linked"), ("PutOntoBattlefield", "linked"), ("CreateEmblem", "linked")),
    ("Move", "linked"),
    *(("Keep", "anew"), ("ThisTurn", "once"), ("ThisTurn", "as_then"), ("ModifyStats", "own")),
    *(("Card", "is_token"), ("ProtectionFromChosen", "described")),
}


def goes_unsaid(node, name):
    """Whether a field has no effect here, or only repeats what the rules or the node imply."""
    return (
        name == "possible"
        or name == "counted"
        or (name == "crewing" and node.verb != Verb.CREW)
        or (isinstance(node, Move) and name in ("bottom", "random") and node.zone != Zone.LIBRARY)
        or (isinstance(node, Move) and name == "you_order" and node.zone != Zone.LIBRARY)
        or (isinstance(node, Move) and name in EXILE_FLAGS and node.zone != Zone.EXILE)
        or (type(node).__name__, name) in READ_BY_OTHER_WORDS
        or (name == "exact" and not node.total)
        or (name == "only_power" and node.size is None)
        or (name == "somewhere" and not node.optional)
        or (name == "every" and not node.zones & Zone.GRAVEYARD)
        or (name == "fewer" and node.filter != Filter())
        or (name == "halved" and node.factor == 0)
        or (name == "per_mana_value" and node.cost is None)
        or (name == "this_combat" and node.event in (Event.COMBAT_BEGINS, Event.BLOCKS))
        or (type(node).__name__ == "Counter" and name == "bottom" and node.zone != Zone.LIBRARY)
        or (type(node).__name__ == "ExtraMana" and name == "tapped" and not node.chosen)
        or (isinstance(node, Spend) and name == "saddles" and node.verb != Verb.CREW)
        or (name == "every_combat" and node.event != Event.BLOCKS)
        or (name == "top" and (node.filter is None or node.filter.zone != Zone.GRAVEYARD))
        or (name in ("repeats", "names_opponent") and getattr(node, "keyword", None) == "")
        or (name == "once" and getattr(node, "shield", 0))
        or (name == "one_each" and node.against is None)
        or (name == "or_higher" and not node.words)
        or (name == "anyones" and node.what == w.THEM)
        or (name == "different" and node.filter.other)
    )


def variants(node):
    """The tree with one number or flag changed, in every way."""
    for name, part in parts(node).items():
        if goes_unsaid(node, name):
            continue
        if isinstance(node, Fixed) or (isinstance(node, Spend) and node.filter and name == "count"):
            yield replace(node, **{name: part + 1})
        elif isinstance(part, bool) and not isinstance(node, Filter):
            yield replace(node, **{name: not part})
        elif isinstance(part, Node):
            yield from (replace(node, **{name: each}) for each in variants(part))
        elif isinstance(part, tuple) and name != "targets":
            for at, member in enumerate(part):
                for each in variants(member) if isinstance(member, Node) else ():
                    yield replace(node, **{name: (*part[:at], each, *part[at + 1 :])})


def test_changing_a_number_or_flag_changes_the_text():
    def has_keyword(ability):
        return any(getattr(node, "keyword", "") for node in walk(ability))

    abilities = [n for n in walk(DEFINITIONS) if isinstance(n, Ability) and not has_keyword(n)]
    texts = [(describe(each), describe(other)) for each in abilities for other in variants(each)]
    assert len(texts) > 300
    assert [before for before, after in texts if before == after] == []


def test_a_target_is_described_for_its_chooser_whoever_follows_the_instruction():
    gift = w.until_end_of_turn(w.target(w.LAND & w.YOURS), w.YOU_CONTROL_IT)
    assert "gains control of target land you control" in describe(w.as_player(w.OPPONENT, gift))


def test_a_spell_or_a_discarded_card_is_not_called_a_permanent():
    red = Filter(colors=Color.RED)
    assert "if target spell is red." in describe(w.if_(w.is_a(w.target(w.SPELL), red), w.draw()))
    ability = w.activated(w.discarding(), w.if_(w.is_a(w.SPENT, red), w.draw()))
    assert "the discarded card is red" in describe(ability)


def test_your_own_planeswalkers_are_yours():
    ability = w.static(w.CREATURE, w.cant_attack_players(w.YOU))
    assert describe(ability) == "Creatures can't attack you or planeswalkers you control."


def test_a_reflexive_ability_on_its_own_is_its_instruction():
    assert describe(w.when_you_do(w.draw()).ability) == "Draw a card."
