import { group, picture } from "./pen.js";
import { poseOf } from "./poses.js";
import { BOX, chair, changingPieces, fixedPieces, placesOf } from "./puppet.js";

/**
 * A character that does not move. It is SVG, so it prints sharp and takes a page's styles.
 * @param {number} character @param {number} team @param {string | null} [gesture]
 * @param {import("./poses.js").Pose} [pose] For one that is no gesture.
 */
export function portrait(character, team, gesture = null, pose = poseOf(gesture)) {
  const pieces = { ...fixedPieces(character), ...changingPieces(character, pose) };
  const layers = placesOf(pose).flatMap(([name, x, y, turn = 0, wide = 1, tall = 1]) => {
    const strokes =
      pieces[name]?.strokes.map((stroke) => /** @type {SVGElement} */ (stroke.cloneNode())) ?? [];
    return x === undefined
      ? strokes
      : group(`translate(${x} ${y}) rotate(${turn}) scale(${wide} ${tall})`, strokes);
  });
  const element = picture("character", BOX, chair(team), layers);
  if (gesture) element.dataset.gesture = gesture;
  return element;
}
