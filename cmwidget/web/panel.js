// The controls, toolbar and view that the three panels share: the twin of _panel.py.
import { asText, drawBar, drawMatrix, find, html, render, trusted, update } from "./draw.js";
import { explanationFacts, fill, isCorrelation, keyLines, readAll, say, summary } from "./readings.js";

export const state = {};

export function reset() {
  const { start, highlight, pinned, names } = data;
  Object.assign(state, structuredClone({ ...start, highlight, pinned, names }));
}

export const menu = (tool, first, keys, prefix = "") =>
  html`<label class="cmw-${tool}">${say(`tool.${tool}`)} <select><option value="">${say(first)}</option>
    ${keys.map((key) => html`<option value="${key}">${say(`${prefix}${key}.name`)}</option>`)}</select></label>`;

export const button = (tool) => html`<button class="cmw-${tool}">${say(`tool.${tool}`)}</button>`;

function drawExplanation(cells) {
  if (!state.highlight) {
    return data.tools.includes("explain")
      ? html`<p class="cmw-card cmw-caveat">${say("explain.choose")}</p>`
      : "";
  }
  const facts = explanationFacts(state.highlight, cells, state.names);
  for (const name in facts) facts[name] = asText(facts[name]);
  return html`<div class="cmw-card">${trusted(fill(data.templates[state.highlight], facts))}</div>`;
}

function drawBars(readings) {
  const last = readings.findLast((reading) => !isCorrelation(reading.key));
  return readings.map((reading) => drawBar(reading, reading.key === state.highlight, reading === last));
}

function redraw(source, tools) {
  const cells = source.cells();
  const readings = readAll(cells, state);
  const { above, beside, spoken = "" } = source.draw(cells);
  const keys = keyLines(cells, state.pinned, readings.length > 0).map(
    (line) => html`<p class="key">${line}</p>`,
  );
  // The end of a long list goes under the matrix.
  const split = readings.length > 6 ? Math.ceil((readings.length + (beside ? 1 : 3)) / 2) : Infinity;
  const [right, under] = [readings.slice(0, split), readings.slice(split)].map(drawBars);
  update(
    ".cmw-picture",
    html`${above}<div>${drawMatrix(cells, state.names, state.highlight)}${keys}</div>
    <div class="${under.length ? "tall" : ""}">${beside}${right}</div>
    ${under.length ? html`<div>${under}</div>` : ""}<p class="key wide">${data.footnote}</p>`,
  );
  update(".cmw-text", drawExplanation(cells));
  render("[role=status]", `${spoken} ${summary(cells, readings, state.names)} ${data.footnote}`.trim());
  for (const name in source.labels) {
    const [slider, box] = document.querySelectorAll(`.cmw-control.cmw-${name} input`);
    const { position, last: max, text } = source.show(name);
    Object.assign(slider, { max, value: position, disabled: !max }).setAttribute("aria-valuetext", text);
    box.value = text;
    box.style.minWidth = `${String(max).length * 1.3 + 1}ch`;
  }
  for (const tool of data.tools)
    tools[tool].show?.(find(`.cmw-${tool} :is(select, input), button.cmw-${tool}`));
}

// `source` turns its controls into counts; see counts.js, people.js and scores.js.
export function startPanel(source) {
  const tools = {
    explain: {
      view: menu("explain", "tool.nothing", Object.keys(data.metrics)),
      act: ({ value }) => Object.assign(state, { highlight: value }),
      show: (select) => Object.assign(select, { value: state.highlight ?? "" }),
    },
    pin: {
      view: button("pin"),
      act: () => Object.assign(state, { pinned: state.pinned ? null : source.cells() }),
      show: (pin) => pin.replaceChildren(say(state.pinned ? "tool.unpin" : "tool.pin")),
    },
    reset: { view: button("reset"), act: reset },
    ...source.tools,
  };
  const controls = Object.entries(source.labels).map(
    ([name, [symbol, label]]) => html`<div class="cmw-control cmw-${name}">
      <label for="${name}"><b>${symbol}</b> ${label}</label><input id="${name}" type="range">
      <input type="text" aria-label="${label}" autocomplete="off"></div>`,
  );
  render(
    "main",
    html`<div class="cmw-controls">${controls}</div>
    <div class="cmw-toolbar">${data.tools.map((tool) => tools[tool].view)}</div>
    <div class="cmw-checklist"></div><div class="cmw-notice" role="alert"></div>
    <div class="cmw-picture" role="img" aria-label="${document.title}"></div>
    <div class="cmw-text"></div><p class="cmw-spoken" role="status"></p>`,
  );

  // An action that refuses returns its complaint.
  const listen = (selector, event, act) =>
    find(selector).addEventListener(event, ({ target }) => {
      const complaint = act(target);
      render(".cmw-notice", typeof complaint === "string" ? html`<p>${complaint}</p>` : "");
      redraw(source, tools);
    });
  for (const name in source.labels) {
    listen(`#${name}`, "input", ({ value }) => source.drag(name, Number(value)));
    listen(`#${name} + input`, "change", ({ value }) => source.type(name, value));
  }
  for (const tool of data.tools) {
    listen(`.cmw-${tool}`, find(`button.cmw-${tool}`) ? "click" : "change", tools[tool].act);
  }
  reset();
  redraw(source, tools);
}
