import { sitter, type View } from "../../game/view.ts";
import { Name } from "../../kit/name.tsx";
import { say } from "../../kit/words.ts";
import type { Line } from "./lines.ts";

/** A bot's line, with its name. */
export const Speech = ({ view, line }: { view: View; line: Line }) => (
  <div class="speech">
    <b>
      <Name>{sitter(view, line.seat).name}</Name>
    </b>{" "}
    {say(line.key)}
  </div>
);
