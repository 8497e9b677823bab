// Holds the pages' CSS to the browsers in web/package.json, by MDN's data. Biome does all other linting.

import { createRequire } from "node:module";

const { browserslist } = createRequire(import.meta.url)("./web/package.json");

// A browser that ignores these loses only polish.
const features = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.contain-intrinsic-size",
  "properties.content-visibility",
  "properties.forced-color-adjust",
  "properties.overflow-clip-margin",
  "properties.overscroll-behavior",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.zoom",
  // Each browser has its own name for the parts of a control.
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-slider-thumb",
  // Only browsers that have this mode need its rules.
  "at-rules.media.forced-colors",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features, partialImplementation: true } }],
    // What the plugin misses.
    "max-nesting-depth": 0,
    // Safari reads these only with `-webkit-` before them.
    "property-disallowed-list": [/^(backdrop-filter|hyphens|user-select)$/],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "declaration-property-value-disallowed-list": {
      content: [/["')]\s*\/\s*["']/],
      "/^grid/": [/subgrid/],
      "/^overflow/": ["clip"],
    },
  },
};
