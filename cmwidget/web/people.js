// The base-rate sliders and the dots: the twin of _prevalence_widget.py and _draw_people.py.
import { html } from "./draw.js";
import {
  compare,
  fraction,
  grouped,
  HUNDRED,
  halfUp,
  nearest,
  over,
  readDecimal,
  roundUpToStep,
  toNumber,
} from "./numbers.js";
import { startPanel, state } from "./panel.js";
import { countFacts, say } from "./readings.js";

const rate = (name) => fraction(...state.rates[name]);

function expectedCells() {
  const part = (name, whole) => Number(halfUp(rate(name), whole));
  const positives = part("prevalence", data.total);
  const [tp, tn] = [part("recall", positives), part("specificity", data.total - positives)];
  return [tp, positives - tp, data.total - positives - tn, tn];
}

function setRate(name, text) {
  const typed = readDecimal(text)?.value;
  if (!typed || typed[0] < 0 || compare(typed, HUNDRED) > 0) return say("typed.percent");
  state.rates[name] = over(typed, HUNDRED);
  state.texts[name] = String(toNumber(typed));
}

function drawPeople(cells) {
  const [[tp, , fp], { across, down, most }] = [cells, data.dots];
  const unit = roundUpToStep((tp + fp) / most);
  const dot = (cell, place, area) =>
    html`<circle class="cmw-${cell}" cx="${(place % across) + 0.5}" cy="${Math.floor(place / across) + 0.5}" r="${0.35 * Math.sqrt(area)}"/>`;
  const dots = [];
  for (const [cell, people] of Object.entries({ tp, fp })) {
    for (let left = people; left > 0; left -= unit) {
      dots.push(dot(cell, dots.length, Math.min(left / unit, 1)));
    }
  }
  const key = (cell, name) => html`<svg viewBox="0 0 1 1">${dot(cell, 0, 1)}</svg> ${say(name)} `;
  const sentence = !(tp + fp) ? "nobody" : tp === 1 ? "sentence_one" : "sentence";
  const spoken = say(`people.${sentence}`, countFacts(cells));
  const beside = html`<div class="people"><b>${spoken}</b><svg viewBox="0 0 ${across} ${down}">${dots}</svg>
    <p>${key("tp", "people.real")}${key("fp", "people.alarm")}</p>
    <p class="key">${say(unit > 1 ? "people.unit" : "people.unit_one", { unit: grouped(unit) })}</p></div>`;
  return { beside, spoken };
}

startPanel({
  labels: Object.fromEntries(Object.keys(data.stops).map((n) => [n, ["", `${say(`${n}.name`)} (%)`]])),
  cells: expectedCells,
  drag: (name, position) => setRate(name, String(data.stops[name][position] / 100)),
  type: setRate,
  draw: drawPeople,
  show: (name) => ({
    position: nearest(data.stops[name], toNumber(rate(name)) * 10000),
    last: data.stops[name].length - 1,
    text: state.texts[name],
  }),
});
