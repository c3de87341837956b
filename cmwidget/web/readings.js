// What to show for each metric, from Python's tables: the twin of _metrics.py and _readings.py.
import {
  abs,
  compare,
  fraction,
  fromFloat,
  grouped,
  minus,
  percent,
  plus,
  squareRoot,
  threeDecimals,
  times,
  toNumber,
} from "./numbers.js";

export const fill = (text, facts) => text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
export const say = (key, facts) => fill(data.phrases[key], facts);
export const weigh = (weights, cells) => weights.reduce((sum, w, i) => sum + w * cells[i], 0);
export const groupSize = (group, cells) => weigh(data.groups[group], cells);
export const countOf = (cell, cells) => cells[data.cellNames.indexOf(cell)];
export const isCorrelation = (key) => !data.metrics[key].ratios.length;
const termsOf = (key, cells) => data.metrics[key].ratios.map((r) => r.map((w) => weigh(w, cells)));

export function runModel(model, [tp, fn, fp, tn]) {
  return data.cellNames.map((cell) => [tp + fn, fp + tn][data.models[model].indexOf(cell)] ?? 0);
}

// A fraction, or null when the metric is undefined.
export function exact(key, cells) {
  if (data.metrics[key].divisors.some((group) => !groupSize(group, cells))) return null;
  if (!isCorrelation(key)) {
    const shares = termsOf(key, cells).map((terms) => fraction(...terms));
    return times(shares.reduce(plus), fraction(1, shares.length));
  }
  const [tp, fn, fp, tn] = cells.map(BigInt);
  const margins = data.margins.reduce((all, group) => all * BigInt(groupSize(group, cells)), 1n);
  const [top, scale] = [tp * tn - fp * fn, 10n ** BigInt(data.limits.mccDigits)];
  return [squareRoot((top * scale) ** 2n / margins) * (top < 0 ? -1n : 1n), scale];
}

function show(key, value) {
  if (!value) return say("bar.undefined");
  return isCorrelation(key) ? threeDecimals(value) : percent(value);
}

function interval(key, cells) {
  const [[[hits, cases]], { z }] = [termsOf(key, cells), data];
  const centre = hits + (z * z) / 2;
  const margin = z * Math.sqrt((hits * (cases - hits)) / cases + (z * z) / 4);
  const low = hits ? (centre - margin) / (cases + z * z) : 0;
  const high = hits < cases ? (centre + margin) / (cases + z * z) : 1;
  return { span: [low, high], low: percent(fromFloat(low)), high: percent(fromFloat(high)) };
}

export function read(key, cells) {
  const [{ ratios, divisors }, value, terms] = [data.metrics[key], exact(key, cells), termsOf(key, cells)];
  const empty = ["total", ...divisors].find((group) => !groupSize(group, cells));
  const segments = ratios.flatMap(([top, bottom], r) =>
    data.cellNames.map((cell, i) => {
      const share = (bottom[i] * cells[i]) / terms[r][1] / ratios.length;
      return { cell, share, solid: top[i] > 0 };
    }),
  );
  return {
    key,
    name: say(`${key}.name`),
    exact: value,
    value: show(key, value),
    fraction: terms.length === 1 ? terms[0].map(grouped).join(" / ") : "",
    reason: value ? "" : say(`empty.${empty}`),
    segments: segments.filter((s) => value && s.share).sort((a, b) => b.solid - a.solid),
    notes: [],
  };
}

const largerClass = ([tp, fn, fp, tn]) => (tp + fn > fp + tn ? "positive" : "negative");
const goalBounds = (key) => data.goal[key].slice(0, 2).map((bound) => fraction(...bound));

export function meetsGoal(key, cells) {
  const [value, [low, high]] = [exact(key, cells), goalBounds(key)];
  return Boolean(value) && compare(low, value) <= 0 && compare(value, high) <= 0;
}

function change(key, difference) {
  if (!difference[0]) return say("bar.unchanged");
  const size = show(key, abs(difference));
  const arrow = difference[0] > 0 ? "↑" : "↓";
  return `${arrow} ${isCorrelation(key) ? size : say("bar.points", { size: size.slice(0, -1) })}`;
}

function* notes({ key, exact: value }, cells, pinned) {
  if (data.baseline) {
    const score = exact(key, runModel(`always_${largerClass(cells)}`, cells));
    const text = say("bar.baseline", { value: show(key, score) });
    yield { kind: "baseline", text, span: score && [score, score].map(toNumber) };
  }
  if (data.intervals && data.metrics[key].proportion) {
    const bounds = value && interval(key, cells);
    yield { kind: "interval", text: bounds ? say("bar.interval", bounds) : "", span: bounds?.span };
  }
  if (pinned) {
    const before = exact(key, pinned);
    let text = say("bar.pinned", { value: show(key, before) });
    if (before && value) text += ` · ${change(key, minus(value, before))}`;
    yield { kind: "pinned", text, span: before && [0, toNumber(before)] };
  }
  if (data.goal[key]) {
    const text = `${meetsGoal(key, cells) ? "✓" : "✗"} ${say("goal.mark", { range: data.goal[key][2] })}`;
    yield { kind: "goal", text, span: goalBounds(key).map(toNumber) };
  }
}

export function readAll(cells, { highlight, pinned }) {
  const shown = new Set([...data.bars, ...Object.keys(data.goal), highlight].filter(Boolean));
  const readings = [...shown].map((key) => read(key, cells));
  return readings.map((reading) => ({ ...reading, notes: [...notes(reading, cells, pinned)] }));
}

export function keyLines(cells, pinned, hasBars) {
  if (!hasBars) return [say("key.fill")];
  const listed = data.cellNames.map((cell, i) => `${cell.toUpperCase()} ${grouped(pinned?.[i])}`);
  return [
    say("key.fill"),
    say("key.bar"),
    data.baseline && say(`key.baseline_${largerClass(cells)}`),
    data.intervals && say("key.interval"),
    pinned && say("key.pinned", { cells: listed.join(" · ") }),
  ].filter(Boolean);
}

export function summary(cells, readings, names) {
  const counts = data.cellNames.map((cell, i) => `${say(`cell.${cell}`)}: ${grouped(cells[i])}.`);
  const metrics = readings.map((r) => {
    const parts = [r.value, r.reason || r.fraction, ...r.notes.map((note) => note.text)];
    return `${r.name}: ${parts.filter(Boolean).join(", ")}.`;
  });
  return [say("matrix.classes", names), ...counts, ...metrics].join(" ");
}

export function countFacts(cells) {
  const facts = {};
  for (const cell of data.cellNames) facts[cell] = grouped(countOf(cell, cells));
  for (const group in data.groups) facts[group] = grouped(groupSize(group, cells));
  return facts;
}

// What goes into the blanks of a metric's explanation.
export function explanationFacts(key, cells, names) {
  const [{ value, reason }, { proportion }] = [read(key, cells), data.metrics[key]];
  const facts = { ...countFacts(cells), ...names, value };
  for (const [i, [top, bottom]] of termsOf(key, cells).entries()) {
    facts[`top${i}`] = grouped(top);
    facts[`bottom${i}`] = grouped(bottom);
    facts[`rest${i}`] = grouped(bottom - top);
  }
  facts.sentence = reason ? say("explain.undefined", { reason }) : say(`${key}.sentence`, facts);
  facts.interval = proportion ? "" : say("explain.no_interval");
  if (proportion && !reason) facts.interval = say("explain.interval", interval(key, cells));
  return facts;
}
