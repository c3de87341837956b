// The threshold, the model switch and the cost: the twin of _widgets/threshold.py.
import { nearest } from "../controls.js";
import { html } from "../dom.js";
import { fraction, over, times, toNumber } from "../fractions.js";
import { drawModelKey } from "../model_key.js";
import { cheapestCut, modelsOf } from "../models.js";
import { button, startPanel } from "../panel.js";
import { makeScene } from "../scene.js";
import { readDecimal, readNumber } from "../typed.js";

function thresholdScene(spec, state) {
  const cut = state.cuts[state.model];
  const scene = makeScene(spec, cut.cells, state);
  const models = modelsOf(spec, cut.cells);
  const chosen = models[state.model];
  const costs = state.costs?.map((pair) => fraction(...pair));
  const thresholdLabel = scene.say("threshold.line", { threshold: cut.text });
  return {
    ...scene,
    models,
    chosen,
    cut,
    costs,
    thresholdLabel,
    neighbours: state.neighbours,
    drawKey: chosen.name !== null && drawModelKey,
    position: cut.stop / (chosen.stops.length - 1),
  };
}

function setCut(state, cut) {
  state.cuts[state.model] = cut;
}

function priceMiss(spec, state, falseAlarms, say) {
  const price = times(readDecimal(spec, String(falseAlarms)).value, fraction(...state.costs[1]));
  if (!(toNumber(price) * spec.limits.count >= 1 && toNumber(price) <= spec.limits.count))
    return say("typed.cost");
  state.costs[0] = price.map(String);
}

// The scripts hold no rows, so they go to the nearest threshold that they have the counts for.
// With a kernel, those counts are provisional: Python answers with the counts of what was typed.
function typeThreshold(spec, state, number, say) {
  const { chosen, cut: now } = thresholdScene(spec, state);
  const held = [...chosen.cuts, ...chosen.hull, now].sort((a, b) => a.at - b.at);
  const thresholds = held.map(({ at }) => Number(at));
  // A rounded threshold, as it is printed, has the same counts as the threshold itself.
  const printed = held.find(({ text }) => readNumber(spec, text) === number);
  const { typed: _, ...cut } = printed ?? held[nearest(thresholds, number)];
  const isExact = Number(cut.at) === number;
  setCut(state, spec.hasKernel && !isExact ? { ...cut, typed: String(number) } : cut);
  if (!spec.hasKernel && !isExact && !printed)
    return say("typed.snapped", { typed: number, threshold: cut.text });
}

const SCORES = {
  scene: thresholdScene,
  drag: (spec, state, name, position, say) =>
    name === "cost"
      ? priceMiss(spec, state, spec.ratios[position], say)
      : setCut(state, thresholdScene(spec, state).chosen.cuts[position]),
  type(spec, state, name, text, say) {
    const number = readNumber(spec, text);
    if (number === null) return say(name === "cost" ? "typed.cost" : "typed.number");
    return (name === "cost" ? priceMiss : typeThreshold)(spec, state, number, say);
  },
  // Counts that are pinned while they are provisional must be refined too.
  pinned(state) {
    const cut = state.cuts[state.model];
    state.pinnedAt = state.pinned && cut.typed ? { ...cut, model: state.model } : null;
  },
  provisional(state, say) {
    const cut = [state.cuts[state.model], state.pinnedAt].find((each) => each?.typed);
    return cut && say("threshold.provisional", { typed: cut.typed, threshold: cut.text });
  },
  settings(spec, state, say) {
    const { chosen, cut, costs } = thresholdScene(spec, state);
    const line = {
      label: say("threshold.name"),
      position: cut.stop,
      last: chosen.stops.length - 1,
      text: cut.typed ?? cut.text.replace("−", "-"),
    };
    if (!costs) return { threshold: line };
    const ratio = toNumber(over(...costs));
    const last = spec.ratios.length - 1;
    return {
      cost: {
        label: say("threshold.cost"),
        position: nearest(spec.ratios, ratio),
        last,
        text: String(ratio),
      },
      threshold: line,
    };
  },
  // Lays the slider over the histogram's axis.
  align(element, { tiles, width }) {
    const tile = tiles.find(({ picture }) => picture.axis);
    if (!tile) return;
    const row = element.querySelector(".cmw-threshold");
    const [start, length] = tile.picture.axis;
    row.classList.add("cmw-aligned");
    row.style.cssText = `--axis-start:${(100 * (tile.x + start)) / width}%;--axis-length:${(100 * length) / width}%`;
  },
  tools: (spec, state, say) => ({
    cheapest: {
      view: button(say, "cheapest"),
      act() {
        const { costs, chosen } = thresholdScene(spec, state);
        setCut(state, cheapestCut(costs, chosen));
      },
    },
    ...(spec.rivals.length > 1 && {
      model: {
        view: html`<div class="cmw-model" role="radiogroup" aria-label="${say("threshold.model")}"><span>${say("threshold.model")}</span>
          <div>${spec.rivals.map(({ name }, i) => html`<label><input type="radio" name="model" value="${i}" autocomplete="off">${name}</label>`)}</div></div>`,
        act: ({ value }) => Object.assign(state, { model: Number(value) }),
        show: (group) => Object.assign(group.querySelectorAll("input")[state.model], { checked: true }),
      },
    }),
  }),
};

export const threshold = (host) => startPanel(SCORES, host);
