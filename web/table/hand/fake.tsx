// The Fake button. A press plays any decoy, and a long one opens the drawer with all of them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Portrait } from "../../art/portrait.tsx";
import type { Gesture } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { say } from "../../kit/words.ts";
import type { Box } from "../scene/boxes.ts";
import { Cover } from "../scene/layer.tsx";
import { placed } from "../scene/layout.ts";
import { memo } from "../scene/memo.tsx";
import type { Gestures } from "./gestures.ts";
import { isMeant } from "./touch.ts";

const LONG_PRESS_MS = 400;
const DRAWER_HEIGHT = 190;

type Props = { gestures: Gestures; at: Box };

export const FakeButton = memo(({ gestures, at, live }: Props & { live: boolean }) => {
  const press = useRef({ timer: 0, long: false }).current;
  const letGo = () => clearTimeout(press.timer);
  useLayoutEffect(() => letGo, []);
  function hold() {
    letGo();
    press.long = false;
    press.timer = setTimeout(() => {
      press.long = true;
      gestures.openDrawer();
    }, LONG_PRESS_MS);
  }
  function play(click: MouseEvent) {
    if (!isMeant(click) || (press.long && click.detail > 0)) return;
    gestures.closeDrawer();
    gestures.sendDecoy();
  }
  return (
    <Button
      look="teal fake"
      style={placed(at)}
      data-hotkey="D"
      disabled={!live}
      onPointerDown={hold}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onPointerLeave={letGo}
      onClick={play}
    >
      {say("hand.fake")}
    </Button>
  );
});

/** Lies over the player's own character, for anyone who cannot hold a press. */
export const DrawerHandle = ({ gestures }: Pick<Props, "gestures">) => (
  <Cover
    label={say("hand.all_decoys")}
    aria-expanded={gestures.drawerIsOpen.value}
    onClick={gestures.drawerIsOpen.value ? gestures.closeDrawer : gestures.openDrawer}
  />
);

/** It opens over the cards, above the player's character, and leaves the others in sight. */
export const Drawer = memo(({ gestures, at, ...likeness }: Props & { character: number; team: number }) => {
  const open = gestures.drawerIsOpen.value;
  const element = useRef<HTMLDivElement>(null);
  // Fifteen portraits are slow to draw, so that is done once, and only if they are asked for.
  const wanted = useRef(false);
  wanted.current ||= open;
  useLayoutEffect(() => {
    if (!open) return;
    const opener = document.activeElement as HTMLElement | null;
    const close = ({ target }: Event) =>
      (target as Element).closest(".drawer, [aria-expanded]") || gestures.closeDrawer();
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    addEventListener("pointerdown", close);
    return () => {
      removeEventListener("pointerdown", close);
      opener?.focus({ preventScroll: true });
    };
  }, [open]);
  function play(gesture: Gesture) {
    gestures.sendDecoy(gesture);
    gestures.closeDrawer();
  }
  return (
    <div
      ref={element}
      class="drawer"
      style={{ left: `${at.x}px`, bottom: `calc(100% - ${Math.max(at.y - 6, DRAWER_HEIGHT)}px)` }}
      role="group"
      aria-label={say("hand.all_decoys")}
      hidden={!open}
    >
      {wanted.current &&
        gestures.decoys.map((gesture) => (
          <button
            key={gesture}
            type="button"
            class="thumb"
            aria-label={say(`gesture.${gesture}`)}
            title={say(`gesture.${gesture}`)}
            onClick={(click) => isMeant(click) && play(gesture)}
          >
            <Portrait {...likeness} gesture={gesture} />
          </button>
        ))}
    </div>
  );
});
