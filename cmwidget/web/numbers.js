// Exact fractions as [numerator, denominator] of BigInt: the twin of _numbers.py and _typed.py.

export const fraction = (top, bottom = 1) => [BigInt(top), BigInt(bottom)];
export const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
export const minus = (x, [c, d]) => plus(x, [-c, d]);
export const times = ([a, b], [c, d]) => [a * c, b * d];
export const over = (x, [c, d]) => times(x, [d, c]);
export const abs = ([a, b]) => [a < 0 ? -a : a, b];
export const compare = (x, y) => Math.sign(Number(minus(x, y)[0]));
export const toNumber = ([a, b]) => Number(a) / Number(b);
export const fromFloat = (x) => [BigInt(Math.ceil(x * 2 ** 120)), 2n ** 120n];
export const halfUp = ([a, b], scale = 1) => (2n * a * BigInt(scale) + b) / (2n * b);
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
export const [ONE, HUNDRED] = [fraction(1), fraction(100)];

export function squareRoot(n) {
  let root = 1n << BigInt(n.toString(16).length * 2);
  while (root * root > n) root = (root + n / root) / 2n;
  return root;
}

export function percent(share) {
  const tenths = halfUp(share, 1000);
  if (tenths === 0n && share[0]) return "<0.1%";
  if (tenths === 1000n && compare(share, ONE)) return ">99.9%";
  return `${tenths / 10n}.${tenths % 10n}%`;
}

export function threeDecimals(x) {
  const [thousandths, negative] = [Number(halfUp(abs(x), 1000)), x[0] < 0];
  if (thousandths === 0 && x[0]) return "≈0.000";
  if (thousandths === 1000 && compare(abs(x), ONE)) return negative ? "<−0.999" : ">0.999";
  return (negative ? "−" : "") + (thousandths / 1000).toFixed(3);
}

// The smallest of 1, 2, 5, 10, … that is at least x.
export function roundUpToStep(x) {
  for (let power = 1; ; power *= 10) {
    for (const step of [1, 2, 5]) if (step * power >= x) return step * power;
  }
}

export function nearest(stops, value) {
  const after = stops.findIndex((stop) => stop >= value);
  if (after < 0) return stops.length - 1;
  return value - stops[after - 1] < stops[after] - value ? after - 1 : after;
}

export function tidy(text) {
  if (text.length > data.limits.length || text.match(data.patterns.superscript)) return "";
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("−", "-");
  return plain.replace(/[÷⁄]/g, "/").trim().replace(/\s+/g, " ");
}

export function readCount(text, most = data.limits.count) {
  const count = Number(tidy(text).match(data.patterns.count)?.[1].replace(/[, ]/g, ""));
  return count <= most ? count : null;
}

export function readDecimal(text) {
  const match = tidy(text).match(data.patterns.decimal);
  if (!match) return null;
  const [, sign, whole, decimals, exponent = 0, hasPercent] = match;
  const power = BigInt(exponent - decimals.length);
  const step = power < 0 ? [1n, 10n ** -power] : [10n ** power, 1n];
  const digits = (whole + decimals).replace(/^0+/, "").length;
  return { value: times(fraction(sign + whole + decimals), step), step, digits, hasPercent };
}
