// Reading an answer: the twin of _marking/answers.py, whose patterns and words arrive as data.
import { abs, compare, HUNDRED, ONE, over } from "../fractions.js";
import { readDecimal, tidy } from "../typed.js";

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

function readFraction(spec, sign, ...terms) {
  const [size, bottom] = terms.map((term) => readSum(spec, term.trim()));
  if (size === null || bottom === null) return [];
  const top = sign ? -size : size;
  if (bottom) return [exactClaim(bottom < 0 ? [-top, -bottom] : [top, bottom])];
  return top < 0 ? [] : [exactClaim(top ? [1n, 0n] : null)];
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
  const terms = text.match(forms.fraction);
  if (terms) return readFraction(spec, ...terms.slice(1));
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
