// Taking the words out of an answer: the twin of _questions/sentences.py, whose patterns arrive as data.
import { tidy } from "../typed.js";

export const bare = (name) => name.replace(/[\s_'’]|-(?=.)/g, "").replace(/score$/, "");
export const metricNamed = (spec, name) => new Map(spec.metricsByName).get(bare(name));
export const everywhere = (pattern) => RegExp(pattern, "g");

function anyMetricName(spec) {
  const names = spec.metricsByName.map(([name]) => name).sort((a, b) => b.length - a.length);
  const spelt = names.map((name) => [...name].join("[ -]?").replace("+", "\\+"));
  return everywhere(`(?<![a-z])(?:${spelt.join("|")})(?![a-z])`);
}

// An answer with a word that changes its meaning has no parts.
export function splitParts(spec, answer) {
  const rules = spec.sentences;
  let text = tidy(spec, answer.replace(everywhere(rules.invisible), "").replaceAll("\n", ";"));
  for (const [pattern, spelling] of rules.spellings) text = text.replace(everywhere(pattern), spelling);
  if (text.replace(anyMetricName(spec), " ").match(rules.changing)) return [];
  text = text.replace(everywhere(rules.aside), " $1");
  for (const [pattern, sign] of rules.signs) text = text.replace(everywhere(pattern), sign);
  text = text.replace(everywhere(rules.spaced_places), (match) => match.replaceAll(" ", ""));
  const parts = text.replace(RegExp(rules.restated), ";$1").split(";");
  return parts.map((part) => readPart(spec, part));
}

function readPart(spec, text) {
  const rules = spec.sentences;
  const sides = [];
  const named = [];
  for (const worded of text.split("=")) {
    const side = worded.trim().replace(RegExp(rules.bracketed), "$1").trim();
    const numbers = side.replace(everywhere(rules.prose), "").trim();
    const isFormula = numbers.match(rules.symbol);
    if (!isFormula) named.push(...(side.match(anyMetricName(spec)) ?? []));
    sides.push(isFormula ? side : numbers);
  }
  return {
    sides: sides.filter(Boolean),
    named: named.map((name) => metricNamed(spec, name)),
    isEquation: text.includes("="),
  };
}
