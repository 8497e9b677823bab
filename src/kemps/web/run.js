// Loads the words, and runs the page's module. In a <script> of its own, WebKit would swallow its errors.

const { module } = /** @type {HTMLElement} */ (document.querySelector("[data-module]")).dataset;

async function run() {
  await (await import("./kit/words.js")).loadFirstWords();
  await import(`./${module}`);
}

run().catch((error) => {
  reportError(error);
  if (!document.querySelector("main > *")) dispatchEvent(new CustomEvent("notloaded", { detail: module }));
});
