// The exercises' pictures: the twin of _picture/questions.py.
import { blank, pens, roughLines } from "../marks.js";
import { drawBar } from "../parts/bars.js";
import { drawMatrix } from "../parts/matrix.js";
import { read } from "../readings.js";
import { makeScene } from "../scene.js";

export function drawAlone(spec, cells, metric, tags) {
  const width = spec.grid.width - 2 * spec.grid.margin;
  const redraw = (room) => [drawMatrix(makeScene(spec, cells), room, metric, tags)];
  return [{ width, pictures: redraw(width), redraw }];
}

export function drawSolved(spec, cells, metric) {
  const width = spec.grid.column;
  const scene = makeScene(spec, cells);
  const bar = drawBar(scene, width, read(scene, metric));
  return [drawMatrix(scene, width, metric, true), bar].map((picture) => ({ width, pictures: [picture] }));
}

export function drawMatrices(spec, matrices, metric, tags) {
  const { type } = spec;
  const width = spec.grid.column;
  if (matrices[0]?.[0] === "") return [drawAlone(spec, matrices[0][1], metric, tags)];
  const lines = matrices.map(([name]) => roughLines(type, name, type.value, width));
  const height = spec.parts.matrix[matrices.length > 2 ? "lowCell" : "cellHeight"];
  const columns = matrices.map(([name, cells]) => {
    const scene = makeScene(spec, cells);
    const heading = blank(Math.max(...lines) * type.value * type.leading);
    const [still] = pens(spec, heading, 0, heading.height / 2);
    still.paragraph(0, 0, name, type.name, [width, heading.height], { bold: true });
    const pictures = [heading, drawMatrix(scene, width, metric, tags, height)];
    if (metric) pictures.push(drawBar(scene, width, read(scene, metric)));
    return { width, pictures };
  });
  return [columns.slice(0, 2), columns.slice(2)].filter((row) => row.length);
}
