// The labelled matrix with its totals.
import { blank, pens, roughLines, roughWidth, textWidth } from "../marks.js";
import { countOf, groupSize } from "../metrics.js";
import { grouped } from "../rounding.js";

// The cells in a metric's denominators, and the edges around each, on a 2 × 2 grid.
function outline(spec, key) {
  const groups = spec.metrics[key]?.ratios.map(([, group]) => group);
  if (!groups) return [spec.cellNames, []];
  const inside = [];
  const edges = [];
  for (const group of groups.length ? groups : ["total"]) {
    const border = new Set();
    for (const [place, cell] of spec.order.entries()) {
      if (!countOf(spec, cell, spec.groups[group])) continue;
      inside.push(cell);
      const x = place % 2;
      const y = place >> 1;
      const a = `${x}${y}`;
      const b = `${x + 1}${y}`;
      const c = `${x}${y + 1}`;
      const d = `${x + 1}${y + 1}`;
      for (const edge of [a + b, a + c, b + d, c + d]) if (!border.delete(edge)) border.add(edge);
    }
    edges.push(...[...border].sort());
  }
  return [inside, edges];
}

function drawNames({ spec, say, names }, pen, [side, height], margin, header) {
  const {
    type,
    grid,
    parts: { matrix: size },
    sides: [rows, columns],
  } = spec;
  const edge = grid.pad - margin;
  const muted = { colour: spec.colours.muted, align: 0.5 };
  const [across, down] = [columns, rows].map(([[axis]]) => say(`matrix.${axis}`));
  pen.text(side, -header - type.small, across, type.body, muted);
  if (/[가-힣]/.test(down))
    pen.paragraph(edge, height, [...down].join(" "), type.body, [type.body, 2 * height], muted);
  else pen.text(edge, height, down, type.body, { ...muted, turned: true });
  for (const i of [0, 1]) {
    pen.paragraph(
      (i + 0.5) * side,
      -header / 2 - size.inset,
      names[columns[i][1]],
      type.name,
      [side - grid.pad, header],
      { align: 0.5 },
    );
    pen.paragraph(
      -grid.pad,
      (i + 0.5) * height,
      names[rows[i][1]],
      type.name,
      [-edge - type.value, height - grid.pad],
      { align: 1 },
    );
  }
  pen.text(2 * side + grid.pad, -type.small, say("matrix.total"), type.small, { ...muted, align: 0 });
  pen.text(-grid.pad, 2 * height + size.below / 2, say("matrix.total"), type.small, { ...muted, align: 1 });
}

function drawTotals({ spec, cells }, pen, [side, height], totals, divisors, letters) {
  const {
    type,
    grid,
    colours,
    parts: { matrix: size },
  } = spec;
  const total = (x, y, group, letter, room, align) => {
    const count = grouped(groupSize(spec, group, cells));
    const text = letter ? `${letter} = ${count}` : count;
    const bold = divisors.includes(group);
    pen.paragraph(x, y, text, type.name, [room, size.totalHeight], {
      colour: bold ? colours.ink : colours.muted,
      bold,
      align,
    });
  };
  const beside = 2 * side + grid.pad;
  const below = 2 * height + size.below / 2;
  for (const i of [0, 1]) {
    const [row, column] = spec.sides.map((two) => two[i][2]);
    const middle = (i + 0.5) * height + 2 * size.inset;
    let letter = letters[row];
    if (groupSize(spec, "total", cells) > size.shortTotal) {
      const bold = divisors.includes(row);
      pen.text(beside, middle - size.title, letter, type.body, { colour: colours.muted, bold });
      letter = "";
    }
    total(beside, middle, row, letter, totals, 0);
    total((i + 0.5) * side, below, column, letters[column] ?? "", side - grid.pad, 0.5);
  }
  total(beside, below, "total", "", totals, 0);
}

export function drawMatrix(scene, width, key, tags = true, height = scene.spec.parts.matrix.cellHeight) {
  const { spec, cells, names } = scene;
  const {
    type,
    grid,
    colours,
    parts: { matrix: size },
  } = spec;
  const total = grouped(groupSize(spec, "total", cells));
  const most = Math.max(
    width - size.names - 2 * size.widest,
    total.length <= size.longestTotal ? size.mostTotals : 0,
  );
  const totals = Math.max(Math.min(type.body * roughWidth(type, total), most), size.totals);
  const longest = Math.max(
    ...Object.values(names)
      .join(" ")
      .split(/\s/)
      .map((word) => roughWidth(type, word)),
  );
  const margin = Math.min(Math.max(type.name * longest, size.names), size.mostNames);
  const [side, usual] = [totals, size.totals].map((t) => Math.min((width - margin - t) / 2, size.widest));
  const lines = Math.max(
    ...spec.sides[1].map(([, name]) => roughLines(type, names[name], type.small, usual)),
  );
  const header = size.nameLine * Math.min(lines, size.mostNameLines);
  const picture = blank(size.title + header + 2 * height + size.below);
  const [still, moving] = pens(spec, picture, (width + margin - totals) / 2 - side, size.title + header);
  drawNames(scene, still, [side, height], margin, header);
  const [inside, edges] = outline(spec, key);
  const across = side - 2 * size.inset;
  const down = height - 2 * size.inset;
  const room = across - grid.pad;
  const gauge = Math.round(size.gauge * height);
  const large = Math.min(
    Math.max(room / textWidth(grouped(Math.max(...cells)), true), type.name),
    Math.round(size.count * height),
  );
  for (const [place, cell] of spec.order.entries()) {
    const x = (place % 2) * side + size.inset;
    const y = (place >> 1) * height + size.inset;
    const count = countOf(spec, cell, cells);
    const [ground, shade, colour] = (
      inside.includes(cell) ? ["cell", "fill", "ink"] : ["faint", "pale", "muted"]
    ).map((n) => colours[n]);
    still.box(x, y, across, down, tags ? ground[cell] : colours.panel);
    if (tags) {
      const filled = (across * count) / (groupSize(spec, "total", cells) || 1);
      moving.box(x, y + down - gauge, filled, gauge, shade[cell]);
      moving.text(x + grid.pad, y + type.body, cell.toUpperCase(), type.body, { colour, bold: true });
    }
    const style = { colour, bold: true, align: 0.5, room };
    moving.text(x + across / 2, y + height / 2 + size.inset, grouped(count), large, style);
  }
  for (const [a, b, c, d] of edges) {
    moving.line(
      [
        [a * side, b * height],
        [c * side, d * height],
      ],
      colours.ink,
      size.outline,
    );
  }
  const { needs = [], divisors = needs } = spec.metrics[key] ?? {};
  drawTotals(scene, moving, [side, height], totals, divisors, tags ? spec.letters : {});
  return picture;
}

export const matrix = {
  draw(scene, width) {
    const { type, colours } = scene.spec;
    const picture = drawMatrix(scene, width, scene.highlight);
    const style = { colour: colours.muted, align: 0.5, room: width };
    pens(scene.spec, picture)[0].text(
      width / 2,
      picture.height + type.line / 2,
      scene.say("key.fill"),
      type.small,
      style,
    );
    picture.height += type.line;
    return [picture];
  },
};
