// Everything that a part may draw from: the twin of _picture/scene.py and of Wording.

export const fill = (text, facts) => text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);

// A part is drawn, perhaps at several widths, and described, all from one working out.
export const oncePerScene = (work) => (scene) => {
  if (!scene.known.has(work)) scene.known.set(work, work(scene));
  return scene.known.get(work);
};

export function makeScene(spec, cells, state = {}) {
  const say = (key, facts) => (facts ? fill(spec.phrases[key], facts) : spec.phrases[key]);
  const given = state.names ?? spec.names;
  const names = {
    positive: given[0] ?? say("matrix.positive"),
    negative: given[1] ?? say("matrix.negative"),
  };
  for (const key of ["called_positive", "called_negative"]) names[key] = say(`matrix.${key}`, names);
  return { spec, say, cells, names, known: new Map(), highlight: state.highlight, pinned: state.pinned };
}
