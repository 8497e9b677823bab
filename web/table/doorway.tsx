// A table as someone sees it who is about to sit down.

import type { ComponentChildren } from "preact";
import { CAST } from "../art/cast.ts";
import { Portrait } from "../art/portrait.tsx";
import { CharacterPicker, ownCharacter } from "../game/character.tsx";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Name, Naming } from "../kit/name.tsx";
import { Screen } from "../kit/page.tsx";
import { openSheet } from "../kit/sheet.tsx";
import { say } from "../kit/words.ts";
import type { Sitter } from "../protocol/table.d.ts";

const [FEWEST_CHAIRS, MOST_CHAIRS] = [3, 5];

function FarSide({ seated }: { seated: Sitter[] }) {
  const shown = seated.length > MOST_CHAIRS ? seated.slice(0, MOST_CHAIRS - 1) : seated;
  const more = seated.length - shown.length;
  const chairs = shown.map(({ name, character }, at) => (
    <li key={name}>
      <Portrait character={character} team={at} />
      <b>
        <Name>{name}</Name>
      </b>
    </li>
  ));
  if (more) chairs.push(<li class="free">+{more}</li>);
  while (chairs.length < FEWEST_CHAIRS) chairs.push(<li class="free" aria-hidden="true" />);
  // The first is the host, who sits in the middle.
  const [left, right] = [1, 0].map((side) => chairs.filter((_, at) => at % 2 === side));
  return (
    <ul class="far-side" aria-label={say("people.seated")} aria-hidden={seated.length === 0}>
      {left.reverse()}
      {right}
    </ul>
  );
}

/** Shows the character that the table will give: this player's own, or else the first that is free. */
export function OwnChair({ seated }: { seated: Sitter[] }) {
  const taken = seated.map(({ character }) => character);
  const own = [ownCharacter.value ?? 0, ...CAST.keys()].find((character) => !taken.includes(character)) ?? 0;
  const choose = () =>
    openSheet(say("lobby.choose_character"), (close) => (
      <CharacterPicker
        value={own}
        taken={taken}
        onChoose={(character) => {
          ownCharacter.value = character;
          close();
        }}
      />
    ));
  return (
    <Button
      look="bare own-chair"
      aria-label={say("lobby.change_character")}
      aria-description={say(`character.${own}`)}
      onClick={choose}
    >
      <Portrait character={own} team={0} />
      <Icon name="shuffle" />
    </Button>
  );
}

type Props = {
  title: string;
  /** The names in its title. */
  names: string[];
  seated?: Sitter[];
  /** What stands under the table. */
  beside: ComponentChildren;
  /** What lies on the felt. */
  children: ComponentChildren;
};

export const Doorway = ({ title, names, seated = [], beside, children }: Props) => (
  <Screen class="doorway">
    <div>
      <p class="doorway-logo">{say("app.name")}</p>
      <h1>
        <Naming names={names}>{title}</Naming>
      </h1>
      <FarSide seated={seated} />
      <div class="doorway-felt">{children}</div>
    </div>
    <div class="doorway-more">{beside}</div>
  </Screen>
);
