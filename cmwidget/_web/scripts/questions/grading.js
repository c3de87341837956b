// Marking an answer: the twin of _questions/grading.py, whose list of mistakes arrives as data.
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
  times,
} from "../fractions.js";
import { exact, scaleOf, termsOf } from "../metrics.js";
import { marginOf, readAnswer } from "./answers.js";
import { hasFiniteValue } from "./arithmetic.js";

export function grade({ spec, say }, answer) {
  const isRatio = scaleOf(spec, spec.metric).name === "logarithmic";
  const given = readAnswer(spec, answer, isRatio);
  const unreadable = (key) => ({
    correct: false,
    message: say(`exercise.${key}`, spec),
    readable: false,
    mistake: null,
  });
  if (!given?.hasNumbers) return unreadable(given ? "needs_numbers" : "unreadable");
  const truth = exact(spec, spec.metric, spec.counts);
  const standIns = given.sides.filter(
    ([claim]) => dividesTheRates(spec, claim, truth, isRatio) || countsWholePeople(spec, claim),
  );
  const targets = [truth, ...standIns.map(([claim]) => claim.value)];
  const wrong = given.sides.filter(
    (side) => !side.some((claim) => targets.some((target) => claimIsRight(spec, claim, target, isRatio))),
  );
  if (wrong.length && given.isHedged) return unreadable("two_answers");
  let cause;
  if (!given.stepsAreTrue) cause = "false_step";
  else if (wrong.length) {
    cause = likelyCause(spec, wrong[0][0], truth, isRatio);
    if (wrong.length < given.sides.length && !spec.writingSlips[cause]) cause = "sides_differ";
  } else if (given.named.some((key) => key !== spec.metric)) cause = "other_name";
  else return { correct: true, message: say("exercise.right"), readable: true, mistake: null };
  const reply = spec.fromRates && cause === "wrong" ? "wrong_from_rates" : cause;
  const message = spec.messages[cause] ?? say(`exercise.${reply}`);
  return { correct: false, message, readable: true, mistake: spec.mistakeByReply[cause] ?? cause };
}

// Python sends a fraction as text, such as "9/59", because a JSON number would be rounded.
const parseFraction = (text) => fraction(...text.split("/"));

function countsWholePeople(spec, claim) {
  if (!(spec.near && claim.working) || claim.step[0]) return false;
  const [value, step] = spec.near.map(parseFraction);
  const isUsualMistake = spec.mistakes.some(([wrong]) => !compare(claim.value, parseFraction(wrong)));
  return roundsTo({ value, step }, claim.value) && !isUsualMistake;
}

function dividesTheRates(spec, claim, truth, isRatio) {
  const terms = claim.working?.terms ?? [];
  if (!terms.length || !isRatio || !hasFiniteValue(truth)) return false;
  const rates = termsOf(spec, spec.metric, spec.counts);
  return [ONE, HUNDRED].some((unit) => terms.every((term, i) => isRate(spec, term, rates[i], unit)));
}

function isRate(spec, term, rate, unit) {
  let { step } = term;
  if (!step[0] && term.value[0] && isWhole(term.value)) {
    step = compare(term.value, fraction(10)) >= 0 ? ONE : fraction(1, 10);
  }
  return roundsTo(
    { value: over(term.value, unit), step: least(over(step, unit), marginOf(spec, "point")) },
    rate,
  );
}

function claimIsRight(spec, claim, truth, isRatio) {
  if (!hasFiniteValue(claim.value) || !hasFiniteValue(truth)) return claim.value?.[1] === truth?.[1];
  if (isRatio && (claim.hasPercent || claim.working))
    return !compare(claim.value, truth) && !claim.hasPercent;
  return (
    claimMatches(spec, claim, truth) ||
    (claim.goesOn && isCutFrom(spec, claim, truth)) ||
    (!compare(claim.step, ONE) && matchesWithoutZeros(spec, claim, truth))
  );
}

// The key of a phrase, or the name of one of the usual mistakes.
function likelyCause(spec, claim, truth, isRatio) {
  const { value, step, digits, hasPercent, working } = claim;
  if (!truth) return hasFiniteValue(value) ? "is_undefined" : "not_infinite";
  if (!hasFiniteValue(truth)) return value ? "is_undefined" : "not_undefined";
  if (!hasFiniteValue(value)) return value ? "is_finite" : "is_defined";
  if (isRatio && hasPercent && claimMatches(spec, claim, truth)) return "not_percent";
  if (roundsTo(claim, truth) && (value[0] || compare(step, ONE) < 0))
    return working ? "other_rates" : "more_digits";
  if (isCutFrom(spec, claim, truth)) return "truncated";
  if (step[0] && claimMatches(spec, claim, (hasPercent ? over : times)(truth, HUNDRED))) {
    if (isRatio) return "not_percent";
    return hasPercent ? "extra_percent" : "needs_percent";
  }
  const mistake = spec.mistakes.find(([wrong]) => claimMatches(spec, claim, parseFraction(wrong)));
  if (mistake) return mistake[1];
  if (matchesWithoutZeros(spec, claim, truth)) return "padded";
  if (working && !working.terms.length && !isRatio && compare(value, ONE) > 0) return "needs_brackets";
  const isClose = [step, times(abs(truth), marginOf(spec, "close"))].some(
    (x) => compare(gapFrom(claim, truth), x) < 0,
  );
  return isClose && digits >= spec.digits.least ? "close" : "wrong";
}

const timesTenTo = (x, power) => times(x, fraction(10n ** BigInt(power)));
const gapFrom = (claim, value) => abs(minus(claim.value, value));
const roundsTo = (claim, value) => compare(times(gapFrom(claim, value), fraction(2)), claim.step) <= 0;

function isCutFrom(spec, claim, value) {
  if (claim.digits < spec.digits.least) return false;
  const [top, bottom] = over(value, claim.step);
  return !compare(times(fraction(top / bottom), claim.step), claim.value);
}

function claimMatches(spec, claim, value) {
  const gap = gapFrom(claim, value);
  if (claim.digits >= spec.digits.float)
    return (
      compare(gap, plus(marginOf(spec, "noise"), times(abs(value), marginOf(spec, "relativeNoise")))) < 0
    );
  const isExact = compare(timesTenTo(gap, spec.limits.digits), ONE) < 0;
  const roundsUpToOne = compare(abs(value), ONE) < 0 && !compare(abs(claim.value), ONE);
  const step = roundsUpToOne ? least(claim.step, marginOf(spec, "point")) : claim.step;
  return isExact || (claim.digits >= spec.digits.least && roundsTo({ ...claim, step }, value));
}

function matchesWithoutZeros(spec, claim, value) {
  const coarser = { ...claim, step: timesTenTo(claim.step, 1), digits: claim.digits - 1 };
  if (coarser.digits < spec.digits.least || !isWhole(over(claim.value, coarser.step))) return false;
  const hasTwoDigits = compare(abs(value), timesTenTo(coarser.step, 1)) >= 0;
  return (hasTwoDigits && roundsTo(coarser, value)) || matchesWithoutZeros(spec, coarser, value);
}
