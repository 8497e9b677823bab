// The invitation, as it lies on the felt.

import { useRef } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import { copyFrom, openShareSheet } from "../../kit/share.tsx";
import { toast } from "../../kit/toast.tsx";
import { say, tell } from "../../kit/words.ts";
import { sharing } from "../../net/sharing.ts";
import { QrCode, showInvitation, useInvitation } from "../invitation.tsx";
import { Sharing } from "../sharing.tsx";

function Share({ url, code }: { url: string; code: string }) {
  const field = useRef<HTMLInputElement>(null);
  function copy({ currentTarget }: { currentTarget: HTMLElement }) {
    const copied = copyFrom(field.current);
    currentTarget.focus();
    if (copied) toast(say("share.copied"));
    else showInvitation(code);
  }
  const sends = "share" in navigator;
  return (
    <div class={url ? "pass-on" : "pass-on to-come"}>
      <input ref={field} class="unseen" readOnly value={url} tabIndex={-1} aria-hidden="true" />
      <Button look="small violet" icon="share" onClick={sends ? () => openShareSheet({ url }) : copy}>
        {say(sends ? "lobby.share" : "share.copy")}
      </Button>
    </div>
  );
}

/** For a room to read and type. */
const Address = ({ url }: { url: string }) => (
  <p class="label" translate={false}>
    {url.replace(/^https?:\/\//, "")}
  </p>
);

/** It keeps its room from the start, so that nothing moves under a thumb when the link comes. */
export function FeltInvitation({ code, onBoard }: { code: string; onBoard?: boolean }) {
  const answer = useInvitation(`t/${code}`);
  const noLink = answer && !answer.url;
  const PassOn = onBoard ? Address : Share;
  // The computer's owner needs no explanation: they get the buttons that let friends in.
  const why = noLink && (answer.why ? tell(answer.why) : sharing.value === null && say("invite.no_address"));
  return (
    <>
      <div class="felt-invitation">
        {!noLink && (
          <Button
            look={answer ? "bare" : "bare to-come"}
            aria-haspopup="dialog"
            onClick={() => showInvitation(code)}
          >
            <QrCode rows={answer?.qr ?? []} />
          </Button>
        )}
        <div class="code-card">
          <p class="label">{say("invite.code")}</p>
          <p class="table-code" translate={false}>
            {code}
          </p>
          {!noLink && <PassOn url={answer?.url ?? ""} code={code} />}
          {why && <p class="why">{why}</p>}
        </div>
      </div>
      <Sharing />
    </>
  );
}
