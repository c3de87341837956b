// The four sliders: the twin of _widgets/matrix.py.
import { html } from "../dom.js";
import { countOf, runModel } from "../metrics.js";
import { menu, startPanel } from "../panel.js";
import { grouped, roundUpToStep } from "../rounding.js";
import { makeScene } from "../scene.js";
import { readCount } from "../typed.js";

const classCounts = (spec, cells, cell) =>
  [cell, spec.partner[cell]].map((name) => countOf(spec, name, cells));
const classTotal = (...args) => classCounts(...args).reduce((a, b) => a + b);

function rangeOf(spec, state, cell, mayNarrow) {
  const rangeFor = (count) => Math.min(roundUpToStep(Math.max(count, 8) * 1.25), spec.limits.count);
  const largest = Math.max(...classCounts(spec, state.cells, cell));
  const start = spec.sliderMax ?? rangeFor(classTotal(spec, state.cells, cell));
  const fitting = largest <= start ? start : rangeFor(largest);
  const now = state.ranges[cell] ?? fitting;
  if (largest > now) return rangeFor(largest);
  return mayNarrow && now > spec.tooWide * fitting ? fitting : now;
}

function setCells(spec, state, cells, say, { scenario = "", typedCell } = {}) {
  if (Math.max(...cells) > spec.limits.count) return say("typed.count");
  if (!scenario && `${cells}` === `${state.cells}`) return;
  Object.assign(state, { cells, scenario }, scenario && { ranges: {} });
  const mayNarrow = (cell) => [cell, spec.partner[cell]].includes(typedCell);
  state.ranges = Object.fromEntries(
    spec.cellNames.map((cell) => [cell, rangeOf(spec, state, cell, mayNarrow(cell))]),
  );
}

function setCell(spec, state, cell, count, say, how) {
  const changes = { [cell]: count };
  const total = classTotal(spec, state.cells, cell);
  if (state.locked) {
    if (count > total)
      return say(spec.tools.includes("lock") ? "typed.locked" : "typed.locked_always", {
        total: grouped(total),
      });
    changes[spec.partner[cell]] = total - count;
  }
  return setCells(
    spec,
    state,
    spec.cellNames.map((name, i) => changes[name] ?? state.cells[i]),
    say,
    how,
  );
}

const FOUR_SLIDERS = {
  scene: (spec, state) => makeScene(spec, state.cells, state),
  drag: setCell,
  type(spec, state, cell, text, say) {
    const count = readCount(spec, text);
    return count === null ? say("typed.count") : setCell(spec, state, cell, count, say, { typedCell: cell });
  },
  settings: (spec, { cells, locked, ranges }, say) =>
    Object.fromEntries(
      spec.order.map((cell) => {
        const position = countOf(spec, cell, cells);
        const last = Math.min(locked ? classTotal(spec, cells, cell) : ranges[cell], spec.limits.count);
        return [
          cell,
          { symbol: cell.toUpperCase(), label: say(`cell.${cell}`), position, last, text: grouped(position) },
        ];
      }),
    ),
  tools: (spec, state, say) => ({
    scenario: {
      view: menu(
        say,
        "scenario",
        "tool.choose",
        Object.keys({ ...spec.scenarios, ...spec.models }),
        "scenario.",
      ),
      act({ value: scenario }) {
        if (!scenario) return Object.assign(state, { scenario });
        if (spec.scenarios[scenario])
          state.names = ["positive", "negative"].map((name) => say(`scenario.${scenario}.${name}`));
        return setCells(spec, state, spec.scenarios[scenario] ?? runModel(spec, scenario, state.cells), say, {
          scenario,
        });
      },
      show: (select) => Object.assign(select, { value: state.scenario }),
    },
    lock: {
      view: html`<label class="cmw-lock"><input type="checkbox" autocomplete="off"> ${say("tool.lock")}</label>`,
      act: ({ checked }) => Object.assign(state, { locked: checked }),
      show: (box) => Object.assign(box, { checked: state.locked }),
    },
  }),
};

export const counts = (host) => startPanel(FOUR_SLIDERS, host);
