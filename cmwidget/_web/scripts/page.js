// The exported page: alone on a screen, or in another page's frame.
import { keepInAddress } from "./address.js";
import { mount } from "./mount.js";

const WIDTHS = [900, 1350]; // in two columns and in three, before any magnifying
const SMALLEST_ZOOM = 0.85; // which leaves the smallest labels over 12 pixels

function reportToHost() {
  const height = () => Math.ceil(document.body.offsetHeight) + 1;
  const report = () => parent.postMessage({ cmwidgetHeight: height() }, "*");
  // A scrollbar narrows the page, which then fits only for as long as the scrollbar stays.
  addEventListener("resize", () => {
    if (innerHeight === height()) document.documentElement.style.overflow = "hidden";
  });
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
function fillScreen(main, view, widths, scrollingZoom) {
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
    // It may have to scroll: the wider, the less.
    return { width, zoom: scrollingZoom, area: width <= room ? width : 0 };
  });
  const best = layouts.reduce((a, b) => (b.area > a.area ? b : a));
  resize(best);
  return best;
}

export function startPage(spec, state) {
  const main = document.querySelector("main");
  const isFramed = parent !== window;
  const view = mount(main, { ...spec, isFramed }, state);
  if (isFramed) return reportToHost();
  // Its questions differ in height, and its button must stay under the pointer.
  if (spec.kind === "practice") return document.body.style.setProperty("--px", "1px");
  if (view.host.panel) keepInAddress(view.host);
  // What changes the height: a panel's explanation or pin, and any step of a question.
  const shape = (now) => (spec.tools ? `${!now.highlight} ${!now.pinned}` : now);
  let fitted = shape(view.host.state);
  let layout;
  main.addEventListener("cmw-change", ({ detail }) => {
    // The parts should not change places for that.
    if (fitted !== shape(detail)) fillScreen(main, view, [layout.width], Math.min(layout.zoom, 1));
    fitted = shape(detail);
  });
  const fill = () => {
    layout = fillScreen(main, view, spec.tools ? WIDTHS : [WIDTHS[0]], 1); // a question has two columns
  };
  addEventListener("resize", fill);
  fill();
}
