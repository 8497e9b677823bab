// Lays a list out as large as its room allows.

/** In ems of the list's own text. */
export type Size = { width: number; height: number };

/** `scale` is the size of the list's text, in ems of the room's. */
type Layout<Shape> = { shape: Shape; columns: number; scale: number };

/** Between cells, as in board.css. */
const GAP = 0.3;

function heightOf(cells: Size[], columns: number) {
  let height = -GAP;
  for (let at = 0; at < cells.length; at += columns)
    height += GAP + Math.max(...cells.slice(at, at + columns).map((cell) => cell.height));
  return height;
}

/**
 * @param shapes Each way of drawing the list, with the sizes that its cells then have.
 * @param least Below this nobody could read it, so the widest cells are cut instead.
 */
export function fit<Shape>(
  room: Size,
  shapes: [Shape, Size[]][],
  least: number,
  most: number,
): Layout<Shape> {
  const layouts = shapes.flatMap(([shape, cells]) => {
    const widest = Math.max(...cells.map((cell) => cell.width));
    return cells.map((_, at) => {
      const columns = at + 1;
      const wide = room.width / (columns * (widest + GAP) - GAP);
      const tall = Math.min(most, room.height / heightOf(cells, columns));
      const scale = Math.min(tall, Math.max(least, wide));
      // Of those that are large enough, the best is the one that cuts least.
      return { shape, columns, scale, merit: scale < least ? scale - least : Math.min(tall, wide) };
    });
  });
  // Of equals, the one with most columns lies along the top, where people look.
  const { shape, columns, scale } = layouts.reduce((best, one) => (one.merit >= best.merit ? one : best));
  return { shape, columns, scale };
}
