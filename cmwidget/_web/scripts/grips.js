// Taking hold of the picture. A grip is a box in a part: a drag of it sets the control that it
// names to `locate(x, y)`, and a press of it explains a metric. Keys do the same.
import { setAttributes } from "./dom.js";

const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity };

function makeGrip(layer, actions) {
  const node = document.createElement(actions.isButton ? "button" : "div");
  if (actions.isButton) {
    node.onclick = () => actions.explain(node.grip.metric);
    return layer.appendChild(node);
  }
  node.onpointerdown = (down) => {
    if (down.button) return;
    // The part may redraw its axes meanwhile; the hand keeps to those that it took hold in.
    const { control, locate, left, top, sheet, hold } = node.grip;
    node.setPointerCapture(down.pointerId);
    node.onpointermove = ({ clientX, clientY }) => {
      const box = layer.getBoundingClientRect();
      const units = sheet.width / box.width;
      actions.drag(control, locate((clientX - box.x) * units - left, (clientY - box.y) * units - top), hold);
    };
  };
  node.onlostpointercapture = () => {
    node.onpointermove = null;
    actions.release();
  };
  node.onkeydown = (event) => {
    const { control, setting } = node.grip;
    if (!STEPS[event.key]) return;
    event.preventDefault();
    actions.drag(control, Math.min(Math.max(setting.position + STEPS[event.key], 0), setting.last));
  };
  return layer.appendChild(node);
}

export function placeGrips(layer, sheet, settings, actions) {
  const grips = sheet.tiles.flatMap(({ x, y, picture }) =>
    picture.grips.map((grip) => ({ ...grip, left: x, top: y, sheet })),
  );
  layer.nodes ??= {};
  for (const [id, node] of Object.entries(layer.nodes)) {
    // A dot may vanish under the hand, as precision's does at the slider's end.
    node.hidden = !node.onpointermove && !grips.some((grip) => grip.id === id);
  }
  for (const grip of grips) {
    const { id, left, top, x, y, width, height, label, control } = grip;
    layer.nodes[id] ??= makeGrip(layer, { ...actions, isButton: !control });
    const setting = settings[control];
    const box = [
      (left + x) / sheet.width,
      (top + y) / sheet.height,
      width / sheet.width,
      height / sheet.height,
    ];
    const style = ["left", "top", "width", "height"].map((side, i) => `${side}:${100 * box[i]}%`).join(";");
    const asSlider = setting && {
      role: "slider",
      tabindex: 0,
      "aria-valuenow": setting.position,
      "aria-valuemax": setting.last,
      "aria-valuetext": setting.text,
    };
    layer.nodes[id].grip = { ...grip, setting };
    setAttributes(layer.nodes[id], {
      class: `cmw-grip cmw-${grip.shape}`,
      "data-grip": id,
      "aria-label": label,
      style,
      ...asSlider,
    });
  }
}
