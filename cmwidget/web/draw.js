// The matrix and the bars: shapes in SVG, labels in HTML so that they wrap on a phone.
import { grouped, toNumber } from "./numbers.js";
import { countOf, groupSize, isCorrelation, say } from "./readings.js";

export const find = (selector) => document.querySelector(selector);
export const asText = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
export const trusted = (markup) => ({ markup });
export const share = (x) => `${100 * x}%`;

// Everything put into html`…` stays text, unless it came from html`…` itself.
export function html(strings, ...values) {
  const put = (v) => (Array.isArray(v) ? v.map(put).join("") : (v?.markup ?? asText(v ?? "")));
  return trusted(strings.reduce((all, text, i) => all + put(values[i - 1]) + text));
}

export function render(selector, content) {
  find(selector).innerHTML = html`${content}`.markup;
}

// Like render, but it keeps the nodes that are already there: laying out new ones is slow.
export function update(selector, content) {
  const fresh = Object.assign(find(selector).cloneNode(), { innerHTML: html`${content}`.markup });
  patch(find(selector), fresh);
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const [names, children] = [fresh.getAttributeNames?.(), [...fresh.childNodes]];
  const alike = old.nodeName === fresh.nodeName && old.childNodes.length === children.length;
  if (!alike || !names || `${old.getAttributeNames()}` !== `${names}`) return old.replaceWith(fresh);
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const [i, child] of children.entries()) patch(old.childNodes[i], child);
}

export function drawMatrix(cells, names, key) {
  const [metric, [rows, columns]] = [data.metrics[key], data.sides];
  const squares = data.order.map((cell, place) => {
    const [count, x, y] = [countOf(cell, cells), (place % 2) * 106 + 2, (place >> 1) * 98 + 2];
    const [filled, text] = [(94 * count) / (groupSize("total", cells) || 1), grouped(count)];
    return html`<g class="cmw-${cell} ${!metric || metric.inside.includes(cell) ? "in" : "out"}" transform="translate(${x} ${y})">
      <rect width="102" height="94"/><rect class="fill" y="${94 - filled}" width="102" height="${filled}"/>
      <text x="7" y="19" font-size="14">${cell.toUpperCase()}</text>
      <text class="count" x="51" y="52" font-size="${Math.min(32, 142 / text.length)}">${text}</text></g>`;
  });
  const total = (group) => {
    const count = grouped(groupSize(group, cells)).replaceAll(",", ",\u200b");
    return html`<p class="total ${metric?.divisors.includes(group) ? "chosen" : ""}">${data.letters[group]} <span>${count}</span></p>`;
  };
  return html`<div class="matrix">
    <p class="across">${say(`matrix.${columns[0][0]}`)}</p><p class="down">${say(`matrix.${rows[0][0]}`)}</p>
    <svg viewBox="0 0 212 196">${squares}<path d="${metric?.outline}" transform="scale(106 98)"/></svg>
    <p></p>${columns.map(([, name]) => html`<p>${names[name]}</p>`)}<p class="total">${say("matrix.total")}</p>
    ${rows.map(([, name, group]) => html`<p>${names[name]}</p>${total(group)}`)}
    <p class="total">${say("matrix.total")}</p>${columns.map((side) => total(side[2]))}${total("total")}</div>`;
}

const block = (kind, start, end) =>
  html`<rect class="${kind}" x="${share(Math.min(start, end))}" width="${share(Math.abs(end - start))}" height="100%"/>`;

function drawTrack({ key, exact, reason, segments }) {
  if (!exact) return html`<p class="track empty">${reason}</p>`;
  let end = 0;
  let parts = segments.map(({ cell, share: width, solid }) => {
    end += width;
    const name = width > 0.075 ? cell.toUpperCase() : "";
    return html`<g class="cmw-${cell} ${solid ? "solid" : "pale"}">${block(width > 0.01 ? "parted" : "", end - width, end)}
      <text x="${share(end - width / 2)}" y="50%">${name}</text></g>`;
  });
  if (isCorrelation(key)) {
    parts = [block("ghost", 0, 1), block("slate", 0.5, (1 + toNumber(exact)) / 2), block("", 0.497, 0.503)];
  }
  return html`<svg class="track">${parts}</svg>`;
}

function drawNote({ kind, text, span }, key) {
  if (!span) return html`<p class="note">${text}</p>`;
  const [start, end] = span.map((x) => (isCorrelation(key) ? (1 + x) / 2 : x));
  const label = (x, anchor, dx) =>
    html`<text x="${share(x)}" dx="${dx}" y="50%" text-anchor="${anchor}">${text}</text>`;
  if (kind === "pinned") {
    return html`<svg class="note">${block("ghost", start, end)}${label(0, "start", 4)}</svg>`;
  }
  const line = (x1, x2, y1, y2) => html`<line x1="${share(x1)}" x2="${share(x2)}" y1="${y1}" y2="${y2}"/>`;
  const mark =
    kind === "baseline"
      ? html`<text x="${share(start)}" y="35%" text-anchor="middle">▲</text>`
      : [line(start, end, 8, 8), line(start, start, 3, 13), line(end, end, 3, 13)];
  const beside = start >= 1 - end ? label(start, "end", -9) : label(end, "start", 9);
  const half = 0.0125 * text.length; // a generous guess at half the label's width
  const fits = Math.max(start, 1 - end) > 2 * half;
  const middle = Math.min(Math.max((start + end) / 2, half), 1 - half);
  const within = [block("ground", middle - half, middle + half), label(middle, "middle", 0)];
  return html`<svg class="note ${kind}">${mark}${fits ? beside : within}</svg>`;
}

export function drawBar(reading, chosen, scale) {
  const { key, name, fraction, value, notes } = reading;
  const footer = isCorrelation(key) ? ["−1", "0", "1"] : scale ? ["0%", "50%", "100%"] : [];
  if (data.metrics[key].lower) footer[0] = `${footer[0] ?? ""} ${say("bar.lower")}`;
  return html`<div class="bar ${chosen ? "chosen" : ""}">
    <p class="head"><span>${name}</span><small>${fraction}</small><b>${value}</b></p>
    ${drawTrack(reading)}${notes.map((note) => drawNote(note, key))}
    <p class="scale">${footer.map((label) => html`<span>${label}</span>`)}</p></div>`;
}

// A host that frames this page can listen for its height.
new ResizeObserver(() => {
  parent.postMessage({ cmwidgetHeight: Math.ceil(document.body.offsetHeight) + 1 }, "*");
}).observe(document.body);
