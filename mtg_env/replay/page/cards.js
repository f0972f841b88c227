// Cards as tiles, and their text on hover or focus.

const MARKED = /((?:\{[0-9A-Z/]{1,11}\}){1,4}|\bplayer_[0-5]\b| #\d+)/;
const tip = document.getElementById("tip");

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

// Text with its mana symbols drawn, and its players in their colours.
function rich(text) {
  return text.split(MARKED).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith(" #")) return make("span", "serial", part);
    if (part.startsWith("player_")) return make("span", `who seat-${part.at(-1)}`, part);
    return make("span", "pips", part.slice(1, -1).split("}{").map((symbol) =>
      make("span", `pip ${colorClass(symbol.replace(/[^WUBRG]/g, ""))}`, symbol)));
  });
}

function colorClass(colors) {
  return colors.length > 1 ? "gold" : `color-${colors || "none"}`;
}

// `count` is for several that are alike. `numbers` are those of all of them.
function tileElement(tile, count = 1, numbers = [tile.number]) {
  const marks = ["tapped", "attacking", "blocking", "token", "face down", "commander"]
    .filter((mark) => tile.marks.includes(mark));
  const tags = tile.marks.filter((mark) => ["commander", "summoning sick"].includes(mark));
  if (isKnownFaceDown(tile)) tags.push("face down");
  const isInPlay = tile.number > 0;
  const element = make(
    "div",
    ["tile", tile.kind, colorClass(tile.colors), ...marks.map((mark) => mark.replace(" ", "-"))].join(" "),
    make("div", "name", count > 1 && make("b", "count", `${count}\u00d7 `), tile.card.name),
    make("div", "badges",
      tags.map((tag) => make("span", "mark", tag.replace("summoning ", ""))),
      tile.counters.map((counter) => make("span", "counter", counter)),
      tile.damage > 0 && make("span", "damage", `${tile.damage} damage`)),
    make("div", "foot",
      make("span", "serial", isInPlay
        ? [count === 1 && `#${tile.number}`, marks.includes("tapped") && "tapped"].filter(Boolean).join(" ")
        : rich(tile.card.cost)),
      tile.stats && make("b", "stats", tile.stats.replace("Loyalty ", ""))),
  );
  element.dataset.numbers = numbers.join(" ");
  return withTip(element, tile.card, tile);
}

function backElement(count) {
  return make("div", "tile back", `${count} unknown`);
}

function withTip(element, card, tile) {
  element.tabIndex = 0;
  element.setAttribute("aria-describedby", "tip");
  for (const name of ["mouseenter", "focus"]) element.addEventListener(name, () => showTip(element, card, tile));
  for (const name of ["mouseleave", "blur"]) element.addEventListener(name, hideTip);
  return element;
}

function lines(text, classes) {
  return text.split("\n").filter(Boolean).map((line) => make("p", classes, rich(line)));
}

function showTip(element, card, tile) {
  const now = !tile?.number ? [] : [
    calledOf(tile), tile.stats, ...tile.marks, ...tile.notes, ...tile.counters,
    tile.damage > 0 && `${tile.damage} damage`, ...tile.links,
  ].filter(Boolean);
  tip.replaceChildren(
    make("div", `title ${colorClass(card.colors)}`, make("b", "", card.name), make("span", "", rich(card.cost))),
    make("div", "body",
      make("p", "types", card.types),
      lines(card.text, ""),
      card.stats && make("p", "printed-stats", card.stats),
      now.length > 0 && make("div", "now", make("p", "", rich(now.join(" \u00b7 "))), lines(tile.text, ""))),
  );
  tip.hidden = false;
  const around = element.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = tip;
  let [left, top] = [around.right + 8, around.top];
  if (left + width > clientWidth) left = around.left - width - 8;
  if (left < 0) {
    left = Math.min(around.left, clientWidth - width - 4);
    top = around.bottom + height + 8 > clientHeight ? around.top - height - 8 : around.bottom + 8;
  }
  tip.style.left = `${Math.max(4, left)}px`;
  tip.style.top = `${Math.max(4, Math.min(top, clientHeight - height - 4))}px`;
}

function hideTip() {
  tip.hidden = true;
}

