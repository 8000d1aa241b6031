// Files and links, on their way in and out.

/** @returns {Promise<File | null>} */
export function pick() {
  document.querySelector("body > input[type='file']")?.dispatchEvent(new Event("cancel"));
  // No filter: iOS greys out any kind of file that it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  return new Promise((resolve) => {
    const end = () => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    input.addEventListener("change", end);
    input.addEventListener("cancel", end);
    input.click();
  });
}

/**
 * @param {ShareData} data
 * @returns {Promise<"shared" | "cancelled" | "unshared">}
 */
async function share(data) {
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.(data)) return "unshared";
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // It is also refused once the tap is too long ago.
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "unshared";
  }
}

/** @param {string} url */
export const shareLink = (url) => share({ url });

/**
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export const shareFile = (name, type, bytes) => share({ files: [new File([bytes], name, { type })] });

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const PICTURE_WIDTH = 2400;

/**
 * An SVG document, as the bytes of a PNG.
 * @param {Uint8Array<ArrayBuffer>} drawing
 */
export async function paint(drawing) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const height = Math.floor((PICTURE_WIDTH * image.naturalHeight) / image.naturalWidth);
  const canvas = Object.assign(document.createElement("canvas"), { width: PICTURE_WIDTH, height });
  const draw = () => canvas.getContext("2d")?.drawImage(image, 0, 0, PICTURE_WIDTH, height);
  // Safari begins to load the drawing's own fonts only once it is drawn.
  draw();
  await new Promise((resolve) => setTimeout(resolve, 200));
  draw();
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the picture is too large");
  return picture.arrayBuffer();
}

/** @type {(File | string)[]} */
const arrivals = [];
const post = new EventTarget();
const next = (/** @type {string} */ kind) => new Promise((resolve) => post.addEventListener(kind, resolve, { once: true }));
let listSlots = 0;

/** @param {string} line What follows the `#`, or nothing. */
export function showInvitation(line) {
  const hash = line && `#${line}`;
  if (location.hash !== hash) history.replaceState(history.state, "", hash || location.pathname);
}

/** A file that was dropped on the page, or the invitation in its address. */
export async function nextArrival() {
  for (;;) {
    if (/^#(join|link)\//.test(location.hash)) {
      arrivals.push(location.href);
      showInvitation("");
    }
    if (arrivals.length) return arrivals.shift();
    await next("arrival");
  }
}

/** @param {boolean} shown */
export function showListSlot(shown) {
  listSlots += shown ? 1 : -1;
}

/** @returns {Promise<[File, number, number]>} A file that fell while there was a place for a list, and where. */
export const nextList = () => next("list").then((event) => event.detail);

addEventListener("hashchange", () => post.dispatchEvent(new Event("arrival")));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  if (listSlots && !files.some((file) => /\.warmoot(\.txt)?$/i.test(file.name))) {
    post.dispatchEvent(new CustomEvent("list", { detail: [files[0], event.clientX, event.clientY] }));
  } else {
    arrivals.push(...files);
    post.dispatchEvent(new Event("arrival"));
  }
});
