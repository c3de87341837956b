// Runs in the page that frames ours: fits each frame to its content, and turns pages for a clicker.
if (!window.cmwidgetListening) {
  window.cmwidgetListening = true;
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe.cmwidget")].find((f) => f.contentWindow === source);
    if (!frame) return;
    if (Number.isFinite(data?.cmwidgetHeight)) frame.style.height = `${data.cmwidgetHeight}px`;
    if (!data?.cmwidgetKey) return;
    const forwards = data.cmwidgetKey === "PageDown";
    frame.blur();
    focus();
    if (window.Reveal?.next) window.Reveal[forwards ? "next" : "prev"]();
    else scrollBy(0, (forwards ? 0.9 : -0.9) * innerHeight);
  });
}
// A frame may have loaded, and spoken, before anything listened.
for (const frame of document.querySelectorAll("iframe.cmwidget")) {
  frame.contentWindow?.postMessage("cmwidgetHeight?", "*");
}
