// What to show for each metric: the twin of _text/readings.py.
import { compare, fraction, fromFloat, halfUp } from "./fractions.js";
import {
  emptyGroup,
  exact,
  groupSize,
  interval,
  intervalMethod,
  placeOn,
  runModel,
  SCALES,
  scaleOf,
  studyInterval,
  termsOf,
} from "./metrics.js";
import { grouped } from "./rounding.js";
import { oncePerScene } from "./scene.js";

export const showValue = ({ spec, say }, key, value) =>
  value ? SCALES[spec.metrics[key].scale].print(value) : say("bar.undefined");

// The study's own counts, for a metric that no prevalence changes.
export function tableFor({ spec, rates }, key, cells) {
  if (!spec.study || !Object.values(spec.study.intervals).some(([, source]) => source === key)) return cells;
  const [tp, fn, fp, tn] = cells;
  const rounded = (rate, people) => Number(halfUp(rate, people));
  const isOurs = tp === rounded(rates.recall, tp + fn) && tn === rounded(rates.specificity, fp + tn);
  return isOurs ? spec.study.cells : cells;
}

export function read(scene, key, cells = tableFor(scene, key, scene.cells)) {
  const { spec, say } = scene;
  const { kind, ratios } = spec.metrics[key];
  const value = exact(spec, key, cells);
  const terms = termsOf(spec, key, cells);
  const segments = (value && kind === "mean" ? ratios : []).flatMap(([top, group], r) =>
    spec.cellNames.map((cell, i) => {
      const share = (spec.groups[group][i] * Number(cells[i])) / Number(terms[r][1]) / ratios.length;
      return { cell, share, solid: top[i] > 0 };
    }),
  );
  const reason = value ? !value[1] && `${key}.infinite` : `empty.${emptyGroup(spec, key, cells)}`;
  return {
    key,
    name: say(`${key}.name`),
    exact: value,
    value: showValue(scene, key, value),
    fraction: terms.length === 1 ? terms[0].map(grouped).join(" / ") : "",
    reason: reason ? say(reason) : "",
    segments: segments.filter(({ share }) => share).sort((a, b) => b.solid - a.solid),
    notes: [],
  };
}

export const largerClass = ([tp, fn, fp, tn]) => (tp + fn > fp + tn ? "positive" : "negative");

export function meetsGoal({ spec, cells }, key) {
  const value = exact(spec, key, cells);
  const [low, high] = spec.goal[key].reach.map((x) => fraction(...x));
  return Boolean(value) && compare(low, value) <= 0 && compare(value, high) <= 0;
}

export function intervalNote(scene, key) {
  const { spec, say, cells } = scene;
  const bounds = spec.study ? studyInterval(spec, key, scene.rates.prevalence) : interval(spec, key, cells);
  const why = say(spec.study ? "study.empty_cell" : "bar.no_interval");
  if (!bounds) return { text: emptyGroup(spec, key, cells) ? "" : why };
  const [low, high] = bounds.map((bound) => showValue(scene, key, fromFloat(bound)));
  return {
    text: say("bar.interval", { low, high }),
    span: bounds.map((x) => placeOn(scaleOf(spec, key), x)),
  };
}

function describeChange(say, scale, before, after) {
  const way = compare(after, before);
  if (!way) return say("bar.unchanged");
  const size = SCALES[scale.name].change(before, after);
  return `${way > 0 ? "↑" : "↓"} ${scale.inPercent ? say("bar.points", { size: size.slice(0, -1) }) : size}`.trim();
}

function* notesOn(scene, { key, exact: now, value: shown }) {
  const { spec, say, cells, pinned } = scene;
  const scale = scaleOf(spec, key);
  const other = (kind, counts) => {
    const value = exact(spec, key, counts);
    let text = say(`bar.${kind}`, { value: showValue(scene, key, value) });
    const group = emptyGroup(spec, key, counts);
    if (group) text += `: ${say(`empty.${kind}.${group}`) ?? say(`empty.${group}`)}`;
    const from = kind === "pinned" ? scale.origin : value;
    return { kind, value, text, span: value && [placeOn(scale, from), placeOn(scale, value)] };
  };
  if (spec.baseline) yield other("baseline", runModel(spec, `always_${largerClass(cells)}`, cells));
  if (spec.intervals && intervalMethod(spec, key)) yield intervalNote(scene, key);
  if (pinned) {
    const note = other("pinned", tableFor(scene, key, pinned));
    if (note.value && now) note.text += ` · ${describeChange(say, scale, note.value, now)}`;
    yield note;
  }
  const goal = spec.goal[key];
  if (!goal) return;
  const isMet = meetsGoal(scene, key);
  const text = say(!isMet && goal.printed.includes(shown) ? "goal.just_missed" : "goal.mark", goal);
  yield { kind: "goal", span: goal.span, text: `${isMet ? "✓" : "✗"} ${text}` };
}

export const barKeys = ({ spec, highlight }) =>
  [...new Set([...spec.bars, ...Object.keys(spec.goal), highlight])].filter(Boolean);

export const readAll = oncePerScene((scene) =>
  barKeys(scene)
    .map((key) => read(scene, key))
    .map((reading) => ({ ...reading, notes: [...notesOn(scene, reading)] })),
);

export function countFacts({ spec, cells }) {
  const facts = Object.fromEntries(spec.cellNames.map((cell, i) => [cell, grouped(cells[i])]));
  for (const group in spec.groups) facts[group] = grouped(groupSize(spec, group, cells));
  return facts;
}
