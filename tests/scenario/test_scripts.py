"""What a script may leave out, what it must spell out, and what its names mean."""

import pytest
import yaml

from mtg_env.scenario import read_scenario, run_scenario
from mtg_env.scenario.running import runner


def run(a, b, *script, **more):
    players = {"A": yaml.safe_load(a), "B": yaml.safe_load(b)}
    steps = [yaml.safe_load(step) for step in script]
    return run_scenario(read_scenario({"players": players, "script": steps, **more}))


ELDER = "{hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, Grizzly Bears]}"
ASKED = ("{by: A, cast: Thunder-Thrash Elder}", "resolve")
FINE = "expect: {A: {life: 20}}"


@pytest.mark.parametrize(
    "rest",
    [
        [FINE],
        [FINE, "{by: A, choose: []}"],
        ["resolve_all", FINE],
        ["{until: end}", FINE],
        ["{by: A, attack: []}", FINE],
        ["illegal: {by: A, choose: [Mountain]}", FINE],
    ],
)
def test_an_open_question_must_be_answered_next(rest):
    failure = run(ELDER, "{}", *ASKED, *rest)
    assert 'a question is open: A is asked "Thunder-Thrash Elder' in failure


def test_a_script_may_not_end_on_a_question_except_with_illegal():
    assert "after the last step" in run(ELDER, "{}", FINE, *ASKED)
    assert run(ELDER, "{}", *ASKED, "illegal: {by: A, choose: 3}") is None


def test_illegal_changes_nothing_and_leaves_the_question_open():
    refused = ["{by: A, choose: [Grizzly Bears, Mountain]}", "{by: B, choose: []}", "resolve"]
    script = [f"illegal: {step}" for step in refused]
    script += ["expect: {Grizzly Bears: {zone: battlefield}}", "{by: A, choose: [Grizzly Bears]}"]
    assert run(ELDER, "{}", *ASKED, *script, "expect: {Thunder-Thrash Elder: {power: 4}}") is None


def test_illegal_takes_back_its_passes():
    script = [ASKED[0], "illegal: {by: B, play: Island}", "expect: {stack: 1}"]
    assert run(ELDER, "{hand: [Island]}", *script) is None


def test_a_legal_step_fails_illegal():
    assert "but it is legal" in run(ELDER, "{}", f"illegal: {ASKED[0]}")


def test_a_question_on_the_way_is_not_a_refusal():
    failure = run(ELDER, "{}", ASKED[0], "illegal: {by: A, attack: [Mountain]}")
    assert "a question is open" in failure


def test_illegal_tries_every_choice_that_it_leaves_open():
    a = "{hand: [Dismember], battlefield: [Wastes, Grizzly Bears, Wind Drake]}"
    assert run(a, "{}", "illegal: {by: A, cast: Dismember}") is None
    assert "but it is legal" in run(a, "{}", "illegal: {by: A, cast: Dismember, life: 4}")


@pytest.mark.parametrize("step", ["{by: A, choose: true}", "{by: A, order: [Mountain]}"])
def test_an_answer_that_nothing_asked_for_fails(step):
    assert "nothing asked A" in run(ELDER, "{}", step, FINE)


def test_a_question_is_answered_once():
    script = [*ASKED, "{by: A, choose: []}", "{by: A, choose: []}", FINE]
    assert "step 4" in run(ELDER, "{}", *script)


