// Which parts share a row, and how wide each is: the twin of _picture/layout.py and sheet.py.
// Python lays out for two columns. A phone has one, and a projector may have three.
import { PARTS } from "./catalogue.js";

const fullWidth = (grid, columns) => columns * (grid.column + grid.gutter) - grid.gutter;
const shareOf = (grid, columns, count) => (fullWidth(grid, columns) - (count - 1) * grid.gutter) / count;

function bands({ show, parts }, columns) {
  // On a projector these fit two rows, if the histogram takes the first curve beside it.
  const [first, second] = show.map((name) => parts[name].shape);
  if (columns === 3 && first === "wide" && second === "curve" && [4, 5].includes(show.length))
    return [
      ["wide", show.slice(0, 2)],
      ["flow", show.slice(2)],
    ];
  const runs = [];
  const found = [];
  for (const name of show) {
    if (runs.at(-1)?.[0] === parts[name].shape) runs.at(-1)[1].push(name);
    else runs.push([parts[name].shape, [name]]);
  }
  for (const [shape, names] of runs) {
    const [kind, last] = found.at(-1) ?? [];
    if (shape === "curve" && names.length === 4)
      found.push([shape, names.slice(0, 2)], [shape, names.slice(2)]);
    else if (shape === "wide" || (shape === "curve" && names.length > 1)) found.push([shape, names]);
    else if (kind === "flow" || (kind === "wide" && shape === "curve")) last.push(...names);
    else found.push(["flow", names]);
  }
  return found;
}

// Every way to cut a list into so many runs.
function* cuttings(list, count) {
  if (count === 1) return yield [list];
  for (let at = 1; at <= list.length - count + 1; at++) {
    for (const rest of cuttings(list.slice(at), count - 1)) yield [list.slice(0, at), ...rest];
  }
}

const heightOf = (pictures) => pictures.reduce((sum, { height }) => sum + height, 0);

const tallest = (row) => Math.max(...row.map(({ pictures }) => heightOf(pictures)));

// Down one column and then the next, as evenly as the blocks allow.
function splitBlocks(grid, blocks, count, width) {
  const gapAfter = (run, i) => ((run[i + 1] ?? run[i]).name === run[i].name ? 0 : grid.gap);
  const rowOf = (runs) =>
    runs.map((run) => ({
      width,
      pictures: run.map((b, i) => ({ ...b, height: b.height + gapAfter(run, i) })),
    }));
  const badness = (runs) =>
    tallest(rowOf(runs)) +
    grid.splitCost * runs.filter((run, i) => runs[i - 1]?.at(-1).name === run[0].name).length;
  return rowOf([...cuttings(blocks, count)].reduce((a, b) => (badness(b) < badness(a) ? b : a)));
}

function flow(scene, all, columns) {
  const { grid } = scene.spec;
  const draw = (name, width) => PARTS[name].draw(scene, width).map((block) => ({ ...block, name }));
  const drawn = Object.fromEntries(all.map((name) => [name, draw(name, grid.column)]));
  const total = (rows) => rows.reduce((sum, row) => sum + tallest(row) + grid.gap, 0);
  // All in one row, or the first few side by side if the rest then take less height.
  function shortest(names) {
    const blocks = names.flatMap((name) => drawn[name]);
    const count = Math.min(columns, blocks.length);
    if (!count) return [];
    const rowOf = (many) => {
      const width = shareOf(grid, columns, many);
      return [
        splitBlocks(grid, many < columns ? names.flatMap((name) => draw(name, width)) : blocks, many, width),
      ];
    };
    const one = rowOf(count);
    // Two parts share three columns, unless breaking the bars saves much.
    if (names.length === 2 && count === 3 && total(rowOf(2)) < total(one) + grid.splitCost) return rowOf(2);
    if (names.length <= columns) return one;
    const several = [...shortest(names.slice(0, columns)), ...shortest(names.slice(columns))];
    return total(several) < total(one) ? several : one;
  }
  return shortest(all.filter((name) => drawn[name].length));
}

function rowsOf(scene, kind, names, columns) {
  const { grid } = scene.spec;
  if (kind === "flow") return flow(scene, names, columns);
  const third = shareOf(grid, columns, 3);
  const shared = kind === "wide" && names.length === 2 && [2 * third + grid.gutter, third];
  const row = names.map((name, i) => {
    const width = shared ? shared[i] : shareOf(grid, columns, names.length);
    return { width, pictures: PARTS[name].draw({ ...scene, fillsRow: names.length === 1 }, width) };
  });
  return [row];
}

// A slider cannot stick in a frame, so there the bars move up to be seen with it.
function stackedOrder({ show, isFramed }) {
  if (!(isFramed && show.includes("scores") && show.includes("bars"))) return show;
  return show
    .filter((name) => name !== "bars")
    .flatMap((name) => (name === "scores" ? [name, "bars"] : name));
}

export function arrange(scene, columns) {
  const { grid } = scene.spec;
  const found =
    columns === 1 ? stackedOrder(scene.spec).map((name) => ["flow", [name]]) : bands(scene.spec, columns);
  const rows = [];
  let needsKey = Boolean(scene.drawKey);
  for (const [kind, names] of found) {
    rows.push(...rowsOf(scene, kind, names, columns));
    if (needsKey && names.some((name) => grid.comparing.includes(name))) {
      const width = fullWidth(grid, columns);
      rows.push([{ width, pictures: scene.drawKey(scene, width) }]);
      needsKey = false;
    }
  }
  return rows;
}

export function stack({ grid }, rows, columns) {
  const tiles = [];
  const margin = columns === 1 ? grid.bleed : grid.margin;
  let top = grid.top;
  for (const row of rows) {
    let x = margin;
    for (const { width, pictures } of row) {
      for (const [i, picture] of pictures.entries())
        tiles.push({ x, y: top + heightOf(pictures.slice(0, i)), picture });
      x += width + grid.gutter;
    }
    top += tallest(row) + grid.gap;
  }
  return { tiles, width: fullWidth(grid, columns) + 2 * margin, height: top };
}
