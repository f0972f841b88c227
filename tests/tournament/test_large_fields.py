"""One deck against a whole metagame."""

import pytest

from mtg_env import Deck
from mtg_env.tournament import format_results, run_tournament
from mtg_env.tournament.scheduling.entry import MAX_ENTRANTS, usual_games


@pytest.mark.parametrize(
    ("field", "games"), [(0, 100), (100, 100), (101, 98), (356, 28), (MAX_ENTRANTS, 4)]
)
def test_a_challenger_plays_at_most_ten_thousand_games_by_default(field, games):
    assert usual_games(field) == games


def test_the_summary_is_short_and_tells_like_names_apart(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("mtg_env.tournament.scheduling.entry._USUAL_GAMES_IN_A_FIELD", 150)
    field = [tmp_path / f"week-{number % 2}" / f"list-{number // 2}.txt" for number in range(60)]
    for path in field:
        path.parent.mkdir(exist_ok=True)
        path.write_text("2 Forest\n1 Shock\n4 Thriving Rhino")  # it loses at its first draw
    mine = Deck({"Forest": 60}, name="mine")
    results = run_tournament([mine], field=field, workers=0, progress=True)
    assert len(set(results.configuration.names)) == 61
    lines = format_results(results).splitlines()
    assert len(lines) < 25
    assert lines[0] == "Against the field of 60"
    assert lines[2].split()[:3] + lines[2].split()[6:8] == "mine (heuristic) 100.0% 120 0".split()
    assert sum("Thriving Rhino; Shock" in line for line in lines) == 10
    notes = [line for line in capsys.readouterr().err.splitlines() if line.startswith("note")]
    assert notes[20:] == ["note: and 40 more, which `deck check` gives"]
