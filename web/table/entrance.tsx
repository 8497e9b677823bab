// The screens for someone who is not inside a table or a party.

import type { ComponentChildren, ComponentType } from "preact";
import { showHowToPlay } from "../game/how-to-play.tsx";
import { LessonOffer } from "../game/lesson-offer.tsx";
import { Marquee } from "../game/marquee.tsx";
import { NameField, takeOwnName, useOwnName } from "../game/name-field.tsx";
import { Button } from "../kit/button.tsx";
import { type Field, Form } from "../kit/form.tsx";
import { LanguageButton } from "../kit/language.tsx";
import { Screen } from "../kit/page.tsx";
import { address, SERVERLESS } from "../kit/site.ts";
import { say, type Text, tell, text } from "../kit/words.ts";
import type { Admission } from "../net/admission.ts";
import { CodeForm } from "../net/code-form.tsx";
import { kindOf } from "../net/refusals.ts";
import type { Sitter } from "../protocol/table.d.ts";
import { Doorway, OwnChair } from "./doorway.tsx";

/** Shown under the game's name. */
export const NarrowScreen = ({ children }: { children: ComponentChildren }) => (
  <Screen class="page narrow">
    <Marquee />
    {children}
  </Screen>
);

/** Its children are the buttons for what to do next. */
export const Notice = ({
  why,
  about,
  children,
}: {
  why: Text;
  about?: string;
  children?: ComponentChildren;
}) => (
  <NarrowScreen>
    <section class="panel stack">
      <p class="lead centred" role="alert">
        {tell(why)}
      </p>
      {about && <p class="note centred">{about}</p>}
      {kindOf(why) === "no_such_place" && !SERVERLESS && <CodeForm />}
      {children}
    </section>
    <Button href={address("")}>{say("menu.home")}</Button>
  </NarrowScreen>
);

type Named = { name: Field; join: (name: string) => void };

/** `chair` stands beside the name. */
export function NameForm({ name, join, chair }: Named & { chair?: ComponentChildren }) {
  function submit() {
    const who = takeOwnName(name);
    if (who) join(who);
  }
  return (
    <Form onSubmit={submit}>
      <div class={chair ? "introduction" : undefined}>
        {chair}
        <NameField field={name} />
      </div>
      <Button look="gold big" type="submit">
        {say("join.join")}
      </Button>
    </Form>
  );
}

type DoorProps = Named & {
  title: string;
  /** The names in its title. */
  names: string[];
  problem?: Text;
  seated?: Sitter[];
  /** Other ways in. */
  children?: ComponentChildren;
};

export const JoinDoorway = ({ name, join, problem, children, ...doorway }: DoorProps) => (
  <Doorway
    {...doorway}
    beside={
      <>
        {children}
        <LessonOffer />
        <Button look="link" onClick={showHowToPlay}>
          {say("how.title")}
        </Button>
        <LanguageButton />
      </>
    }
  >
    {problem && (
      <p class="problem" role="alert">
        {tell(problem)}
      </p>
    )}
    <NameForm name={name} join={join} chair={<OwnChair seated={doorway.seated ?? []} />} />
  </Doorway>
);

export type JoinProps = { admission: Admission; typed?: string; problem?: Text };

function JoinTable({ admission, typed, problem }: JoinProps) {
  const name = useOwnName(typed);
  function watch() {
    const who = name.text.value.trim() && takeOwnName(name);
    if (who !== null) admission.watch(who);
  }
  return (
    <JoinDoorway
      title={say("join.title", { code: admission.code })}
      names={[admission.code]}
      seated={admission.seated.value}
      name={name}
      join={admission.join}
      problem={problem}
    >
      {!SERVERLESS && (
        <div class="pair">
          <Button look="small" icon="eye" onClick={watch}>
            {say("watch.watch")}
          </Button>
          <Button look="small" onClick={admission.beTheBoard}>
            {say("watch.board")}
          </Button>
        </div>
      )}
    </JoinDoorway>
  );
}

function TurnedAway({ admission, why }: { admission: Admission; why: Text }) {
  const kind = kindOf(why);
  const about = kind === "moved" ? say("join.moved") : kind === "removed" ? say("join.removed") : undefined;
  return (
    <Notice why={why} about={about}>
      {kind === "elsewhere" && (
        <Button look="gold" onClick={admission.playHere}>
          {say("join.play_here")}
        </Button>
      )}
      {(kind === "moved" || (kind === "elsewhere" && !SERVERLESS)) && (
        <Button look={kind === "moved" ? "gold" : ""} onClick={admission.beSomeoneElse}>
          {say("join.another")}
        </Button>
      )}
      {kind === "locked" && (
        <Button look="gold" onClick={admission.tryAgain}>
          {say("join.again")}
        </Button>
      )}
    </Notice>
  );
}

type Props = {
  admission: Admission;
  Join?: ComponentType<JoinProps>;
  /** What is said of a one-time link before it is used. */
  aboutLink?: Text;
  /** Shown once inside. */
  children: ComponentChildren;
};

export function Entrance({ admission, Join = JoinTable, aboutLink = text("join.claim"), children }: Props) {
  const door = admission.door.value;
  switch (door.at) {
    case "waiting":
      return null;
    case "inside":
      return children;
    case "form":
      return <Join admission={admission} typed={door.typed} problem={door.problem} />;
    case "notice":
      return <TurnedAway key={door.why.key} admission={admission} why={door.why} />;
    case "link":
      return (
        <Notice why={aboutLink}>
          <Button look="gold" onClick={() => admission.useLink(door.claim)}>
            {say("join.claim.use")}
          </Button>
        </Notice>
      );
  }
}
