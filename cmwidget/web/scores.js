// The threshold slider, histogram and ROC curve: the twin of _draw_scores.py.
import { html, share } from "./draw.js";
import { nearest, readDecimal, tidy, toNumber } from "./numbers.js";
import { startPanel, state } from "./panel.js";
import { say } from "./readings.js";

const stops = data.stops.map(([at, text, label, position, cells]) => ({ at, text, label, position, cells }));

// The page holds counts for its stops only, so a typed threshold snaps to the nearest.
function snap(_, text) {
  const typed = readDecimal(text);
  if (!typed || typed.hasPercent || tidy(text).match(data.patterns.ambiguous)) {
    return say("typed.number");
  }
  state.stop = nearest(
    stops.map((stop) => stop.at),
    toNumber(typed.value),
  );
}

function drawHalf(column, below, above, flagged, line) {
  const tallest = Math.max(1, ...data.histogram.map((bin) => bin[column]));
  const rising = above === "tp";
  const bins = data.histogram.toReversed().map((bin) => {
    const [left, right, count] = [bin[0], bin[1] - 0.002, bin[column]];
    const cut = flagged >= count ? left : flagged <= 0 ? right : Math.min(line, right);
    const height = count && Math.max((45 * count) / tallest, 1.5);
    const part = (cell, from, to) =>
      html`<rect class="cmw-${cell}" x="${share(from)}" width="${share(Math.max(to - from, 0))}" y="${rising ? 85 - height : 87}" height="${height}"/>`;
    flagged -= count;
    return [part(below, left, cut), part(above, cut, right)];
  });
  const label = (text, anchor, dx) =>
    html`<text class="chosen" x="${share(line)}" dx="${dx}" y="${rising ? 32 : 141}" text-anchor="${anchor}">${text}</text>`;
  const left = line > 0.15 ? label(`← ${below.toUpperCase()}`, "end", -6) : "";
  return [bins, left, line < 0.85 ? label(`${above.toUpperCase()} →`, "start", 6) : ""];
}

function drawScores([tp, fn, fp, tn]) {
  const { label, position } = stops[state.stop];
  const ticks = data.ticks.map(([x, text]) => html`<text x="${share(x)}" y="162">${text}</text>`);
  const point = html`<circle cx="${(100 * fp) / (fp + tn)}" cy="${(100 * fn) / (tp + fn)}" r="4"/>`;
  const above = html`<div class="scores"><p>${state.names.positive}</p><p>${state.names.negative}</p>
    <svg>${drawHalf(2, "fn", "tp", tp, position)}${drawHalf(3, "tn", "fp", fp, position)}${ticks}
      <line x2="100%" y1="150" y2="150"/><line x1="${share(position)}" x2="${share(position)}" y1="20" y2="150"/>
      <text class="chosen" x="${share(Math.min(Math.max(position, 0.2), 0.8))}" y="9">${label}</text></svg>
    <p class="key">${data.axis}</p></div>
    <div class="roc"><p>${say("scores.roc")}</p><svg viewBox="-16 -5 122 120">
      <path d="M0 100V0H100V100H0L100 0"/><polyline points="${data.roc}"/>${data.roc ? point : ""}
      <text x="50" y="109">FPR</text><text x="-50" y="-9" transform="rotate(-90)">TPR</text>
      <text x="-7" y="108">0</text><text x="98" y="109">1</text><text x="-8" y="3">1</text></svg><b>${data.auc}</b></div>`;
  return { above: html`<div class="sweep wide">${above}</div>`, spoken: `${label}, ${data.auc}.` };
}

startPanel({
  labels: { threshold: ["", say("scores.threshold")] },
  cells: () => stops[state.stop].cells,
  drag: (_, stop) => Object.assign(state, { stop }),
  type: snap,
  draw: drawScores,
  show: () => ({ position: state.stop, last: stops.length - 1, text: stops[state.stop].text }),
});
