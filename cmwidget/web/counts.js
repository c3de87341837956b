// The four sliders: the twin of _matrix_widget.py.
import { html, render } from "./draw.js";
import { grouped, readCount, roundUpToStep } from "./numbers.js";
import { menu, startPanel, state } from "./panel.js";
import { countOf, meetsGoal, runModel, say } from "./readings.js";

const classCounts = (cell) => [cell, data.partner[cell]].map((name) => countOf(name, state.cells));
const classTotal = (cell) => classCounts(cell).reduce((a, b) => a + b);
const rangeFor = (count) => Math.min(roundUpToStep(Math.max(count, 8) * 1.25), data.limits.count);

function setCells(cells, scenario = "") {
  if (Math.max(...cells) > data.limits.count) return say("typed.count");
  Object.assign(state, { cells, scenario });
}

function setCell(cell, count) {
  const changes = { [cell]: count };
  if (state.locked) {
    const key = data.tools.includes("lock") ? "typed.locked" : "typed.locked_always";
    if (count > classTotal(cell)) return say(key, { total: grouped(classTotal(cell)) });
    changes[data.partner[cell]] = classTotal(cell) - count;
  }
  return setCells(data.cellNames.map((name, i) => changes[name] ?? state.cells[i]));
}

function chooseScenario({ value: key }) {
  if (!key) return;
  state.ranges = {};
  if (key in data.models) return setCells(runModel(key, state.cells), key);
  for (const name in state.names) state.names[name] = say(`scenario.${key}.${name}`);
  return setCells(data.scenarios[key], key);
}

function drawGoal(cells) {
  const goals = Object.entries(data.goal);
  const allMet = goals.every(([key]) => meetsGoal(key, cells));
  const items = goals.map(([key, [, , range]]) => {
    const [verdict, tick] = meetsGoal(key, cells) ? ["yes", "✓"] : ["no", "✗"];
    return html`<li class="cmw-${verdict}"><b aria-hidden="true">${tick}</b> ${say(`${key}.name`)} ${range}<span class="cmw-spoken">: ${say(`goal.${verdict}`)}</span></li>`;
  });
  const title = say(allMet ? "goal.met" : "goal.title");
  const goal = html`<div class="cmw-goal ${allMet ? "cmw-met" : ""}"><strong>${title}</strong><ul>${items}</ul></div>`;
  render(".cmw-checklist", goals.length ? goal : "");
  return {};
}

startPanel({
  labels: Object.fromEntries(data.order.map((c) => [c, [c.toUpperCase(), say(`cell.${c}`)]])),
  cells: () => state.cells,
  drag: setCell,
  type: (cell, text) => (readCount(text) === null ? say("typed.count") : setCell(cell, readCount(text))),
  draw: drawGoal,
  show(cell) {
    const [count, largest] = [countOf(cell, state.cells), Math.max(...classCounts(cell))];
    state.ranges[cell] ??= data.sliderMax ?? rangeFor(classTotal(cell));
    if (largest > state.ranges[cell]) state.ranges[cell] = rangeFor(largest);
    const last = state.locked ? classTotal(cell) : state.ranges[cell];
    return { position: count, last: Math.min(last, data.limits.count), text: grouped(count) };
  },
  tools: {
    scenario: {
      view: menu("scenario", "tool.choose", Object.keys({ ...data.scenarios, ...data.models }), "scenario."),
      act: chooseScenario,
      show: (select) => Object.assign(select, { value: state.scenario }),
    },
    lock: {
      view: html`<label class="cmw-lock"><input type="checkbox"> ${say("tool.lock")}</label>`,
      act: ({ checked }) => Object.assign(state, { locked: checked }),
      show: (box) => Object.assign(box, { checked: state.locked }),
    },
  },
});
