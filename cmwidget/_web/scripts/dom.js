// Building HTML in which users' text stays text.

export const asText = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
export const trusted = (markup) => ({ markup });

// Everything put into html`…` stays text, unless it came from html`…` itself.
export function html(strings, ...values) {
  const put = (v) => (Array.isArray(v) ? v.map(put).join("") : (v?.markup ?? asText(v ?? "")));
  return trusted(strings.reduce((all, text, i) => all + put(values[i - 1]) + text));
}

export function render(element, content) {
  const { markup } = html`${content}`;
  if (element.rendered !== markup) Object.assign(element, { innerHTML: markup, rendered: markup });
}

export function setAttributes(node, attributes) {
  node.known ??= {};
  for (const [name, value] of Object.entries(attributes)) {
    if (node.known[name] !== value) node.setAttribute(name, value);
  }
  node.known = attributes;
}
