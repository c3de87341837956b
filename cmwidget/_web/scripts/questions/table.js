// The twin of _widgets/questions/table.py and _questions/tables.py, whose slips arrive as data.
import { html, trusted } from "../dom.js";
import { grouped } from "../rounding.js";
import { makeScene } from "../scene.js";
import { readCell } from "./answers.js";
import { typedQuestion } from "./typed_question.js";

function tableSlip({ spec, say }, given) {
  const truth = spec.counts;
  const [rearranged, totals, oneWrong] = spec.slips;
  const sum = (cells) => cells.reduce((a, b) => a + b);
  const wrong = [0, 1, 2, 3].filter((i) => given[i] !== truth[i]);
  const moved = rearranged.find(([cells]) => `${cells}` === `${given}`);
  if (moved) return moved[1];
  if (`${[...given].sort()}` === `${[...truth].sort()}`) return say("table.misplaced");
  const total = totals.find(([i, size]) => wrong.includes(i) && given[i] === size);
  if (total) return total[2];
  if (wrong.length === 1) return oneWrong[wrong[0]];
  if (sum(given) !== sum(truth)) return say("table.wrong_sum", { sum: grouped(sum(given)) });
  return say(given[0] + given[1] === truth[0] + truth[1] ? "table.wrong_split" : "table.wrong_classes");
}

function gradeTable(scene, texts) {
  const { spec, say } = scene;
  const given = texts.map((text) => readCell(spec, text));
  if (given.includes(null)) {
    return {
      correct: false,
      message: say(texts.every((t) => t.trim()) ? "table.unreadable" : "table.empty"),
    };
  }
  const correct = `${given}` === `${spec.counts}`;
  return { correct, message: correct ? say("exercise.right") : tableSlip(scene, given) };
}

export function table(host) {
  const { spec } = host;
  const scene = makeScene(spec);
  const cells = spec.order.map(
    (cell) => html`<label class="cmw-${cell}">
      <input type="text" inputmode="numeric" autocomplete="off" aria-label="${spec.places[cell]}"></label>`,
  );
  return typedQuestion(host, scene.say, {
    middle: html`<div class="cmw-grid ${spec.tags ? "cmw-tagged" : ""}">
      <div class="cmw-labels">${trusted(spec.labels)}</div>${cells}</div>`,
    boxes: spec.cellNames,
    mark: (texts) => gradeTable(scene, texts),
    quote: (texts) => spec.order.map((cell) => texts[spec.cellNames.indexOf(cell)].trim() || "?").join(" | "),
  });
}
