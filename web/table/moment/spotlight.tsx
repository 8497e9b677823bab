import type { Box } from "../scene/boxes.ts";
import { placeOf, useScene } from "../scene/scene.ts";

/** The room goes dark, but for these seats. A tap anywhere on it moves on. */
export function Spotlight({ seats, next }: { seats: number[]; next: () => void }) {
  const scene = useScene();
  const lit = seats.map((seat) => placeOf(scene, seat) as Box);
  const cone = ({ x, y, w, h }: Box) =>
    `M${x + w * 0.42} ${y - 1.6 * h}h${w * 0.16}L${x + w * 1.2} ${y + h}H${x - w * 0.2}z`;
  return (
    <svg class="spotlight" aria-hidden="true" onClick={next}>
      <radialGradient id="pool">
        <stop offset="0.68" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      <linearGradient id="beam" x2="0" y2="1">
        <stop stop-color="#ffe9a8" stop-opacity="0" />
        <stop offset="0.5" stop-color="#ffe9a8" stop-opacity="0.3" />
        <stop offset="1" stop-color="#ffe9a8" stop-opacity="0" />
      </linearGradient>
      <mask id="pools">
        <rect width="100%" height="100%" fill="#fff" />
        {lit.map(({ x, y, w, h }) => (
          <ellipse cx={x + w / 2} cy={y + h / 2} rx={w * 0.88} ry={h * 0.84} fill="url(#pool)" />
        ))}
      </mask>
      {lit.length > 0 && <rect width="100%" height="100%" mask="url(#pools)" />}
      {lit.map((at, i) => (
        <path key={seats[i]} d={cone(at)} fill="url(#beam)" />
      ))}
    </svg>
  );
}
