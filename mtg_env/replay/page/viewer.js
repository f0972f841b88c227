// The controls, the log and the choice of view.

const byId = (id) => document.getElementById(id);
let view, frames, logEntries, at = 0;

function chooseView(chosen) {
  const moment = frames?.[at].moment ?? 0;
  view = chosen;
  frames = framesOf(view);
  record.views.forEach((each, place) => byId("views").children[place].setAttribute("aria-pressed", each === view));
  const turns = [...new Set(frames.map((frame) => frame.turn))];
  fill(byId("turn"), turns.map((turn) => new Option(turnName(turn), turn)));
  byId("slider").max = frames.length - 1;
  logEntries = frames.map(logEntry);
  fill(byId("log"), logEntries.filter(Boolean));
  go(moment > 0 ? frames.findLastIndex((frame) => frame.moment <= moment) : at);
}

function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

function turnName(turn) {
  return turn > 0 ? `Turn ${turn}` : "Opening";
}

function logEntry(frame, place) {
  if (frame.events.length === 0) return null;
  const said = frame.events.map((event) => make("p", /^turn \d+ began/.test(event) ? "turn" : "", rich(event)));
  const entry = make("li", "", said);
  entry.addEventListener("click", () => go(place));
  return entry;
}

function go(place) {
  at = Math.max(0, Math.min(frames.length - 1, place));
  const frame = frames[at];
  hideTip();
  fill(byId("when"), [
    make("b", "", turnName(frame.turn)),
    make("span", "", frame.turn > 0 && rich(`player_${frame.active}`)),
    make("span", "step", frame.step),
  ]);
  drawTable(frame, view.seat ?? 0);
  drawStack(frame);
  drawDecision(frame);
  byId("outcome").hidden = at < frames.length - 1;
  byId("outcome").lastChild.hidden = view.seat !== null; // an error's words may name hidden cards
  byId("turn").value = frame.turn;
  byId("slider").value = at;
  byId("position").textContent = `${at + 1} / ${frames.length}`;
  logEntries.forEach((entry, other) => {
    if (entry) entry.className = other === at ? "now" : other > at ? "later" : "";
  });
  const latest = logEntries.findLast((entry, other) => entry && other <= at);
  if (latest) scrollWithin(byId("log"), latest);
  else byId("log").scrollTop = 0;
}

function step(by) {
  const isPass = ({ asked, events }) => events.length === 0 && asked?.options[asked.taken]?.text === "pass";
  let place = at + by;
  while (byId("skip").checked && frames[place] && isPass(frames[place])) place += by;
  go(place);
}

function startOf(turn) {
  return frames.findIndex((frame) => frame.turn === turn);
}

const actions = {
  first: () => go(0),
  last: () => go(frames.length),
  previous: () => step(-1),
  next: () => step(1),
  "previous-turn": () => go(startOf(frames[Math.max(0, at - 1)].turn)),
  "next-turn": () => go(frames.findLastIndex((frame) => frame.turn === frames[at].turn) + 1),
};
const nextView = () => chooseView(record.views[(record.views.indexOf(view) + 1) % record.views.length]);
const keys = new Map(Object.entries({
  Home: actions.first, End: actions.last, ArrowLeft: actions.previous, ArrowRight: actions.next,
  PageUp: actions["previous-turn"], PageDown: actions["next-turn"], v: nextView, V: nextView,
  Escape: hideTip,
}));

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("turn").addEventListener("change", ({ target }) => go(startOf(Number(target.value))));
byId("slider").addEventListener("input", ({ target }) => go(Number(target.value)));
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !keys.has(event.key)) return;
  event.preventDefault();
  keys.get(event.key)();
});

fill(byId("views"), record.views.map((each) => {
  const button = make("button", "", each.seat === null ? "Everything" : rich(`player_${each.seat}`));
  button.addEventListener("click", () => chooseView(each));
  return button;
}));
fill(byId("outcome"), [
  make("p", "result", rich(record.outcome)),
  make("p", "note", make("bdi", "", record.note)),
  make("pre", "error", record.error),
]);
document.title = `Replay: ${seats.map((seat) => record.names[seat] || `player_${seat}`).join(" against ")}`;
chooseView(record.views[0]);
