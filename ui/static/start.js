import init from "/ui.js";

// The web view's own menu offers Back and Reload. It is only wanted over text.
addEventListener("contextmenu", (event) => {
  if (!event.target.matches("input, textarea") && getSelection().isCollapsed) event.preventDefault();
});

init({ module_or_path: "/ui_bg.wasm" });
