// A picture as a list of marks: the twin of _picture/marks.py and measure.py.

const FONT = "system-ui, sans-serif";
const ruler = new OffscreenCanvas(1, 1).getContext("2d");
const advances = [new Map(), new Map()]; // regular and bold

// At size 1.
export function textWidth(text, bold = false) {
  const known = advances[bold ? 1 : 0];
  let width = 0;
  for (const character of text) {
    if (!known.has(character)) {
      ruler.font = `${bold ? "bold" : ""} 100px ${FONT}`;
      known.set(character, ruler.measureText(character).width / 100);
    }
    width += known.get(character);
  }
  return width;
}

export const roughWidth = (type, text) =>
  [...text.normalize()].reduce((sum, c) => sum + (c.codePointAt() >= type.firstWide ? 1 : type.average), 0);
export const roughLines = (type, text, size, room) => Math.ceil((size * roughWidth(type, text)) / room);

function breakLines(text, limit, bold, withinWords) {
  const rows = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const parts = withinWords && textWidth(word, bold) > limit ? word.match(/\d{1,3},|\d{3}$|./gu) : [word];
    for (const [i, part] of parts.entries()) {
      const longer = rows.at(-1) + (i ? "" : " ") + part;
      if (rows.length && textWidth(longer, bold) <= limit) rows[rows.length - 1] = longer;
      else rows.push(part);
    }
  }
  return rows;
}

// `grips` are what the learner can take hold of, which a kernel's picture has not.
export const blank = (height = 0) => ({ height, still: [], moving: [], grips: [] });

// Two pens that add marks relative to an origin: one for the lower layer, and one for the upper.
export const pens = ({ type, colours }, picture, left = 0, top = 0) =>
  [picture.still, picture.moving].map((marks) => {
    const place = (points) => (left || top ? points.map(([x, y]) => [left + x, top + y]) : points);
    const pen = {
      box(x, y, width, height, colour) {
        if (width > 0 && height > 0)
          marks.push({ kind: "box", x: left + x, y: top + y, width, height, colour });
      },
      line(points, colour = colours.ink, width = 1, dashes = []) {
        marks.push({ kind: "line", points: place(points), colour, width, dashes });
      },
      frame(x, y, width, height, colour, stroke) {
        pen.line(
          [0, 1, 3, 2, 0].map((corner) => [x + (corner % 2) * width, y + (corner >> 1) * height]),
          colour,
          stroke,
        );
      },
      dots(points, radius, colour, edge) {
        if (points.length) marks.push({ kind: "dots", points: place(points), radius, colour, edge });
      },
      text(x, y, text, most, { colour = colours.ink, bold, align = 0, room = Infinity, turned } = {}) {
        if (!text) return;
        const size = Math.min(most, room / (textWidth(text, bold) || 1));
        const [dx, dy] = turned ? [type.drop * size, 0] : [0, type.drop * size];
        marks.push({
          kind: "text",
          x: left + x + dx,
          y: top + y + dy,
          text,
          size,
          colour,
          bold,
          align,
          turned,
        });
      },
      paragraph(x, y, text, most, [room, height], style = {}) {
        for (let size = most; ; size *= 0.95) {
          const lines = breakLines(text, room / size, style.bold, size <= type.unbroken);
          const step = size * type.leading;
          if (lines.length * step > height || lines.some((line) => size * textWidth(line, style.bold) > room))
            continue;
          for (const [i, line] of lines.entries())
            pen.text(x, y + (i - (lines.length - 1) / 2) * step, line, size, style);
          return;
        }
      },
    };
    return pen;
  });
