// A lone panel keeps its state in the page's address, such as #tp=56&fn=40&fp=6&tn=215.
// People store and send these addresses, so the name and the unit of an entry never change.
import { readCount, readNumber } from "./typed.js";

const PAUSE = 200; // milliseconds; browsers refuse a new address at every step of a drag

// An entry can `read` its text from the state, and `write` one to it, which is false if refused.
function boxEntry({ kind, say }, spec, name, stateOf) {
  function write(text) {
    const complaint = kind.type(spec, stateOf(), name, text, say);
    if (typeof complaint !== "string") return true;
    // A page moves a threshold to the nearest that it holds. That is no refusal, but is told.
    return name === "threshold" && readNumber(spec, text) !== null && complaint;
  }
  return { read: () => kind.settings(spec, stateOf(), say)[name].text.replace(/[,≈]/g, ""), write };
}

function menuEntry(choices, read, choose) {
  function write(text) {
    if (choices.includes(text)) choose(text);
    return choices.includes(text);
  }
  return { read, write };
}

// The class names outlast a scenario's counts, so they tell which one was chosen.
function scenarioEntry({ tools, say }, spec, state, built) {
  const namesOf = (key) => `${["positive", "negative"].map((name) => say(`scenario.${key}.${name}`))}`;
  const isNamed = (key) => namesOf(key) === `${state.names}` && namesOf(key) !== `${built.names}`;
  const read = () => Object.keys(spec.scenarios).find(isNamed) ?? state.scenario;
  const choices = Object.keys({ ...spec.scenarios, ...spec.models });
  return menuEntry(choices, read, (value) => tools.scenario.act({ value }));
}

function pinEntry(spec, state) {
  function write(text) {
    const counts = text.split(",").map((count) => readCount(spec, count));
    state.pinned = text ? counts : null;
    return !text || (counts.length === spec.cellNames.length && !counts.includes(null));
  }
  return { read: () => `${state.pinned ?? ""}`, write };
}

// In the order of writing: a scenario or a model comes before the numbers that belong to it.
function entriesOf({ panel, spec, state }, built) {
  const entries = new Map();
  const has = (tool) => spec.tools.includes(tool);
  const set = (key, parse) => (text) => Object.assign(state, { [key]: parse(text) });
  const models = panel.tools.model ? spec.rivals.map(({ name }) => name) : [];
  if (has("scenario")) entries.set("scenario", scenarioEntry(panel, spec, state, built));
  if (models.length) {
    const choose = set("model", (name) => models.indexOf(name));
    entries.set(
      "model",
      menuEntry(models, () => models[state.model], choose),
    );
  }
  for (const name of Object.keys(panel.kind.settings(spec, state, panel.say))) {
    entries.set(name, { ...boxEntry(panel, spec, name, () => state), isBox: true });
  }
  for (const [model, name] of models.entries()) {
    const entry = boxEntry(panel, spec, "threshold", () => ({ ...state, model }));
    entries.set(`threshold.${name}`, { ...entry, isHidden: () => model === state.model });
  }
  if (has("lock")) {
    const choose = set("locked", (text) => text === "yes");
    entries.set(
      "lock",
      menuEntry(["yes", "no"], () => (state.locked ? "yes" : "no"), choose),
    );
  }
  const explain = set("highlight", (key) => key || null);
  entries.set(
    "explain",
    menuEntry(["", ...Object.keys(spec.metrics)], () => state.highlight ?? "", explain),
  );
  if (has("pin")) entries.set("pin", pinEntry(spec, state));
  return entries;
}

// False for a damaged address. Otherwise true, or the words that tell of a threshold that was moved.
function followAddress({ spec, state }, entries, address) {
  const given = new URLSearchParams(address);
  const names = [...given.keys()];
  if (new Set(names).size < names.length || !names.every((name) => entries.has(name))) return false;
  if (entries.has("lock")) {
    // The totals are locked last, or each count would move the one before it.
    given.set("lock", given.get("lock") ?? entries.get("lock").read());
    state.locked = false;
  }
  const results = [...entries].map(
    ([name, { read, write }]) => !given.has(name) || given.get(name) === read() || write(given.get(name)),
  );
  // Where the totals cannot be unlocked, the counts must add up to them.
  const stayed = (cell, i) => !given.has(cell) || readCount(spec, given.get(cell)) === state.cells[i];
  if (results.includes(false) || !spec.cellNames.every(stayed)) return false;
  return results.find((result) => result !== true) ?? true;
}

export function keepInAddress(host) {
  const built = structuredClone(host.state);
  const entries = entriesOf(host, built);
  const builtTexts = new Map([...entries].map(([name, { read }]) => [name, read()]));
  const toBuilt = () => Object.assign(host.state, structuredClone(built));
  let pause;

  function store() {
    const isChanged = ([name, { read, isHidden }]) => !isHidden?.() && read() !== builtTexts.get(name);
    const encode = (text) => encodeURIComponent(text).replaceAll("%2C", ",");
    const kept = [...entries].filter((entry) => entry[1].isBox || isChanged(entry));
    const text = kept.map(([name, { read }]) => `${encode(name)}=${encode(read())}`).join("&");
    const hash = kept.some(isChanged) ? text : "";
    history.replaceState(null, "", Object.assign(new URL(location), { hash }));
  }

  function restore() {
    host.panel.perform(() => {
      toBuilt();
      const result = followAddress(host, entries, location.hash.slice(1));
      if (result) return result;
      toBuilt();
      return host.panel.say("tool.damaged");
    });
    clearTimeout(pause); // a damaged address stays, to be mended
  }

  host.element.addEventListener("cmw-change", () => {
    clearTimeout(pause);
    pause = setTimeout(store, PAUSE);
  });
  addEventListener("hashchange", restore);
  if (location.hash) restore();
}
