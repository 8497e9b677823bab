// A link or a result to pass on. On plain http://192.168.x.x there is no navigator.clipboard and no share sheet.

import { useRef } from "preact/hooks";
import { Button, IconButton } from "./button.tsx";
import { toast } from "./toast.tsx";
import { say } from "./words.ts";

/** Returns whether it was copied. If not, it is only selected. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null) {
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** Closing the share sheet rejects, and needs no answer. */
export const openShareSheet = (data: ShareData) => navigator.share(data).catch(() => {});

/** `label` names the field that shows the link. */
export function ShareLink({ url, label }: { url: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = () => toast(say(copyFrom(field.current) ? "share.copied" : "share.copy_by_hand"));
  const host = /^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.exec(url)?.[1];
  return (
    <>
      <div class="share">
        <input ref={field} readOnly value={url} aria-label={label} onFocus={() => field.current?.select()} />
        <Button look="small" onClick={copy}>
          {say("share.copy")}
        </Button>
        {"share" in navigator && (
          <IconButton icon="share" label={say("share.send")} onClick={() => openShareSheet({ url })} />
        )}
      </div>
      {host && <p class="note">{say("share.only_here", { host })}</p>}
    </>
  );
}
