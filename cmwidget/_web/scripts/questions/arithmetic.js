// A reader of + − × ÷ and brackets: the twin of _questions/arithmetic.py.
import {
  abs,
  fraction,
  HUNDRED,
  INFINITY,
  isWhole,
  minus,
  ONE,
  over,
  plus,
  times,
  ZERO,
} from "../fractions.js";
import { readDecimal } from "../typed.js";

export const hasFiniteValue = (value) => Boolean(value?.[1]);
export class Unreadable extends Error {}

const quantity = (value, step = ZERO, terms = []) => ({ value, step, terms });

// Null if it is not arithmetic, or if `lookUp` finds one of its words Unreadable.
export function workOut(spec, text, lookUp) {
  const tokens = [...(text.match(RegExp(spec.forms.token, "gu")) ?? []), "="];

  function readSum() {
    let total = readProduct();
    while (["+", "-"].includes(tokens[0])) total = combine(total, tokens.shift(), readProduct());
    return total;
  }

  function readProduct() {
    let product = readFactor();
    while (["*", "/", "("].includes(tokens[0]) || tokens[0].match(spec.forms.word)) {
      const sign = ["*", "/"].includes(tokens[0]) ? tokens.shift() : "*";
      product = combine(product, sign, readFactor());
    }
    return product;
  }

  function readFactor() {
    const token = tokens.shift();
    if (["+", "-"].includes(token)) return combine(quantity(ZERO), token, readFactor());
    if (token !== "(")
      return token.match(spec.forms.word) ? quantity(lookUp(token)) : readLiteral(spec, token);
    const inner = readSum();
    if (tokens.shift() !== ")") throw new Unreadable();
    return inner;
  }

  try {
    const result = readSum();
    return tokens.length === 1 ? result : null;
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

function readLiteral(spec, token) {
  const plain = token.match(spec.forms.starts_grouped) ? token.replace(/[, ]/g, "") : token;
  const typed = readDecimal(spec, plain.replace("…", ""));
  if (!typed) throw new Unreadable();
  const unit = typed.hasPercent ? HUNDRED : ONE;
  const value = over(typed.value, unit);
  if (isWhole(value)) return quantity(value);
  const step = typed.digits < spec.digits.least ? over(typed.step, fraction(10)) : typed.step;
  return quantity(value, over(token.includes("…") ? plus(step, step) : step, unit));
}

function combine(left, sign, right) {
  const a = left.value;
  const b = right.value;
  if (!a || !b) return quantity(null);
  if (!hasFiniteValue(a) || !hasFiniteValue(b) || (sign === "/" && a[0] < 0 && !b[0])) throw new Unreadable();
  if (["+", "-"].includes(sign))
    return quantity((sign === "+" ? plus : minus)(a, b), plus(left.step, right.step));
  if (sign === "*") return quantity(times(a, b), plus(times(left.step, abs(b)), times(right.step, abs(a))));
  if (!b[0]) return quantity(a[0] ? INFINITY : null);
  const value = over(a, b);
  return quantity(value, over(plus(left.step, times(right.step, abs(value))), abs(b)), [left, right]);
}
