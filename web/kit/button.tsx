// Buttons, and links that look like them.

import type { AnchorHTMLAttributes, ButtonHTMLAttributes, Ref } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type Does =
  | (Omit<ButtonHTMLAttributes, "class"> & { href?: undefined })
  | (Omit<AnchorHTMLAttributes, "class" | "role"> & { href: string });

type Props = Does & {
  /** Classes, such as "gold big". With "link" or "bare" it does not look like a button. */
  look?: string;
  icon?: IconName;
  /** For one that nobody means to press twice running: see `taps.ts`. */
  once?: boolean;
  element?: Ref<HTMLElement>;
};

/** With `href` it is a link. Give a `key` to each of two that take the same place and do different things. */
export function Button({ look = "", icon, once, element, children, ...rest }: Props) {
  const Tag = (rest.href === undefined ? "button" : "a") as "button";
  return (
    <Tag
      class={/\b(link|bare|icon-button)\b/.test(look) ? look : `button ${look}`.trim()}
      type={Tag === "button" ? "button" : undefined}
      data-once={once || undefined}
      ref={element as Ref<HTMLButtonElement>}
      {...(rest as ButtonHTMLAttributes<HTMLButtonElement>)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </Tag>
  );
}

export const IconButton = ({ label, look = "", ...rest }: Props & { label: string }) => (
  <Button look={`icon-button ${look}`.trim()} aria-label={label} {...rest} />
);
