//! What the player sees if the page panics, in place of a window that has quietly stopped answering.

use gloo::utils::body;

/// Uses no Yew, whose scheduler the panic may have left locked. The link loads the page afresh.
pub fn show(cause: &str) {
    body().set_inner_html(
        "<main class='crash empty' role='alert'><h2>This window has met a fault</h2>\
         <p>Your campaigns and drafts are safe on disk.</p><a href='/'>Open it again</a><code></code></main>",
    );
    if let Ok(Some(code)) = body().query_selector("code") {
        code.set_text_content(Some(cause));
    }
}
