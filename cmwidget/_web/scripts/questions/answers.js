// Reading the values that an answer states: the twin of _questions/answers.py.
import {
  abs,
  compare,
  fraction,
  HUNDRED,
  isWhole,
  least,
  minus,
  ONE,
  over,
  plus,
  ZERO,
} from "../fractions.js";
import { countOf, exact } from "../metrics.js";
import { readCount, readDecimal } from "../typed.js";
import { hasFiniteValue, Unreadable, workOut } from "./arithmetic.js";
import { bare, everywhere, metricNamed, splitParts } from "./sentences.js";

export const marginOf = (spec, name) => fraction(...spec.margins[name]);
const exactClaim = (value) => ({ value, step: ZERO, digits: 0 });

// Null if any side is unreadable.
export function readAnswer(spec, answer, isRatio) {
  const claimsIn = (text) => readSide(spec, text, spec.counts, isRatio);
  const parts = splitParts(spec, answer).filter(({ sides, named }) => sides.length || named.length);
  if (!parts.length || !parts.every(({ sides }) => sides.every((text) => claimsIn(text).length))) return null;
  const steps = parts.filter((part, at) => isStep(spec, part, parts.slice(at + 1)));
  const stated = parts.filter((part) => !steps.includes(part));
  const texts = stated.flatMap((part) => part.sides);
  const results = stated.flatMap((part) => part.sides.slice(-1)).map((text) => claimsIn(text)[0]);
  return {
    sides: texts.map(claimsIn),
    named: stated.flatMap((part) => part.named),
    hasNumbers: texts.some((text) => readSide(spec, text, null, isRatio).length),
    stepsAreTrue: steps.every((step) => stepIsTrue(spec, step)),
    isHedged: !claimsAgree(
      results.map((claim) => ({ ...claim, step: least(claim.step, marginOf(spec, "coarsest")) })),
    ),
  };
}

function isStep(spec, { sides, isEquation }, later) {
  const used = later
    .flatMap((part) => part.sides)
    .flatMap((side) => side.match(everywhere(spec.forms.token)));
  if (!(used.length && sides.length && isEquation)) return false;
  const findsACount = sides.length > 1 && sides.join("").match(spec.forms.sum_of_counts);
  return Boolean(findsACount) || used.includes(sides.at(-1));
}

function stepIsTrue(spec, { sides, named }) {
  const known = spec.fromRates ? null : spec.counts;
  const claims = sides.flatMap((side) => readSide(spec, side, known, true).slice(-1));
  return claimsAgree([...claims, ...named.map((key) => exactClaim(exact(spec, key, spec.counts)))]);
}

function claimsAgree(claims) {
  function areAlike(a, b) {
    if (!hasFiniteValue(a.value) || !hasFiniteValue(b.value)) return a.value?.[1] === b.value?.[1];
    const gap = abs(minus(a.value, b.value));
    return [a, b].some((claim) => compare(plus(gap, gap), claim.working ? ZERO : claim.step) <= 0);
  }
  return claims.every((a) => claims.every((b) => areAlike(a, b)));
}

export function readCell(spec, text) {
  const sides = splitParts(spec, text).flatMap((part) => part.sides);
  const counts = new Set(sides.map((side) => readCountSide(spec, side)));
  return counts.size === 1 ? [...counts][0] : null;
}

function readCountSide(spec, text) {
  if (text.match(spec.forms.number)) return readCount(spec, text);
  const value = workOutSide(spec, text, null)?.value;
  if (!hasFiniteValue(value) || !isWhole(value)) return null;
  const count = Number(value[0] / value[1]);
  return count >= 0 && count <= spec.limits.count ? count : null;
}

function readSide(spec, text, cells, isRatio) {
  const { forms } = spec;
  if (text.match(forms.number)) {
    const spellings = text.match(forms.grouped) ? [text, text.replace(/[, ]/g, "")] : [text];
    return spellings.flatMap((spelling) => readDecimalClaim(spec, spelling, isRatio) ?? []);
  }
  const worked = workOutSide(spec, text, cells);
  if (!hasFiniteValue(worked?.value)) return worked ? [exactClaim(worked.value)] : [];
  if (isRatio) return [asClaim(spec, worked, ONE, isRatio)];
  const timesHundred = text.match(forms.times_100);
  if (compare(abs(worked.value), ONE) > 0 && (worked.step[0] || timesHundred)) {
    return [asClaim(spec, worked, HUNDRED, isRatio)];
  }
  return (timesHundred ? [ONE, HUNDRED] : [ONE]).map((unit) => asClaim(spec, worked, unit, isRatio));
}

function workOutSide(spec, text, cells) {
  function lookUp(word) {
    const isCell = spec.cellNames.includes(bare(word));
    if (!cells || !(isCell || metricNamed(spec, word))) throw new Unreadable();
    return isCell ? fraction(countOf(spec, bare(word), cells)) : exact(spec, metricNamed(spec, word), cells);
  }
  return workOut(spec, text.replace(RegExp(spec.forms.bottom_first), "($2)/($1)"), lookUp);
}

function asClaim(spec, worked, unit, isRatio) {
  const value = over(worked.value, unit);
  let step = least(over(worked.step, unit), over(abs(value), fraction(10)));
  if (!isRatio) step = least(step, marginOf(spec, "point"));
  return { value, step, digits: step[0] ? spec.digits.least : 0, working: worked };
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
