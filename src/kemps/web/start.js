// Starts a page: checks the browser, fetches the page's files a few at a time, and runs its module.
// Whatever stops that is said in a sentence. This is ES5, so that any browser gets as far as saying so.

(function () {
  // A quick tunnel refuses over 200 requests in flight, and a dozen phones may open a table together.
  var AT_ONCE = 12;
  var RETRIES = 2;
  var RETRY_MS = 700;
  var STALLED_MS = 20000;

  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var files = script.src.replace(/start\.js$/, "");
  var waiting = given("needs").split(" ");
  /** @type {string[]} */
  var inFlight = [];
  var stopped = false;
  var stall = 0;

  // Or a busy browser would flash the sentence that asks for JavaScript.
  document.documentElement.style.visibility = "hidden";

  // A browser remembers that a module failed until the page is reloaded, so a retry is a reload.
  // What did arrive is in its cache.
  var retries = Number(history.state && history.state.startRetries) || 0;
  if (retries) noteRetries(0);

  /** @param {number} count Kept beside whatever the page itself keeps there. */
  function noteRetries(count) {
    var state = history.state || {};
    state.startRetries = count;
    history.replaceState(state, "");
  }

  /** @param {string} name */
  function given(name) {
    return script.getAttribute("data-" + name) || "";
  }

  /** @param {string} key In the language that `kit/words.js` would choose. @returns {string} */
  function say(key) {
    var sentences = JSON.parse(given("sentences"));
    var tags = /** @type {string[]} */ ([].slice.call(navigator.languages || [navigator.language]));
    try {
      tags = JSON.parse("[" + (localStorage.getItem("kemps.language") || "") + "]").concat(tags);
    } catch (_blocked) {}
    for (var i = 0; i < tags.length; i++) {
      var tag = String(tags[i]).slice(0, 2).toLowerCase();
      if (!sentences[tag]) continue;
      document.documentElement.lang = tag;
      return sentences[tag][key];
    }
    return sentences.en[key];
  }

  function isBlank() {
    return !document.querySelector("main > *");
  }

  function hide() {
    var notice = document.getElementById("not-loaded");
    if (notice) notice.remove();
  }

  /**
   * Styled here, since it may be a stylesheet that is missing.
   * @param {string} sentence @param {string[]} buttons
   */
  function show(sentence, buttons) {
    var notice = document.createElement("div");
    hide();
    notice.id = "not-loaded";
    notice.setAttribute("role", "alert");
    notice.style.cssText =
      "position:fixed;z-index:30;top:12px;left:12px;right:12px;max-width:420px;margin:auto;padding:18px;" +
      "visibility:visible;border-radius:16px;background:#fff8ea;color:#2b1b3a;font:17px/1.4 sans-serif;word-wrap:break-word";
    notice.appendChild(document.createElement("div")).textContent = sentence;
    buttons.forEach(function (key) {
      var button = notice.appendChild(document.createElement("button"));
      button.textContent = say(key);
      button.style.cssText =
        "margin:12px 12px 0 0;padding:12px 18px;border:1px solid;border-radius:12px;" +
        "background:#ffc93c;color:inherit;font:inherit;font-weight:700";
      button.onclick = function () {
        if (key === "start.again") location.reload();
        else hide();
      };
    });
    (document.querySelector("dialog[open]") || document.body).appendChild(notice);
  }

  /** @param {string} file */
  function fail(file) {
    var sentence = say("start.not_loaded").replace("{file}", file.replace(files, ""));
    if (!isBlank()) return show(sentence, ["start.again", "start.close"]);
    if (stopped) return;
    stopped = true;
    clearTimeout(stall);
    if (retries >= RETRIES) return show(sentence, ["start.again"]);
    setTimeout(
      function () {
        noteRetries(retries + 1);
        location.reload();
      },
      // Phones that were refused together come back apart.
      RETRY_MS * (retries + Math.random())
    );
  }

  /** @param {HTMLElement} element @param {string} file @param {() => void} loaded */
  function add(element, file, loaded) {
    element.onload = loaded;
    element.onerror = function () {
      fail(file);
    };
    document.head.appendChild(element);
  }

  /** @param {string} file */
  function fetchFile(file) {
    var link = document.createElement("link");
    if (/\.css$/.test(file)) link.rel = "stylesheet";
    else {
      // Safari has no modulepreload before 17.
      link.rel = "preload";
      link.as = "script";
      link.crossOrigin = "anonymous";
    }
    link.href = files + file;
    inFlight.push(file);
    add(link, file, function () {
      inFlight.splice(inFlight.indexOf(file), 1);
      goOn();
    });
  }

  function run() {
    var main = document.createElement("script");
    main.type = "module";
    main.crossOrigin = "anonymous";
    main.src = files + "run.js";
    document.documentElement.style.visibility = "";
    add(main, "run.js", function () {});
  }

  function goOn() {
    clearTimeout(stall);
    if (stopped) return;
    hide();
    while (waiting.length && inFlight.length < AT_ONCE) fetchFile(String(waiting.shift()));
    if (!inFlight.length) return run();
    // It may yet arrive, on a very slow connection, so the page goes on waiting.
    stall = setTimeout(function () {
      show(say("start.not_loaded").replace("{file}", inFlight[0]), ["start.again"]);
    }, STALLED_MS);
  }

  /** Each came with the oldest release that works: of Safari, of Firefox and of Chrome. */
  function isNewEnough() {
    return (
      "HTMLDialogElement" in window &&
      "Intl" in window &&
      "Segmenter" in Intl &&
      CSS.supports("height", "1dvh")
    );
  }

  // From `kit/site.js`.
  addEventListener("notloaded", function (event) {
    fail(/** @type {CustomEvent<string>} */ (event).detail);
  });
  // A file that arrived damaged, or a fault of ours.
  addEventListener("error", function (event) {
    if (isBlank() && String(event.filename).indexOf(files) === 0) fail(event.filename);
  });
  document.addEventListener("DOMContentLoaded", function () {
    document.body.removeChild(/** @type {Node} */ (document.getElementById("unstarted")));
    if (isNewEnough()) goOn();
    else show(say("start.old_browser"), []);
  });
})();
