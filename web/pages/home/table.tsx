// Being at a table: joins its connection to the stage.

import { signal } from "@preact/signals";
import { areUsual, keepRules, ownRules } from "../../game/family.ts";
import { useOwnName } from "../../game/name-field.tsx";
import { type Command, isHost, type View } from "../../game/view.ts";
import { keepOffline } from "../../kit/offline.ts";
import { showAbovePage, showPage } from "../../kit/page.tsx";
import { openSheet } from "../../kit/sheet.tsx";
import { address, SERVERLESS } from "../../kit/site.ts";
import { recall, remember } from "../../kit/storage.ts";
import { toast } from "../../kit/toast.tsx";
import { say } from "../../kit/words.ts";
import { Admission } from "../../net/admission.ts";
import { reloadIfOutdated } from "../../net/ask.ts";
import { failure } from "../../net/local/connection.ts";
import { RuntimeFailure } from "../../net/local/failure.tsx";
import { startRuntimeAhead } from "../../net/local/runtime.ts";
import { kindOf } from "../../net/refusals.ts";
import { dropIntent, readIntent, reloadOnReturn } from "../../net/tab.ts";
import { Table } from "../../net/table.ts";
import { follow as noteInHistory, noteLeaving } from "../../saved/history/follow.ts";
import { Entrance, NameForm } from "../../table/entrance.tsx";
import { Outage } from "../../table/outage.tsx";
import { Stage } from "../../table/stage.tsx";

/** Returns what closes its connection. */
export function goToTable(code: string) {
  const replay = new URLSearchParams(location.hash.slice(1)).get("replay");
  if (replay !== null)
    return void location.replace(address(`replay/?${new URLSearchParams({ table: code, match: replay })}`));
  if (SERVERLESS) startRuntimeAhead();

  const table = new Table(code);
  const admission = new Admission("t", code, table);
  const intent = signal(readIntent(code));
  let known = false;
  let wasHosting = false;

  /** A match against bots or rivals goes through the lobby without showing it. */
  function startWanted(view: View): Command | undefined {
    const { bots: level, rival } = view.phase === "lobby" && isHost(view) ? intent.value : {};
    return rival ? { do: "challenge", rival } : level && { do: "start", level };
  }

  function endIntent() {
    intent.value = {};
    dropIntent();
  }

  /** Gives a new table its host's own rules, and remembers the rules with which they start the match. */
  function syncOwnRules(view: View) {
    const hosting = view.phase === "lobby" && isHost(view);
    const { name, rival } = intent.value;
    if (hosting && view.rejoined && name && !rival && !areUsual(ownRules.value))
      table.send({ do: "set_rules", rules: ownRules.value }, () => {});
    if (wasHosting && view.phase !== "lobby" && !view.rival) keepRules(view.rules);
    wasHosting = hosting;
  }

  function note(view: View) {
    const start = startWanted(view);
    syncOwnRules(view);
    if (start && view.rejoined) {
      // Both are sent again at each rejoin, so the player need not be told if one is lost.
      const pace = recall("pace", recall("has_played", false) ? "normal" : "relaxed");
      table.send({ do: "set_pace", pace }, () => {});
      // A link may name rivals that the table does not know. It then leads to the lobby.
      table.send(start, (_, why) => why && endIntent());
    } else if (!start && (intent.value.name || intent.value.claim)) endIntent();
    if (view.rejoined && known) reloadIfOutdated();
    known = true;
    remember("last_table", view.phase === "over" ? null : code);
    if (view.played > 0 || view.phase === "called") noteInHistory(code, view);
    if (view.played > 0) keepOffline();
  }

  function takeSeat() {
    const name = table.told.me?.name;
    if (name) return admission.join(name);
    const join = (who: string) => {
      close();
      admission.join(who);
    };
    const close = openSheet(say("watch.sit"), () => <NameForm name={useOwnName()} join={join} />, {
      lasting: true,
    });
  }

  const Inside = () => (startWanted(table.told) ? null : <Stage table={table} takeSeat={takeSeat} />);
  const Page = () =>
    failure.value ? (
      <RuntimeFailure failure={failure.value} />
    ) : (
      <Entrance admission={admission}>
        <Inside />
      </Entrance>
    );
  const Banner = () => <Outage why={table.outage.value} />;

  table.listen((message) => message.is === "view" && note(message));
  table.onLost = () => toast(say("connection.lost"));
  admission.onOut = (why) => {
    if (kindOf(why) === "left") noteLeaving(code, table.told);
    if (kindOf(why) !== "elsewhere" && recall("last_table", "") === code) remember("last_table", null);
  };
  document.title = say("join.tab", { code });
  admission.arrive(intent.value);
  reloadOnReturn(() => admission.close());
  showAbovePage(<Banner />);
  showPage(<Page />);
  return () => admission.close();
}
