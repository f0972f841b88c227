import json

import pytest

from mtg_env.decks import generate_deck, load_deck, sealed_pool


def test_it_prints_a_deck_file_that_reads_back(cli, tmp_path):
    done = cli("deck", "generate", "--set", "legions", "--sealed", "--seed", "7")
    (tmp_path / "sealed.txt").write_text(done.stdout, encoding="utf-8")
    expected = generate_deck(pool=sealed_pool("legions", seed=7), seed=7)
    assert load_deck(tmp_path / "sealed.txt") == expected

    again = cli("deck", "generate", "--pool", "sealed.txt", "--seed", "7", "--json")
    assert json.loads(again.stdout) == expected.boards()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--set", "legion"], "legions"),
        (["--pool", "missing.txt"], "does not exist"),
        (["--pool", "slivers", "--sealed"], "cannot be used with --pool"),
    ],
)
def test_bad_input_exits_2_with_the_cause(cli, arguments, cause):
    done = cli("deck", "generate", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
