//! A game that was played is never lost to the dice.

use warmoot_api::Standing;

use super::*;

fn result(friend: &Friend, hex: Hex, words: &str) -> BattleReport {
    BattleReport::parse(&friend.play().campaign, &format!("{hex} {words}")).unwrap()
}

fn report(friend: &Friend, hex: Hex, words: &str) {
    friend.act(Action::Report { round: friend.play().round, report: result(friend, hex, words) });
}

/// The battle is over, was not settled by the dice, and reads as the players' own result.
#[track_caller]
fn assert_stands(friends: &[Friend], round: u32, winner: usize) {
    assert_agree(friends);
    let (play, events) = (friends[0].play(), friends[0].events(round));
    assert!(play.round > round, "the round is still open: {:?}", play.awaited);
    assert_eq!(play.campaign.realms[winner].battles_won, 1);
    assert!(events.iter().any(|it| matches!(it.what, What::Reported(_))));
    assert!(!events.iter().any(|it| matches!(it.what, What::AutoResolved { .. } | What::Ruled { .. })));
    assert!(friends.iter().all(|friend| friend.play().open_motions == 0 && friend.warnings().is_empty()));
}

/// Edda reports a Massacre and seals. Finn countersigns, and never seals.
fn signed_and_never_cited(mut prepare: impl FnMut(&[Friend])) -> (Vec<Friend>, u32) {
    let (friends, hex) = at_war(6);
    prepare(&friends);
    report(&friends[4], hex, "massacre Edda");
    friends[4].seal();
    swap_files(&friends);
    report(&friends[5], hex, "massacre Edda");
    swap_files(&friends);
    let round = friends[0].play().round;
    (friends, round)
}

#[test]
pub fn a_countersigned_result_stands_when_four_go_on_at_once_by_file() {
    let (friends, round) = signed_and_never_cited(|_| ());
    let before = friends[0].motions().len();
    go_on(&friends[..4]);
    swap_files(&friends[..4]);
    assert_stands(&friends[..4], round, 4);
    assert_eq!(friends[0].motions().len(), before + 1, "four apps moved it, and it reads as one motion");
}

#[test]
fn a_countersigned_result_stands_at_the_deadline() {
    let pace = Proposal::Pace(Pace { hours: None, aftermath_hours: Some(336) });
    let (mut friends, round) = signed_and_never_cited(|friends| carry(friends, pace.clone()));
    for friend in &mut friends[..4] {
        friend.switch_off();
        let file = friend.stored("notes.json");
        let mut notes: serde_json::Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        notes["clock"]["opened"] = 1.into();
        std::fs::write(file, notes.to_string()).unwrap();
        friend.go_online();
        friend.import(&friend.post());
    }
    swap_files(&friends[..4]);
    assert_stands(&friends[..4], round, 4);
}

#[test]
pub fn matching_reports_made_apart_are_an_agreement_whenever_the_two_seal() {
    for (sealed_apart, bens) in [(false, "major Ben"), (true, "major Ben"), (true, "points Ben 1,000, Anna 550")] {
        let (friends, hex) = at_war(2);
        let play = friends[0].play();
        assert_eq!(
            play.campaign.verdict(&result(&friends[0], hex, bens)),
            play.campaign.verdict(&result(&friends[0], hex, "major Ben"))
        );
        report(&friends[0], hex, "major Ben");
        report(&friends[1], hex, bens);
        if !sealed_apart {
            swap_files(&friends);
            assert!(friends[0].play().reports.iter().all(|it| it.countersigned));
        }
        seal_and_swap(&friends);
        assert_stands(&friends, play.round, 1);
    }
}

#[test]
pub fn two_who_agree_can_amend_their_result_even_after_a_seal_has_cited_it() {
    for sealed_first in [false, true] {
        let (friends, hex) = at_war(2);
        let round = friends[0].play().round;
        for (words, seals) in [("major Anna", sealed_first), ("minor Anna", false), ("crushing Ben", false)] {
            report(&friends[0], hex, words);
            swap_files(&friends);
            assert_eq!(friends[1].play().reports_to_answer().count(), 1);
            friends[1].act(Action::Countersign { round, report: result(&friends[1], hex, words) });
            swap_files(&friends);
            if seals {
                friends[0].seal();
            }
        }
        // An amendment that the opponent does not sign changes nothing.
        report(&friends[0], hex, "draw");
        seal_and_swap(&friends);
        assert_stands(&friends, round, 1);
        assert_says(&friends[0].chronicle(), "Crushing victory");
    }
}

#[test]
fn everyone_is_told_of_a_battle_that_has_no_result_and_nobody_is_hurried() {
    let (mut friends, hex) = at_war(6);
    carry(&friends, Proposal::Pace(Pace { hours: Some(24), aftermath_hours: Some(336) }));
    assert!(friends[0].play().may_go_on && !briefing(&friends[0]).offers_go_on);
    let status = says(&mut friends[0], &["status"]);
    assert!(!status.contains("go-on") && status.contains("within 336 h"), "{status}");

    report(&friends[4], hex, "massacre Edda");
    assert_says(&says(&mut friends[4], &["seal"]), "Finn has yet to countersign: it stays open");
    swap_files(&friends);
    report(&friends[5], hex, "minor Finn");
    friends[5].act(Action::Propose(ruling(&friends[5], &format!("void {hex}"))));
    swap_files(&friends);
    for command in ["status", "remind", "battles"] {
        let said = says(&mut friends[0], &[command]);
        assert_says(&said, &format!("Edda and Finn dispute the result of the battle at {hex}"));
        assert_says(&said, &format!("A motion about the battle at {hex} is open"));
    }
    assert_says(
        &says(&mut friends[0], &["go-on"]),
        &format!("leaves the battle at {hex} with no result: it stays open"),
    );
    go_on(&friends[1..4]);
    swap_files(&friends);
    // No seal had seen Finn's report, so he is asked again.
    assert_says(&friends[0].chronicle(), "it stays open for Finn to answer");
    assert_eq!(friends[5].play().reports_to_answer().count(), 1);
}

