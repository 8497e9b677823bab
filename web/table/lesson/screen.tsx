// A script's table, and the guided hand round it.

import { inHand } from "../../game/view.ts";
import { IconButton } from "../../kit/button.tsx";
import { say } from "../../kit/words.ts";
import { HandLayer } from "../hand/layer.tsx";
import { Layer } from "../scene/layer.tsx";
import { TableScene } from "../scene/table.tsx";
import { Coach } from "./coach.tsx";
import { type Lesson, TASKS } from "./lesson.ts";
import type { Script } from "./script.ts";

type Props = {
  script: Script;
  title: string;
  /** Tells lesson.css what to draw a ring around. */
  step: string;
  inert?: boolean;
};

/** Between its hands there is nothing to agree or to press. */
export function ScriptedTable({ script: { table }, title, step, inert }: Props) {
  const view = table.view.value;
  return (
    <div class="scripted" data-step={step} inert={inert}>
      <TableScene table={table} view={view}>
        {inHand(view) ? (
          <HandLayer key={view.hand} table={table} view={view} />
        ) : (
          <Layer table={table} title={title} />
        )}
      </TableScene>
    </div>
  );
}

/** `wayOut` is what its close button does. */
export function GuidedHand({
  lesson,
  wayOut,
}: {
  lesson: Lesson;
  wayOut: { href?: string; onClick: () => void };
}) {
  const [advice, title] = [lesson.advice.value, say("learn.title")];
  return (
    advice && (
      <>
        <Coach title={title} advice={advice} tasks={TASKS.length}>
          <IconButton icon="close" label={say("learn.skip")} {...wayOut} />
        </Coach>
        <ScriptedTable script={lesson} title={title} step={advice.step} />
      </>
    )
  );
}
