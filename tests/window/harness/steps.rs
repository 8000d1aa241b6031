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

    /// Picks up a banner on the map. Realms count from zero, and banners from one.
    #[track_caller]
    pub fn click_banner(&self, realm: u8, number: u8) {
        self.click_css(&format!("[data-banner='{realm}-{number}']"));
    }
}
