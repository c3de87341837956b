// The cases either side of the threshold, the most positive score first.
import { blank, pens, roughWidth } from "../marks.js";
import { grouped } from "../rounding.js";
import { shorten } from "../shorten.js";

// The kernel sends the true neighbours of each threshold that it has seen.
const hasNeighbours = ({ spec, neighbours, chosen, cells }) =>
  spec.hasKernel && neighbours?.model === chosen.name && `${neighbours.cells}` === `${cells}`;

// A case is above the line when its rank among all rows is, which holds for a sample too.
function casesInView(scene) {
  if (hasNeighbours(scene)) return scene.neighbours.sides;
  const { spec, cells, models, chosen } = scene;
  const [tp, , fp] = cells;
  const { texts, positive, ranked } = spec.cases;
  const { rows } = spec.parts.cases;
  const all = ranked[models.indexOf(chosen)];
  const flagged = all.filter(([, rank]) => rank < tp + fp).length;
  const first = Math.max(Math.min(flagged - rows / 2, all.length - rows), 0);
  // Until the kernel answers, the cases that it sent last keep their texts.
  const known = new Map();
  if (scene.neighbours?.model === chosen.name) {
    const { sides } = scene.neighbours;
    const [found, , alarms] = scene.neighbours.cells;
    for (const [i, { text }] of sides.flat().entries()) known.set(found + alarms - sides[0].length + i, text);
  }
  const side = (start, end, names) =>
    all
      .slice(start, end)
      .map(([i, rank, score]) => ({ cell: names[positive[i]], score, text: known.get(rank) ?? texts[i] }));
  return [side(first, flagged, ["fp", "tp"]), side(flagged, first + rows, ["tn", "fn"])];
}

// Three digits, or as many as keep a score on its side of the printed line and of each stop.
function roundedScore({ cell, score }, { stops, direction }, thresholdText) {
  const line = Number(thresholdText.replace("≈", "").replaceAll("−", "-").replace("inf", "Infinity"));
  const isInPlace = (number) =>
    (direction === "high" ? number >= line : number <= line) === (cell === "tp" || cell === "fp") &&
    stops.every((stop) => Math.sign(number - stop) === Math.sign(score - stop));
  // If no rounding will do, the score equals the line in its own precision, such as float32.
  const rounded = Array.from({ length: 15 }, (_, more) => Number(score.toPrecision(3 + more)));
  return String(rounded.find(isInPlace) ?? line).replaceAll("-", "−");
}

export const cases = {
  describe(scene) {
    const [upper, lower] = casesInView(scene);
    const [above, below] = [upper.at(-1), lower[0]].map((one) =>
      one ? `${one.cell.toUpperCase()} ${one.text}` : scene.say("cases.none"),
    );
    return scene.say("cases.spoken", { above, below });
  },
  draw(scene, width) {
    const { spec, say } = scene;
    const [above, below] = casesInView(scene);
    const {
      type,
      grid,
      colours,
      parts: { cases: size },
    } = spec;
    const picture = blank((above.length + below.length) * size.row + size.line);
    const [still, pen] = pens(spec, picture);
    const height = size.row - size.between;
    const left = size.tag + size.score + 2 * grid.pad;
    for (const [i, one] of [...above, ...below].entries()) {
      const { cell, text } = one;
      const score = roundedScore(one, scene.chosen, scene.cut.text);
      const y = i * size.row + (i >= above.length ? size.line : 0);
      const bold = cell === "fn" || cell === "fp";
      pen.box(0, y, width, height, colours.cell[cell]);
      pen.box(0, y, size.tag, height, colours.solid[cell]);
      pen.text(size.tag / 2, y + height / 2, cell.toUpperCase(), type.small, {
        colour: colours.onSolid[cell],
        bold: true,
        align: 0.5,
      });
      pen.text(size.tag + grid.pad, y + height / 2, score, type.small, {
        colour: colours.muted,
        room: size.score,
      });
      pen.text(left, y + height / 2, shorten(text, (width - left - grid.pad) / type.body, bold), type.body, {
        bold,
      });
    }
    const y = above.length * size.row + (size.line - size.between) / 2;
    const name = shorten(scene.names.called_positive, width / 3 / type.small, true);
    const label = say("cases.line", { name, threshold: scene.cut.text });
    const rule =
      (width - Math.min(type.small * roughWidth(type, label) * type.leading, width - 2 * size.tag)) / 2 -
      grid.pad;
    pen.text(width / 2, y, label, type.small, { bold: true, align: 0.5, room: width - 2 * rule - grid.pad });
    for (const x of [0, width - rule]) pen.box(x, y - size.stroke / 2, rule, size.stroke, colours.ink);
    const shown = spec.cases.texts.length;
    const total = scene.cells.reduce((a, b) => a + b);
    if (shown < total) {
      const sample = say("cases.sample", { shown: grouped(shown), total: grouped(total) });
      const note = hasNeighbours(scene) ? "" : sample;
      still.text(0, picture.height + type.line / 2, note, type.small, {
        colour: colours.muted,
        room: width,
      });
      picture.height += type.line;
    }
    return [picture];
  },
};
