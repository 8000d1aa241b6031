//! Opens the app and uses it as a player would: by what is written on the screen.
//!
//! Every step waits for its condition. A test that fails leaves a picture in `target/screenshots`.

mod between;
mod browser;
mod corner;
mod driver;
mod frame;
mod hands;
mod look;
mod picture;
mod player;
mod steps;
mod surface;

use std::{
    cell::Cell,
    fs, mem,
    path::{Path, PathBuf},
    rc::Rc,
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;

pub use corner::{Corner, SITE, warmoot};
use driver::Driver;
pub use driver::Process;
pub use picture::Picture;
pub use player::{Player, banner_at, hex, plan_of, ruler};
pub use surface::Surface;

/// Generous, because a loaded machine is slow and a passing step does not wait it out.
static PATIENCE: LazyLock<Duration> =
    LazyLock::new(|| Duration::from_secs(std::env::var("WARMOOT_PATIENCE").map_or(90, |it| it.parse().unwrap())));
const FINDERS: &str = include_str!("finders.js");

/// WebDriver's codes for keys that type nothing.
pub mod key {
    pub const TAB: char = '\u{e004}';
    pub const ENTER: char = '\u{e007}';
    pub const ESCAPE: char = '\u{e00c}';
    pub const HOME: char = '\u{e011}';
    pub const UP: char = '\u{e013}';
    pub const RIGHT: char = '\u{e014}';
    pub const DOWN: char = '\u{e015}';
}

#[derive(Clone, Copy)]
pub enum Network {
    Off,
    Loopback,
}

pub struct App {
    driver: Driver,
    surface: Surface,
    corner: Option<Rc<Corner>>,
    folder: TempDir,
    clicks: Cell<u32>,
    last_press: Cell<[i64; 2]>,
}

impl App {
    /// A window of 1280 by 720 with an empty home, on a desktop that asks for reduced motion.
    pub fn open(network: Network) -> Self {
        Self::open_in(TempDir::new().unwrap(), network, false)
    }

    /// The app's home is `home` inside `folder`.
    pub fn open_in(folder: TempDir, network: Network, motion: bool) -> Self {
        let surface = Surface::current();
        let corner = (surface != Surface::Window).then(Corner::shared);
        let driver = Driver::start(surface, folder.path(), network, motion);
        let app = Self { driver, surface, corner, folder, clicks: Cell::new(0), last_press: Cell::default() };
        if !app.is_window() {
            Some(app.folder().join("home")).filter(|home| home.exists()).inspect(|home| app.move_in(home));
            app.arrive();
        }
        app.find("main");
        app
    }

    /// Closes the app and opens it again on the same home.
    pub fn restart(&mut self) {
        self.driver.restart();
        if !self.is_window() {
            self.arrive();
        }
        self.find("main");
    }

    pub fn is_window(&self) -> bool {
        self.surface == Surface::Window
    }

    /// A folder that lasts as long as the window.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a function body in the page, with the functions of `finders.js` in scope, and awaits what it returns.
    pub fn script(&self, body: &str, args: Value) -> Value {
        self.try_script(body, args).unwrap()
    }

    fn try_script(&self, body: &str, args: Value) -> Result<Value, String> {
        self.driver.post("execute/sync", json!({ "script": format!("{FINDERS}\n{body}"), "args": args }))
    }

    /// Tries until `attempt` gives a value.
    #[track_caller]
    pub fn until<T>(&self, what: &str, mut attempt: impl FnMut() -> Result<T, String>) -> T {
        let start = Instant::now();
        loop {
            match attempt() {
                Ok(value) => return value,
                Err(why) if start.elapsed() > *PATIENCE => panic!(
                    "gave up on {what}: {why}\nthrown: {:?}\n\n{}",
                    self.try_script("return thrown", json!([])),
                    self.text(".top, .panel, .column, .page, .waiting, .toast, .crash, dialog")
                ),
                Err(_) => thread::sleep(Duration::from_millis(100)),
            }
        }
    }

    /// Waits until a script returns something other than null or false.
    #[track_caller]
    pub fn wait(&self, body: &str, args: Value) -> Value {
        self.until(&format!("`{}` with {args}", body.lines().last().unwrap_or(body)), || self.truthy(body, &args))
    }

    fn truthy(&self, body: &str, args: &Value) -> Result<Value, String> {
        match self.try_script(body, args.clone())? {
            Value::Null | Value::Bool(false) => Err("not there".into()),
            value => Ok(value),
        }
    }

    #[track_caller]
    pub fn find(&self, css: &str) {
        self.wait("return !!document.querySelector(arguments[0])", json!([css]));
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.wait("return shows(arguments[0])", json!([text]));
    }

    /// Waits for any one of these texts, and says which.
    #[track_caller]
    pub fn sees_one_of(&self, texts: &[&str]) -> String {
        self.wait("return arguments[0].find(shows)", json!([texts])).as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn no_longer_sees(&self, text: &str) {
        self.wait("return !shows(arguments[0])", json!([text]));
    }

    /// Whether there is a usable control of this name right now.
    pub fn offers(&self, name: &str) -> bool {
        self.script("return !!control(arguments[0])", json!([name])) == true
    }

    /// The text of all that matches right now, a line each.
    pub fn text(&self, css: &str) -> String {
        let body = "return all(arguments[0]).map(it => it.innerText ?? it.textContent).join('\\n')";
        self.try_script(body, json!([css])).map_or_else(|why| why, |text| text.as_str().unwrap().to_owned())
    }

    /// An attribute of all that matches right now.
    pub fn attributes(&self, css: &str, name: &str) -> Vec<String> {
        let body = "return all(arguments[0]).map(it => it.getAttribute(arguments[1]))";
        serde_json::from_value(self.script(body, json!([css, name]))).unwrap()
    }

    /// Clicks the control whose accessible name is `name`, or else starts with it.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.unfold(name);
        let spot = self.wait("return steady(() => control(arguments[0]))", json!([name]));
        self.pointer(&[spot]);
    }

    #[track_caller]
    pub fn click_css(&self, css: &str) {
        self.pan_to(css);
        self.pointer(&[self.spot(css)]);
    }

    #[track_caller]
    pub fn click_hex(&self, hex: &str) {
        self.click_css(&format!("[data-hex='{hex}']"));
    }

    #[track_caller]
    pub fn drag_hex(&self, from: &str, to: &str) {
        self.pointer(&[from, to].map(|hex| self.spot(&format!("[data-hex='{hex}']"))));
    }

    #[track_caller]
    fn spot(&self, css: &str) -> Value {
        self.wait("return steady(() => document.querySelector(arguments[0]))", json!([css]))
    }

    /// Presses the mouse button at the first spot, and lets go at the last.
    fn pointer(&self, spots: &[Value]) {
        self.clicks.update(|clicks| clicks + 1);
        if self.surface == Surface::Phone {
            self.after_last_tap(&spots[0]);
            return self.touch(&[spots]);
        }
        let go = |spot: &Value| json!({ "type": "pointerMove", "x": spot[0], "y": spot[1], "duration": 0 });
        let first = self.apart_from_last_press(&spots[0]);
        let mut actions: Vec<_> = [&first].into_iter().chain(&spots[1..]).map(go).collect();
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        self.act(json!({ "type": "pointer", "id": "mouse", "actions": actions }));
    }

    /// How often the mouse button has been pressed.
    pub fn clicks(&self) -> u32 {
        self.clicks.get()
    }

    pub fn press(&self, key: char) {
        let actions = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.act(json!({ "type": "key", "id": "keyboard", "actions": actions }));
    }

    fn act(&self, source: Value) {
        self.driver.post("actions", json!({ "actions": [source] })).unwrap();
    }

    /// Replaces the text of the field with this label, as pasting would.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        self.click(label);
        let body = "const field = control(arguments[0]);
            if (field !== document.activeElement) return false;
            field.select();
            return document.execCommand(arguments[1] ? 'insertText' : 'delete', false, arguments[1]);";
        self.wait(body, json!([label, text]));
    }

    /// Picks the option that starts with `option` from the list with this label.
    #[track_caller]
    pub fn choose(&self, label: &str, option: &str) {
        let body = "control(arguments[0])?.scrollIntoView({ block: 'nearest' });
            return [...control(arguments[0])?.options ?? []].find(it => it.text.startsWith(arguments[1]))";
        let found = self.wait(body, json!([label, option]));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.driver.post(&format!("element/{id}/click"), json!({})).unwrap();
    }

    /// Types a path into the native file dialog with this title, and confirms it.
    #[track_caller]
    pub fn answer_file_dialog(&self, title: &str, file: &Path) {
        if !self.is_window() {
            return self.pass_file(title == "Save as", file);
        }
        let find = || self.driver.xdotool(&["search", "--onlyvisible", "--name", title]);
        let dialog = self.until("the file dialog", find);
        self.driver.xdotool(&["windowfocus", "--sync", &dialog, "key", "ctrl+a"]).unwrap();
        self.driver.xdotool(&["type", file.to_str().unwrap()]).unwrap();
        self.until("the file dialog closing", || match find() {
            Ok(_) => self.driver.xdotool(&["key", "Return", "sleep", "0.5"]).and(Err("still open".into())),
            Err(_) => Ok(()),
        });
    }

    /// A phone keeps its size.
    pub fn resize(&self, width: u32, height: u32) {
        if self.surface == Surface::Phone {
            return;
        }
        let window = self.driver.xdotool(&["search", "--onlyvisible", "--name", "^Warmoot$"]).unwrap();
        self.driver.xdotool(&["windowsize", &window, &width.to_string(), &height.to_string()]).unwrap();
        self.wait("return innerWidth == arguments[0] && innerHeight == arguments[1]", json!([width, height]));
    }

    /// What the display really shows. The window has no frame, and sits in its top left corner.
    pub fn photograph(&self) -> Picture {
        // The first frame is laid out with the fonts, the second begins once it is painted, and the third once shown.
        let painted = "return document.fonts.ready.then(nextFrame).then(nextFrame).then(nextFrame).then(() => [0, 0, innerWidth, innerHeight])";
        let area = serde_json::from_value(self.script(painted, json!([]))).unwrap();
        if !self.is_window() {
            return self.screenshot().unwrap();
        }
        let mut last = self.display();
        // Until it holds still, which a spinner never does.
        for _ in 0..10 {
            thread::sleep(Duration::from_millis(100));
            if mem::replace(&mut last, self.display()) == last {
                break;
            }
        }
        Picture::from_xwd(&last).crop(area)
    }

    fn display(&self) -> Vec<u8> {
        fs::read(self.folder().join("Xvfb_screen0")).unwrap()
    }

    /// The part of the window that the first match covers.
    pub fn photograph_of(&self, css: &str) -> Picture {
        let body = "const box = document.querySelector(arguments[0])?.getBoundingClientRect();
            return box && [box.left, box.top, box.width, box.height].map(Math.floor)";
        let area = serde_json::from_value(self.wait(body, json!([css]))).unwrap();
        self.photograph().crop(area)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if thread::panicking() {
            let window = self.folder().file_name().unwrap_or_default().display();
            let picture = match self.corner {
                Some(_) => self.screenshot(),
                None => Some(Picture::from_xwd(&self.display()).crop([0, 0, 1280, 720])),
            };
            picture.inspect(|it| it.save(&format!("failed-{}{window}", thread::current().name().unwrap_or(""))));
        }
    }
}

fn screenshots() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("screenshots")
}
