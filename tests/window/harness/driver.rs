//! A WebDriver server, an X display if it needs one, and one session with the app or a browser.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{Network, PATIENCE, Surface};

const PLAIN_DRAWING: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// Held from finding a free port until the server has taken it.
static CHOOSING_PORT: Mutex<()> = Mutex::new(());

pub struct Driver {
    url: String,
    capabilities: Value,
    pub session: Session,
    /// Empty if there is none.
    pub display: String,
    _server: Process,
    _screen: Option<Process>,
}

#[derive(Clone)]
pub struct Session(String);

pub struct Process(pub Child);

impl Driver {
    pub fn start(surface: Surface, folder: &Path, network: Network, motion: bool) -> Self {
        let (screen, display) = (!surface.is_headless()).then(|| start_display(folder)).unzip();
        let display = display.unwrap_or_default();

        let gtk = folder.join("config/gtk-3.0");
        fs::create_dir_all(&gtk).unwrap();
        // Whether two clicks are a double click must depend on where they fall, and not on the machine's speed.
        let ini =
            format!("[Settings]\ngtk-enable-animations={motion}\ngtk-double-click-time={}\n", PATIENCE.as_millis());
        fs::write(gtk.join("settings.ini"), ini).unwrap();

        let choosing = CHOOSING_PORT.lock();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let server = Process::start(
            surface
                .server(address.port())
                .env("DISPLAY", &display)
                // Never the real desktop's tray, notifications or login items. A test may start a bus here.
                .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", folder.join("bus").display()))
                .env("HOME", folder)
                .env("GDK_BACKEND", "x11")
                .env("GSETTINGS_BACKEND", "memory")
                .env("NO_AT_BRIDGE", "1")
                .env("TAURI_WEBVIEW_AUTOMATION", "true")
                // With no graphics card, drawing in plain software takes half the time.
                // A benchmark sets this to 0, to draw in layers as a player's window does.
                .env(PLAIN_DRAWING, std::env::var_os(PLAIN_DRAWING).unwrap_or("1".into()))
                // WebKit would spend a third of a test in optimising a debug page.
                .envs(std::env::var_os("WARMOOT_APP").is_none().then_some(("JSC_useOMGJIT", "false")))
                .env("WARMOOT_HOME", folder.join("home"))
                .env("WARMOOT_NETWORK", if let Network::Off = network { "off" } else { "loopback" })
                .envs(["CONFIG", "DATA", "CACHE"].map(|it| (format!("XDG_{it}_HOME"), folder.join(it.to_lowercase()))))
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let start = Instant::now();
        while TcpStream::connect(address).is_err() {
            assert!(start.elapsed() < *PATIENCE, "the WebDriver server never listened");
            thread::sleep(Duration::from_millis(50));
        }
        drop(choosing);

        let url = format!("http://{address}/session");
        let capabilities = surface.capabilities(folder, motion);
        let session = Session::open(&url, &capabilities);
        let driver = Self { url, capabilities, session, display, _server: server, _screen: screen };
        if !surface.is_headless() {
            // The display's own pointer starts over the map, where it would light a hex. The focus follows it.
            driver.xdotool(&["mousemove", "2", "2"]).unwrap();
        }
        driver
    }

    pub fn restart(&mut self) {
        // It may have been killed.
        _ = send(minreq::delete(&self.session.0));
        self.session = Session::open(&self.url, &self.capabilities);
    }

    pub fn post(&self, command: &str, body: Value) -> Result<Value, String> {
        self.session.post(command, body)
    }

    /// For what lies outside the page: the window's frame and native dialogs.
    pub fn xdotool(&self, args: &[&str]) -> Result<String, String> {
        let output = Command::new("xdotool").args(args).env("DISPLAY", &self.display).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        if output.status.success() { Ok(said) } else { Err(format!("xdotool {args:?} failed")) }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // Closes the app. Should it fail, the app ends with its display.
        let _ = send(minreq::delete(&self.session.0));
    }
}

impl Session {
    fn open(url: &str, capabilities: &Value) -> Self {
        let body = json!({ "capabilities": { "alwaysMatch": capabilities } });
        let session = send(minreq::post(url).with_body(body.to_string())).expect("the app opens");
        Self(format!("{url}/{}", session["sessionId"].as_str().unwrap()))
    }

    pub fn post(&self, command: &str, body: Value) -> Result<Value, String> {
        let request = minreq::post(format!("{}/{command}", self.0)).with_header("Content-Type", "application/json");
        send(request.with_body(body.to_string()))
    }

    pub fn get(&self, command: &str) -> Result<Value, String> {
        send(minreq::get(format!("{}/{command}", self.0)))
    }
}

fn start_display(folder: &Path) -> (Process, String) {
    let mut screen = Process::start(
        Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"])
            .args(["-nocursor", "-fbdir"])
            .arg(folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null()),
    );
    let number = BufReader::new(screen.0.stdout.take().unwrap()).lines().next().expect("Xvfb names its display");
    (screen, format!(":{}", number.unwrap()))
}

fn send(request: minreq::Request) -> Result<Value, String> {
    let response = request.with_timeout(PATIENCE.as_secs()).send().map_err(|error| error.to_string())?;
    let mut body: Value = serde_json::from_slice(response.as_bytes()).map_err(|error| error.to_string())?;
    if response.status_code == 200 { Ok(body["value"].take()) } else { Err(body["value"].to_string()) }
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(
            child
                .unwrap_or_else(|error| panic!("{:?}: {error}; `cargo xtask test` installs it", command.get_program())),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
