// The twin of _widgets/questions/practice.py, and of Progress in _questions/progress.py.
import { html, render } from "../dom.js";
import { makeScene } from "../scene.js";
import { buttons } from "./button_question.js";
import { exercise } from "./exercise.js";
import { grade } from "./grading.js";

// Right answers in a row. A problem that is finished stays so.
function runOf({ spec, state }, problem) {
  let run = 0;
  for (const [tried, mistake] of state.tries) {
    if (tried === problem && run < spec.needed[problem]) run = mistake ? 0 : run + 1;
  }
  return run;
}

const isFinished = (host, problem) => runOf(host, problem) === host.spec.needed[problem];

function nextProblem(host) {
  const { spec, state } = host;
  const [problem] = state.shown;
  if (state.wasRight === false) return problem;
  const turns = spec.problems.map((_, step) => (problem + step + 1) % spec.problems.length);
  return turns.find((each) => !isFinished(host, each)) ?? turns[0];
}

function recordTry(state, question) {
  const [problem, , { attempt, guess, help }] = state.shown;
  const feedback = attempt
    ? grade(makeScene(question, question.counts), attempt[0])
    : question.replies?.[guess];
  if (state.wasRight !== null || !feedback?.readable || help) return;
  state.wasRight = feedback.correct;
  state.tries.push([problem, feedback.mistake]);
}

function progressLines(host, say) {
  const { spec, state } = host;
  return spec.problems.map((name, problem) => {
    const key = isFinished(host, problem) ? "practice.finished" : "practice.line";
    const line = say(key, { name, run: runOf(host, problem), needed: spec.needed[problem] });
    return html`<li aria-current="${problem === state.shown[0]}">${line}</li>`;
  });
}

function practiceSummary(host, say) {
  const { spec, state } = host;
  if (!spec.problems.every((_, problem) => isFinished(host, problem))) return "";
  const made = new Map();
  const count = (label) => made.set(label, (made.get(label) ?? 0) + 1);
  for (const [problem, mistake] of state.tries) {
    if (mistake && spec.isChoice[problem]) count(say("practice.chose", { option: mistake }));
    else if (mistake && mistake !== "other") count(spec.mistakeLabels[mistake]);
  }
  const repeated = [...made].filter(([, times]) => times > 1);
  const lines = repeated.map(([mistake, times]) => say("practice.repeated", { mistake, times }));
  return html`<div>${[say("practice.done"), ...lines].map((line) => html`<p>${line}</p>`)}</div>`;
}

export function practice(host) {
  const { element, spec, state } = host;
  const { say } = makeScene(spec);
  element.innerHTML = html`<div class="cmw-practice"><div class="cmw-progress"><ul></ul></div>
    <button class="cmw-another">${say("practice.another")}</button></div>
    <div></div><div class="cmw-summary" role="status"></div>`.markup;
  const [top, holder, summary] = element.children;
  const another = top.querySelector("button");
  const starts = state.pool.questions.map(({ length }) => Math.floor(Math.random() * length));

  // A page goes round its pool. A kernel sends each problem's next few questions, from `first` on.
  function questionAt(problem, number) {
    const { questions, values, first } = state.pool;
    const own = questions[problem];
    const places = own[first ? number - first[problem] : (starts[problem] + number) % own.length];
    const entries = places && Object.entries(places).map(([key, place]) => [key, values[place]]);
    return entries && { ...spec, ...Object.fromEntries(entries) };
  }

  another.onclick = () => {
    const problem = nextProblem(host);
    const number = state.numbers[problem] + 1;
    if (!questionAt(problem, number)) return;
    state.numbers[problem] = number;
    host.changed(Object.assign(state, { shown: [problem, number, { ...spec.blank }], wasRight: null }));
  };

  let inner;
  function showQuestion(place, question) {
    inner = { place, element: holder, spec: question, state: {} };
    inner.changed = () => {
      state.shown[2] = { ...inner.state };
      recordTry(state, question);
      host.changed();
    };
    inner.draw = { exercise, buttons }[question.kind](inner);
  }

  return () => {
    const [problem, number, answer] = state.shown;
    const question = questionAt(problem, number);
    if (!question) return; // the kernel has moved on, and is about to say where to
    if (inner?.place !== `${problem} ${number}`) showQuestion(`${problem} ${number}`, question);
    inner.columns = host.columns;
    Object.assign(inner.state, answer);
    inner.draw();
    const next = nextProblem(host);
    another.ariaDisabled = !questionAt(next, state.numbers[next] + 1);
    render(top.querySelector("ul"), progressLines(host, say));
    render(summary, practiceSummary(host, say));
  };
}
