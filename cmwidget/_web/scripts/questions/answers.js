// Reading an answer: the twin of _questions/answers.py, whose patterns and words arrive as data.
import { abs, compare, fraction, HUNDRED, INFINITY, isWhole, least, ONE, over, ZERO } from "../fractions.js";
import { countOf, exact } from "../metrics.js";
import { readCount, readDecimal, tidy } from "../typed.js";
import { hasFiniteValue, LEAST_DIGITS, Unreadable, workOut } from "./arithmetic.js";

export const POINT = fraction(1, 100);
export const exactClaim = (value) => ({ value, step: ZERO, digits: 0 });

const bare = (name) => name.replace(/[\s_'’]|-(?=.)/g, "").replace(/score$/, "");
const metricNamed = (spec, name) => new Map(spec.metricsByName).get(bare(name));

// Null if any side is unreadable.
export function readAnswer(spec, answer, isRatio) {
  const texts = splitSides(spec, answer);
  const named = texts.flatMap((text) => metricNamed(spec, text) ?? []);
  const stated = texts.filter((text) => !metricNamed(spec, text));
  const sides = stated.map((text) => readSide(spec, text, spec.counts, isRatio));
  const hasNumbers = stated.some((text) => readSide(spec, text, null, isRatio).length);
  return texts.length && sides.every((claims) => claims.length) ? { sides, named, hasNumbers } : null;
}

export function readCell(spec, text) {
  const counts = new Set(splitSides(spec, text).map((side) => readCountSide(spec, side)));
  return counts.size === 1 ? [...counts][0] : null;
}

function readCountSide(spec, text) {
  if (text.match(spec.forms.number)) return readCount(spec, text);
  const value = workOutSide(spec, text, null)?.value;
  if (!hasFiniteValue(value) || !isWhole(value)) return null;
  const count = Number(value[0] / value[1]);
  return count >= 0 && count <= spec.limits.count ? count : null;
}

function splitSides(spec, answer) {
  const { forms } = spec;
  let text = tidy(spec, answer);
  for (const [pattern, sign] of spec.rewrites) text = text.replace(RegExp(pattern, "g"), sign);
  text = text.replace(RegExp(forms.spaced_places, "g"), (match) => match.replaceAll(" ", ""));
  const sides = text
    .replace(RegExp(forms.restated), "=$1")
    .split("=")
    .map((side) => side.trim());
  return sides.filter(Boolean).map((side) => side.replace(RegExp(forms.bracketed), "$1").trim());
}

function readSide(spec, text, cells, isRatio) {
  const { words, forms } = spec;
  if (words.undefined.includes(text.replaceAll(" ", ""))) return [exactClaim(null)];
  if (words.infinite.includes(text.replaceAll(" ", ""))) return [exactClaim(INFINITY)];
  if (text.match(forms.number)) {
    const spellings = text.match(forms.grouped) ? [text, text.replace(/[, ]/g, "")] : [text];
    return spellings.flatMap((spelling) => readDecimalClaim(spec, spelling, isRatio) ?? []);
  }
  const worked = workOutSide(spec, text, cells);
  if (!hasFiniteValue(worked?.value)) return worked ? [exactClaim(worked.value)] : [];
  if (isRatio) return [asClaim(worked, ONE, isRatio)];
  const timesHundred = text.match(forms.times_100);
  if (compare(abs(worked.value), ONE) > 0 && (worked.step[0] || timesHundred)) {
    return [asClaim(worked, HUNDRED, isRatio)];
  }
  return (timesHundred ? [ONE, HUNDRED] : [ONE]).map((unit) => asClaim(worked, unit, isRatio));
}

function workOutSide(spec, text, cells) {
  function lookUp(word) {
    const isCell = spec.cellNames.includes(bare(word));
    if (!cells || !(isCell || metricNamed(spec, word))) throw new Unreadable();
    return isCell ? fraction(countOf(spec, bare(word), cells)) : exact(spec, metricNamed(spec, word), cells);
  }
  return workOut(spec, text.replace(RegExp(spec.forms.bottom_first), "($2)/($1)"), lookUp);
}

function asClaim(worked, unit, isRatio) {
  const value = over(worked.value, unit);
  let step = least(over(worked.step, unit), over(abs(value), fraction(10)));
  if (!isRatio) step = least(step, POINT);
  return { value, step, digits: step[0] ? LEAST_DIGITS : 0, working: worked };
}

function readDecimalClaim(spec, text, isRatio) {
  const typed = readDecimal(spec, text.replace("…", ""));
  if (!typed) return null;
  const unit = typed.hasPercent || (!isRatio && compare(abs(typed.value), ONE) > 0) ? HUNDRED : ONE;
  return {
    ...typed,
    value: over(typed.value, unit),
    step: over(typed.step, unit),
    goesOn: text.includes("…"),
  };
}
