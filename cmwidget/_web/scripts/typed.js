// Reading numbers as people type them: the twin of _text/typed.py, whose patterns arrive as data.
import { fraction, times } from "./fractions.js";

export function tidy(spec, text) {
  if ([...text].length > spec.limits.length || text.match(spec.patterns.superscript)) return "";
  const plain = text.normalize("NFKC").toLowerCase().replace(RegExp(spec.patterns.minus, "g"), "-");
  return plain.replace(/[÷⁄]/g, "/").replace(RegExp(spec.patterns.space, "g"), " ").trim();
}

export function readCount(spec, text, most = spec.limits.count) {
  const count = Number(tidy(spec, text).match(spec.patterns.count)?.[1].replace(/[, ]/g, ""));
  return count <= most ? count : null;
}

export function readDecimal(spec, text) {
  const match = tidy(spec, text).match(spec.patterns.decimal);
  if (!match) return null;
  const [, sign, whole, places, exponent = 0, hasPercent] = match;
  const power = BigInt(exponent - places.length);
  const step = power < 0 ? [1n, 10n ** -power] : [10n ** power, 1n];
  const digits = (whole + places).replace(/^0+/, "").length;
  const number = Number(`${sign}${whole}${places}e${power}`);
  return { value: times(fraction(sign + whole + places), step), number, step, digits, hasPercent };
}

export function readNumber(spec, text) {
  const plain = tidy(spec, text).replace(RegExp(spec.patterns.about), "");
  const typed = readDecimal(spec, plain);
  if (!typed || typed.hasPercent || plain.match(spec.patterns.ambiguous)) return null;
  return Math.abs(typed.number) < 1e308 ? typed.number : null;
}
