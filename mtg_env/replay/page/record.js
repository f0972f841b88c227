"use strict";
// Reads the record, as tables.py does. Its strings are untrusted, and only ever become text nodes.

const record = JSON.parse(document.getElementById("record").textContent);
const seats = record.names.map((_, seat) => seat);
const TILE = {
  stats: "", number: 0, label: "", controller: -1, marks: [], counters: [], damage: 0, host: 0,
  links: [], notes: [], text: "",
};
const tiles = record.tiles.map((row) => ({ ...TILE, ...row, card: record.cards[row.card] }));

function framesOf(view) {
  let last = { zones: {} };
  return view.frames.map((data) => {
    const frame = { ...last, moment: data.moment ?? 0, zones: { ...last.zones }, asked: null };
    if (data.when) {
      [frame.turn, frame.step, frame.active] = [data.when[0], record.texts[data.when[1]], data.when[2]];
    }
    if (data.players) {
      frame.players = data.players.map(([life, facts, left]) => ({ life, facts: words(facts), left }));
    }
    for (const [key, [start, gone, come]] of Object.entries(data.zones ?? {})) {
      const old = last.zones[key] ?? [];
      const entries = come.map((entry) => (entry < 0 ? entry : tiles[entry]));
      frame.zones[key] = old.slice(0, start).concat(entries, old.slice(start + gone));
    }
    frame.events = words(data.events ?? []);
    if (data.asked) {
      const [player, question, options, taken, number] = data.asked;
      const choices = options.map((option) => record.choices[option]);
      frame.asked = { player, question: record.texts[question], options: choices, taken, number };
    }
    return (last = frame);
  });
}

function words(indexes) {
  return indexes.map((index) => record.texts[index]);
}

// An entry of a zone is a tile, or minus a number of unknown cards.
function zoneOf(frame, seat, zone) {
  return frame.zones[`${seat} ${zone}`] ?? [];
}

function sizeOf(cards) {
  return cards.reduce((size, entry) => size + (typeof entry === "number" ? -entry : 1), 0);
}

function calledOf(tile) {
  return tile.label || tile.card.name + (tile.number ? ` #${tile.number}` : "");
}

function isKnownFaceDown(tile) {
  return tile.marks.includes("face down") && !calledOf(tile).startsWith(tile.card.name);
}