ONLY_ANSWERS = {
    "devour with no creature": (
        "{hand: [Thunder-Thrash Elder], battlefield: [3 Mountain]}",
        ASKED,
        "[]",
        "[Mountain]",
    ),
    "amplify with no hand": (
        "{hand: [Daru Stinger], battlefield: [4 Plains]}",
        ["{by: A, cast: Daru Stinger}", "resolve"],
        "[]",
        "true",
    ),
    "nothing to copy": (
        "{hand: [Phyrexian Metamorph], battlefield: [4 Island]}",
        ["{by: A, cast: Phyrexian Metamorph}", "resolve_all"],
        "false",
        "Island",
    ),
    "too little energy": (
        "{battlefield: [Thriving Rhino]}",
        ["{by: A, attack: [Thriving Rhino]}", "{until: main2}"],
        "false",
        "true",
    ),
    "a trigger's one target": (
        "{hand: [Tar Fiend, Shock], battlefield: [Mountain, Lawless Broker, Wind Drake]}",
        ["{by: A, cast: Shock, targets: [Lawless Broker]}", "resolve_all"],
        "[Wind Drake]",
        "[Lawless Broker]",
    ),
    "discarding a whole hand": (
        "{hand: [Fateful Showdown, Fog, Shock], battlefield: [4 Mountain]}",
        ["{by: A, cast: Fateful Showdown, targets: [B]}", "resolve"],
        "[Shock, Fog]",
        "[Shock]",
    ),
    "one of equal cards": (
        "{hand: [8 Forest]}",
        ["{until: upkeep}"],
        "Forest",
        "[2 Forest]",
    ),
    "one of equal permanents": (
        "{hand: [Geth's Verdict], battlefield: [2 Swamp, 2 Wind Drake]}",
        ["{by: A, cast: Geth's Verdict, targets: [A]}", "resolve"],
        "Wind Drake",
        "Swamp",
    ),
    "damage to one blocker": (
        "{battlefield: [Terrain Elemental]}",
        [
            "{by: A, attack: [Terrain Elemental]}",
            "{by: B, block: {Wall of Hope: Terrain Elemental}}",
            "{until: damage}",
        ],
        "{Wall of Hope: 3, B: 0}",
        "{Wall of Hope: 2}",
    ),
}


@pytest.mark.parametrize(("a", "script", "right", "wrong"), ONLY_ANSWERS.values(), ids=ONLY_ANSWERS)
def test_the_only_answer_may_be_given_or_left_out(a, script, right, wrong):
    b = "{battlefield: [Wall of Hope]}" if "Wall" in right else "{}"
    end = ["resolve_all", "expect: {stack: 0}"]
    assert run(a, b, *script, *end) is None
    assert run(a, b, *script, f"{{by: A, choose: {right}}}", *end) is None
    assert "choose" in run(a, b, *script, f"{{by: A, choose: {wrong}}}", *end)
    assert "choose" in run(a, b, *script, f"{{by: B, choose: {right}}}", *end)


def test_an_only_answer_may_stand_before_or_after_the_rest_of_the_stack():
    a, script, right, _ = ONLY_ANSWERS["a trigger's one target"]
    script = [*script, f"{{by: A, choose: {right}}}"]
    grown = "expect: {Wind Drake: {power: 3}}"
    assert run(a, "{}", *script, grown) is None
    assert run(a, "{}", *script, "expect: {stack: 1}", "resolve", grown) is None


def test_an_answer_goes_to_the_question_that_needs_it():
    a = "{counters: {energy: 1}, battlefield: [Thriving Rhino, Voltaic Brawler]}"
    script = ["{by: A, attack: [Thriving Rhino, Voltaic Brawler]}", "resolve_all"]
    kept = "expect: {A: {counters: {energy: 1}}}"
    assert run(a, "{}", *script, "{by: A, choose: false}", kept) is None
    assert run(a, "{}", *script, *["{by: A, choose: false}"] * 2, kept) is None
    assert run(a, "{}", *script, *["{by: A, choose: false}"] * 3, kept) is not None


def test_choices_left_out_of_a_cast_are_open_questions():
    a = "{hand: [Dismember], battlefield: [Wastes, Grizzly Bears, Wind Drake]}"
    cast = "{by: A, cast: Dismember, life: 4}"
    assert "a question is open" in run(a, "{}", cast, FINE)
    script = [cast, "{by: A, choose: Wind Drake}", "resolve"]
    assert run(a, "{}", *script, "expect: {A: {life: 16}, Wind Drake: {zone: graveyard}}") is None


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("x: 1", "no use for 1 in `x`"),
        ("life: 2", "no use for 2 in `life`"),
        ("with: [kicker]", "no use for kicker in `with`"),
        ("pay: [Forest]", "no use for Forest in `pay`"),
        ("mana: [Mountain, Forest]", "no use for Forest in `mana`"),
        ("mana: [Forest]", "Forest is not an answer"),
        ("mana: []", "do not pay for it"),
    ],
)
def test_a_cast_must_use_all_that_it_gives(extra, cause):
    a = "{hand: [Shock], battlefield: [Mountain, Forest]}"
    assert cause in run(a, "{}", f"{{by: A, cast: Shock, targets: [B], {extra}}}", FINE)


def test_automatic_payment_spares_what_a_later_step_needs():
    a = "{hand: [Sky Skiff, Shock, Lightning Bolt], battlefield: [2 Mountain, Forest, Island]}"
    burn = [f"{{by: A, cast: {name}, targets: [B]}}" for name in ("Shock", "Lightning Bolt")]
    script = ["{by: A, cast: Sky Skiff}", *burn, "resolve_all", "expect: {B: {life: 15}}"]
    assert run(a, "{}", *script) is None


