// Starts Warmoot in a browser, and gives the page, as `warmoot`, what `ui/src/host/browser.rs` asks for.
import * as core from "./core-line.js";
import * as device from "./device.js";
import * as files from "./files.js";
import * as nudges from "./nudges.js";
import { start as showPage } from "./start.js";
import * as versions from "./versions.js";

/**
 * Shown in place of the page.
 * @param {string} title
 * @param {string} text
 * @param {string} [remedy] Names a button that loads the page afresh.
 */
function stop(title, text, remedy) {
  const make = (/** @type {string} */ tag, /** @type {object} */ fields) => Object.assign(document.createElement(tag), fields);
  const main = make("main", { className: "crash empty", role: "alert" });
  main.append(make("h2", { textContent: title }), make("p", { textContent: text }));
  if (remedy) main.append(make("button", { className: "primary", textContent: remedy, onclick: () => location.reload() }));
  document.body.replaceChildren(main);
}

async function start() {
  Object.assign(globalThis, { warmoot: { ...core, ...device, ...files, ...nudges, ...versions } });
  // Not streamed, which would need the host to know this kind of file.
  const fetched = await fetch(new URL("app_bg.wasm", import.meta.url));
  const program = await WebAssembly.compile(await fetched.arrayBuffer());
  core.open(program);
  showPage(program);
  // For as long as the tab lives.
  await new Promise(() => {});
}

// A page that comes back from the browser's own cache has lost its lock.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (!isSecureContext) {
  stop("Warmoot needs https", "A browser keeps a campaign only for a page whose address starts with https://.");
} else if (!("locks" in navigator && "indexedDB" in globalThis && "WebAssembly" in globalThis)) {
  stop("This browser cannot run Warmoot", "Open this link in an up-to-date Safari, Chrome or Firefox.");
} else {
  // The newest tab takes the home, so that a link in a chat always works.
  navigator.locks.request("warmoot", { steal: true }, start).catch((error) => {
    core.close();
    if (error.name === "AbortError") {
      stop("Warmoot is open in another tab", "It runs in one at a time. All that you did here is saved.", "Use it here");
    } else {
      stop("Warmoot could not start", `Check your connection, and that this browser may store data. ${error}`, "Try again");
    }
  });
}
