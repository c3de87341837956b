// What the three panels share: the twin of _widgets/state.py and stock_view.py.
// A `kind` turns its controls into counts. An action that refuses returns its complaint.
import { PARTS } from "./catalogue.js";
import { bindControl, controlRow } from "./controls.js";
import { html, render } from "./dom.js";
import { placeGrips } from "./grips.js";
import { arrange, stack } from "./layout.js";
import { paint } from "./paint.js";
import { grouped } from "./rounding.js";
import { checklist, explanation, footnote } from "./words.js";

const PATIENCE = 250; // milliseconds

export const menu = (say, tool, first, keys, prefix = "") =>
  html`<label class="cmw-${tool}">${say(`tool.${tool}`)} <select autocomplete="off"><option value="">${say(first)}</option>
    ${keys.map((key) => html`<option value="${key}">${say(`${prefix}${key}.name`)}</option>`)}</select></label>`;

export const button = (say, tool) => html`<button class="cmw-${tool}">${say(`tool.${tool}`)}</button>`;

function describe(scene) {
  const { spec, say, cells } = scene;
  const counts = spec.cellNames.map((cell, i) => `${say(`cell.${cell}`)}: ${grouped(cells[i])}.`);
  const parts = spec.show.map((name) => PARTS[name].describe?.(scene));
  const threshold = scene.thresholdLabel && `${scene.thresholdLabel}.`;
  return [threshold, say("matrix.classes", scene.names), ...counts, ...parts].filter(Boolean).join(" ");
}

export function startPanel(kind, host) {
  const { element, spec, state } = host;
  const find = (selector) => element.querySelector(selector);
  const { say } = kind.scene(spec, state);
  const asBuilt = structuredClone(spec.asBuilt ?? state);
  const tools = {
    explain: {
      view: menu(say, "explain", "tool.nothing", Object.keys(spec.metrics)),
      act: ({ value }) => Object.assign(state, { highlight: value || null }),
      show: (select) => Object.assign(select, { value: state.highlight ?? "" }),
    },
    pin: {
      view: button(say, "pin"),
      act() {
        state.pinned = state.pinned ? null : kind.scene(spec, state).cells;
        kind.pinned?.(state);
      },
      show: (pin) => render(pin, say(state.pinned ? "tool.unpin" : "tool.pin")),
    },
    reset: {
      view: button(say, "reset"),
      act: () => Object.assign(state, structuredClone(asBuilt), { resets: state.resets + 1 }),
    },
    ...kind.tools?.(spec, state, say),
  };
  // The threshold's slider comes last, so that its handle is right above the histogram.
  const { threshold, ...upper } = kind.settings(spec, state, say);
  element.innerHTML = html`<div class="cmw-heading">${spec.title && html`<h3>${spec.title}</h3>`}</div>
    <div class="cmw-controls">${tools.model?.view}${Object.entries(upper).map(controlRow)}</div>
    <div class="cmw-toolbar">${spec.tools.map((tool) => tools[tool].view)}</div>
    <div class="cmw-checklist"></div>${threshold && controlRow(["threshold", threshold])}
    <div class="cmw-notice" hidden><p role="alert"></p>${button(say, "dismiss")}</div>
    <div class="cmw-picture"><svg role="img" aria-label="${say("title")}"></svg><div></div></div>
    <div class="cmw-text"><div></div><div></div><p class="cmw-spoken" role="status"></p></div>`.markup;

  let held; // what a part asks to keep while the learner holds its grip
  let complaint; // about the learner's last action
  let waiting;
  const tell = (text) => {
    find(".cmw-notice").hidden = !text;
    render(find(".cmw-notice p"), text);
  };
  const perform = (action) => {
    const result = action();
    complaint = typeof result === "string" ? result : "";
    host.changed();
  };
  const drag = (name, position, hold) => {
    held = hold;
    perform(() => kind.drag(spec, state, name, position, say));
  };
  const gripActions = {
    drag,
    release() {
      held = undefined;
      draw();
    },
    explain: (key) => perform(() => tools.explain.act({ value: state.highlight === key ? "" : key })),
  };
  const shows = Object.keys(kind.settings(spec, state, say)).map((name) => [
    name,
    bindControl(
      spec,
      find(`.cmw-control.cmw-${name}`),
      (position) => drag(name, position),
      (text) => perform(() => kind.type(spec, state, name, text, say)),
    ),
  ]);
  const used = [...spec.tools, ...(tools.model ? ["model"] : [])].map((name) => [
    tools[name],
    find(`.cmw-${name}`),
  ]);
  for (const [{ act }, node] of used) {
    node.addEventListener(node.matches("button") ? "click" : "change", ({ target }) =>
      perform(() => act(target)),
    );
  }
  find(".cmw-dismiss").onclick = () => {
    complaint = "";
    tell("");
  };

  // An idle kernel answers so soon that a notice about waiting for it would only flash.
  function showNotice() {
    const provisional = kind.provisional?.(state, say);
    const isTold = !find(".cmw-notice").hidden;
    clearTimeout(waiting);
    if (provisional && !complaint && !isTold) waiting = setTimeout(tell, PATIENCE, provisional);
    else tell(complaint || provisional || "");
  }

  function draw() {
    const scene = { ...kind.scene(spec, state), held };
    const settings = kind.settings(spec, state, say);
    const sheet = stack(spec, arrange(scene, host.columns), host.columns);
    const [notes, card, status] = find(".cmw-text").children;
    paint(spec, find("svg"), sheet);
    placeGrips(find("svg + div"), sheet, settings, state.highlight, gripActions);
    kind.align?.(element, sheet);
    render(find(".cmw-checklist"), checklist(scene));
    render(notes, [...spec.footnotes, ...(kind.footnotes?.(scene) ?? [])].map(footnote));
    render(card, explanation(scene));
    status.textContent = describe(scene);
    showNotice();
    for (const [name, show] of shows) show(settings[name]);
    for (const [{ show }, node] of used) show?.(node.querySelector("select, [type=checkbox]") ?? node);
  }
  host.panel = { kind, tools, perform, say }; // for a page's address
  return draw;
}