def test_the_first_legal_object_is_taken():
    a = (
        "{hand: [Hunt the Weak], battlefield: [4 Forest, {card: Grizzly Bears, tapped: true},"
        " {card: Grizzly Bears, as: ready}, {card: Grizzly Bears, as: spare}]}"
    )
    script = [
        "{by: A, cast: Hunt the Weak, targets: [spare, Grizzly Bears]}",
        "{by: A, attack: [Grizzly Bears]}",
        "expect: {ready: {tapped: true}, spare: {tapped: false}, B: {graveyard_size: 1}}",
    ]
    assert run(a, "{battlefield: [Grizzly Bears]}", *script) is None


def test_a_later_name_can_rule_out_an_earlier_choice():
    a = "{battlefield: [Sky Skiff, {card: Thriving Turtle, as: weak}, Hardened Scales,"
    a += " {card: Thriving Turtle, as: strong, counters: {+1/+1: 1}}]}"
    script = ["{by: A, activate: Sky Skiff, pay: [Thriving Turtle]}"]
    assert run(a, "{}", *script, "expect: {weak: {tapped: false}, strong: {tapped: true}}") is None


def test_a_label_follows_its_card_among_equal_ones():
    a = "{hand: [Shock, {card: Shock, as: x}, Diabolic Tutor], battlefield: [Mountain, 4 Swamp],"
    a += " library: [Fog, {card: Fog, as: deep}]}"
    script = [
        "{by: A, cast: Diabolic Tutor}",
        "{by: A, cast: x, targets: [B]}",
        "expect: {x: {zone: stack}}",
        "resolve_all",
        "{by: A, choose: deep}",
        "expect: {A: {hand: [Shock, deep], graveyard: [x, Diabolic Tutor]}}",
    ]
    assert run(a, "{}", *script) is None


def test_a_label_does_not_reach_past_the_cards_looked_at():
    a = "{hand: [Glint-Nest Crane], battlefield: [2 Island],"
    a += " library: [4 Sol Ring, {card: Sol Ring, as: fifth}]}"
    script = ["{by: A, cast: Glint-Nest Crane}", "resolve_all", "illegal: {by: A, choose: fifth}"]
    assert run(a, "{}", *script) is None


def test_a_copy_answers_to_both_names():
    a = "{hand: [Clone], battlefield: [4 Island, Wind Drake]}"
    script = ["{by: A, cast: Clone}", "resolve", "{by: A, choose: Wind Drake}"]
    for permanents in ("Clone, Wind Drake", "2 Wind Drake"):
        assert (
            run(a, "{}", *script, f"expect: {{A: {{battlefield: [4 Island, {permanents}]}}}}")
            is None
        )
    assert run(a, "{}", *script, "expect: {A: {count: {Wind Drake: 3}}}") is not None
    copies = "expect: {A: {count: {copy of Wind Drake: 0}}}"
    assert "actual {copy of Wind Drake: 1}" in run(a, "{}", *script, copies)


def test_until_stays_at_a_step_that_has_just_begun():
    a = "{battlefield: [Wind Drake]}"
    script = ["{by: A, attack: [Wind Drake]}", "{until: attackers}", "expect: {active: A}"]
    assert run(a, "{}", *script) is None
    assert run(a, "{}", "{until: main1}", "expect: {active: B}") is None
    assert run(a, "{}", "{until: end}", "{until: end}", "expect: {active: B}") is None


def test_empty_declarations_need_no_creature():
    a = "{battlefield: [Wind Drake]}"
    script = ["{by: A, attack: [Wind Drake]}", "{by: B, block: {}}", "expect: {step: blockers}"]
    assert run(a, "{}", *script, "{by: B, attack: []}", "expect: {B: {life: 18}}") is None
    assert "no attack is waiting" in run(a, "{}", "{by: B, block: {}}", FINE)


def test_you_may_takes_true_or_what_it_goes_on_to_ask():
    a = "{hand: [Aviary Mechanic], battlefield: [2 Plains, Wind Drake]}"
    script = ["{by: A, cast: Aviary Mechanic}", "resolve_all", "{by: A, choose: true}"]
    assert "a question is open" in run(a, "{}", *script, FINE)
    returned = "expect: {Wind Drake: {zone: hand}}"
    assert run(a, "{}", *script, "{by: A, choose: Wind Drake}", returned) is None


