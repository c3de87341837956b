// The exported page: alone on a screen, or in another page's frame.
import { mount } from "./mount.js";

const WIDTHS = [900, 1350]; // in two columns and in three, before any magnifying
const SMALLEST_ZOOM = 0.8; // which leaves the smallest labels over 11 pixels

function reportToHost() {
  const report = () => parent.postMessage({ cmwidgetHeight: Math.ceil(document.body.offsetHeight) + 1 }, "*");
  new ResizeObserver(report).observe(document.body);
  addEventListener("message", ({ data }) => data === "cmwidgetHeight?" && report());
  // These come from a presenter's clicker, and would move the slider that was dragged last.
  addEventListener("keydown", (event) => {
    if (!/^Page(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    parent.postMessage({ cmwidgetKey: event.key }, "*");
  });
}

// As large as fits the window, in whichever of these layouts covers more of it. Returns that one.
function fillScreen(main, view, widths) {
  const resize = ({ width, zoom }) => {
    main.style.cssText = `max-width:${width * zoom}px;--px:${zoom}px`;
    view.fit();
  };
  const room = document.documentElement.clientWidth;
  const layouts = widths.map((width) => {
    resize({ width, zoom: 1 });
    const height = main.offsetHeight;
    const zoom = Math.min(room / width, (0.98 * innerHeight) / height);
    if (room > WIDTHS[0] && zoom >= SMALLEST_ZOOM) return { width, zoom, area: width * height * zoom ** 2 };
    return { width, zoom: 1, area: 0 }; // it may have to scroll
  });
  const best = layouts.reduce((a, b) => (b.area > a.area ? b : a));
  resize(best);
  return best.width;
}

export function startPage(spec, state) {
  const main = document.querySelector("main");
  const view = mount(main, spec, state);
  if (parent !== window) return reportToHost();
  const shape = ({ highlight, pinned }) => `${!highlight} ${!pinned}`;
  let [fitted, width] = [shape(state)];
  main.addEventListener("cmw-change", ({ detail }) => {
    // An explanation or a pin needs room, but the parts should not change places for it.
    if (fitted !== shape(detail)) fillScreen(main, view, [width]);
    fitted = shape(detail);
  });
  const fill = () => {
    width = fillScreen(main, view, WIDTHS);
  };
  addEventListener("resize", fill);
  fill();
}
