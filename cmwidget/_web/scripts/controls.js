// A slider with its number box: the twin of _widgets/controls.py.
import { html } from "./dom.js";
import { grouped } from "./rounding.js";

const SIDEWAYS = 6; // pixels that a finger must move along a slider to show that it is no scroll

export const goesSideways = (down, now) =>
  Math.abs(now.clientX - down.clientX) > Math.max(SIDEWAYS, Math.abs(now.clientY - down.clientY));

export const controlRow = ([name, { symbol, label }]) => html`<div class="cmw-control cmw-${name}">
  <span aria-hidden="true"><b>${symbol}</b> ${label}</span><input type="range" aria-label="${`${symbol ?? ""} ${label}`.trim()}" autocomplete="off">
  <input type="text" aria-label="${label}" autocomplete="off"></div>`;

export function nearest(stops, value) {
  const after = stops.findIndex((stop) => stop >= value);
  if (after < 0) return stops.length - 1;
  return value - stops[after - 1] < stops[after] - value ? after - 1 : after;
}

export function bindControl(spec, row, dragged, typed) {
  const [slider, box] = row.querySelectorAll("input");
  // A browser moves the handle as soon as a finger lands. That waits here until it is no scroll.
  let touch;
  let wanted;
  let shown;
  let letters = 0;
  const settle = () => {
    const position = touch && wanted;
    touch = null;
    if (position) dragged(Number(position));
  };
  slider.onpointerdown = (down) => {
    touch = down.pointerType !== "mouse" && down;
    wanted = undefined;
  };
  slider.onpointermove = (move) => touch && goesSideways(touch, move) && settle();
  slider.onpointerup = settle;
  for (const ending of ["touchend", "touchcancel", "keydown"]) {
    slider.addEventListener(ending, () => {
      touch = null;
    });
  }
  slider.oninput = () => {
    if (!touch) return dragged(Number(slider.value));
    wanted = slider.value;
    slider.value = shown.position;
  };
  box.onchange = () => {
    const text = box.value;
    box.value = shown.text;
    typed(text);
  };
  return (setting) => {
    const { position, last, text } = setting;
    if (slider.max !== String(last)) Object.assign(slider, { max: last, disabled: !last });
    Object.assign(slider, { value: position }).setAttribute("aria-valuetext", text);
    if (text !== shown?.text) box.value = text; // or any redraw would wipe what is being typed
    // The box never narrows again, so that the track holds still.
    letters = Math.max(letters, text.length, grouped(last).length);
    row.classList.toggle("cmw-short", letters <= spec.shortNumber);
    box.style.setProperty("--letters", letters);
    shown = setting;
  };
}
