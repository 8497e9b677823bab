// The buttons that save the history to a file, merge one in, and delete it.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { appleStorage } from "../../kit/browser.ts";
import { Button } from "../../kit/button.tsx";
import { Unreadable } from "../../kit/formats.ts";
import { confirmFirst, openSheet } from "../../kit/sheet.tsx";
import { SERVERLESS } from "../../kit/site.ts";
import { remember } from "../../kit/storage.ts";
import { listed, say } from "../../kit/words.ts";
import { forgetTables } from "../../net/local/saves.ts";
import { catchUp } from "../../saved/history/catch-up.ts";
import { deleteAll, readAll } from "../../saved/history/database.ts";
import { mergeFile } from "../../saved/history/file.ts";
import { markDeleted } from "../../saved/history/marks.ts";
import { saveHistory } from "../../saved/history/saving.tsx";
import { type Contents, contents } from "./contents.ts";

const counted = (matches: number, dailies: number) => [
  ...(matches ? [say("matches.count", { count: matches })] : []),
  ...(dailies ? [say("matches.puzzles", { count: dailies })] : []),
];

async function mergeAndTell(file: File) {
  const { matches, dailies, changed, unchecked } = await mergeFile(file);
  catchUp({ stories: true });
  const said = [];
  if (matches || dailies) said.push(say("matches.merged", { what: listed(counted(matches, dailies)) }));
  else if (changed) said.push(say("matches.merged.details"));
  if (unchecked) said.push(say("matches.merged.unchecked", { count: unchecked }));
  return said.join(" ") || say("matches.merged.nothing");
}

/** For what was copied from a browser that saves no files. */
function Pasting({ add, close }: { add: (file: File) => void; close: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  function submit() {
    add(new File([field.current?.value ?? ""], ""));
    close();
  }
  return (
    <>
      <p>{say("matches.paste.about")}</p>
      <textarea ref={field} rows={4} wrap="off" aria-label={say("matches.paste.about")} />
      <Button look="gold" onClick={submit}>
        {say("matches.paste.add")}
      </Button>
    </>
  );
}

/** Returns whether nothing is left. */
async function deleteEverything() {
  // With no server, the tables are in this browser too, with their records.
  const tablesGone = !SERVERLESS || (await forgetTables());
  if (SERVERLESS && tablesGone) remember("last_table", null);
  const [matches, unfinished] = await Promise.all([readAll("matches"), readAll("unfinished")]);
  markDeleted([...matches.values(), ...[...unfinished.values()].map(({ summary }) => summary)]);
  if (!(await deleteAll())) return false;
  // The table and card back that were won, and the notes on the day's puzzle.
  for (const name of ["looks", "daily"]) remember(name, null);
  return tablesGone;
}

function askToDelete({ rows, matches, dailies }: Contents, erase: () => void) {
  const lost = counted(rows.length, Object.keys(dailies).length);
  if (matches.some(({ rival }) => rival !== null)) lost.push(say("matches.delete.rivals"));
  const about = say("matches.delete.about", { what: listed(lost) });
  confirmFirst(say("matches.delete.ask"), say("matches.delete"), erase, about);
}

export function Keeping({ kept }: { kept: Contents }) {
  const said = useSignal<{ news?: string; problem?: string }>({});
  const chooser = useRef<HTMLInputElement>(null);
  const [news, problem] = [useRef<HTMLParagraphElement>(null), useRef<HTMLParagraphElement>(null)];
  useLayoutEffect(() => {
    const line = said.value.news ? news : said.value.problem ? problem : null;
    line?.current?.scrollIntoView({ block: "nearest" });
  }, [said.value]);

  /** Waits for the lists above to be redrawn, since that moves the line that is scrolled to. */
  async function tell(lines: typeof said.value) {
    await contents.settled();
    said.value = lines;
  }

  function tellRefusal(error: unknown) {
    if (!(error instanceof Unreadable)) throw error;
    tell({ problem: `${error.message} ${say("matches.file.unchanged")}` });
  }

  function add(file: File) {
    said.value = { news: say("matches.merging") };
    mergeAndTell(file).then((sentence) => tell({ news: sentence }), tellRefusal);
  }

  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) add(file);
  }

  const erase = async () =>
    tell(
      (await deleteEverything()) ? { news: say("matches.deleted") } : { problem: say("matches.not_deleted") },
    );

  const [apple, hasAny] = [appleStorage(navigator), kept.rows.length + Object.keys(kept.dailies).length > 0];
  return (
    <section class="panel stack keeping">
      <h2>{say("matches.keeping")}</h2>
      <p class="note">{say("matches.keeping.about")}</p>
      {apple && <p class="note">{say(`matches.keeping.${apple}`)}</p>}
      {hasAny && (
        <Button key="save" look="teal" icon="download" once onClick={() => saveHistory().catch(tellRefusal)}>
          {say("matches.save")}
        </Button>
      )}
      <Button key="merge" icon="plus" onClick={() => chooser.current?.click()}>
        {say("matches.merge")}
      </Button>
      <Button
        key="paste"
        look="small"
        onClick={() => openSheet(say("matches.paste"), (close) => <Pasting add={add} close={close} />)}
      >
        {say("matches.paste")}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      <p ref={news} class="news" role="status">
        {said.value.news}
      </p>
      <p ref={problem} class="warning" role="alert">
        {said.value.problem}
      </p>
      {hasAny && (
        <Button key="delete" look="link" onClick={() => askToDelete(kept, erase)}>
          {say("matches.delete")}
        </Button>
      )}
    </section>
  );
}
