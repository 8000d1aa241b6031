//! Web Push and webhooks, against servers on loopback that answer as the real ones' documentation says.

use std::{fs, process::Stdio, time::Duration};

use data_encoding::BASE64URL_NOPAD as BASE64;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use serde_json::{Value, json};
use warmoot_api::{Action, Request, Subscription};
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};

use crate::harness::*;

const DISCORD: &str = "/api/webhooks/1/token";
const RUDE: &str = "@everyone <!here> *Ben* [a](b)";
const AUTH: [u8; 16] = [3; 16];

fn post_to(friend: &Friend, chat: &Letterbox, path: &str) {
    friend.act(Action::Webhook(Some(format!("http://{}{path}", chat.address))));
}

fn trouble(friend: &Friend) -> String {
    reply!(Webhook, friend.act(Action::Webhook(None))).unwrap().trouble.unwrap_or_default()
}

fn json_in(letter: &Letter) -> Value {
    assert_eq!(letter.headers["content-type"], "application/json");
    serde_json::from_slice(&letter.body).unwrap()
}

#[test]
fn each_round_is_announced_once_and_names_stay_text() {
    let founder = founder(2);
    let mut friends = [let_in(&founder, RUDE), founder];
    friends[1].act(Action::Start);
    swap_files(&friends);
    friends.iter_mut().for_each(Friend::go_online);
    let (anna, chat) = (&friends[1], Letterbox::answering(&[]));

    post_to(anna, &chat, DISCORD);
    let post = json_in(&chat.next());
    assert_eq!(post["allowed_mentions"], json!({ "parse": [] }));
    assert!(post["content"].as_str().unwrap().contains(r"Anna\, \@everyone \<\!here\> \*Ben\* \[a\]\(b\)"), "{post}");
    post_to(anna, &chat, "/services/T0/B0/token");
    let post = json_in(&chat.next());
    assert!(post["mrkdwn"] == false && post["text"].as_str().unwrap().contains("&lt;!here&gt;"), "{post}");
    post_to(anna, &chat, "/our-topic");
    let letter = chat.next();
    assert_eq!(letter.line, "POST /our-topic HTTP/1.1");
    assert_eq!(letter.text(), format!("The Grey Marches, The muster: Spending. Waiting for Anna, {RUDE}."));

    friends[1].go_online();
    friends.iter().for_each(Friend::seal);
    assert!(chat.next().text().starts_with("The Grey Marches, Spring, year 1: Orders. Waiting for"));
    let report = reply!(Diagnosis, friends[1].call(Request::Doctor));
    assert!(chat.is_empty() && !report.contains("our-topic"));
}

#[test]
fn a_busy_service_is_tried_again_when_it_says_and_a_deleted_webhook_never() {
    let friends = online_table(2);
    let (anna, elsewhere) = (&friends[0], Letterbox::answering(&[]));
    let redirect = format!("307 Temporary Redirect\r\nLocation: http://{}/topic", elsewhere.address);
    let chat = Letterbox::answering(&[
        "429 Too Many Requests\r\nRetry-After: 4",
        "502 Bad Gateway",
        "204 No Content",
        &redirect,
        "404 Not Found",
    ]);
    post_to(anna, &chat, DISCORD);
    let [first, second, third] = [(); 3].map(|()| chat.next());
    assert!(second.came - first.came >= Duration::from_secs(4) && third.body == first.body);
    until("the trouble to pass", || trouble(anna).is_empty());

    post_to(anna, &chat, DISCORD);
    until("a refusal", || trouble(anna).contains("307"));
    post_to(anna, &chat, DISCORD);
    until("the end", || trouble(anna).contains("404 Not Found, so nothing more is sent"));
    _ = [chat.next(), chat.next()];
    // Ben's post shows that the next round has been announced.
    let bens = Letterbox::answering(&[]);
    post_to(&friends[1], &bens, "/topic");
    bens.next();
    friends.iter().for_each(Friend::seal);
    bens.next();
    post_to(&friends[1], &bens, "/another-topic");
    bens.next();
    assert!(chat.is_empty() && elsewhere.is_empty());
}

#[test]
fn the_manuals_webhook_is_set_and_cleared_and_its_address_is_not_shown_again() {
    let mut friends = postal_table(2);
    friends[0].switch_off();
    let anna = Cli { network: "off", ..Cli::at(friends[0].home()) };
    let [recipe] = recipes("deadlines.md", "In the group's chat");
    let printed = Readers::new([("Anna", anna.clone())]).follow(&recipe);
    assert!(printed.contains("announced on Discord, at discord.com") && !printed.contains("api/"), "{printed}");
    assert!(anna.refuses(&["webhook", "discord"]).contains("not a webhook"));
    assert_eq!(anna.json(&["webhook", "none"])["webhook"], json!(null));
}

