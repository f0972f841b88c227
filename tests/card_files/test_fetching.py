"""`mtg-env cards fetch`, against a server on loopback that stands in for both services."""

import errno
import gzip
import io
import json
import os
import pickle
import socket
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import gymnasium
import pytest
from filelock import FileLock
from invented_cards import MOTH, PRINTED, mtgjson, scryfall

from mtg_agents.training.decks import decks_for
from mtg_agents.training.settings import Settings
from mtg_env import Deck, Game, InputError, load_deck
from mtg_env.card_files import card_pool, download, fetch_cards, fetched_path, fetching, indexing
from mtg_env.card_files.coverage import coverage
from mtg_env.cli import main
from mtg_env.errors import RunError
from mtg_env.replay import load_replay, record
from mtg_env.tournament import load_results, run_tournament

BULK = "/files/oracle-cards.jsonl.gz"
ATOMIC = "/AtomicCards.json.zip"
PAGE = b"\n<!DOCTYPE html><html><body>Sign in to this network</body></html>"


def lines(cards):
    return gzip.compress("".join(json.dumps(card) + "\n" for card in cards).encode())


def atomic(cards):
    data = {"meta": {}, "data": {card["name"]: [mtgjson(card)] for card in cards}}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("AtomicCards.json", json.dumps(data))
    return archive.getvalue()


def answer(body=b"", status=200, **headers):
    """A header of None is left out."""
    headers = {"Content-Length": len(body), **headers}
    head = "".join(f"{key}: {value}\r\n" for key, value in headers.items() if value is not None)
    return f"HTTP/1.1 {status} Status\r\nConnection: close\r\n{head}\r\n".encode() + body


