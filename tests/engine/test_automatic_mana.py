"""With `mana="auto"`, a payment gives up no play, and priority offers no idle tap."""

import random
from collections import Counter
from itertools import combinations, permutations

import pytest
from invented import printed
from observed import answer, position, put
from playing import assert_same_view, every_outcome, options, resolve_all, state_of

import mtg_agents
from mtg_env.language import words as w
from mtg_env.language.terms import Status, Step, Zone
from mtg_env.oracle import compile_card


def card(name, written):
    return compile_card(printed(name, written))


def spell(cost, kind="Sorcery"):
    return card(f"Spell {cost.replace('{', '').replace('}', '')}", f"{cost} | {kind} | Scry 1.")


def table(hand, battlefield, **more):
    return position(*[put(each, 0, Zone.HAND) for each in hand], *map(put, battlefield), **more)


def untapped(game):
    permanents = state_of(game).battlefield
    return sorted(each.face.name for each in permanents if not each.status & Status.TAPPED)


def outcomes(game, text):
    answer(game, text)
    return sorted(untapped(each) for each in every_outcome(game, {"pay_mana"}))


THINK = card("Think", "{1}{U} | Sorcery | You gain 1 life.")
TRINKET = card("Trinket", "{1} | Artifact | ")
IZZET = ["Island", "Island", "Mountain"]


@pytest.mark.parametrize("lands", sorted(set(permutations(IZZET))))
@pytest.mark.parametrize(("cost", "left"), [("{U}", "Island"), ("{R}", "Mountain")])
def test_the_land_for_the_card_in_hand_is_kept_with_no_question(lands, cost, left):
    game = table([THINK, spell(cost)], lands)
    answer(game, "cast Think")
    assert (game.decision.kind, untapped(game)) == ("priority", [left])


def test_payments_that_keep_different_plays_are_offered():
    game = table([THINK, spell("{U}"), spell("{R}")], IZZET)
    assert outcomes(game, "cast Think") == [["Island"], ["Mountain"]]
    assert game.decision.kind == "pay_mana"
    assert sorted(options(game)) == [
        "use Island #2 for {U}: {T}: Add {U}.",
        "use Mountain #3 for {R}: {T}: Add {R}.",
    ]


@pytest.mark.parametrize("held", ["{U}{U}", "{G}", "{1}"])
def test_a_card_that_no_payment_or_every_payment_keeps_changes_nothing(held):
    """So the lands that are left tell the opponent nothing of it."""
    games = [table([THINK, spell(cost)], IZZET) for cost in (held, "{9}")]
    for game in games:
        answer(game, "cast Think")
    assert games[0].decision.kind == "priority"
    assert_same_view(*games, 1)


def test_two_later_spells_are_kept_together():
    game = table([TRINKET, spell("{U}"), spell("{U}"), spell("{1}")], ["Island", *IZZET[1:]])
    assert outcomes(game, "cast Trinket") == [["Island", "Island"]]


def test_so_is_a_retrace_of_the_spell_itself():
    again = card("Again", "{1}{U} | Sorcery | You gain 1 life.\nRetrace")
    game = table([again], ["Island", "Island", "Mountain", "Mountain"])
    assert outcomes(game, "cast Again") == [["Island", "Mountain"]]


def test_many_lands_are_kept_for_an_ability_that_can_take_them_all():
    breath = card("Breath", "{9} | Artifact | {R}: You gain 1 life.")
    game = table([spell("{6}")], [breath, *["Mountain"] * 12, *["Island"] * 7])
    assert outcomes(game, "cast Spell") == [["Breath", "Island", *["Mountain"] * 12]]


def test_the_land_drop_counts():
    game = table([THINK, spell("{U}{G}"), "Forest"], IZZET)
    assert outcomes(game, "cast Think") == [["Island"]]


def test_a_sorcery_is_no_play_in_the_opponents_turn():
    quick = card("Quick", "{1}{U} | Instant | You gain 1 life.")
    game = table([quick, spell("{R}"), spell("{U}", "Instant")], IZZET, step=Step.END)
    assert outcomes(game, "cast Quick") == [["Island"]]


@pytest.mark.parametrize(
    ("written", "zone"),
    [
        ("{9} | Artifact | {U}: You gain 1 life.", Zone.BATTLEFIELD),
        ("{9} | Artifact | Cycling {U}", Zone.HAND),
        ("{9} | Instant | Scry 1.\nFlashback {U}", Zone.GRAVEYARD),
        ("{0} | Instant | Kicker {U}\nIf this spell was kicked, draw a card.", Zone.HAND),
        ("{U/P} | Instant | Scry 1.", Zone.HAND),
        (
            "{9} | Artifact | At the beginning of your end step, you may pay {U}. "
            "If you do, draw a card.",
            Zone.BATTLEFIELD,
        ),
    ],
)
def test_any_use_of_mana_is_a_play(written, zone):
    game = position(
        put(THINK, 0, Zone.HAND), put(card("Other", written), 0, zone), *map(put, IZZET)
    )
    (left,) = outcomes(game, "cast Think")
    assert "Island" in left


