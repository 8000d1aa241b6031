// Web Push with no server: this browser makes the sender's key itself, and friends' apps send with it.

const KEPT = "warmoot sender";

/** @param {string} text In Base64url. */
const bytes = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
/** @param {ArrayBuffer} buffer */
const text = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @returns {Promise<{ public_key: string, private_key?: string }>} */
async function newSender() {
  const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, ["sign", "verify"]);
  const { d } = await crypto.subtle.exportKey("jwk", pair.privateKey);
  return { public_key: text(await crypto.subtle.exportKey("raw", pair.publicKey)), private_key: d };
}

/** @returns {Promise<string>} A `Subscription` of `crates/api`, as JSON. */
export async function subscribe() {
  if (!("PushManager" in globalThis && "Notification" in globalThis)) {
    throw new Error("this browser takes no nudges. On an iPhone, first add Warmoot to the Home Screen");
  }
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("notifications are not allowed for this page: allow them in the browser's settings");
  }
  const pushes = (await navigator.serviceWorker.getRegistration())?.pushManager;
  if (!pushes) throw new Error("this window cannot take nudges, which may be because it is a private one");
  let sender = JSON.parse(localStorage.getItem(KEPT) ?? "null");
  if (!sender) {
    sender = await newSender();
    // It would be tied to a key that is lost.
    await (await pushes.getSubscription())?.unsubscribe();
    localStorage.setItem(KEPT, JSON.stringify(sender));
  }
  const { endpoint, keys } = (await pushes.subscribe({ userVisibleOnly: true, applicationServerKey: bytes(sender.public_key) })).toJSON();
  return JSON.stringify({ endpoint, ...keys, ...sender, origin: location.origin });
}
