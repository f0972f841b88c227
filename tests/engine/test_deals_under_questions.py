"""A new deal leaves no trace of the true card, and puts a commander only where it could be."""

from observed import answer, position, put
from playing import names, options, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.terms import PLUS_ONE, Status, Zone

MASKED = w.creature("Masked Captain", "{1}", "Human", 1, 1, w.morph("{1}"))


def commander_game(table, *placed):
    return table("commander", *placed, lives=(40,) * 4, commanders=(MASKED, None, None, None))


def test_a_face_down_permanent_that_is_entering_is_dealt_with_its_spell():
    yours = w.CREATURE & w.YOURS
    more = w.static(yours, w.enters_with(PLUS_ONE), w.extra_counters(PLUS_ONE, 1))
    game = position(
        *[put(w.enchantment("Growth", "{0}", more)), put("Doubling Season"), *[put("Wastes")] * 3],
        *[put("Wall of Deceit", 0, Zone.HAND), put("Dermoplasm", 0, Zone.LIBRARY)],
    )
    answer(game, "face down")
    resolve_all(game)
    assert game.decision.kind == "order_replacements"
    entered = set()
    for seed in range(10):
        dealt = game.determinize(1, seed)
        dealt.step(0)
        state = state_of(dealt)
        both = {state.battlefield[-1].card.name, *names(state.players[0].library)} - {"Wastes"}
        assert both == {"Wall of Deceit", "Dermoplasm"}
        entered.add(state.battlefield[-1].face_up_values.name)
    assert entered == both


def test_an_unknown_face_down_creature_is_never_a_commander(table):
    """903.3: everyone would know."""
    wall = put("Wall of Deceit", status=Status.FACE_DOWN)
    game = commander_game(table, wall, put(MASKED, 0, Zone.LIBRARY))
    for seed in range(10):
        [morph] = state_of(game.determinize(1, seed)).battlefield
        assert morph.card.name == "Wall of Deceit"


def test_the_question_about_a_drawn_commander_follows_the_new_deal(table):
    study = w.sorcery("Study", "{0}", w.draw(1))
    game = commander_game(table, put(study, 0, Zone.HAND), put(MASKED, 0, Zone.LIBRARY))
    answer(game, "cast")
    resolve_all(game)
    assert game.decision.kind == "command_zone"
    seen = set()
    for seed in range(40):
        game = game.determinize(1, seed)
        [drawn] = names(state_of(game).players[0].hand)
        seen.add(drawn == MASKED.name)
        assert drawn in str(game.decision)
        assert options(game) == (["no", "yes"] if drawn == MASKED.name else ["no"])
        answered = game.clone()
        answered.step(len(options(game)) - 1)
        assert len(state_of(answered).players[0].command) == (drawn == MASKED.name)
    assert seen == {True, False}
