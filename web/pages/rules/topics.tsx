// What the rules say, topic by topic.

import { ownRules } from "../../game/family.ts";
import { callsOf, preset } from "../../game/rules.ts";
import { type Key, say, tell } from "../../kit/words.ts";

type Under<Prefix extends string, K = Key> = K extends `${Prefix}.${infer Rest}` ? Rest : never;
type Listed = "deal" | "swap" | "calls" | "house" | "signals" | "tips";

const items = <Topic extends Listed>(topic: Topic, ...names: Under<`guide.${Topic}`>[]) =>
  names.map((name) => (
    <li key={name}>{tell({ key: `guide.${topic}.${name}`, params: callsOf(ownRules.value) })}</li>
  ));

const calls = (name: string) => Object.values(callsOf(preset(name))).join(" / ");

const WAYS = ["points", "letters"] as const;

const Scoring = () => (
  <>
    <p>{`${say("guide.score.choose")} ${say("guide.score.letter")}`}</p>
    <table>
      <thead>
        <tr>
          <td />
          {WAYS.map((way) => (
            <th key={way} scope="col">
              {say(`rules.scoring.${way}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(["kemps", "cut", "wrong", "end"] as const).map((row) => (
          <tr key={row}>
            <th scope="row">{say(`guide.score.${row}`)}</th>
            {WAYS.map((way) => (
              <td key={way}>{say(`guide.score.${row}.${way}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </>
);

const Names = () => (
  <dl>
    {(["kems", "gemsch", "cuadrado"] as const).map((name) => (
      <div key={name}>
        <dt>{say(`preset.${name}`)}</dt>{" "}
        <dd>
          {say(`guide.names.${name}`)} <i translate={false}>{calls(name)}</i>
        </dd>
      </div>
    ))}
  </dl>
);

const Questions = () => (
  <dl>
    {(["own", "race", "stock", "keep", "suits", "odd"] as const).map((one) => (
      <div key={one}>
        <dt>{say(`guide.ask.${one}`)}</dt> <dd>{say(`guide.ask.${one}.answer`)}</dd>
      </div>
    ))}
  </dl>
);

export const TOPICS = [
  { id: "deal", body: <ol>{items("deal", "teams", "deck", "signal", "first", "cards")}</ol> },
  { id: "swap", body: <ol>{items("swap", "go", "free", "sweep", "four")}</ol> },
  { id: "calls", body: <ul>{items("calls", "kemps", "cut", "first")}</ul> },
  { id: "score", body: <Scoring /> },
  { id: "names", body: <Names /> },
  {
    id: "house",
    body: (
      <ul>{items("house", "cut", "doubles", "wrong", "end", "short", "reshuffle", "decoys", "words")}</ul>
    ),
  },
  { id: "signals", body: <ul>{items("signals", "plain", "habit", "seen")}</ul> },
  { id: "tips", body: <ul>{items("tips", "partner", "watch", "block", "bluff", "change")}</ul> },
  { id: "ask", body: <Questions /> },
] as const;