def test_the_spells_own_trigger_is_a_play():
    text = "When this artifact enters, you may pay {U}. If you do, draw a card."
    game = table([card("Lens", f"{{1}}{{U}} | Artifact | {text}")], IZZET)
    assert outcomes(game, "cast Lens") == [["Island"]]


def test_a_lands_own_ability_is_weighed_against_the_hand():
    tower = card("Tower", " | Land | {T}: Add {C}.\n{T}: You gain 1 life.")
    game = table([TRINKET, spell("{U}")], ["Island", tower])
    assert outcomes(game, "cast Trinket") == [["Island"], ["Tower"]]


RITUAL = card("Rite", "{0} | Instant | Add {U}{R}.")


def test_floating_mana_is_kept_for_the_card_that_needs_it():
    game = table([RITUAL, TRINKET, spell("{U}")], [])
    answer(game, "cast Rite")
    resolve_all(game)
    answer(game, "cast Trinket")
    resolve_all(game)
    assert "cast Spell U" in options(game)


def test_floating_mana_goes_before_a_land_that_could_do_the_same():
    game = table([RITUAL, TRINKET, spell("{U}")], ["Island"])
    answer(game, "cast Rite")
    resolve_all(game)
    assert outcomes(game, "cast Trinket") == [["Island"]]


def test_a_land_that_a_cost_takes_away_makes_its_mana_first():
    text = "As an additional cost to cast this spell, sacrifice a land.\nScry 1."
    game = table([card("Harvest", f"{{R}} | Sorcery | {text}")], ["Mountain", "Mountain"])
    answer(game, "cast Harvest", "Mountain #2")
    assert untapped(game) == ["Mountain"]


def test_a_new_deal_asks_the_question_of_the_new_hand():
    library = [put(spell("{9}"), 0, Zone.LIBRARY)] * 3
    hand = [put(each, 0, Zone.HAND) for each in (THINK, spell("{U}"), spell("{R}"))]
    game = position(*hand, *library, *map(put, IZZET))
    answer(game, "cast Think")
    assert {len(game.determinize(1, seed).decision.options) for seed in range(200)} == {1, 2}


def test_the_heuristic_keeps_the_mana_that_lets_it_spend_most():
    game = table([TRINKET, spell("{R}"), spell("{U}{U}")], IZZET)
    answer(game, "cast Trinket")
    game.step(mtg_agents.make("heuristic").act(game.view(0)))
    assert untapped(game) == ["Island", "Island"]


def test_a_source_is_not_sacrificed_before_one_that_counts_it_has_made_its_mana():
    counts = "{T}: Add {G} for each creature you control with defender."
    tower = card("Tower", f"{{1}} | Creature — Wall | Defender\n{counts} | 0/4")
    burns = "Sacrifice this creature: Add {R}{R}."
    kindling = card("Kindling", f"{{1}} | Creature — Wall | Defender\n{burns} | 0/3")
    game = table([spell("{4}")], [tower, kindling])
    answer(game, "cast")
    ends = list(every_outcome(game, {"pay_mana"}))
    assert [(each.truncated, len(state_of(each).stack)) for each in ends] == [(None, 1)]


MAKES = {"Island": "U", "Mountain": "R", "Forest": "G", "Wastes": "C", "Fen": "UR", "Glen": "RG"}
DUALS = {
    name: card(name, f" | Land | {{T}}: Add {{{made[0]}}} or {{{made[1]}}}.")
    for name, made in MAKES.items()
    if len(made) == 2
}


def pays(lands, symbols):
    """By trying every land for every coloured symbol. "1" is generic."""
    colored = [each for each in symbols if each != "1"]
    return len(lands) >= len(symbols) and any(
        all(symbol in MAKES[land] for symbol, land in zip(colored, some, strict=True))
        for some in permutations(lands, len(colored))
    )


def kept_by(lands, costs):
    sets = (some for size in range(len(costs)) for some in combinations(costs, size + 1))
    return frozenset(some for some in sets if pays(lands, "".join(some)))


def as_cost(symbols):
    generic = f"{{{symbols.count('1')}}}" if "1" in symbols else ""
    return generic + "".join(f"{{{each}}}" for each in symbols if each != "1")


