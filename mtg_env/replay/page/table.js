// Draws one frame: each player's cards, the stack and the decision.

const CROWDED = 10; // in a row with more tiles, those that are alike become one
const openPiles = new Set();

function drawTable(frame, viewer) {
  const permanents = seats.flatMap((seat) => zoneOf(frame, seat, "battlefield")).filter(isTile);
  const hosts = new Map(permanents.filter((tile) => !tile.host).map((tile) => [tile.number, []]));
  for (const tile of permanents) if (tile.host) hosts.get(tile.host)?.push(tile);
  // The viewer's side is last, and so at the bottom.
  const isNear = (seat) => record.teams[seat] === record.teams[viewer];
  const after = seats.map((place) => (viewer + 1 + place) % seats.length);
  const order = [...after.filter((seat) => !isNear(seat)), ...after.filter(isNear)];
  const table = document.getElementById("table");
  table.className = seats.length === 2 ? "duel" : "pod";
  table.replaceChildren(...order.map((seat, place) => {
    const panel = seatElement(frame, seat, hosts);
    panel.classList.toggle("far", place < (seats.length === 2 ? 1 : 2));
    return panel;
  }));
}

function isTile(entry) {
  return typeof entry !== "number";
}

function seatElement(frame, seat, hosts) {
  const { life, facts, left } = frame.players[seat];
  const own = zoneOf(frame, seat, "battlefield").filter((tile) => isTile(tile) && !(tile.host && hosts.has(tile.host)));
  const ofKind = (kind) => permanentElements(own.filter((tile) => tile.kind === kind), hosts);
  const isActive = frame.turn > 0 && record.teams[seat] === record.teams[frame.active];
  const piles = ["library", "graveyard", "exile"].map((zone) => pile(frame, seat, zone));
  const command = zoneOf(frame, seat, "command");
  const panel = make(
    "section",
    `seat seat-${seat} ${isActive ? "active" : ""} ${left ? "out" : ""}`,
    make("div", "heading",
      make("span", "life", make("b", "", String(life)), " life"),
      make("span", "who", `player_${seat}`),
      make("bdi", "player-name", record.names[seat]),
      left && make("span", "fact", "out of the game"),
      facts.map((fact) => make("span", "fact", rich(fact))),
      make("span", "piles", piles.map(([button]) => button))),
    piles.map(([, contents]) => contents),
    make("div", "zones",
      make("div", "row creatures", ofKind("creature"), ofKind("other")),
      make("div", "row lands", ofKind("land")),
      make("div", "held",
        zoneRow("hand", `Hand ${sizeOf(zoneOf(frame, seat, "hand"))}`, zoneOf(frame, seat, "hand")),
        command.length > 0 && zoneRow("command", "Command zone", command))),
  );
  panel.dataset.seat = seat;
  return panel;
}

function zoneRow(zone, title, cards) {
  const elements = cards.map((entry) => (isTile(entry) ? tileElement(entry) : backElement(-entry)));
  return make("div", `row zone ${zone}`, make("h3", "", title), elements);
}

// A button with the pile's size, and the row that it opens.
function pile(frame, seat, zone) {
  const [key, cards] = [`${seat} ${zone}`, zoneOf(frame, seat, zone)];
  const button = make("button", "pile", `${zone} `, make("b", "", String(sizeOf(cards))));
  const contents = make("div", "pile-contents");
  const draw = () => {
    button.setAttribute("aria-expanded", openPiles.has(key));
    const title = zone === "library" ? "Library, top first" : zone;
    contents.replaceChildren(...(openPiles.has(key) ? [zoneRow(zone, title, cards)] : []));
  };
  button.hidden = zone === "exile" && cards.length === 0 && !openPiles.has(key);
  button.addEventListener("click", () => {
    if (!openPiles.delete(key)) openPiles.add(key);
    draw();
  });
  draw();
  return [button, contents];
}

function permanentElements(permanents, hosts) {
  const groups = new Map();
  permanents.forEach((tile, place) => {
    const merges = (tile.kind === "land" || permanents.length > CROWDED) && !hosts.get(tile.number)?.length;
    const key = merges ? JSON.stringify({ ...tile, number: 0, label: "" }) : place;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(tile);
  });
  return [...groups.values()].map((alike) => {
    const [tile] = alike;
    const attached = (hosts.get(tile.number) ?? []).map((each) => {
      const strip = make("div", `attached ${colorClass(each.colors)}`, each.card.name);
      strip.dataset.numbers = each.number;
      return withTip(strip, each.card, each);
    });
    const role = ["attacking", "blocking"].find((mark) => tile.marks.includes(mark)) ?? "";
    return make("div", "permanent",
      tileElement(tile, alike.length, alike.map((each) => each.number)),
      attached,
      tile.links.map((link) => make("div", `link ${role}`, link.replace(/^blocking .* #/, "blocking #"))));
  });
}

function drawStack(frame) {
  const stack = (frame.zones.stack ?? []).filter(isTile).reverse();
  document.getElementById("stack-box").hidden = stack.length === 0;
  document.getElementById("stack").replaceChildren(...stack.map((tile) => {
    const element = make("div", "stacked",
      make("div", `title ${colorClass(tile.colors)}`,
        make("b", "", rich(calledOf(tile)), isKnownFaceDown(tile) && ` [${tile.card.name}]`),
        make("span", "", tile.kind !== "ability" && rich(tile.card.cost))),
      make("div", "body",
        make("p", "", rich([`player_${tile.controller}`, ...tile.links].join(" \u00b7 "))),
        lines(tile.text, "does")));
    element.dataset.numbers = tile.number;
    return withTip(element, tile.card, tile);
  }));
}

function drawDecision({ asked }) {
  const box = document.getElementById("decision");
  if (!asked) return box.replaceChildren(make("p", "quiet", "None here in this view."));
  const options = asked.options.map((option, index) => {
    const isTaken = index === asked.taken;
    const element = make("li", isTaken ? "taken" : "",
      make("span", "index", String(index)), make("span", "words", rich(option.text)),
      isTaken && make("span", "tag", "taken"));
    return option.card === undefined ? element : withTip(element, record.cards[option.card]);
  });
  box.replaceChildren(
    make("p", "question",
      asked.number >= 0 && make("span", "number", `no. ${asked.number}`),
      rich(`player_${asked.player}: ${asked.question}`)),
    make("ol", "options", options),
  );
  const chosen = asked.options[asked.taken]?.number;
  if (chosen) document.querySelector(`[data-numbers~="${chosen}"]`)?.classList.add("chosen");
  if (asked.taken >= 0) scrollWithin(box.lastChild, options[asked.taken]);
}

// Unlike scrollIntoView, it leaves the window where it is.
function scrollWithin(list, item) {
  list.scrollTop = item.offsetTop + item.offsetHeight - list.clientHeight * 0.75;
}

