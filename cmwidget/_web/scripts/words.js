// The goal, the footnotes and the explanation: the twins of _text/checklist.py and explanation.py.
import { html } from "./dom.js";
import { intervalMethod, termsOf } from "./metrics.js";
import { countFacts, intervalNote, meetsGoal, read, tableFor } from "./readings.js";
import { grouped } from "./rounding.js";
import { fill } from "./scene.js";

export function checklist(scene) {
  const { say, spec } = scene;
  const keys = Object.keys(spec.goal);
  if (!keys.length) return "";
  const items = keys.map((key) => {
    const [verdict, tick] = meetsGoal(scene, key) ? ["yes", "✓"] : ["no", "✗"];
    return html`<li class="cmw-${verdict}"><b aria-hidden="true">${tick}</b> ${say(`${key}.name`)} ${spec.goal[key].range}<span class="cmw-spoken">: ${say(`goal.${verdict}`)}</span></li>`;
  });
  const state = keys.every((key) => meetsGoal(scene, key)) ? "met" : "title";
  return html`<div class="cmw-goal cmw-${state}"><strong>${say(`goal.${state}`)}</strong><ul>${items}</ul></div>`;
}

export const footnote = ([text, isWarning, room]) =>
  html`<p class="cmw-footnote ${isWarning ? "cmw-warning" : ""}" data-room="${room}"><span>${text}</span></p>`;

function stacked(written, facts) {
  const half = (term) => {
    const text = fill(term, facts);
    return / [+−] /.test(term.replace(/\([^()]*\)/g, "")) ? html`<i>(</i>${text}<i>)</i>` : text;
  };
  return written.map((term) =>
    term.map
      ? html`<span class="cmw-over"><span>${half(term[0])}</span><i> / </i><span>${half(term[1])}</span></span>`
      : term,
  );
}

export function explanation(scene) {
  const { spec, say, names, highlight: key } = scene;
  if (!key)
    return spec.tools.includes("explain")
      ? html`<div class="cmw-card cmw-caveat">${say("explain.choose")}</div>`
      : "";
  const { written, ratios } = spec.metrics[key];
  const method = intervalMethod(spec, key);
  const reading = read(scene, key);
  const cells = tableFor(scene, key, scene.cells);
  const facts = { ...countFacts({ spec, cells }), ...names, ...reading };
  for (const [i, [top, bottom]] of termsOf(spec, key, cells).entries()) {
    for (const [name, term] of Object.entries({ top, bottom, rest: bottom - top }))
      facts[name + i] = grouped(term);
  }
  const own = (part) => spec.phrases[`${key}.${part}`];
  const sentence = reading.reason ? `explain.${reading.exact ? "infinite" : "undefined"}` : `${key}.sentence`;
  const range = method && intervalNote(scene, key).text;
  const bounds = method
    ? range && say(`explain.${method}`, { range })
    : say(spec.study ? "study.no_interval" : "explain.no_interval");
  return html`<div class="cmw-card"><p class="cmw-title"><b>${reading.name}</b><i>:</i> ${own("also")}</p>
    <p class="cmw-formula"><span>${stacked(written[0])}</span><span> = ${stacked([[own("top"), own("bottom")]])}</span>
    <span class="cmw-numbers ${ratios.length === 1 ? "" : "cmw-long"}"> = ${stacked(written[1], facts)} = <b>${reading.value}</b></span></p>
    <p class="cmw-sentence">${say(sentence, facts)}</p>${spec.intervals ? html`<p class="cmw-bounds">${bounds}</p>` : ""}
    <p class="cmw-caveat">${own("note")}</p></div>`;
}
