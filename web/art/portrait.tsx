import { useMemo } from "preact/hooks";
import { EMPTY_HANDED, MOODS, type Mood } from "./moods.ts";
import { group, Picture } from "./pen.tsx";
import { type Pose, poseOf } from "./poses.ts";
import { BOX, chair, changingPieces, fixedPieces, placesOf } from "./puppet.ts";

function layers(character: number, pose: Pose) {
  const pieces = { ...fixedPieces(character), ...changingPieces(character, pose) };
  return placesOf(pose).map(([name, x, y, turn = 0, wide = 1, tall = 1]) => {
    const strokes = pieces[name]?.strokes;
    return x === undefined
      ? strokes
      : group(`translate(${x} ${y}) rotate(${turn}) scale(${wide} ${tall})`, strokes);
  });
}

/** With a `mood`, even a null one, the character has put their cards down. */
type Props = { character: number; team: number; gesture?: string | null; mood?: Mood | null };

/** A character that does not move. It is SVG, so it prints sharp and takes a page's styles. */
export const Portrait = ({ character, team, gesture = null, mood }: Props) =>
  // A portrait has some sixty elements, and a party's page has hundreds of portraits.
  useMemo(
    () => (
      <Picture class="character" viewBox={BOX} data-gesture={gesture} data-mood={mood}>
        {chair(team)}
        {layers(character, mood === undefined ? poseOf(gesture) : mood ? MOODS[mood] : EMPTY_HANDED)}
      </Picture>
    ),
    [character, team, gesture, mood],
  );
