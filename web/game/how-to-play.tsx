import type { ComponentChildren } from "preact";
import { StillCard } from "../art/cards.tsx";
import { Lettering } from "../art/lettering.tsx";
import { Portrait } from "../art/portrait.tsx";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { openSheet } from "../kit/sheet.tsx";
import { address } from "../kit/site.ts";
import { say } from "../kit/words.ts";
import { ownRules } from "./family.ts";
import { lessonInPage, lessonLink } from "./lesson-offer.tsx";
import { callsOf, type Rules } from "./rules.ts";

const Spread = ({ cards }: { cards: string }) => (
  <div class="spread">
    {cards.split(" ").map((card) => (
      <StillCard key={card} card={card} />
    ))}
  </div>
);

const Shout = ({ colour, words }: { colour: string; words: string }) => (
  <span class={`button ${colour}`}>
    <Lettering>{words}</Lettering>
  </span>
);

const Step = ({
  name,
  rules,
  children,
}: {
  name: "swap" | "collect" | "signal" | "kemps" | "cut";
  rules: Rules;
  children: ComponentChildren;
}) => (
  <li>
    <div class="picture" aria-hidden="true">
      {children}
    </div>
    <div>
      <h3>{say(`how.${name}.title`)}</h3>
      <p>{say(`how.${name}`, callsOf(rules))}</p>
    </div>
  </li>
);

const HowToPlay = ({ rules }: { rules: Rules }) => (
  <>
    <p>{say("how.lead")}</p>
    <Button look="violet" {...(lessonInPage.value ? { onClick: lessonInPage.value } : lessonLink())}>
      {say("learn.try")}
    </Button>
    {/* In a tab of its own, because this also opens at a table, which must keep its seat. */}
    <Button href={address("rules/")} target="_blank">
      {say("tools.rules")}
    </Button>
    <ol class="how">
      <Step name="swap" rules={rules}>
        <Spread cards="KD" />
        <Icon name="shuffle" />
        <Spread cards="7D" />
      </Step>
      <Step name="collect" rules={rules}>
        <Spread cards="7S 7H 7C 7D" />
      </Step>
      <Step name="signal" rules={rules}>
        <Portrait character={2} team={0} gesture="ear" />
      </Step>
      <Step name="kemps" rules={rules}>
        <Shout colour="gold" words={rules.kemps_call} />
      </Step>
      <Step name="cut" rules={rules}>
        <Portrait character={1} team={1} gesture="wink" />
        <Shout colour="red" words={rules.cut_call} />
      </Step>
    </ol>
    {rules.name_signal && (
      <>
        <h3>{say("rules.name_signal")}</h3>
        <p>{say("how.naming")}</p>
      </>
    )}
    <h3>{say("how.tips")}</h3>
    <ul class="tips">
      {(["watch", "natural", "change", "block"] as const).map((tip) => (
        <li key={tip}>{say(`how.tip.${tip}`)}</li>
      ))}
    </ul>
  </>
);

export const showHowToPlayWith = (rules: Rules) =>
  void openSheet(say("how.title"), () => <HowToPlay rules={rules} />);

export const showHowToPlay = () => showHowToPlayWith(ownRules.value);
