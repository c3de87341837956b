// The twin of _maths/: Python's table of metrics arrives as data. Undefined is null.
import { abs, compare, fraction, minus, ONE, over, plus, times, toNumber } from "./fractions.js";
import { percent, significant, threeDecimals } from "./rounding.js";

// Counts are numbers, or BigInts where they stand for exact shares.
const weigh = (weights, cells) => weights.reduce((sum, w, i) => sum + BigInt(w) * BigInt(cells[i]), 0n);
export const groupSize = (spec, group, cells) => Number(weigh(spec.groups[group], cells));
export const countOf = (spec, cell, cells) => cells[spec.cellNames.indexOf(cell)];
export const scaleOf = (spec, key) => ({
  name: spec.metrics[key].scale,
  ...spec.scales[spec.metrics[key].scale],
});

export const termsOf = (spec, key, cells) =>
  spec.metrics[key].ratios.map(([top, group]) => [weigh(top, cells), weigh(spec.groups[group], cells)]);

export const runModel = (spec, model, [tp, fn, fp, tn]) =>
  spec.cellNames.map((cell) => [tp + fn, fp + tn][spec.models[model].indexOf(cell)] ?? 0);

export const emptyGroup = (spec, key, cells) =>
  ["total", ...spec.metrics[key].needs].find((group) => !groupSize(spec, group, cells));

function squareRoot(n) {
  let root = 1n << BigInt(n.toString(16).length * 2);
  while (root * root > n) root = (root + n / root) / 2n;
  return root;
}

const AGREEMENTS = {
  mcc([tp, fn, fp, tn], spec) {
    const top = tp * tn - fp * fn;
    const scale = 10n ** BigInt(spec.limits.digits);
    const margins = (tp + fn) * (fp + tn) * (tp + fp) * (fn + tn);
    return [squareRoot((top * scale) ** 2n / margins) * (top < 0 ? -1n : 1n), scale];
  },
  kappa: ([tp, fn, fp, tn]) => [2n * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)],
};

export function exact(spec, key, cells) {
  if (emptyGroup(spec, key, cells)) return null;
  const { kind } = spec.metrics[key];
  const shares = termsOf(spec, key, cells);
  if (kind === "agreement") return AGREEMENTS[key](cells.map(BigInt), spec);
  return kind === "mean" ? times(shares.reduce(plus), fraction(1, shares.length)) : over(...shares);
}

export function interval(spec, key, cells) {
  if (emptyGroup(spec, key, cells)) return null;
  const [a, m, b, n] = termsOf(spec, key, cells).flat().map(Number);
  const { z } = spec;
  if (spec.metrics[key].interval === "log") {
    if (!a || !b || (a === m && b === n)) return null;
    const ratio = a / m / (b / n);
    const spread = Math.exp(z * Math.sqrt((m - a) / a / m + (n - b) / b / n));
    return [ratio / spread, ratio * spread];
  }
  const centre = a + (z * z) / 2;
  const margin = z * Math.sqrt((a * (m - a)) / m + (z * z) / 4);
  return [a ? (centre - margin) / (m + z * z) : 0, a < m ? (centre + margin) / (m + z * z) : 1];
}

export const intervalMethod = (spec, key) =>
  spec.study ? spec.study.intervals[key]?.[0] : spec.metrics[key].interval;

// The twin of Study.interval in _maths/rates.py.
export function studyInterval(spec, key, prevalence) {
  const [method, source] = spec.study.intervals[key];
  const bounds = interval(spec, source, spec.study.cells);
  if (!bounds || method !== "odds") return bounds;
  const [ill, well] = [prevalence, minus(ONE, prevalence)].map(toNumber);
  if (key === "npv") return bounds.reverse().map((ratio) => well / (well + ill * ratio));
  return bounds.map((ratio) => (ill * ratio) / (well + ill * ratio));
}

const linear = (print) => ({
  print,
  place: (x, { lowest }) => (x - lowest) / (1 - lowest),
  change: (before, after) => print(abs(minus(after, before))),
  differ: (x, y) => compare(abs(minus(x, y)), [1n, 100n]) >= 0,
});
const factorBetween = (x, y) => (compare(x, y) < 0 ? over(y, x) : over(x, y));

export const SCALES = {
  share: linear(percent),
  signed: linear(threeDecimals),
  logarithmic: {
    print(x) {
      const text = x[1] ? significant(x) : "∞";
      return text === "1.00" && compare(x, ONE) ? "≈1.00" : text;
    },
    place: (x, { ticks }) => Math.min(Math.max(0.5 + Math.log10(x) / (ticks.length - 1), 0), 1),
    change(before, after) {
      const factor = factorBetween(before, after);
      return factor[1] ? `${compare(after, before) > 0 ? "×" : "÷"} ${this.print(factor)}` : "";
    },
    differ: (x, y) => compare(x, y) !== 0 && compare(factorBetween(x, y), [101n, 100n]) >= 0,
  },
};

// Along a bar, from 0 to 1.
export const placeOn = (scale, x) => SCALES[scale.name].place(Array.isArray(x) ? toNumber(x) : x, scale);
