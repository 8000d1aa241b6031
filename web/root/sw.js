// Shows nudges, and keeps the site for use offline.
// Each build has a cache of its own, and only the one that the player chose is served.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** Other copies of the site may share the origin. */
const PREFIX = `warmoot ${scope} `;
const CHOICE = `${PREFIX}choice`;

async function chosen() {
  return (await caches.match(scope, { cacheName: CHOICE }))?.text();
}

async function choose() {
  await (await caches.open(CHOICE)).put(scope, new Response(BUILD));
  await sweep();
}

async function sweep() {
  const kept = [CHOICE, PREFIX + BUILD, PREFIX + (await chosen())];
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !kept.includes(name));
  // A newer build may be filling its cache.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(stale.map((name) => caches.delete(name)));
}

async function install() {
  // A host that is half way through an update may serve another build's front page.
  const front = await fetch(scope, { cache: "no-cache" });
  if (!(await front.clone().text()).includes(BUILD)) throw new Error("the front page is of another build");
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(scope, front);
  if (!(await chosen())) await choose();
  await worker.skipWaiting();
}

/** @param {Request} request */
async function serve(request) {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  return (await caches.match(path, { cacheName: PREFIX + (await chosen()), ignoreVary: true })) ?? fetch(request);
}

/**
 * A page says which build it runs, or that its player agrees to the newer. It is told whether a newer one waits.
 * @param {{ running: string, agrees: boolean }} said
 */
async function hear({ running, agrees }) {
  if (agrees || running === BUILD) await choose();
  return running !== BUILD && running === (await chosen());
}

/**
 * One from a second friend takes the place of the first, in silence. A browser ends the subscription of a page that shows none.
 * @param {PushMessageData | null} data
 */
async function nudge(data) {
  const { tag, text } = await Promise.resolve().then(() => data?.json()).catch(() => {}) ?? {};
  const body = String(text ?? "A campaign is waiting for you.").slice(0, 200);
  await worker.registration.showNotification("Warmoot", { body, tag: String(tag) });
}

async function show() {
  const [open] = await worker.clients.matchAll({ type: "window" });
  await (open ? open.focus() : worker.clients.openWindow(scope));
}

worker.addEventListener("push", (event) => event.waitUntil(nudge(event.data)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show());
});
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(sweep)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(serve(event.request));
});
worker.addEventListener("message", (event) => {
  event.waitUntil(hear(event.data).then((isNewerWaiting) => event.ports[0]?.postMessage(isNewerWaiting)));
});
