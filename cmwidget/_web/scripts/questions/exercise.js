// The twin of _widgets/questions/exercise.py.
import { html, render, trusted } from "../dom.js";
import { blank, pens } from "../marks.js";
import { drawBar } from "../parts/bars.js";
import { drawMatrix } from "../parts/matrix.js";
import { read } from "../readings.js";
import { makeScene } from "../scene.js";
import { grade } from "./grading.js";
import { ask, reply } from "./question.js";

export function exercise(host) {
  const { element, spec, state } = host;
  const [scene, width, find] = [
    makeScene(spec, spec.counts),
    spec.grid.column,
    (s) => element.querySelector(s),
  ];
  const { say } = scene;
  // No <form>, because a sandboxed frame may not submit one.
  ask(
    host,
    html`<label class="cmw-answer">${say("exercise.answer")}
    <input type="text" autocomplete="off" placeholder="${say("exercise.example")}" value="${state.attempt}"></label>
    <button class="cmw-check">${say("exercise.check")}</button><button class="cmw-more"></button>`,
  );
  const submit = () => host.changed(Object.assign(state, { attempt: find("input").value }));
  find("input").onchange = submit;
  find(".cmw-check").onclick = submit;
  find(".cmw-more").onclick = () => host.changed(state.help++);
  return () => {
    const feedback = state.attempt.trim() ? grade(scene, state.attempt) : null;
    const solved = state.help >= 2 || feedback?.correct;
    let answer = drawBar(scene, width, read(scene, spec.metric));
    if (!solved) {
      answer = blank(answer.height);
      const style = { colour: spec.colours.muted, align: 0.5, room: width };
      pens(spec, answer)[0].text(
        width / 2,
        answer.height / 2,
        `${say(`${spec.metric}.name`)} = ?`,
        24,
        style,
      );
    }
    render(find(".cmw-more"), say(state.help ? "exercise.solution" : "exercise.hint"));
    find(".cmw-more").hidden = solved || !feedback;
    const sides = [[drawMatrix(scene, width, solved || state.help ? spec.metric : null)], [answer]];
    reply(host, sides, feedback, solved ? trusted(spec.solution) : state.help ? spec.hint : "");
  };
}
