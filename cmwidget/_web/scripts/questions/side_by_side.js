// The picture of an exercise or a prediction: two columns, or one above the other on a phone.
import { html } from "../dom.js";
import { stack } from "../layout.js";
import { paint } from "../paint.js";

export const questionPicture = (spec) =>
  html`<div class="cmw-picture"><svg role="img" aria-label="${spec.spoken}"></svg></div>`;

export function paintSideBySide({ element, spec, columns }, sides) {
  const row = sides.map((pictures) => ({ width: spec.grid.column, pictures }));
  const rows = columns === 1 ? row.map((column) => [column]) : [row];
  paint(spec, element.querySelector("svg"), stack(spec, rows, Math.min(columns, 2)));
}