@pytest.mark.parametrize("seed", range(150))
def test_the_outcomes_are_exactly_those_that_no_other_payment_beats(seed):
    rng = random.Random(seed)
    lands = rng.choices(list(MAKES), k=rng.randint(4, 6))
    first = next(cost for cost in ("1U", "1R", "11") if pays(lands, cost))
    later = sorted("".join(sorted(rng.choices("1URG", k=rng.randint(1, 2)))) for _ in range(3))
    possible = {
        kept_by(list((Counter(lands) - Counter(used)).elements()), later)
        for used in combinations(lands, len(first))
        if pays(used, first)
    }
    best = {kept for kept in possible if not any(kept < other for other in possible)}
    now = card("Now", f"{as_cost(first)} | Sorcery | Scry 1.")
    game = table([now, *map(spell, map(as_cost, later))], [DUALS.get(it, it) for it in lands])
    assert {kept_by(left, later) for left in outcomes(game, "cast Now")} == best
    assert (game.decision.kind == "pay_mana") == (len(best) > 1)


IDLE = {
    "pain": " | Land | {T}: Add {C}.\n{T}: Add {U} or {R}. This land deals 1 damage to you.",
    "life": " | Land | {T}, Pay 1 life: Add one mana of any color.",
    "energy": " | Land | {T}, Pay {E}: Add one mana of any color.",
    "filter": "{2} | Artifact | {1}, {T}: Add one mana of any color.",
    "signet": "{2} | Artifact | {1}, {T}: Add {U}{R}.",
    "petal": "{0} | Artifact | {T}, Sacrifice this artifact: Add one mana of any color.",
    "drum": "{1} | Artifact | {T}, Tap an untapped creature you control: Add {U}.",
    "brass": " | Land | Whenever this land becomes tapped, you lose 1 life.\n{T}: Add {U}.",
}
MATTERS = {
    "draws": "{1} | Artifact | {1}, {T}, Sacrifice this artifact: Add {U}. Draw a card.",
    "gains": "{3} | Artifact | {T}: Add {C}. You gain 1 life.",
    "altar": "{3} | Artifact | Sacrifice a creature: Add {C}{C}.",
    "discards": "{3} | Artifact | Discard a card: Add {B}.",
    "triggers": "{1} | Artifact | {T}, Sacrifice this artifact: Add {U}.\nWhen this artifact is "
    "put into a graveyard from the battlefield, draw a card.",
    "enables {Q}": "{1} | Artifact | {T}: Add {U}.\n{1}, {Q}: You gain 1 life.",
    "is watched": "{1} | Artifact | Whenever this artifact becomes tapped, you gain 1 life.\n"
    "{T}: Add {U}.",
}


def offers_its_mana(written, *others):
    game = table(
        ["Clone"],
        [card("Source", written), "Forest", "Grizzly Bears", *others],
        counters=((("energy", 1),), ()),
    )
    return any(each.startswith("use Source") for each in options(game))


@pytest.mark.parametrize("written", IDLE.values(), ids=IDLE)
def test_an_ability_that_only_makes_mana_is_not_offered_at_priority(written):
    assert not offers_its_mana(written)


@pytest.mark.parametrize("written", MATTERS.values(), ids=MATTERS)
def test_one_that_does_more_is(written):
    assert offers_its_mana(written)


@pytest.mark.parametrize(
    ("idle", "watcher"),
    [
        ("pain", "This creature gets -X/-X, where X is your life total."),
        ("life", "Whenever you lose life, scry 1."),
        ("petal", "Whenever you sacrifice an artifact, scry 1."),
        ("petal", "This creature gets +1/+1 for each artifact card in your graveyard."),
        ("drum", "Whenever this creature becomes tapped, scry 1."),
    ],
)
def test_so_is_one_whose_price_a_card_notices(idle, watcher):
    assert offers_its_mana(
        IDLE[idle], card("Watcher", f"{{1}} | Creature — Spirit | {watcher} | 30/30")
    )


def test_a_source_that_is_about_to_be_untapped_can_make_mana_first():
    wake = w.instant("Wake", "{0}", w.untap(w.target(w.CREATURE)))
    game = table([wake], ["Llanowar Elves", "Forest"])
    assert options(game) == ["pass", "cast Wake"]
    answer(game, "cast Wake")
    assert options(game) == ["pass", "use Llanowar Elves #1 for {G}: {T}: Add {G}."]


def test_a_card_in_hand_is_offered_only_for_mana_that_a_payment_would_not_take():
    def is_offered(*hand):
        game = table(["Elvish Spirit Guide", *hand], ["Island"])
        return any(each.startswith("use Elvish") for each in options(game))

    assert not is_offered()
    assert not is_offered(THINK)
    assert is_offered(card("Blaze Up", "{X}{U} | Sorcery | You gain X life."))
    assert is_offered(TRINKET, spell("{U}"))
