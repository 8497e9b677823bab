// "What do you call it?" The answer sets the calls, the deck and the scoring.

import { familyRules, keepRules, likelyName, NAMES, ownRules, takeUp } from "../../game/family.ts";
import { preset } from "../../game/rules.ts";
import { RulesForm } from "../../game/rules-form.tsx";
import { Button } from "../../kit/button.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { remembered } from "../../kit/storage.ts";
import { language, say } from "../../kit/words.ts";

export const wasAsked = remembered("asked_name", false);

export const nameOf = (name: string) => (name === "classic" ? say("app.name") : say(`preset.${name}`));

/** A preset that is not a name for the game, such as Letters, counts as Kemps. */
export const chosenName = () => NAMES.find((name) => name === familyRules().preset) ?? "classic";

export const editOwnRules = () =>
  openSheet(say("home.own_rules"), () => (
    <RulesForm rules={ownRules.value} onChange={keepRules} characters unfolded />
  ));

function NameButton({ name, close }: { name: string; close: () => void }) {
  const { kemps_call, cut_call, deck_size } = preset(name);
  function choose() {
    takeUp(name);
    close();
  }
  return (
    <Button look="bare" aria-pressed={name === chosenName()} onClick={choose}>
      <b translate={false}>{nameOf(name)}</b> <span translate={false}>{`${kemps_call} ${cut_call}`}</span>{" "}
      <span>{say("home.cards", { count: deck_size })}</span>
    </Button>
  );
}

export function askForName() {
  wasAsked.value = true;
  const likely = likelyName(language);
  openSheet(say("home.ask_name"), (close) => (
    <>
      <p class="note">{say("home.ask_name.about")}</p>
      <div class="picks game-names">
        {[likely, ...NAMES.filter((name) => name !== likely)].map((name) => (
          <NameButton key={name} name={name} close={close} />
        ))}
      </div>
      <Button onClick={editOwnRules}>{say("home.own_rules")}</Button>
    </>
  ));
}

/** Suggests the name that is usual in the player's language, if they still have the default. */
export function question() {
  const likely = likelyName(language);
  return likely === chosenName() || chosenName() !== "classic"
    ? say("home.ask_name")
    : say("home.guess_name", { name: nameOf(likely) });
}
