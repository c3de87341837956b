// The base-rate sliders: the twin of _widgets/prevalence.py and _picture/captions.py.
import { nearest } from "../controls.js";
import { fraction, HUNDRED, over, times, toNumber } from "../fractions.js";
import { exact, SCALES } from "../metrics.js";
import { startPanel } from "../panel.js";
import { cellShares, exactCells, wholePeople } from "../population.js";
import { barKeys, showValue } from "../readings.js";
import { amount, finePercent, grouped } from "../rounding.js";
import { makeScene } from "../scene.js";
import { readCount, readDecimal } from "../typed.js";

function roundingMisleads(spec, rates, keys) {
  const rounded = wholePeople(rates);
  const unrounded = exactCells(rates);
  const isOff = (key) => {
    const [shown, truth] = [rounded, unrounded].map((cells) => exact(spec, key, cells));
    return shown && truth ? SCALES[spec.metrics[key].scale].differ(shown, truth) : shown !== truth;
  };
  return unrounded.some((share, i) => share && !rounded[i]) || keys.some(isOff);
}

function roundingNote(scene) {
  const { spec, say, rates } = scene;
  const keys = barKeys(scene);
  const names = [
    ...keys.map((key) => say(`${key}.name`)),
    ...spec.cellNames.map((cell) => cell.toUpperCase()),
  ];
  const note = (values, total) => {
    const advice =
      total > spec.limits.count ? say("rates.largest") : say("rates.larger", { total: grouped(total) });
    return `${say("rates.exact", { figures: names.map((name, i) => `${name} ${values[i]}`).join(" · ") })} ${advice}`;
  };
  const room = note(
    names.map((_, i) => (i < keys.length ? ">99.9%" : "≈9,999.99")),
    spec.limits.count,
  );
  if (!roundingMisleads(spec, rates, keys)) return [say("rates.expected"), false, room];
  let total = 10 ** String(rates.total).length;
  while (total <= spec.limits.count && roundingMisleads(spec, { ...rates, total }, keys)) total *= 10;
  const values = keys.map((key) => {
    const value = exact(spec, key, exactCells(rates));
    const text = showValue(scene, key, value);
    return text === "<0.1%" ? finePercent(value) : text;
  });
  const sizes = cellShares(rates).map((share) => amount(times(share, fraction(rates.total))));
  return [note([...values, ...sizes], total), true, room];
}

const BASE_RATES = {
  scene(spec, state) {
    const shareOf = (name) =>
      spec.controls.includes(name) ? fraction(...state[name]) : exact(spec, name, spec.study.cells);
    const [prevalence, recall, specificity] = ["prevalence", "recall", "specificity"].map(shareOf);
    const given = { total: state.total, prevalence, recall, specificity };
    return { ...makeScene(spec, wholePeople(given), state), rates: given };
  },
  footnotes: (scene) => [roundingNote(scene)],
  drag(spec, state, name, position) {
    const stop = spec.stops[name][position];
    state[name] = name === "total" ? stop : [String(stop), "10000"];
  },
  type(spec, state, name, text, say) {
    if (name === "total") {
      const total = readCount(spec, text);
      return total === null ? say("typed.count") : Object.assign(state, { total });
    }
    const number = readDecimal(spec, text)?.number;
    if (!(number >= 0 && number <= 100)) return say("typed.percent");
    state[name] = over(readDecimal(spec, String(number)).value, HUNDRED).map(String);
  },
  settings: (spec, state, say) =>
    Object.fromEntries(
      spec.controls.map((name) => {
        const stops = spec.stops[name];
        const isTotal = name === "total";
        const value = isTotal ? state.total : toNumber(times(fraction(...state[name]), HUNDRED));
        const setting = isTotal
          ? { label: say("rates.total"), position: nearest(stops, value), text: grouped(value) }
          : {
              label: `${say(`${name}.name`)} (%)`,
              position: nearest(stops, 100 * value),
              text: String(String(value).length < 15 ? value : Number(value.toPrecision(6))),
            };
        return [name, { ...setting, last: stops.length - 1 }];
      }),
    ),
};

export const rates = (host) => startPanel(BASE_RATES, host);
