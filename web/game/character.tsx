// The character that this player appears as, and the choice among the twelve.

import names from "../../src/kemps/table/cast.json" with { type: "json" };
import { Portrait } from "../art/portrait.tsx";
import { Button } from "../kit/button.tsx";
import { remembered } from "../kit/storage.ts";
import { say } from "../kit/words.ts";

/** Null until they have chosen. A table then gives them the first that is free. */
export const ownCharacter = remembered<number | null>("character", null);

/** The name of someone who plays alone and has given none. */
export const characterName = () => names[ownCharacter.value ?? 0];

type Props = {
  value: number | null;
  onChoose: (character: number) => void;
  /** The characters that other players have. */
  taken?: number[];
  team?: number;
};

export const CharacterPicker = ({ value, onChoose, taken = [], team = 0 }: Props) => (
  <div class="picks">
    {names.map((name, character) => (
      <Button
        key={name}
        look="bare"
        aria-label={say(`character.${character}`)}
        aria-pressed={character === value}
        disabled={taken.includes(character)}
        onClick={() => onChoose(character)}
      >
        <Portrait character={character} team={team} mood={character === value ? "cheer" : undefined} />
      </Button>
    ))}
  </div>
);
