// Runs the page's module for `start.js`. In a <script> of its own, WebKit would swallow its errors.

const { module } = /** @type {HTMLElement} */ (document.querySelector("[data-module]")).dataset;

import(`./${module}`).catch((error) => {
  reportError(error);
  if (!document.querySelector("main > *")) dispatchEvent(new CustomEvent("notloaded", { detail: module }));
});
