// The links to a table's finished matches. Each is given as the props of a Button.

import { Button, IconButton } from "../kit/button.tsx";
import { download } from "../kit/download.ts";
import { openSheet } from "../kit/sheet.tsx";
import { address, SERVERLESS } from "../kit/site.ts";
import { toast } from "../kit/toast.tsx";
import { say, tell } from "../kit/words.ts";
import { ask } from "../net/ask.ts";
import type { Table } from "../net/table.ts";

/** It opens in a new tab, so that the player stays at the table. */
export const storyLink = (code: string, match: number) => ({
  href: address(`replay/?table=${code}&match=${match}`),
  target: "_blank",
});

/** @param match "" is the latest. */
export function recordLink(code: string, match: number | string) {
  const path = `t/${code}/record${match && `?match=${match}`}`;
  // With no server, no address has the record.
  async function save(event: Event) {
    event.preventDefault();
    const record = await ask(path);
    if (record.why) return toast(tell(record.why));
    download([JSON.stringify(record)], `kemps-${code}${Number(match) > 1 ? `-${match}` : ""}.json`);
  }
  return SERVERLESS ? { href: "", onClick: save } : { href: address(path), download: "" };
}

const Records = ({ table: { code, view } }: { table: Table }) => (
  <ul class="stack records">
    {[...view.value.records].reverse().map((match) => (
      <li key={match} class="row">
        <Button look="small" icon="play" {...storyLink(code, match)}>
          {say("ending.story", { match })}
        </Button>
        <IconButton icon="download" label={say("ending.record", { match })} {...recordLink(code, match)} />
      </li>
    ))}
  </ul>
);

export const showRecords = (table: Table) =>
  openSheet(say("menu.records"), () => <Records table={table} />, { lasting: true });