def bulk_file(kind, address):
    return {"object": "bulk_data", "type": kind, "jsonl_download_uri": address}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        self.wfile.write(self.server.answers.get(self.path, answer(status=404)))


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("MTG_ENV_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("mtg_env.cli._prepare_process", lambda: None)
    monkeypatch.chdir(tmp_path)
    Path("moths.txt").write_text("16 Mountain\n24 lantern moth\nSideboard\n1 Turnip Juggler")
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """It also takes the place of the usual addresses, so that no test can reach those."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        url = server.url = f"http://127.0.0.1:{server.server_port}"
        files = [bulk_file("rulings", f"{url}/rulings"), bulk_file("oracle_cards", url + BULK)]
        server.requests = []
        server.answers = {
            "/bulk-data": answer(json.dumps({"object": "list", "data": files}).encode()),
            "/bulk-data/oracle_cards": answer(json.dumps(files[1]).encode()),
            "/moved": answer(status=302, Location=url + BULK),
            BULK: answer(lines(PRINTED)),
            ATOMIC: answer(atomic(PRINTED)),
            f"/api/v5{ATOMIC}": answer(atomic(PRINTED)),
        }
        for source, usual in fetching.SOURCES.items():
            monkeypatch.setitem(fetching.SOURCES, source, f"{url}/{usual.split('/', 3)[3]}")
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.mark.parametrize(
    ("source", "path", "asked"),
    [
        ("scryfall", None, ["/bulk-data", BULK]),
        ("scryfall", "", ["/bulk-data", BULK]),
        ("scryfall", "/bulk-data/oracle_cards", ["/bulk-data/oracle_cards", BULK]),
        ("scryfall", "/moved", ["/moved", BULK]),
        ("scryfall", ATOMIC, [ATOMIC]),
        ("mtgjson", None, [f"/api/v5{ATOMIC}"]),
        ("MTGJSON", "/api/v5/", [f"/api/v5{ATOMIC}"]),
    ],
)
def test_cards_come_from_either_service(server, data, source, path, asked):
    assert fetch_cards(source, url=None if path is None else server.url + path) == (
        data / "cards",
        3,
    )
    assert card_pool(None).find("lantern moth") == MOTH
    assert [path for path, _ in server.requests] == asked
    for _, headers in server.requests:
        assert headers["User-Agent"].startswith("mtg-env/")
        assert "*/*" in headers["Accept"]


def test_the_command_shows_progress_and_what_it_got(server, capsys):
    assert main(["cards", "check"]) == 2
    assert "mtg-env cards fetch" in capsys.readouterr().err
    assert main(["cards", "fetch", "--source", "mtgjson", "--url", server.url]) == 0
    out, error = capsys.readouterr()
    assert out.startswith(f"Fetched 3 cards into {fetched_path()}")
    assert "downloading" in error
    assert main(["cards", "check"]) == 0
    assert capsys.readouterr().out.startswith("2 of 3 cards are supported")


NEWER = [scryfall("Candle Moth")]
UNMEASURED = {"Content-Length": None}
FAULTS = {
    "cut off": (answer(lines(NEWER))[:-20], r"cut off after \d+ of \d+ bytes"),
    "cut off, unmeasured": (answer(lines(NEWER)[:-5], **UNMEASURED), "archive is damaged"),
    "cut off, in chunks": (
        answer(b"ff\r\nsome", **UNMEASURED, **{"Transfer-Encoding": "chunked"}),
        "cut off",
    ),
    "hung up": (b"", "cut off"),
    "429": (answer(status=429), "429 Too Many Requests; try again in a few minutes"),
    "429 with a time": (answer(status=429, **{"Retry-After": 30}), "again in 30 seconds"),
    "500": (answer(PAGE, status=500), "500 Internal Server Error; .* try again later"),
    "404": (answer(status=404), "404 Not Found; check the address"),
    "a page": (answer(PAGE), "an HTML page"),
    "empty": (answer(), "it is empty"),
    "no cards": (answer(b'{"object": "error"}'), "no cards"),
    "not HTTP": (b"hello\r\n", "cannot download"),
    "too large": (answer(**{"Content-Length": 10**12}), "too many for a card file"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    ("source", "path"), [("scryfall", "/bulk-data"), ("scryfall", BULK), ("mtgjson", ATOMIC)]
)
def test_a_failure_names_its_cause_and_loses_nothing(server, data, source, path, fault):
    before = fetch_cards().path.read_bytes()
    server.answers[path], cause = FAULTS[fault]
    with pytest.raises(RunError, match=f"{cause}.*fetched before are kept") as caught:
        fetch_cards(source, url=server.url)
    assert server.url + path in str(caught.value)
    assert fetched_path().read_bytes() == before
    assert {each.name for each in data.iterdir()} <= {"cards", ".cards.lock"}


def test_a_failed_first_fetch_exits_1_and_leaves_no_cards(server, capsys):
    server.answers[BULK] = answer(PAGE)
    assert main(["cards", "fetch"]) == 1
    assert capsys.readouterr().err.endswith("as a proxy or a network's login sends\n")
    assert not fetched_path().exists()


def test_a_server_that_is_silent_or_not_listening(monkeypatch):
    monkeypatch.setattr(download, "TIMEOUT", 0.05)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(RunError, match="cannot reach"):
            fetch_cards(url=url)
        silent.listen()
        with pytest.raises(RunError, match="sent nothing for"):
            fetch_cards(url=url)


def test_a_listing_must_give_a_web_address(server, saved):
    for entry in (bulk_file("oracle_cards", saved(PRINTED).as_uri()), bulk_file("rulings", "")):
        server.answers["/bulk-data"] = answer(json.dumps({"data": [entry]}).encode())
        with pytest.raises(RunError, match="lists no web address"):
            fetch_cards()


@pytest.mark.parametrize("url", ["", "cards.json", "file:cards", "http://", "http://[", 3])
def test_a_bad_address_or_source(url):
    with pytest.raises(InputError, match="begins http"):
        fetch_cards(url=url)
    with pytest.raises(InputError, match="did you mean 'scryfall'"):
        fetch_cards("skryfall")


def test_a_full_disk_or_another_fetch_loses_nothing(server, data, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    fetch_cards()
    server.answers[BULK] = answer(lines(NEWER))
    with FileLock(data / ".cards.lock"), pytest.raises(RunError, match="another process"):
        fetch_cards()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RunError, match=r"No space left.*MTG_ENV_DATA"):
        fetch_cards()
    assert card_pool(None).find("Lantern Moth") == MOTH


def test_nothing_is_downloaded_unasked_and_an_unknown_card_names_the_command(server, saved):
    for cards in (None, saved(NEWER)):
        with pytest.raises(InputError, match="`mtg-env cards fetch`"):
            Game(["moths.txt", "slivers"], cards=cards)
        with pytest.raises(InputError, match="`mtg-env cards fetch`"):
            card_pool(cards).find("Lantern Moth")
    assert not server.requests


def test_a_running_program_sees_each_fetch(server):
    assert "lantern moth" in load_deck("moths.txt").unknown()
    fetch_cards()
    deck = load_deck("moths.txt")
    assert MOTH in deck.cards()
    server.answers[BULK] = answer(lines(NEWER))
    fetch_cards()
    with pytest.raises(InputError, match="run `mtg-env cards fetch` again"):
        load_deck("moths.txt").cards()
    assert len(deck.replace({"Lantern Moth": 4, "Candle Moth": 4}).cards()) == 8


def test_cards_that_are_given_take_the_place_of_the_fetched(saved):
    fetch_cards()
    for cards in ([], saved(NEWER), card_pool([])):
        assert "lantern moth" in load_deck("moths.txt", cards).unknown()
        assert Deck({"Lantern Moth": 7}, cards=cards).replace(name="other").unknown()
    assert not coverage(saved([scryfall("Lantern Moth", text="Juggle.")])).supported


def test_fetching_leaves_the_index_ready(server, monkeypatch):
    server.answers[BULK] = answer(json.dumps([{**PRINTED[0], "art": "x" * 30_000}]).encode())
    fetch_cards()
    monkeypatch.delattr(indexing, "build_index")
    assert card_pool(None).find("Lantern Moth") == MOTH


SCENARIO = """
puzzle: true
players: {A: {battlefield: [Lantern Moth]}, B: {life: 2}}
script: [{attack: [Lantern Moth], by: A}, {until: main2}, {expect: {A: {won: true}}}]
"""


@pytest.mark.parametrize(
    "line",
    [
        "cards show lantern moth",
        "deck check moths.txt",
        "deck compare moths.txt slivers --field slivers --games 2 --workers 0",
        "tournament --deck slivers --field moths.txt --games 2 --workers 0",
        "scenario s.yaml",
        "puzzles s.yaml --check",
        "play --deck moths.txt moths.txt",
        "play --puzzle s.yaml",
    ],
)
def test_commands_find_the_fetched_cards(line, monkeypatch, capsys):
    Path("s.yaml").write_text(SCENARIO)
    monkeypatch.setattr("builtins.input", lambda *_: "0")
    assert main(line.split()) == 2
    assert "mtg-env cards fetch" in "".join(capsys.readouterr())
    fetch_cards()
    assert main(line.split()) == 0


def test_environments_and_their_workers_find_them():
    fetch_cards()
    envs = gymnasium.make_vec("mtg_env:MTG-v0", 2, workers=2, decks=["moths.txt"] * 2)
    try:
        assert envs.reset(seed=1)[0] in envs.observation_space
    finally:
        envs.close()


def test_training_finds_them_but_generates_no_deck_from_them():
    before = decks_for(Settings(generate=3)).generated
    fetch_cards()
    assert MOTH in decks_for(Settings(decks=["moths.txt"])).listed[0].cards()
    assert decks_for(Settings(generate=3)).generated == before


def test_a_run_resumes_and_what_is_saved_needs_no_fetched_cards():
    fetch_cards()
    deck = load_deck("moths.txt")
    game = Game([deck, deck], seed=1)
    record(game).save("game.json")
    runs = [run_tournament(["moths.txt", "slivers"], games=2, workers=1, out="run") for _ in "12"]
    fetched_path().unlink()
    assert runs[0].configuration == runs[1].configuration == load_results("run").configuration
    assert load_replay("game.json").game().decision.kind == game.decision.kind
    assert pickle.loads(pickle.dumps(deck)) == deck


def test_built_in_cards_never_open_the_fetched_file(data):
    data.mkdir()
    fetched_path().write_bytes(lines(PRINTED)[:-20])
    Path("green.txt").write_text("Lantern Moth\n20 Forest // basic\n20 Thriving Rhino")
    program = """
import sys, mtg_env
mtg_env.env(decks=["green.txt", "slivers"]).reset()
mtg_env.Game(["green.txt", mtg_env.Deck({"Forest": 7})])
assert not {"mtg_env.card_files.file", "mtg_env.card_files.download"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-P", "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    with pytest.raises(InputError, match=r"damaged.*run `mtg-env cards fetch` again"):
        load_deck("moths.txt")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_the_usual_folder_is_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("MTG_ENV_DATA")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert fetched_path() == tmp_path / "mtg-env" / "cards"
