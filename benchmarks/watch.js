// Notes when each new picture or number is in a JupyterLab page, for benchmarks/lab.py.
// A picture is there once it has loaded, which is also when ipympl draws it on its canvas; text,
// once it has changed. A dot added then is painted in the same frame, and the browser reports when
// that frame was presented.
(() => {
  Object.assign(window, { shown: [], worded: [], presented: [], lastInput: 0, messages: 0 });
  window.note = (times) => {
    times.push(performance.now());
    if (!window.stepping || times.length > 1) return;
    const dot = '<p elementtiming="dot" style="position:fixed;inset:0 auto;z-index:99">.</p>';
    document.body.insertAdjacentHTML("beforeend", dot);
  };
  new PerformanceObserver((dots) => {
    presented.push(...dots.getEntries().map((dot) => dot.renderTime));
  }).observe({ type: "element" });

  // A panel's image has hidden copies, for narrow windows.
  const isPicture = (node) => node.matches?.(".jp-OutputArea img:not(.cmw-picture > img ~ img)");
  document.addEventListener("load", ({ target }) => isPicture(target) && note(shown), true);
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    note(shown);
  };
  const watchText = (root, selector, times) =>
    new MutationObserver((changes) => {
      const changed = changes.map(({ target }) => (target.closest ? target : target.parentElement));
      if (changed.some((node) => node?.closest(selector))) note(times);
    }).observe(root, { childList: true, characterData: true, subtree: true });
  const notebook = document.querySelector(".jp-Notebook");
  watchText(notebook, ".floor", shown);
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node.matches?.(".floor"))) note(shown);
  }).observe(notebook, { childList: true, subtree: true });
  watchText(notebook, ".cmw-text", worded);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    watchText(root, ".cmw-picture svg", shown);
    return root;
  };

  for (const kind of ["keydown", "mousemove"]) {
    document.addEventListener(kind, ({ timeStamp }) => Object.assign(window, { lastInput: timeStamp }), true);
  }
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  kernel.anyMessage.connect(() => window.messages++);

  // Waiting happens in the page, so that no polling from outside competes with a step.
  window.settle = async (quiet) => {
    const since = () => performance.now() - Math.max(lastInput, ...shown, ...worded);
    const start = performance.now();
    while (!shown.length || since() < quiet || (window.stepping && !presented.length)) {
      if (performance.now() - start > 60000) throw new Error("Nothing new was shown.");
      await new Promise((wake) => setTimeout(wake, quiet / 2));
    }
    return [shown, worded, presented].map((times) => times.splice(0).map((time) => time - lastInput));
  };

  // A distant server: each message from the kernel is held back, in order.
  window.delayMessages = (ms) => {
    const socket = kernel._ws;
    window.receive ??= socket.onmessage;
    socket.onmessage = ms ? (event) => setTimeout(receive, ms, event) : receive;
  };
})();
