//! A script between the page and the app. It notes what the page asks, and can make a campaign seem to be in a state
//! that no test can bring a real one to.

use serde::Serialize;
use serde_json::json;

use super::App;

const SCRIPT: &str = "const real = __TAURI__.core.invoke;
    window.between = { answered: [], edit: ['', ''] };
    const invoke = async (command, args) => {
        if (command != 'call') return real(command, args);
        const request = JSON.parse(args.request);
        const asked = JSON.stringify(request.In?.action ?? request);
        try {
            return (await real(command, args)).replace(...between.edit);
        } finally {
            between.answered.push(asked);
        }
    };
    Object.defineProperty(window, '__TAURI__', { value: { core: { invoke } } });";

/// What is `asked` is an action, in whichever campaign, or else a request.
pub struct Between<'a>(&'a App);

impl App {
    pub fn stand_between(&self) -> Between<'_> {
        self.script(SCRIPT, json!([]));
        Between(self)
    }
}

impl Between<'_> {
    /// Replaces this text in the JSON of the node's replies.
    pub fn edit(&self, from: &str, to: &str) {
        self.0.script("between.edit = [...arguments]", json!([from, to]));
    }

    /// How often the page has had an answer to this, or a refusal.
    pub fn count(&self, asked: &impl Serialize) -> u64 {
        let body = "return between.answered.filter(it => it == arguments[0]).length";
        self.0.script(body, json!([text(asked)])).as_u64().unwrap()
    }

    /// Waits until that is more than `before`, and the page has been drawn since.
    #[track_caller]
    pub fn await_more(&self, asked: &impl Serialize, before: u64) {
        self.0
            .until("the page's question", || if self.count(asked) > before { Ok(()) } else { Err("not asked".into()) });
        self.0.script("return nextFrame().then(nextFrame)", json!([]));
    }
}

fn text(asked: &impl Serialize) -> String {
    serde_json::to_string(asked).unwrap()
}
