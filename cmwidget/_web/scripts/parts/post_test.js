// The chance after each result, against the chance before the test.
import { compare, fraction, HUNDRED, minus, ONE, over, plus, times, toNumber } from "../fractions.js";
import { termsOf } from "../metrics.js";
import { curvePart, diagonal, evenTicks } from "../plot.js";
import { exactCells } from "../population.js";
import { read } from "../readings.js";
import { amount, percent, significant } from "../rounding.js";

const isRare = (chance) => chance[0] > 0 && compare(times(chance, HUNDRED), ONE) < 0;
const finePercent = (chance) =>
  isRare(chance) ? `${significant(times(chance, HUNDRED))}%` : percent(chance);

export const post_test = curvePart((scene) => {
  const { spec, say, rates: given } = scene;
  const [[tp, fn, fp, tn], size] = [scene.cells, spec.parts.post_test];
  const before = given?.prevalence ?? fraction(tp + fn, tp + fn + fp + tn || 1);
  const cells = given ? exactCells({ ...given, prevalence: fraction(1, 2) }) : scene.cells;
  const needed = isRare(before)
    ? Math.min((String(before[1] / before[0]).length >> 1) * 2 + 2, size.mostDecades)
    : 0;
  const decades = scene.held ?? needed;
  const along = (chance) => (decades && chance ? Math.max(1 + Math.log10(chance) / decades, 0) : chance);
  const label = (axis) =>
    decades ? say("post_test.log", { axis: say(`post_test.${axis}`) }) : say(`post_test.${axis}`);
  const tick = (i) => `${decades ? amount([100n, 10n ** BigInt((decades * (2 - i)) / 2)]) : 50 * i}%`;
  const chances = Array.from({ length: size.samples + 1 }, (_, i) => i / size.samples).map((t) =>
    decades ? 10 ** (decades * (t - 1)) : t ** 3 / (t ** 3 + (1 - t) ** 3),
  );
  const { reason } = read(scene, "balanced_accuracy", cells);
  const [curves, dots, legend, after] = [
    reason ? [] : [diagonal(spec)],
    [],
    [],
    { before: finePercent(before) },
  ];
  for (const [result, cell, dashes] of [
    ["positive", "tp", []],
    ["negative", "tn", size.dashes[1]],
  ]) {
    const [colour, reading] = [spec.colours.solid[cell], read(scene, `lr_${result}`, cells)];
    const stroke = [colour, size.thick, dashes];
    legend.push({ text: say(`post_test.${result}`), value: reading.value, stroke });
    after[result] = say("bar.undefined");
    if (!reading.exact) continue;
    const [ill, well] = termsOf(spec, reading.key, cells);
    const [a, b] = [ill, well].map(toNumber);
    const points = chances
      .filter((p) => p * a + (1 - p) * b)
      .map((p) => [p, (p * a) / (p * a + (1 - p) * b)].map(along));
    curves.push({ points, stroke });
    const everyone = plus(times(before, ill), times(minus(ONE, before), well));
    if (!everyone[0]) continue;
    const chance = over(times(before, ill), everyone);
    after[result] = finePercent(chance);
    dots.push({ point: [before, chance].map((x) => along(toNumber(x))), colour });
  }
  const points = () => spec.stops.prevalence.map((stop) => [along(stop / 10000), 0]);
  return {
    id: "post_test",
    name: say("post_test.before"),
    title: reason ? say("post_test.undefined") : say("post_test.title", after),
    xLabel: label("before"),
    yLabel: label("after"),
    xTicks: evenTicks(...[0, 1, 2].map(tick)),
    ...{ curves, dots, legend, note: reason, curvesMove: true, titleLines: 2 },
    drag: given && { control: "prevalence", points, now: 0, hold: decades, sideways: true },
  };
});
