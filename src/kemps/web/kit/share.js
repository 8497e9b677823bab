// A link or a result to pass on. On plain http://192.168.x.x there is no navigator.clipboard and no share sheet.

import { icon } from "../art/icons.js";
import { html } from "./dom.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field @returns {boolean} If not, it is only selected. */
export function copyFrom(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** Closing the share sheet rejects, and needs no answer. @param {ShareData} data */
export const openShareSheet = (data) => navigator.share(data).catch(() => {});

/**
 * @param {string} url
 * @param {string} label Names the field that shows the link.
 */
export function shareRow(url, label) {
  const field = html("input", {
    readonly: true,
    value: url,
    "aria-label": label,
    onfocus: (event) => event.target.select(),
  });
  const copy = () => toast(say(copyFrom(field) ? "share.copied" : "share.copy_by_hand"));
  const share = () => openShareSheet({ url });
  return html(
    "div",
    { class: "share" },
    field,
    html("button", { class: "button small", type: "button", onclick: copy }, say("share.copy")),
    "share" in navigator &&
      html(
        "button",
        { class: "icon-button", type: "button", "aria-label": say("share.send"), onclick: share },
        icon("share"),
      ),
  );
}
