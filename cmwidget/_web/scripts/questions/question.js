// What the exercises share: the twin of _widgets/questions/question.py.
import { html, render } from "../dom.js";

export function ask({ element, spec }, middle, controls) {
  element.innerHTML = html`<div class="cmw-question"><p>${spec.question}</p></div>${middle}
    <div class="cmw-toolbar">${controls}</div>
    <div class="cmw-replies" role="status"><div class="cmw-reply"></div><div class="cmw-text"></div></div>`.markup;
}

// A new `turn` replaces the markup, so that even the same reply flashes and is read out.
export function tell({ element }, feedback, note, turn) {
  const [kind, tick] = feedback?.correct ? ["cmw-yes", "✓"] : ["cmw-no", "✗"];
  const words = [
    feedback && html`<b aria-hidden="true">${tick}</b> ${feedback.message}`,
    note && html` <em>${note}</em>`,
  ];
  const reply = html`<p class="cmw-feedback ${feedback && kind}" data-turn="${turn}">${words}</p>`;
  render(element.querySelector(".cmw-reply"), feedback || note ? reply : "");
}
