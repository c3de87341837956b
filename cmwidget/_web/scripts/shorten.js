// Fitting long texts and long numbers, for the parts that show users' own.
import { textWidth } from "./marks.js";

// Cut with an ellipsis where it would be wider than `limit` at size 1.
export function shorten(text, limit, bold) {
  if (textWidth(text, bold) <= limit) return text;
  let used = textWidth("…", bold);
  const kept = [...text].filter((character) => {
    used += textWidth(character, bold);
    return used <= limit;
  });
  return `${kept.join("").trimEnd()}…`;
}

// The twin of short_number. It takes text, since JSON has no infinity.
export function shortNumber(text, digits = 6) {
  if (text.length <= digits + 4) return text.replaceAll("-", "−");
  const number = Number(text);
  for (let precision = digits; ; precision++) {
    const rounded = Number(number.toPrecision(precision));
    if (rounded === number || /\d\.\d\d/.test(rounded.toExponential())) {
      return (rounded === number ? "" : "≈") + String(rounded).replaceAll("-", "−");
    }
  }
}