#[test]
fn a_carried_ruling_is_the_only_result_that_a_battle_shows() {
    let (mut friends, hex) = at_war(2);
    report(&friends[0], hex, "massacre Anna");
    swap_files(&friends);
    report(&friends[1], hex, "massacre Anna");
    carry(&friends, ruling(&friends[0], &format!("battle {hex} minor Ben")));
    let play = friends[0].play();
    assert_eq!(play.standing(&play.campaign.battles[0]), Standing::Ruled(&result(&friends[0], hex, "minor Ben")));
    let battles = says(&mut friends[0], &["battles"]);
    assert!(battles.contains("The table has ruled") && !battles.contains("Reported by"), "{battles}");
}

#[test]
pub fn a_round_whose_only_battle_is_with_a_bot_has_the_ordinary_deadline() {
    let (friends, _) = at_war(3);
    carry(&friends, Proposal::Pace(Pace { hours: Some(24), aftermath_hours: Some(336) }));
    let hours = |friend: &Friend| {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
        (friend.play().deadline.unwrap() - now).div_ceil(3600)
    };
    assert_eq!(hours(&friends[0]), 336);
    carry(&friends, Proposal::Bot { realm: RealmId(2) });
    carry(&friends, Proposal::Rewind { round: friends[0].play().round });
    assert_eq!((friends[0].play().campaign.phase(), hours(&friends[0])), (Phase::Aftermath, 24));
}

#[test]
pub fn an_aftermath_does_not_wait_for_an_absent_player_with_nothing_to_decide() {
    let (friends, _) = at_war(4);
    let (absent, present) = friends.split_first().unwrap();
    let round = absent.play().round;
    // The round starts again, so that the absent app has not yet sealed it.
    carry(present, Proposal::Rewind { round });
    assert_eq!(present[0].play().awaited, Awaited::Seals(vec![RealmId(2), RealmId(3)]));
    seal_and_swap(present);
    assert_eq!(present[0].play().campaign.phase(), Phase::Orders);
}

#[test]
pub fn a_nay_from_before_the_two_agreed_neither_loses_their_result_nor_holds_the_round() {
    // The nay defeats the motion at a table of two, and leaves it open at one of four.
    for players in [2, 4] {
        let (friends, hex) = at_war(players);
        let present = &friends[players.saturating_sub(3)..];
        let [.., loser, winner] = present else { panic!("nobody fights") };
        let (round, words) = (winner.play().round, format!("major {}", NAMES[players - 1]));
        winner.act(Action::Propose(ruling(winner, &format!("battle {hex} {words}"))));
        swap_files(present);
        loser.act(Action::Vote { motion: loser.motions().pop().unwrap().id, aye: false });
        swap_files(present);
        [loser, winner].iter().for_each(|friend| report(friend, hex, &words));
        seal_and_swap(present);
        assert_stands(present, round, players - 1);
    }
}

#[test]
pub fn a_report_that_its_author_corrected_does_not_come_back() {
    // Records are in no order of time, so one table would show the fault only by chance.
    for _ in 0..6 {
        let (friends, hex) = at_war(2);
        let round = friends[0].play().round;
        report(&friends[0], hex, "massacre Ben");
        swap_files(&friends);
        let stale = friends[1].copy();
        report(&stale, hex, "massacre Ben");
        report(&friends[0], hex, "minor Anna");
        swap_files(&friends);
        report(&friends[1], hex, "minor Anna");
        swap_files(&friends);
        friends[0].import(&stale.post());
        friends[0].seal();
        friends[1].seal();
        swap_files(&friends);
        friends[1].act(Action::TrustThisCopy);
        swap_files(&friends);
        assert_eq!((friends[0].play().round > round, friends[0].play().campaign.realms[0].battles_won), (true, 1));
    }
}

#[test]
fn one_bystander_going_on_fixes_no_result_and_an_amendment_must_be_answered() {
    let (mut friends, round) = signed_and_never_cited(|_| ());
    let hex = friends[0].play().campaign.battles[0].hex;
    go_on(&friends[..1]);
    report(&friends[4], hex, "minor Finn");
    swap_files(&friends);
    let status = says(&mut friends[1], &["status"]);
    assert_says(&status, "Anna has stopped waiting. The round opens once 3 more");
    assert_says(&status, &format!("Edda would amend the result at {hex}"));
    assert!(!status.contains("motion"), "{status}");
    assert_says(&friends[5].try_act(Action::Seal { round }).unwrap_err(), "Edda would amend");

    report(&friends[5], hex, "minor Finn");
    swap_files(&friends);
    go_on(&friends[1..3]);
    swap_files(&friends[..3]);
    assert_eq!(briefing(&friends[3]).to_uphold, []);
    go_on(&friends[3..4]);
    swap_files(&friends);
    assert_stands(&friends, round, 5);
}

#[test]
fn a_round_that_waits_only_for_votes_on_a_signed_result_says_whose() {
    let (mut friends, hex) = at_war(4);
    for friend in &friends[2..] {
        report(friend, hex, "major Cleo");
        friend.seal();
    }
    swap_files(&friends[2..]);
    assert_says(&says(&mut friends[2], &["remind"]), "needs votes from among Anna, Ben.");
}
