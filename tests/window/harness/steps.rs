//! What a player does in many tests.

use serde_json::json;

use super::App;

impl App {
    #[track_caller]
    pub fn join(&self, invitation: &str, name: &str) {
        self.click("Join a campaign");
        self.fill("Invitation", invitation);
        self.fill("Your name", name);
        self.click("Ask to join");
    }

    /// The invitation that the lobby shows.
    #[track_caller]
    pub fn invitation(&self) -> String {
        self.wait("return control('Invitation')?.value", json!([])).as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn seal(&self) {
        self.click("Review and seal");
        self.click("Seal");
        self.no_longer_sees("A seal is final");
    }

    /// Waits for the round with this title, such as "Spring, year 1: Orders", and skips any reveal or income before it.
    #[track_caller]
    pub fn reach(&self, title: &str) {
        self.wait("return document.querySelector('.top .title p')?.textContent == arguments[0]", json!([title]));
        let arrived = "return !!document.querySelector('.board > [aria-label=Panel]:not(:has(.harvest, .spinner))')";
        self.until("the end of the reveal", || {
            if self.script(arrived, json!([])) == true {
                return Ok(());
            }
            let spot = self.truthy(
                "return steady(() => all('.board').length && ['Skip', 'Roll all remaining', 'Continue'].map(control).find(Boolean))",
                &json!([]),
            )?;
            self.pointer(&[spot]);
            Err("still showing".into())
        });
    }

    /// Steps through the reveal as far as the step with this title.
    #[track_caller]
    pub fn watch_until(&self, title: &str) {
        let step = || self.text(".reveal header") + &self.attributes(".pips", "aria-label").concat();
        self.find(".reveal footer");
        while self.text(".reveal h2") != title {
            let before = step();
            self.click("Next");
            self.until("the next step", || if step() == before { Err(before.clone()) } else { Ok(()) });
        }
    }

    /// WebDriver shuts out the page's own file dialog, so the file is handed to the field that it would fill.
    pub fn hand_over(&self, field: &str, name: &str, bytes: &[u8]) {
        let body = "const picked = new DataTransfer(), field = document.querySelector(arguments[0]);
            picked.items.add(new File([new Uint8Array(arguments[2])], arguments[1]));
            field.files = picked.files;
            field.dispatchEvent(new Event('change', { bubbles: true }));";
        self.script(body, json!([field, name, bytes]));
    }

    /// Picks up a banner on the map. Realms count from zero, and banners from one.
    #[track_caller]
    pub fn click_banner(&self, realm: u8, number: u8) {
        self.click_css(&format!("[data-banner='{realm}-{number}']"));
    }
}
