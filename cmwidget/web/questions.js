// The two exercises: the twin of _questions.py.
import { drawBar, drawMatrix, find, html, render, trusted } from "./draw.js";
import { grade } from "./grading.js";
import { read, say } from "./readings.js";

function ask(controls) {
  render(
    "main",
    html`<div class="cmw-question"><p>${data.question}</p></div>
    <div class="cmw-picture" role="img" aria-label="${data.spoken}"></div>
    <div class="cmw-toolbar">${controls}</div><div class="cmw-text" role="status"></div>`,
  );
}

function reply(feedback, more) {
  const [verdict, tick] = feedback?.correct ? ["yes", "✓"] : ["no", "✗"];
  render(".cmw-text", [
    feedback &&
      html`<p class="cmw-feedback cmw-${verdict}"><b aria-hidden="true">${tick}</b> ${feedback.message}</p>`,
    more && html`<div class="cmw-card">${more}</div>`,
  ]);
}

const bar = (cells) => drawBar(read(data.metric, cells), false, true);

function startExercise() {
  let [feedback, help] = [null, 0]; // help is 1 once the hint is out, 2 once the solution is
  const update = () => {
    const solved = help === 2 || feedback?.correct;
    const unknown = html`<p class="unknown">${say(`${data.metric}.name`)} = ?</p>`;
    const matrix = drawMatrix(data.counts, data.names, solved || help ? data.metric : null);
    render(".cmw-picture", html`${matrix}<div class="middle">${solved ? bar(data.counts) : unknown}</div>`);
    render(".cmw-more", say(help ? "exercise.solution" : "exercise.hint"));
    find(".cmw-more").hidden = solved || !feedback;
    reply(feedback, solved ? trusted(data.solution) : help ? data.hint : "");
  };
  const submit = () => {
    const { value } = find("input");
    feedback = value.trim() ? grade(value) : null;
    update();
  };
  // No <form>, because a sandboxed frame may not submit one.
  ask(html`<label class="cmw-answer">${say("exercise.answer")}
    <input type="text" autocomplete="off" placeholder="${say("exercise.example")}"></label>
    <button class="cmw-check">${say("exercise.check")}</button><button class="cmw-more"></button>`);
  find("input").addEventListener("change", submit);
  find(".cmw-check").addEventListener("click", submit);
  find(".cmw-more").addEventListener("click", () => {
    help += 1;
    update();
  });
  update();
}

function startPrediction() {
  const update = (guess) => {
    const states = Object.entries(data.states).map(
      ([name, cells]) => html`<div><b>${say(`prediction.${name}`)}</b>
        ${drawMatrix(cells, data.names, guess && data.metric)}${guess && bar(cells)}</div>`,
    );
    render(".cmw-picture", states);
    reply(data.replies[guess]);
    for (const choice of document.querySelectorAll("button")) {
      choice.disabled = Boolean(guess);
      choice.classList.toggle("cmw-chosen", choice.value === guess);
    }
  };
  const ways = Object.keys(data.replies);
  ask(
    ways.map((way) => html`<button class="cmw-${way}" value="${way}">${say(`prediction.${way}`)}</button>`),
  );
  for (const way of ways) find(`.cmw-${way}`).addEventListener("click", () => update(way));
  update(null);
}

(data.replies ? startPrediction : startExercise)();
