// The one entry, for a page and a notebook alike.
import { KINDS } from "./catalogue.js";

const BASE_FONT = 14;
const THREE_COLUMNS = 1300; // pixels, at the base font

// Draws a widget in `element`, which then gets a "cmw-change" event, with the new state as its
// detail, after everything that the learner does. `update` shows a state that came from elsewhere.
export function mount(element, spec, state) {
  const host = { element, spec, state: structuredClone(state), columns: 2 };
  host.changed = () => {
    draw();
    element.dispatchEvent(new CustomEvent("cmw-change", { detail: structuredClone(host.state) }));
  };
  Object.assign(element, { lang: spec.language }).classList.add("cmw");
  const draw = KINDS[spec.kind](host);

  function fit(always) {
    const { fontSize, paddingLeft } = getComputedStyle(element);
    const font = parseFloat(fontSize);
    const padding = parseFloat(paddingLeft);
    const width = ((element.clientWidth - 2 * padding) * BASE_FONT) / font;
    const columns = width > 0 && width < spec.grid.narrowest ? 1 : width >= THREE_COLUMNS ? 3 : 2;
    if (!always && columns === host.columns) return;
    host.columns = columns;
    element.dataset.columns = columns;
    draw();
  }
  const watcher = new ResizeObserver(() => requestAnimationFrame(() => fit()));
  watcher.observe(element);
  fit(true);
  return {
    host,
    fit,
    update(fresh) {
      Object.assign(host.state, structuredClone(fresh));
      draw();
    },
    remove: () => watcher.disconnect(),
  };
}
