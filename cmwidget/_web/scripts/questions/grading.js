// Marking a typed answer: the twin of _grading.py, whose list of mistakes arrives as data.
import { abs, compare, fraction, HUNDRED, halfUp, minus, ONE, over, times } from "../fractions.js";
import { exact } from "../metrics.js";
import { readCount, readDecimal, tidy } from "../typed.js";

const FINEST = [1n, 10n ** 120n];
const FLOAT_NOISE = [1n, 10n ** 14n];

function readAnswer(data, text) {
  const [, sign, ...terms] = tidy(data, text).match(/^(-?)([^/]*)\/(.*)$/) ?? [];
  if (terms.length) {
    const [top, bottom] = terms.map((term) => readCount(data, term, 4 * data.limits.count));
    return top === null || !bottom
      ? null
      : { value: fraction(sign ? -top : top, bottom), step: FINEST, digits: 0 };
  }
  const typed = readDecimal(data, text);
  if (!typed || !(typed.hasPercent || compare(abs(typed.value), ONE) > 0)) return typed;
  return { ...typed, value: over(typed.value, HUNDRED), step: over(typed.step, HUNDRED) };
}

const isSteps = (typed, steps) => !compare(typed.value, times([steps, 1n], typed.step));
const roundsTo = (typed, x) => isSteps(typed, halfUp(over(abs(x), typed.step)) * (x[0] < 0 ? -1n : 1n));
const matches = (typed, x) =>
  compare(abs(minus(typed.value, x)), typed.digits >= 15 ? FLOAT_NOISE : FINEST) < 0 ||
  (typed.digits >= 2 && roundsTo(typed, x));

export function grade({ spec: data, say }, text) {
  const reply = (key) => ({ correct: key === "right", message: say(`exercise.${key}`) });
  const [truth, typed] = [exact(data, data.metric, data.counts), readAnswer(data, text)];
  if (data.undefinedWords.includes(tidy(data, text).replaceAll(" ", ""))) {
    return reply(truth ? "is_defined" : "right");
  }
  if (!typed) return reply("unreadable");
  if (!truth) return reply("is_undefined");
  if (matches(typed, truth)) return reply("right");
  if (roundsTo(typed, truth) && (typed.value[0] || compare(typed.step, ONE) < 0)) {
    return reply("more_digits");
  }
  const [top, bottom] = over(truth, typed.step);
  if (typed.digits >= 2 && isSteps(typed, top / bottom)) return reply("truncated");
  if (matches(typed, (typed.hasPercent ? over : times)(truth, HUNDRED))) {
    return reply(typed.hasPercent ? "extra_percent" : "needs_percent");
  }
  const mistake = data.mistakes.find(([value]) => matches(typed, fraction(...value)));
  if (mistake) return { correct: false, message: mistake[1] };
  return reply("wrong");
}