/// A browser's key, and the sender's.
fn keys() -> [SecretKey; 2] {
    [1, 2].map(|byte| SecretKey::from_slice(&[byte; 32]).unwrap())
}

fn subscription(endpoint: &str) -> Subscription {
    let public = |key: &SecretKey| BASE64.encode(key.public_key().to_encoded_point(false).as_bytes());
    let ([reader, sender], mut it) = (keys(), Subscription::default());
    (it.endpoint, it.origin) = (endpoint.into(), "https://club.invalid".into());
    (it.p256dh, it.auth) = (public(&reader), BASE64.encode(&AUTH));
    (it.public_key, it.private_key) = (public(&sender), BASE64.encode(&sender.to_bytes()));
    it
}

/// Checks it as a push service must, and opens it as the browser would.
fn opened(push: &Letter) -> String {
    let bytes = |text: &str| BASE64.decode(text.as_bytes()).unwrap();
    let (token, key) = push.headers["authorization"].strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    assert_eq!(key, subscription("").public_key);
    UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, bytes(key)).verify(signed.as_bytes(), &bytes(signature)).unwrap();
    let claims: Value = serde_json::from_slice(&bytes(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!([&claims["aud"], &claims["sub"]], ["https://fcm.googleapis.com", "https://club.invalid"]);
    assert!((1..=24 * 3600).contains(&(claims["exp"].as_i64().unwrap() - jiff::Timestamp::now().as_second())));
    assert!(
        push.headers["content-encoding"] == "aes128gcm" && push.headers.contains_key("ttl") && push.body.len() <= 4096
    );
    let message = web_push_native::decrypt(push.body.clone(), &keys()[0], &AUTH.into()).unwrap();
    serde_json::from_slice::<Value>(&message).unwrap()["text"].as_str().unwrap().into()
}

/// Anna's `serve`, which finds every push service here.
fn serve(anna: &mut Friend, service: &Letterbox) -> Running {
    anna.switch_off();
    let mut serve = Cli::at(anna.home()).command(&["serve"]);
    Running(serve.env("WARMOOT_PUSH_AT", service.address.to_string()).stderr(Stdio::null()).spawn().unwrap())
}

fn pockets(anna: &Friend) -> Vec<Value> {
    let notes: Value = serde_json::from_slice(&fs::read(anna.stored("notes.json")).unwrap()).unwrap();
    notes["nudges"]["pockets"].as_object().unwrap().values().cloned().collect()
}

#[test]
fn a_closed_phone_is_nudged_when_the_round_waits_for_it_until_its_subscription_ends() {
    let mut friends = online_table(4);
    let service = Letterbox::answering(&["429 Too Many Requests\r\nRetry-After: 1", "201 Created", "410 Gone"]);
    friends[3].act(Action::Subscribe(Some(subscription("https://fcm.googleapis.com/fcm/send/dev"))));
    friends[3].seal();
    until("Anna to hear", || pockets(&friends[0]).len() == 1);
    until_level(&friends[3], &friends[0]);
    friends[3].switch_off();
    friends[0].seal();
    let (_serving, anna) = (serve(&mut friends[0], &service), Cli::at(friends[0].home()));
    friends[1..3].iter().for_each(Friend::seal);
    for push in [service.next(), service.next()] {
        assert_eq!(push.line, "POST /fcm/send/dev HTTP/1.1");
        assert_eq!(opened(&push), "The Grey Marches, Spring, year 1: Orders. Your move.");
    }

    until("another round that waits for Dev", || {
        _ = anna.succeeds(&["seal"]) | anna.succeeds(&["go-on"]);
        for friend in &friends[1..3] {
            friend.play_as_bot();
            _ = friend.try_act(Action::GoOn { round: friend.play().round });
        }
        std::thread::sleep(Duration::from_secs(2));
        pockets(&friends[0])[0]["is_gone"] == true
    });
}

#[test]
fn a_subscription_to_anything_but_a_push_service_is_neither_made_nor_kept_by_a_friend() {
    let (mut friends, elsewhere) = (online_table(2), Letterbox::answering(&[]));
    let stray = subscription(&format!("http://{}/", elsewhere.address));
    let refusal = friends[1].try_act(Action::Subscribe(Some(stray.clone()))).unwrap_err();
    assert!(refusal.contains("not one that Warmoot knows"), "{refusal}");

    friends[1].act(Action::Subscribe(Some(subscription("https://web.push.apple.com/ben"))));
    until("Anna to hear", || pockets(&friends[0]).len() == 1);
    friends[1].switch_off();
    let mut notes: Value = serde_json::from_slice(&fs::read(friends[1].stored("notes.json")).unwrap()).unwrap();
    notes["nudges"]["subscription"] = json!(stray);
    fs::write(friends[1].stored("notes.json"), notes.to_string()).unwrap();
    friends[1].go_online();
    until("Anna to drop it", || pockets(&friends[0]).is_empty());
    assert!(elsewhere.is_empty());
}
