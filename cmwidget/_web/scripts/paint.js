// Painting a sheet as SVG. Nodes are kept from one frame to the next: laying out new ones is slow.
import { setAttributes } from "./dom.js";

const TAGS = { box: "rect", line: "polyline", dots: "path", text: "text" };
const listed = new WeakMap();

function listPoints(points) {
  if (!listed.has(points))
    listed.set(points, points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" "));
  return listed.get(points);
}

const ATTRIBUTES = {
  box: ({ x, y, width, height, colour }) => ({ x, y, width, height, fill: colour }),
  line: ({ points, colour, width, dashes }) => ({
    points: listPoints(points),
    stroke: colour,
    "stroke-width": width,
    "stroke-dasharray": dashes.join(" "),
    "stroke-linecap": dashes.length ? "butt" : "square",
  }),
  dots: ({ points, radius: r, colour, edge }, grid) => ({
    d: points.map(([x, y]) => `M${x} ${y}m${-r} 0a${r} ${r} 0 1 0 0-.01z`).join(""),
    fill: colour,
    stroke: edge,
    "stroke-width": r * grid.dotEdge,
  }),
  text: ({ x, y, size, colour, bold, align, turned }) => ({
    x,
    y,
    fill: colour,
    "font-size": size,
    "font-weight": bold ? 700 : 400,
    "text-anchor": ["start", "middle", "end"][2 * align],
    transform: turned ? `rotate(-90 ${x} ${y})` : "",
  }),
};

function keepChildren(parent, tags) {
  let node = parent.firstChild;
  const nodes = tags.map((tag) => {
    const kept = node?.tagName === tag ? node : document.createElementNS(parent.namespaceURI, tag);
    if (!node) parent.append(kept);
    else if (node !== kept) node.replaceWith(kept);
    node = kept.nextSibling;
    return kept;
  });
  while (parent.children.length > tags.length) parent.lastChild.remove();
  return nodes;
}

export function paint({ grid }, svg, { tiles, width, height }) {
  setAttributes(svg, { viewBox: `0 0 ${width} ${height}` });
  const layers = tiles.flatMap(({ x, y, picture }) =>
    [picture.still, picture.moving].map((marks) => ({ x, y, marks })),
  );
  for (const [i, group] of keepChildren(
    svg,
    layers.map(() => "g"),
  ).entries()) {
    const { x, y, marks } = layers[i];
    setAttributes(group, { transform: `translate(${x} ${y})` });
    for (const [j, node] of keepChildren(
      group,
      marks.map(({ kind }) => TAGS[kind]),
    ).entries()) {
      const mark = marks[j];
      setAttributes(node, ATTRIBUTES[mark.kind](mark, grid));
      if (node.said !== mark.text) Object.assign(node, { textContent: mark.text, said: mark.text });
    }
  }
}
