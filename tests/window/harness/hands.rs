//! Double clicks and held keys: making real ones with the display's own mouse and keyboard, and none by accident.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use super::App;

impl App {
    /// The spot, or one just beside it. WebDriver takes two presses within two pixels for a double click.
    pub(super) fn apart_from_last_press(&self, spot: &Value) -> Value {
        let ([mut x, y], [last_x, last_y]) = ([0, 1].map(|axis| spot[axis].as_i64().unwrap()), self.last_press.get());
        if x.abs_diff(last_x) < 3 && y.abs_diff(last_y) < 3 {
            x = last_x + 3;
        }
        self.last_press.set([x, y]);
        json!([x, y])
    }

    /// Two taps within a finger's width and a moment of each other are a double tap, whose second the page drops.
    pub(super) fn after_last_tap(&self, spot: &Value) {
        let [x, y] = [0, 1].map(|axis| spot[axis].as_i64().unwrap());
        let [last_x, last_y] = self.last_press.replace([x, y]);
        if x.abs_diff(last_x).max(y.abs_diff(last_y)) < 60 {
            thread::sleep(Duration::from_millis(500));
        }
    }

    /// Double-clicks a control, with the second click held back until `meanwhile` has seen what the first one did.
    /// Gives the name of the control that the second click lands on, if any.
    #[track_caller]
    pub fn double_click(&self, name: &str, meanwhile: impl FnOnce()) -> Option<String> {
        let spot = self.wait("return steady(() => control(arguments[0]))", json!([name]));
        self.double_click_at(&spot, meanwhile)
    }

    #[track_caller]
    pub fn double_click_css(&self, css: &str, meanwhile: impl FnOnce()) {
        self.double_click_at(&self.spot(css), meanwhile);
    }

    #[track_caller]
    fn double_click_at(&self, spot: &Value, meanwhile: impl FnOnce()) -> Option<String> {
        let note =
            "window.onmouseup = ({ detail, target }) => (window.lastClick = { detail, on: target.closest('button') })";
        self.script(&format!("{note}; window.lastClick = null"), json!([]));
        // A click on the window's bare corner ends any earlier run of clicks.
        let [x, y] = [0, 1].map(|axis| spot[axis].to_string());
        self.driver.xdotool(&["mousemove", "2", "2", "click", "1", "mousemove", &x, &y, "click", "1"]).unwrap();
        meanwhile();
        self.driver.xdotool(&["click", "1", "mousemove", "2", "2"]).unwrap();
        let landed =
            self.wait("return window.lastClick?.detail == 2 && [lastClick.on && nameOf(lastClick.on)]", json!([]));
        landed[0].as_str().map(String::from)
    }

    /// As on a slow device, where the second click comes before the first has been drawn. The page's clock races, so
    /// that Yew pauses whenever it can, and no timer runs between the two.
    #[track_caller]
    pub fn click_twice_in_one_redraw(&self, name: &str) {
        let body = "if (!control(arguments[0])) return false;
            const now = Date.now;
            let ahead = 0;
            Date.now = () => now() + (ahead += 20);
            const click = async () => {
                control(arguments[0]).click();
                for (let turn = 0; turn < 50; turn++) await null;
            };
            return click().then(click).then(() => !!(Date.now = now))";
        self.wait(body, json!([name]));
    }

    /// Holds a key, named as X names it, until `meanwhile` has seen what it did and it has repeated a few times more.
    #[track_caller]
    pub fn hold(&self, key: &str, meanwhile: impl FnOnce()) {
        self.driver.xdotool(&["keydown", key]).unwrap();
        meanwhile();
        let count = "window.repeats = 0; addEventListener('keydown', () => repeats++, true)";
        self.script(count, json!([]));
        self.wait("return repeats > 5", json!([]));
        self.driver.xdotool(&["keyup", key]).unwrap();
    }
}
