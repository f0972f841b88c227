def test_a_deck_in_one_format_is_exported_in_another(cli, tmp_path):
    (tmp_path / "Mine.csv").write_text("Count;Name;Board\n20;forest;main\n2;Qqq;side\n")
    run = cli("deck", "export", "Mine.csv", "--to", "arena")
    assert run.returncode == 0
    assert run.stdout == "About\nName Mine\n\nDeck\n20 Forest\n\nSideboard\n2 Qqq\n"
    run = cli("deck", "export", "Mine.csv", "--to", "arina")
    assert (run.returncode, run.stdout) == (2, "")
    assert "did you mean 'arena'" in run.stderr
