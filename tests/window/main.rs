//! Tests that drive the real app in real windows, each on an X display of its own.
#![cfg(target_os = "linux")]
#![allow(dead_code)]

mod harness;

#[test]
fn opens() {
    let app = harness::App::open(harness::Network::Off);
    app.sees("Warmoot");
    app.click("Practise");
    app.resize(400, 720);
    app.photograph().save("opens");
    app.resize(1920, 1080);
    app.photograph().save("opens-big");
}
