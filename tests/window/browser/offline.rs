//! The site with no network, from a folder of a plain host, and when a newer build comes.

use std::fs;

use serde_json::json;
use warmoot_api::SeatState;
use warmoot_rules::Decisions;

use super::{kept_offline, open, pair};
use crate::harness::{SITE, Surface};

#[test]
fn with_the_server_and_the_relay_stopped_it_opens_and_seals_and_the_round_closes_once_they_are_back() {
    let app = open(Surface::Chromium);
    let (anna, ben) = pair(&app);
    kept_offline(&app);
    app.corner().stop();
    app.reload();
    app.click("The Fens");
    app.click("Train for banner 1");
    app.seal();
    anna.seal(0, Decisions::default());
    assert_eq!([anna.play().seats[1].state, ben.play().seats[0].state], [SeatState::Drafting; 2]);

    let clicks = app.clicks();
    app.corner().start();
    app.sees("Spring, year 1: Orders");
    assert_eq!((app.clicks(), anna.play_when(|hers| hers.round == 1).state_hash), (clicks, ben.play().state_hash));
}

#[test]
fn the_site_has_every_script_that_another_imports() {
    let (files, mut imports) = (SITE.files(), 0);
    for (name, bytes) in files.iter().filter(|(name, _)| name.ends_with(".js")) {
        for rest in String::from_utf8_lossy(bytes).split("from \"./").skip(1) {
            let import = format!("{}/{}", SITE.hash(), rest.split('"').next().unwrap());
            assert!(files.contains_key(&import), "{name} imports {import}");
            imports += 1;
        }
    }
    assert!(imports > 2);
}

#[test]
fn a_newer_build_in_any_folder_waits_until_the_player_agrees() {
    let mut app = open(Surface::Chromium);
    let (folder, url) = (app.corner().web().join("some/folder"), format!("{}/some/folder/", app.corner().url));
    SITE.write(&folder).unwrap();
    app.visit(&url);
    app.click("Practise against bots");
    app.click("Start practising");
    app.sees("Gold cannot be saved");
    app.wait("return navigator.serviceWorker.controller?.scriptURL.includes('folder')", json!([]));

    let mut newer = SITE.clone();
    newer.build.get_mut("style.css").unwrap().extend(b"\n");
    newer.write(&folder).unwrap();
    assert!(!fs::exists(folder.join(SITE.hash())).unwrap());
    let runs_only = |app: &crate::harness::App, hash: String| {
        let builds = "return [...new Set(performance.getEntriesByType('resource').flatMap(it => it.name.match(/[0-9a-f]{20}/) ?? []))]";
        app.sees("Practice");
        assert_eq!(app.script(builds, json!([])), json!([hash]));
    };
    app.script("return navigator.serviceWorker.ready.then(it => it.update()).then(() => true)", json!([]));
    app.sees("A new version is ready");
    app.look("newer");
    app.restart();
    app.visit(&url);
    runs_only(&app, SITE.hash());
    app.click("Use it now");
    app.until("the newer build", || match app.text("body").contains("A new version") {
        true => Err("still offered".into()),
        false => Ok(()),
    });
    runs_only(&app, newer.hash());
}
