// The browser renderer's anywidget module: the twin of _widgets/browser.py.
import { mount } from "./mount.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// What Python knows, under the edits that have yet to reach it.
function currentState(model) {
  const { state, seen } = model.get("known");
  const waiting = Object.entries(model.get("edits")).filter(([, [number]]) => number > seen);
  return { ...state, ...Object.fromEntries(waiting.map(([key, [, value]]) => [key, value])) };
}

function sendEdits(model, before, after) {
  const edits = { ...model.get("edits") };
  const number = 1 + Math.max(model.get("known").seen, ...Object.values(edits).map(([n]) => n));
  const changed = Object.keys(after).filter(
    (key) => after.resets !== before.resets || !same(before[key], after[key]),
  );
  if (!changed.length) return;
  for (const key of changed) edits[key] = [number, after[key]];
  model.set("edits", edits);
  model.save_changes();
}

function renderInNotebook({ model, el }) {
  // A shadow root keeps the notebook's styles out, and the attribute keeps its shortcuts out.
  const holder = el.appendChild(document.createElement("div"));
  holder.setAttribute("data-lm-suppress-shortcuts", "true");
  holder.onkeydown = (event) => event.stopPropagation();
  const root = holder.attachShadow({ mode: "open" });
  let [view, shown] = [];
  const start = () => {
    view?.remove();
    root.innerHTML = `<style>${STYLE}</style><div></div>`;
    shown = currentState(model);
    view = mount(root.lastChild, { ...model.get("spec"), hasKernel: true }, shown);
    root.lastChild.addEventListener("cmw-change", ({ detail }) => {
      const before = shown;
      shown = detail;
      sendEdits(model, before, detail);
    });
  };
  let mounted = model.get("spec");
  const follow = () => {
    if (mounted !== model.get("spec")) {
      mounted = model.get("spec");
      return start();
    }
    const state = currentState(model);
    if (same(state, shown)) return;
    shown = state;
    view.update(state);
  };
  // One message may change several traits, and a host may tell of each before setting the next.
  const soon = () => queueMicrotask(follow);
  const events = ["spec", "known", "edits"].map((name) => `change:${name}`);
  for (const event of events) model.on(event, soon);
  start();
  return () => {
    for (const event of events) model.off(event, soon);
    view.remove();
  };
}

export default { render: renderInNotebook };
