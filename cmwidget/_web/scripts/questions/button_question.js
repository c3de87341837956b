// A Choice or a Prediction: the twin of _widgets/questions/button_question.py.
import { html } from "../dom.js";
import { drawMatrices } from "./pictures.js";
import { ask, paintRows, pictureFrame, tell } from "./question.js";

export function buttons(host) {
  const { element, spec, state } = host;
  const controls = Object.entries(spec.labels).map(
    ([key, label]) => html`<button class="cmw-${key}" value="${key}">${label}</button>`,
  );
  ask(host, pictureFrame(spec), controls);
  const choices = element.querySelectorAll("button");
  for (const choice of choices) {
    choice.onclick = () => host.changed(Object.assign(state, { guess: choice.value }));
  }
  return () => {
    const verdict = spec.replies[state.guess];
    const isLocked = Boolean(verdict && spec.metric); // a prediction stands, right or wrong
    const isOut = isLocked || verdict?.correct === true;
    const metric = isOut ? spec.metric : null;
    paintRows(host, drawMatrices(spec, spec.matrices, metric, spec.tags || isOut));
    for (const choice of choices) {
      choice.disabled = isLocked;
      choice.classList.toggle("cmw-chosen", choice.value === state.guess);
    }
    tell(host, verdict, spec.labels[state.guess]);
  };
}