def test_replacements_whose_order_is_of_no_account_may_be_ordered():
    a = "{hand: [Servo Exhibition], battlefield: [2 Plains, 2 Doubling Season]}"
    script = ["{by: A, cast: Servo Exhibition}", "resolve", "{by: A, order: [2 Doubling Season]}"]
    assert run(a, "{}", *script, "expect: {A: {count: {Servo: 8}}}") is None


def test_replacements_whose_order_matters_must_be_ordered():
    a = "{counters: {energy: 2}, battlefield: [Longtusk Cub, Hardened Scales, Doubling Season]}"
    assert "a question is open" in run(a, "{}", "{by: A, activate: Longtusk Cub}", "resolve", FINE)


WRONG = {
    "A: {life: 19}": "A: life: expected 19, actual 20",
    "A: {counters: {energy: 0}}": "expected {energy: 0}, actual {energy: 2}",
    "A: {counters: {}}": "expected {}, actual {energy: 2}",
    "Fog: {damage: 0}": "zone: expected battlefield, actual hand",
    "Fog: {tapped: false}": "zone: expected battlefield, actual hand",
    "Fog: {attached_to: null}": "zone: expected battlefield, actual hand",
    "A: {lost: true}": "expected true, actual false",
    "A: {won: true}": "expected true, actual false",
    "A: {hand: [Fog]}": "expected [Fog], actual [2 Fog]",
    "A: {hand: [3 Fog]}": "actual [2 Fog]",
    "A: {graveyard: [Shock]}": "expected [Shock], actual []",
    "A: {library: []}": "actual [20 Wastes]",
    "A: {library_top: [Fog]}": "actual [Wastes]",
    "A: {hand_size: 1}": "expected 1, actual 2",
    "B: {count: {Serra Angel: 1}}": "actual {Serra Angel: 0}",
    "angel: {zone: hand}": "expected hand, actual battlefield",
    "angel: {controller: B}": "expected B, actual A",
    "angel: {tapped: true}": "expected true, actual false",
    "angel: {face_down: true}": "expected true, actual false",
    "angel: {power: 3, toughness: 5}": "actual 4\n  angel: toughness: expected 5, actual 4",
    "angel: {damage: 0}": "expected 0, actual 1",
    "angel: {counters: {+1/+1: 1}}": "actual {+1/+1: 0}",
    "angel: {types: [Creature, Artifact]}": "actual [Creature]",
    "angel: {subtypes: []}": "expected [], actual [Angel]",
    "angel: {colors: []}": "expected [], actual [W]",
    "angel: {has: [flying, haste]}": "expected [flying, haste], actual [flying]",
    "angel: {lacks: [flying, haste]}": "expected [flying, haste], actual [haste]",
    "angel: {attached_to: Pacifism}": "expected Pacifism, actual null",
    "Pacifism: {attached_to: null}": "expected null, actual Serra Angel",
    "Servo: {power: 1}": "there is no such object",
    "stack: 1": "stack: expected 1, actual 0",
    "step: end": "expected end, actual main1",
}


@pytest.mark.parametrize(("expectation", "message"), WRONG.items(), ids=list(WRONG))
def test_a_wrong_expectation_gives_both_values(expectation, message):
    a = "{counters: {energy: 2}, hand: [2 Fog], exile: [Servo Exhibition], battlefield:"
    a += " [{card: Pacifism, attached_to: angel}, {card: Serra Angel, as: angel, damage: 1}]}"
    assert message in run(a, "{}", f"expect: {{{expectation}}}")


def test_a_game_cut_short_fails():
    a = "{battlefield: [{card: Mycoloth, counters: {+1/+1: 3000}}]}"
    assert "cut short" in run(a, "{}", "{until: draw, active: A}", FINE)


def test_a_crash_fails_its_scenario_and_says_where(monkeypatch):
    monkeypatch.setattr(runner, "check", lambda state: 1 // 0)
    assert "the engine failed at test_scripts.py" in run(ELDER, "{}", ASKED[0], FINE)


def test_a_long_script_reports_its_real_failure():
    a = "{counters: {energy: 99}, battlefield: [Thriving Turtle, Thriving Grubs]}"
    turn = ["{by: A, attack: [Thriving Turtle, Thriving Grubs]}"]
    turn += ["resolve_all", "{by: A, choose: false}"] * 2
    failure = run(a, "{life: 99}", *turn * 7, "expect: {B: {life: 0}}")
    assert "expected 0, actual 87" in failure
