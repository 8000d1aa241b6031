//! Changes of mind before the start.

use warmoot_rules::{Pattern, Shield, Tincture};

use super::*;

fn seated(friend: &Friend) -> Vec<String> {
    let Stage::Lobby(lobby) = friend.view().stage else { panic!("no lobby") };
    lobby.players.into_iter().map(|ruler| ruler.name).collect()
}

fn knock(host: &Friend, name: &str) -> Friend {
    let friend = Friend::new();
    friend.call(Request::Join { invitation: host.invitation(), ruler: ruler(name) });
    friend
}

#[test]
fn players_leave_come_back_are_removed_and_change_and_the_start_follows_it_all() {
    let mut friends = vec![founder(3)];
    friends.extend(["Bne", "Cleo"].map(|name| let_in(&friends[0], name)));
    let dev = knock(&friends[0], "Dev");
    friends[0].import(&dev.post());
    assert_says(&friends[0].try_act(Action::Admit { name: "Dev".into() }).unwrap_err(), "all 3 seats are taken");
    swap_files(&friends);

    assert_says(&says(&mut friends[1], &["status"]), "red chevron is too like");
    let taken = friends[1].try_act(Action::ChangeRuler(ruler("Ben")));
    assert_says(&taken.unwrap_err(), "Anna's shield has that colour");
    says(&mut friends[1], &["change", "--as", "Ben", "--faction", "High Elves", "--shield", "teal bars"]);
    assert_says(&friends[2].try_act(Action::Unseat { name: "Bne".into() }).unwrap_err(), "only the founder");
    assert_says(&friends[0].try_act(Action::Unseat { name: "Anna".into() }).unwrap_err(), "founder cannot be removed");
    says(&mut friends[2], &["leave"]);
    swap_files(&friends);
    assert!(friends.iter().all(|friend| seated(friend) == ["Anna", "Ben"]));

    friends[0].admit("Dev");
    friends.push(dev);
    swap_files(&friends);
    says(&mut friends[0], &["unseat", "dev"]);
    let invitation = friends[0].invitation();
    says(&mut friends[2], &["join", &invitation, "--as", "Clea"]);
    swap_files(&friends);
    assert_says(&says(&mut friends[3], &["status"]), "has not kept a seat for you");
    friends[0].admit("Clea");
    friends[0].act(Action::Start);
    swap_files(&friends);

    let rulers: Vec<_> = friends[3].play().campaign.realms.into_iter().map(|realm| realm.ruler).collect();
    assert_eq!(rulers.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Anna", "Ben", "Clea"]);
    assert_eq!(
        (rulers[1].faction.name(), rulers[1].shield),
        ("High Elf Realms", Shield { tincture: Tincture::Teal, pattern: Pattern::Bars })
    );
    assert_eq!(
        friends.iter().map(|it| it.play().me.map(|me| me.0)).collect::<Vec<_>>(),
        [Some(0), Some(1), Some(2), None]
    );
    seal_and_swap(&friends);
    assert_eq!(friends[3].play().round, 1);
}

#[test]
fn a_joiner_sees_the_map_and_the_terms_that_the_campaign_then_starts_with() {
    let mut friends = vec![founder(3)];
    let (file, passphrase) = (friends[0].path("seat"), "correct horse".to_owned());
    friends[0].act(Action::BackUpSeat { file: file.clone(), passphrase: passphrase.clone() });
    friends.push(let_in(&friends[0], "Ben"));
    says(&mut friends[0], &["plan", "--years", "5", "--deadline", "72", "--aftermath-deadline", "336"]);
    swap_files(&friends);
    let shown = briefing(&friends[1]).prospectus.unwrap().opening.unwrap();
    let terms = "  Length: 5 years\n  Time for a round: 3 days\n  Time for battles: 14 days\n";
    let status = says(&mut friends[1], &["status"]);
    assert_says(&status, terms);
    assert_says(&status, ": off\n");

    // The founder moves to another device, with a backup that is older than the plan.
    let laptop = Friend::new();
    laptop.call(Request::RestoreSeat { file, passphrase });
    assert_eq!(briefing(&laptop).prospectus.unwrap().settings.years, 1);
    laptop.import(&friends[1].post());
    laptop.act(Action::TrustThisCopy);
    friends[0] = laptop;
    friends[0].act(Action::Start);
    swap_files(&friends);
    assert_eq!(friends[1].play().campaign, shown);
    assert_says(&says(&mut friends[1], &["rules"]), terms);
}

#[test]
pub fn a_request_by_file_is_answered_in_words_for_the_host() {
    let host = founder(4);
    let news = |friend: &Friend| match host.try_call(Request::Import { file: friend.post() }) {
        Ok(Reply::Imported { news, .. }) => news.concat(),
        other => other.unwrap_err(),
    };
    for twin in ["\u{410}nna", "An\u{200b}na"] {
        assert_says(&news(&knock(&host, twin)), "ask them to join again under another name");
    }
    let ben = knock(&host, "Ben");
    news(&ben);
    host.act(Action::TurnAway { name: "Ben".into() });
    assert_says(&news(&ben), "Ben, whom you turned away, asks to join");
    host.admit("Ben");
    assert_says(&news(&ben), "they are in already");
    assert_eq!(briefing(&ben).invitation, Some(host.invitation()));
}

#[test]
fn a_change_of_mind_that_crosses_with_the_start_is_not_dropped_in_silence() {
    let mut friends = vec![founder(3)];
    friends.extend(["Ben", "Cleo"].map(|name| let_in(&friends[0], name)));
    swap_files(&friends);
    says(&mut friends[1], &["change", "--as", "Benny"]);
    friends[2].act(Action::Leave);
    friends[0].act(Action::Start);
    swap_files(&friends);
    assert_says(&briefing(&friends[1]).notices.concat(), "before your change reached the founder");
    assert_says(&briefing(&friends[2]).notices.concat(), "before your leaving reached the founder");
    assert_eq!(briefing(&friends[0]).notices, [""; 0]);
}
