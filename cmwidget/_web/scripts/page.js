// The exported page: alone on a screen, or in another page's frame.
import { mount } from "./mount.js";

const WIDTHS = [900, 1350]; // in two columns and in three, before any magnifying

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

// As large as fits the window, in whichever layout covers more of it.
function fillScreen(main, view) {
  const resize = (width, zoom) => {
    main.style.cssText = `max-width:${width * zoom}px;--px:${zoom}px`;
    view.fit();
  };
  const room = document.documentElement.clientWidth;
  const [two, three] = WIDTHS.map((width) => {
    resize(width, 1);
    const zoom = Math.min(room / width, (0.98 * innerHeight) / main.offsetHeight);
    return { width, zoom, area: width * main.offsetHeight * zoom ** 2 };
  });
  const best = three.zoom >= 1 && three.area > two.area ? three : two;
  resize(best.width, Math.max(best.zoom, 1));
}

export function startPage(spec, state) {
  const main = document.querySelector("main");
  const view = mount(main, spec, state);
  if (parent !== window) return reportToHost();
  const shape = ({ highlight, pinned }) => `${!highlight} ${!pinned}`;
  let fitted = shape(state);
  main.addEventListener("cmw-change", ({ detail }) => {
    if (fitted !== shape(detail)) fillScreen(main, view);
    fitted = shape(detail);
  });
  addEventListener("resize", () => fillScreen(main, view));
  fillScreen(main, view);
}
