const MICROPHONE =
  "M10 2.5A2.5 2.5 0 0 0 7.5 5v4a2.5 2.5 0 0 0 5 0V5A2.5 2.5 0 0 0 10 2.5zM4.5 9.5a5.5 5.5 0 0 0 11 0M10 15v3";
const ICONS = {
  back: "M12 4l-6 6 6 6",
  bolt: "M11.5 2 4 11.5h5.5L8.5 18 16 8.5h-5.5z",
  bot: "M5 7h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM10 7V3M7.5 11.5v1M12.5 11.5v1",
  camera: "M2 6h11v9H2zM13 9l5-3v9l-5-3",
  cards: "M8 3h8v12H8zM5 5.5 2.5 6.5l3.5 11 3-1",
  chat: "M3 4h14v10H9l-4 3v-3H3z",
  check: "M4 11l4 4 8-10",
  close: "M5 5l10 10M15 5 5 15",
  crown: "M4 15 3 6l4 3 3-5 3 5 4-3-1 9z",
  device: "M6.5 2.5h7a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1v-13a1 1 0 0 1 1-1zM9.5 14.5h1",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  everyone: "M3 8h3l5-4v12l-5-4H3zM14 7.5q1.5 2.5 0 5M16.5 5q3 5 0 10",
  eye: "M2 10q8-10 16 0-8 10-16 0zM10 8.5a1.5 1.5 0 1 0 .01 0",
  flag: "M5 17V3M5 4h11l-3 3.5 3 3.5H5",
  globe: "M10 2.5a7.5 7.5 0 1 0 .01 0M2.5 10h15M10 2.5c-4 4-4 11 0 15 4-4 4-11 0-15",
  grid: "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h5v5h-5z",
  help: "M10 2a8 8 0 1 0 .01 0M7.6 8a2.4 2.4 0 1 1 3.6 2q-1.2 .6-1.2 1.3M10 14.3h.01",
  hang_up: "M2 11q8-7 16 0l-1.5 3-3.5-1v-2.5q-3-1-6 0V13l-3.5 1z",
  hidden: "M2 8q8 9 16 0M5 11l-2 3M10 13v3M15 11l2 3",
  home: "M3 10l7-7 7 7M5 8.5V17h10V8.5",
  huddle: "M5 9h10v8H5zM7 9V6a3 3 0 0 1 6 0v3",
  leave: "M9 3H4v14h5M8 10h9M14 7l3 3-3 3",
  menu: "M3 5h14M3 10h14M3 15h14",
  microphone: MICROPHONE,
  more: "M4 10h.01M10 10h.01M16 10h.01",
  muted: `${MICROPHONE}M3 3l14 14`,
  pause: "M7 4v12M13 4v12",
  pencil: "M4 16l1-4 8-8 3 3-8 8zM11 6l3 3",
  people: "M7.5 4a2.8 2.8 0 1 0 .01 0M2 17q0-4.5 5.5-4.5T13 17M13.5 4.5q3 2.5 0 5M15.5 13q2.5 1 2.5 4",
  play: "M6 4v12l10-6z",
  plus: "M10 4v12M4 10h12",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
  scissors: "M6.5 12 15 2M13.5 12 5 2M5 12a3 3 0 1 0 .01 0M15 12a3 3 0 1 0 .01 0",
  search: "M8.5 3a5.5 5.5 0 1 0 .01 0M13 13l4.5 4.5",
  settings: "M3 6h2M9 6h8M7 4a2 2 0 1 0 .01 0M3 14h8M15 14h2M13 12a2 2 0 1 0 .01 0",
  share: "M10 12V3M7 6l3-3 3 3M5 10v7h10v-7",
  shuffle: "M3 6h3l7 8h4M3 14h3l7-8h4M15 4l2 2-2 2M15 12l2 2-2 2",
  tally: "M5 4v12M8.5 4v12M12 4v12M15.5 4v12M2 13l16-6",
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
};

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[name]} fill="none" stroke="currentColor" stroke-width={name === "more" ? 3.6 : 2} />
  </svg>
);
