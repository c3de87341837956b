// Reading an answer: the twin of _marking/answers.py, whose patterns and words arrive as data.
import { abs, compare, HUNDRED, minus, ONE, over, times } from "../fractions.js";
import { readDecimal, tidy } from "../typed.js";

const RATES_STEP = [1n, 25n];
const exactClaim = (value) => ({ value, step: [0n, 1n], digits: 0 });

function readSum(spec, text) {
  let total = 0n;
  for (const term of text.match(spec.forms.sum)?.[1].split(/(?=[+-])/) ?? [text]) {
    const count = term.replace(/^[+-]/, "").trim().match(spec.patterns.count);
    if (!count) return null;
    total += BigInt(count[1].replace(/[, ]/g, "")) * (term[0] === "-" ? -1n : 1n);
  }
  return total;
}

function divide(top, bottom) {
  if (bottom) return [exactClaim(bottom < 0 ? [-top, -bottom] : [top, bottom])];
  return top < 0 ? [] : [exactClaim(top ? [1n, 0n] : null)];
}

function readFraction(spec, text) {
  const match = text.match(spec.forms.fraction);
  if (!match) return [];
  const [top, bottom] = match.slice(2).map((term) => readSum(spec, term.trim()));
  return top === null || bottom === null ? [] : divide(match[1] ? -top : top, bottom);
}

function readRate(spec, term) {
  const whole = term.replace(RegExp(spec.forms.sum), "$1").trim();
  const rest = whole.match(spec.forms.complement)?.[1].trim();
  const [claim] = [...readFraction(spec, rest ?? whole), ...readDecimalClaim(spec, rest ?? whole, true)];
  if (!claim?.value?.[1]) return null;
  const value = rest ? minus(ONE, claim.value) : claim.value;
  return value[0] >= 0 && compare(value, HUNDRED) <= 0 ? { ...claim, value } : null;
}

function readRates(spec, text) {
  const [above, below] = (text.match(spec.forms.rates) ?? []).slice(1).map((term) => readRate(spec, term));
  if (!above || !below) return [];
  const value = over(above.value, below.value);
  if (!(value[0] && value[1] && (above.step[0] || below.step[0]))) return divide(...value);
  return [{ value, step: times(value, RATES_STEP), digits: 2 }];
}

function readDecimalClaim(spec, text, isRatio) {
  const cut = text.replace(/…( ?%)?$/, "$1");
  const typed = readDecimal(spec, cut);
  if (!typed) return [];
  const unit = typed.hasPercent || (!isRatio && compare(abs(typed.value), ONE) > 0) ? HUNDRED : ONE;
  return [{ ...typed, value: over(typed.value, unit), step: over(typed.step, unit), goesOn: cut !== text }];
}

function readSide(spec, side, isRatio) {
  const { words, forms } = spec;
  if (words.undefined.includes(side.replaceAll(" ", ""))) return [exactClaim(null)];
  if (words.infinite.includes(side.replaceAll(" ", ""))) return [exactClaim([1n, 0n])];
  const text = side.replace(RegExp(forms.bottom_first), "$2/$1");
  if (text.includes("/")) return [...readFraction(spec, text), ...(isRatio ? readRates(spec, text) : [])];
  const spellings = text.match(forms.grouped) ? [text, text.replace(/[, ]/g, "")] : [text];
  return spellings.flatMap((spelling) => readDecimalClaim(spec, spelling, isRatio));
}

// For each side of any equals signs, its readings, likeliest first. Empty if unreadable.
export function readAnswer(spec, answer, isRatio) {
  let text = tidy(spec, answer);
  for (const [pattern, sign] of spec.rewrites) text = text.replace(RegExp(pattern, "g"), sign);
  const sides = text
    .split("=")
    .flatMap((side) => (side.trim() ? [readSide(spec, side.trim(), isRatio)] : []));
  return sides.every((claims) => claims.length) ? sides : [];
}
