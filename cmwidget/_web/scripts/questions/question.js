// What the exercises share: the twin of _widgets/questions/question.py.
import { html, render } from "../dom.js";
import { stack } from "../layout.js";
import { paint } from "../paint.js";

export function ask({ element, spec }, controls) {
  element.innerHTML = html`<div class="cmw-question"><p>${spec.question}</p></div>
    <div class="cmw-picture"><svg role="img" aria-label="${spec.spoken}"></svg></div>
    <div class="cmw-toolbar">${controls}</div><div class="cmw-text" role="status"></div>`.markup;
}

// `sides` holds the pictures of the left column and of the right one.
export function reply({ element, spec, columns }, sides, feedback, more) {
  const row = sides.map((pictures) => ({ width: spec.grid.column, pictures }));
  const rows = columns === 1 ? row.map((column) => [column]) : [row];
  paint(spec, element.querySelector("svg"), stack(spec, rows, Math.min(columns, 2)));
  const [verdict, tick] = feedback?.correct ? ["yes", "✓"] : ["no", "✗"];
  render(element.querySelector(".cmw-text"), [
    feedback &&
      html`<p class="cmw-feedback cmw-${verdict}"><b aria-hidden="true">${tick}</b> ${feedback.message}</p>`,
    more && html`<div class="cmw-card">${more}</div>`,
  ]);
}
