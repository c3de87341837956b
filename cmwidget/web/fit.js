// Runs in the host page: gives each of our frames the height that its content reports.
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe.cmwidget")) {
    if (frame.contentWindow === source && Number.isFinite(data?.cmwidgetHeight)) {
      frame.style.height = `${data.cmwidgetHeight}px`;
    }
  }
});
