from browser import browser, open_page  # noqa: F401
from lab import FIRST, forests, play

from mtg_env import Deck

NAMES = ["<script>", '"><img src=x onerror=alert(1)>{{ 7 * 7 }}']


def test_the_report_shows_the_results_and_keeps_names_as_text(open_page, tmp_path):  # noqa: F811
    decks = [Deck({"Forest": count}, name=name) for count, name in zip((20, 9), NAMES, strict=True)]
    play(decks, 4, [FIRST, "user_agents:Raises"], out=tmp_path)
    page = open_page(tmp_path / "report.html")
    assert page.locator("script, img").count() == 0
    ranked = page.locator("#standings tbody th").all_text_contents()
    assert ranked[:2] == [f"{name} ({FIRST})" for name in NAMES]
    best = page.locator("#matchups tbody tr").first.locator("td").all_inner_texts()
    assert [cell.split("\n")[0] for cell in best] == ["", "100", "100", "100"]
    assert "Forfeits, counted as losses: 20" in page.locator(".warning").inner_text()
    page.get_by_role("link", name="a win").first.click()
    assert page.url.endswith(".html")
    assert "<script>" in page.locator("body").inner_text()


def test_pods_have_a_table_in_place_of_the_map(open_page, tmp_path):  # noqa: F811
    play(forests(7, 9, 20), 3, format="free-for-all", out=tmp_path)
    page = open_page(tmp_path / "report.html", width=400)
    assert (page.locator("#matchups").count(), page.locator("#pods tbody tr").count()) == (0, 3)
    assert page.evaluate("document.documentElement.scrollWidth") <= 400


def test_a_best_of_three_against_a_field(open_page, tmp_path):  # noqa: F811
    deck = Deck({"Forest": 7, "Plains": 5}, name="mine", sideboard={"Island": 5})
    plans = [{"deck": "mine", "out": "5 Plains", "in": "5 Island"}]
    play([deck], 2, field=forests(30, 7), best_of=3, sideboards=plans, out=tmp_path)
    page = open_page(tmp_path / "report.html")
    assert page.locator("h2").first.inner_text() == "Against the field of 2"
    assert page.locator("#standings tbody th").all_text_contents() == [f"mine ({FIRST})"]
    assert page.locator("#boarding td.left").all_text_contents() == ["before", "after"]
    tables = page.locator("details table").all()
    cards = [sorted(table.locator("tbody th").all_text_contents()) for table in tables]
    assert cards == [["Forest", "Plains"], ["Forest", "Island"]]
