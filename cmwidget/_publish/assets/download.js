// From a page that is opened as a file, a browser shows a linked notebook instead of saving it.
const offered = document.querySelector("header a[data-copy]");
if (offered && location.protocol === "file:") {
  const address = offered.href;
  const bytes = Uint8Array.from(atob(offered.dataset.copy), (letter) => letter.charCodeAt(0));
  const copy = URL.createObjectURL(new Blob([bytes], { type: "application/x-ipynb+json" }));
  for (const link of document.querySelectorAll("a[download]")) {
    if (link.href !== address) continue;
    link.download = decodeURIComponent(address.split("/").pop());
    link.href = copy;
  }
}
