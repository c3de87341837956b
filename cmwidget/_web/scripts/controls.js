// A slider with its number box: the twin of _widgets/controls.py.
import { html } from "./dom.js";

const SIDEWAYS = 6; // pixels that a finger must move along a slider to show that it is no scroll

export const controlRow = ([name, { symbol, label }]) => html`<div class="cmw-control cmw-${name}">
  <span aria-hidden="true"><b>${symbol}</b> ${label}</span><input type="range" aria-label="${`${symbol ?? ""} ${label}`.trim()}" autocomplete="off">
  <input type="text" aria-label="${label}" autocomplete="off"></div>`;

export function nearest(stops, value) {
  const after = stops.findIndex((stop) => stop >= value);
  if (after < 0) return stops.length - 1;
  return value - stops[after - 1] < stops[after] - value ? after - 1 : after;
}

export function bindControl(row, dragged, typed) {
  const [slider, box] = row.querySelectorAll("input");
  let [touch, shown] = [null, null]; // a browser moves the handle as soon as a finger lands
  const settle = () => {
    const wanted = touch?.wanted;
    touch = null;
    if (wanted !== undefined) dragged(wanted);
  };
  slider.onpointerdown = ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === "touch" ? { x, y } : null;
  };
  slider.onpointermove = ({ clientX, clientY }) => {
    if (
      touch &&
      !touch.scrolls &&
      Math.abs(clientX - touch.x) > Math.max(SIDEWAYS, Math.abs(clientY - touch.y))
    )
      settle();
  };
  slider.onpointerup = settle;
  slider.onpointercancel = () => {
    touch = { scrolls: true };
  };
  slider.addEventListener("touchend", () => {
    touch = null;
  });
  slider.oninput = () => {
    if (!touch) return dragged(Number(slider.value));
    touch.wanted = Number(slider.value);
    slider.value = shown;
  };
  box.onchange = () => typed(box.value);
  return ({ position, last, text }) => {
    shown = position;
    if (slider.max !== String(last)) Object.assign(slider, { max: last, disabled: !last });
    Object.assign(slider, { value: position }).setAttribute("aria-valuetext", text);
    box.value = text;
    box.style.minWidth = `${String(last).length * 1.3 + 1}ch`;
  };
}
