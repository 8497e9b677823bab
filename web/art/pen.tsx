// The strokes that all the art is drawn with. A page shows them as SVG, and `cutout.ts` traces them on a canvas.

import type { ComponentChildren, SVGAttributes, VNode } from "preact";

export const INK = "#2b1b3a";
export const CREAM = "#fff8ea";
export const GOLD = "#ffc93c";

/** A path, an ellipse or a rect. */
export type Stroke = VNode;
export type Bounds = [x: number, y: number, width: number, height: number];

export const shape = (d: string, fill: string, outline = 2, colour = INK): Stroke => (
  <path d={d} fill={fill} stroke={colour} stroke-width={outline} />
);

export const line = (d: string, width = 2.4, colour = INK) => shape(d, "none", width, colour);

export const oval = (cx: number, cy: number, rx: number, ry: number, fill: string, outline = 0): Stroke => (
  <ellipse cx={cx} cy={cy} rx={rx} ry={ry} fill={fill} stroke={INK} stroke-width={outline} />
);

export const slab = (
  [x, y, width, height]: Bounds,
  rx: number,
  fill: string,
  colour = INK,
  outline = 0,
): Stroke => (
  <rect
    x={x}
    y={y}
    width={width}
    height={height}
    rx={rx}
    fill={fill}
    stroke={colour}
    stroke-width={outline}
  />
);

/** @param draw Gets -1 for the left, and 1 for the right. */
export const bothSides = (draw: (side: number) => Stroke[]) => [-1, 1].flatMap(draw);

export const group = (transform: string, strokes: ComponentChildren) => (
  <g transform={transform}>{strokes}</g>
);

export const Picture = (props: SVGAttributes<SVGSVGElement>) => <svg aria-hidden="true" {...props} />;
