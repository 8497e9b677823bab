// The links to what one plays alone. Each fills its tile.

import type { ComponentChildren } from "preact";
import { Portrait } from "../../art/portrait.tsx";
import { Icon } from "../../kit/icon.tsx";
import { address } from "../../kit/site.ts";
import { say } from "../../kit/words.ts";

type Page = "daily" | "rivals" | "matches";
/** `names` is set if `about` has someone's name in it, which a browser must not translate. */
export type Front = { picture?: ComponentChildren; about?: string; names?: boolean };

const Door = ({ page, title, picture, about, names }: Front & { page: Page; title: string }) => (
  <div class={`door ${page}`}>
    <div class="picture" aria-hidden="true">
      {picture}
    </div>
    <a href={address(`${page}/`)} aria-describedby={`about-${page}`}>
      {title}
    </a>
    <p id={`about-${page}`} translate={!names}>
      {about}
    </p>
  </div>
);

export const Doors = ({ daily, rivals, matches }: Partial<Record<Page, Front>>) => (
  <div class="doors">
    <Door page="daily" title={say("daily.title")} {...daily} />
    <Door page="rivals" title={say("rivals.title")} {...rivals} />
    <Door page="matches" title={say("matches.title")} {...matches} />
  </div>
);

export const Peeker = () => <Portrait character={4} team={2} gesture="peek" />;

export const Pair = ({ characters }: { characters: number[] }) =>
  characters.map((character) => <Portrait key={character} character={character} team={1} gesture="fold" />);

export const NewcomersDoors = () => (
  <Doors
    daily={{ picture: <Peeker />, about: say("home.daily.about") }}
    rivals={{ picture: <Pair characters={[5, 7]} />, about: say("home.rivals.about") }}
    matches={{ picture: <Icon name="crown" />, about: say("home.matches.about") }}
  />
);
