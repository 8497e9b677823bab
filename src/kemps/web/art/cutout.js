/** One piece of a puppet as pixels, which cost far less to move than its strokes do. */
export class Cutout {
  canvas = document.createElement("canvas");
  /** @type {import("./puppet.js").Bounds} */
  bounds = [0, 0, 0, 0];

  /** @param {() => void} wiped Called if the browser has had to drop the pixels. */
  constructor(wiped) {
    this.canvas.addEventListener("contextrestored", wiped);
  }

  /**
   * @param {import("./puppet.js").Piece} piece
   * @param {number} scale Pixels for each of the puppet's units.
   */
  cut({ bounds: [x, y, width, height], strokes }, scale) {
    const { canvas } = this;
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    this.bounds = [x, y, canvas.width / scale, canvas.height / scale];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    pen.lineCap = pen.lineJoin = "round";
    for (const stroke of strokes) trace(stroke, pen);
  }
}

/** @param {SVGElement} stroke A path, an ellipse or a rect. @param {CanvasRenderingContext2D} pen */
export function trace(stroke, pen) {
  /** @param {string} name */
  const text = (name) => stroke.getAttribute(name) ?? "";
  /** @param {...string} names */
  const numbers = (...names) => names.map((name) => Number(text(name)));
  const [x, y, width, height, cx, cy, rx, ry] = numbers("x", "y", "width", "height", "cx", "cy", "rx", "ry");
  const path = new Path2D(text("d"));
  if (stroke.tagName === "ellipse") path.ellipse(cx, cy, rx, ry, 0, 0, 2 * Math.PI);
  if (stroke.tagName === "rect") roundedRect(path, x, y, width, height, rx);
  if (text("fill") !== "none") {
    pen.fillStyle = text("fill");
    pen.fill(path);
  }
  if (Number(text("stroke-width"))) {
    [pen.strokeStyle, pen.lineWidth] = [text("stroke"), Number(text("stroke-width"))];
    pen.stroke(path);
  }
}

/**
 * Safari has `roundRect` only from version 16.
 * @type {(path: Path2D, x: number, y: number, width: number, height: number, radius: number) => void}
 */
export function roundedRect(path, x, y, width, height, radius) {
  const [right, bottom] = [x + width, y + height];
  path.moveTo(x + radius, y);
  path.arcTo(right, y, right, bottom, radius);
  path.arcTo(right, bottom, x, bottom, radius);
  path.arcTo(x, bottom, x, y, radius);
  path.arcTo(x, y, right, y, radius);
  path.closePath();
}
