//! A desktop and a phone that share a seat.

use serde_json::json;
use warmoot_api::{Action, Network, Reach, Relay, Reply, Request};
use warmoot_rules::{Decisions, Dice, Finish, Phase, What, bot};

use super::{duel::scan, kept_offline, open, pair};
use crate::{
    harness::{App, Player, Surface, key, ruler},
    tabletop::battleground::{Battleground, list_files},
};

/// Anna's desktop, her phone, and Ben, who has no screen.
fn linked(ground: &Battleground) -> (App, App, Player) {
    let (desk, phone, ben) = (open(Surface::Window), open(Surface::Phone), Surface::Chromium.with(Player::online));
    let (anna, page) = (Player::behind(&desk), phone.corner().url.clone());
    anna.call(Request::Network(Some(Network { reach: Reach::Loopback, relay: Relay::Own(page.clone()) })));
    anna.call(Request::Page(Some(page)));
    let invitation = anna.found("The Fens", ruler("Anna", "Empire of Man"), ground.plan.clone());
    ben.call(Request::Join { invitation, ruler: ruler("Ben", "Orc and Goblin Tribes") });
    anna.admit("Ben");
    anna.act(Action::Start);

    desk.click("The Fens");
    desk.click("The table");
    desk.click("Devices");
    desk.click("Link another device");
    desk.find(".qr");
    desk.look("link-code");
    phone.visit(&scan(&desk));
    phone.sees("Link this device");
    phone.look("link-here");
    phone.click_css("dialog footer .primary");
    phone.reach("The muster: Spending");
    desk.sees("Phone");
    desk.look("devices");
    (desk, phone, ben)
}

/// Until this device knows that its fellow has not sealed the round.
fn until_heard(app: &App, round: u32) {
    Player::behind(app).play_when(|play| play.round == round);
    app.until("word from the other device", || match Player::behind(app).act(Action::Briefing) {
        Reply::Briefing(_, briefing) => briefing.may_have_sealed.map_or(Ok(()), Err),
        _ => panic!("not a briefing"),
    });
}

#[test]
fn a_phone_scans_a_code_and_seals_what_was_drafted_at_the_desk() {
    let (desk, phone, ben) = linked(&Battleground::new(2));
    phone.click("The table");
    phone.click("Devices");
    phone.click("Leave standing orders");
    desk.sees("seals for you at each deadline");
    phone.look("devices-phone");
    phone.click("I am back");
    [&desk, &phone].iter().for_each(|app| app.click("Map"));

    desk.click("Train for banner 1");
    let draft = Player::behind(&desk).play_when(|play| play.draft != Decisions::default()).draft;
    Player::behind(&phone).play_when(|play| play.draft == draft);
    phone.seal();
    ben.seal(0, Decisions::default());
    [&desk, &phone].iter().for_each(|app| app.reach("Spring, year 1: Orders"));
    assert!(matches!(ben.act(Action::Chronicle), Reply::Chronicle(text) if text.contains("baggage train")));
}

#[test]
#[ignore = "a trial"]
fn a_desktop_and_a_phone_share_a_seat_for_a_year_and_the_phone_fights_in_the_mire() {
    let ground = Battleground::new(2);
    let (desk, phone, ben) = linked(&ground);
    let anna = Player::behind(&desk);
    desk.click("Map");
    desk.seal();
    ben.seal(0, Decisions::default());
    phone.reach("Spring, year 1: Orders");
    until_heard(&desk, 1);
    [&anna, &ben].iter().zip(ground.marches).for_each(|(home, march)| home.seal(1, march));
    phone.reach("Spring, year 1: Aftermath");
    fight(&phone, &ben);

    let mut play = ben.play();
    while play.campaign.phase() != Phase::Over {
        let hers = anna.play_when(|hers| hers.round >= play.round);
        if hers.round == play.round && hers.campaign.asked(hers.me.unwrap()).is_some() {
            // She drafts on one and seals on the other, by turns.
            let [drafter, sealer] = if play.round.is_multiple_of(2) { [&desk, &phone] } else { [&phone, &desk] };
            let mut draft = bot::decide(&hers.campaign, hers.me.unwrap(), &mut Dice::from_number(1));
            draft = if play.round == 2 { hers.draft } else { draft };
            Player::behind(drafter).play_when(|there| there.round == play.round);
            Player::behind(drafter).act(Action::SaveDraft { round: play.round, decisions: Box::new(draft.clone()) });
            Player::behind(sealer).play_when(|there| there.round == play.round && there.draft == draft);
            sealer.reach(&play.campaign.title());
            until_heard(sealer, play.round);
            sealer.seal();
        }
        // His own phone is off by now.
        _ = ben.attempt(Action::NotSealedElsewhere { round: play.round });
        ben.seal(play.round, Decisions::default());
        play = ben.play_when(|next| next.round > play.round);
    }
    assert!(ben.events(2).iter().any(|event| matches!(event.what, What::Reported(Finish::Conceded(_)))));
    for app in [&desk, &phone] {
        assert_eq!(Player::behind(app).play_when(|theirs| theirs.round == play.round).state_hash, play.state_hash);
    }
    assert!(matches!(ben.act(Action::View), Reply::View(view) if view.warnings.is_empty()));
}

