//! A Mire battle on two phones, with no campaign.

use serde_json::json;

use super::open;
use crate::{
    harness::{App, Surface},
    tabletop::battleground::list_files,
};

/// Reads the code from the screen's pixels, as a camera would.
pub fn scan(app: &App) -> String {
    let picture = app.photograph_of(".qr");
    let grey = |x: usize, y: usize| picture.pixels[y * picture.width + x][1];
    let mut image =
        rqrr::PreparedImage::prepare_from_greyscale(picture.width, picture.pixels.len() / picture.width, grey);
    image.detect_grids()[0].decode().unwrap().1
}

#[test]
fn a_rival_scans_a_code_and_the_battle_begins() {
    let phones = [Surface::Phone; 2].map(open);
    let [anna, ben] = &phones;
    anna.click("Fight one battle");
    anna.click("Use two devices instead");
    anna.fill("Your name", "Anna");
    anna.click("Invite your rival");
    anna.sees("Waiting for your rival");
    anna.look("duel-code");
    let link = scan(anna);
    ben.visit(&link);
    ben.fill("Your name", "Ben");
    ben.look("invited");
    ben.click("Ask to join");

    let watch =
        "navigator.wakeLock.request = async () => (window.awake = true, { release: () => (window.awake = false) })";
    for (phone, list) in phones.iter().zip(list_files(anna.folder())) {
        phone.script(watch, json!([]));
        phone.click("Import your list");
        phone.answer_file_dialog("Import an army list", &list);
        phone.click("Attach this list");
        phone.sees("Attached in secret");
        phone.click("Fight on two devices");
    }
    for phone in &phones {
        phone.find("dialog.mire .battlefield");
        phone.wait("return window.awake", json!([]));
    }
    ben.look("duel-deployment");
    ben.back();
    ben.wait("return window.awake === false", json!([]));
    ben.look("duel-lists");
    ben.click("All campaigns");
    ben.sees("Anna's battle");
    assert!(!ben.text(".shelf").contains("Your move"));
}