/// Ben has a phone too. They play one round's secret orders, and he concedes.
fn fight(phone: &App, ben: &Player) {
    let (his, Reply::Invitation(line)) = (open(Surface::Phone), ben.act(Action::OfferLink { name: "Desk".into() }))
    else {
        panic!("not a line")
    };
    his.click("Link a device");
    his.fill("The line from your other device", &line);
    his.click_css("dialog footer .primary");
    his.reach("Spring, year 1: Aftermath");
    let phones = [phone, &his];
    for (phone, list) in phones.iter().zip(list_files(his.folder())) {
        phone.click("Armies");
        phone.click("Import your list");
        phone.answer_file_dialog("Import an army list", &list);
        phone.click("Attach this list");
        phone.sees("Attached in secret");
        phone.click("Fight on two devices");
    }
    phone.click("Anna finished first");
    phones.iter().for_each(|phone| phone.click("No more actions"));
    phone.click("Charge: Causeway Knights");
    phones.iter().for_each(|phone| phone.click("Seal the orders"));
    phone.sees("Anna: activate a unit");
    his.sees("Waiting for Anna");
    his.click("End early");
    his.click("Ben concedes");
    phone.click("Sign the report");
    his.click("Countersign the report");
    phone.sees("Signed by both");
    while phone.offers("Close") {
        phone.press(key::ESCAPE);
    }
    phone.click("Map");
}

#[test]
fn a_phone_asks_for_nudges_and_shows_one_as_text() {
    let app = open(Surface::Phone);
    let (_anna, ben) = pair(&app);
    kept_offline(&app);
    let origin = app.corner().url.clone();
    app.devtools("Browser.grantPermissions", json!({ "origin": origin, "permissions": ["notifications"] }));
    // A real subscription would call the browser's maker.
    let stand_in = "PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
            window.senderKey = applicationServerKey.length;
            return { toJSON: () => ({ endpoint: 'https://fcm.googleapis.com/fcm/send/ben', keys: { p256dh: 'a', auth: 'b' } }) };
        }";
    app.script(stand_in, json!([]));
    app.click("The table");
    app.click("Nudges");
    app.click("Nudge me when a round waits for me");
    app.until("the subscription", || match ben.act(Action::Briefing) {
        Reply::Briefing(_, briefing) if briefing.is_nudged => Ok(()),
        _ => Err("none".into()),
    });
    assert_eq!(app.script("return senderKey", json!([])), 65);
    app.look("nudges-phone");

    app.devtools("ServiceWorker.enable", json!({}));
    let data = json!({ "tag": "fens", "text": "<b>The Fens</b>. Your move." }).to_string();
    let message = json!({ "origin": origin, "registrationId": "0", "data": data });
    let shown = "return navigator.serviceWorker.ready.then(it => it.getNotifications()).then(all => all[0]?.body)";
    // Chromium forgets a notification that is asked after while it is being shown, so another may be needed.
    let body = app.until("the notification", || {
        app.script(shown, json!([])).as_str().map(String::from).ok_or_else(|| {
            app.devtools("ServiceWorker.deliverPushMessage", message.clone());
            "none".into()
        })
    });
    assert_eq!(body, "<b>The Fens</b>. Your move.");
}
