//! Typing edition 2's decisions, and taking them back.

use serde_json::{Value, json};
use warmoot_rules::{BattleReport, Campaign, Decree, Dispatch, Hex, RealmId, Refusal, Ruling};

use crate::position;

const ANNA: RealmId = RealmId(0);

/// Anna is Ben's ally and has both hirelings. Her banner stands beside Ben's HQ, and beside Cy's banner.
fn after(season: &str, rounds: &str) -> Campaign {
    position(&format!(
        r#"size = "7x7"
        edition = 2
        season = "{season}"
        settings = {{ open_battles = true, raids = true, ally_limit = 2, generals = true, bids = true, capital_value = 11 }}
        realms.Anna = {{ hq = "A1", allies = ["Ben"], shadow = true }}
        realms.Ben.hq = "C2"
        realms.Cy.hq = "G7"
        realms."Di Vale".hq = "G1"
        banners.Anna1 = {{ realm = "Anna", at = "C3", company = true }}
        banners.Cy1 = {{ realm = "Cy", at = "C4" }}
        {rounds}"#
    ))
}

fn orders() -> Campaign {
    after("muster", "")
}

fn battle() -> Campaign {
    after("muster", "then = [{ decide.Anna = ['1 move C4'] }]")
}

fn raid() -> Campaign {
    after("muster", "then = [{ decide = { Anna = ['raid Cy'], Cy = ['raid anyone'] } }]")
}

/// Her credit is 6.
fn agents() -> Campaign {
    after("autumn", "play_on = true")
}

fn typed(campaign: &Campaign, lines: &[&str]) -> Result<Dispatch, Refusal> {
    let mut dispatch = Dispatch::default();
    lines.iter().try_for_each(|line| dispatch.amend(campaign, ANNA, line)).map(|()| dispatch)
}

fn dealings(campaign: &Campaign, lines: &[&str]) -> Value {
    json!(typed(campaign, lines).unwrap().dealings)
}

#[test]
fn each_word_is_written_down_described_and_cancelled() {
    let (orders, battle, raid, agents, spending) = (orders(), battle(), raid(), agents(), after("winter", ""));
    let rows: [(_, _, _, _, &[&str]); 13] = [
        (&orders, "ally di vale", json!({"ally": [3]}), "Offer Di Vale a pact", &["ally", "ally Di Vale"]),
        (&orders, "Break, BEN", json!({"breaks": [1]}), "Break your pact with Ben", &["break", "break #2"]),
        (&orders, "raid Cy", json!({"raid": {"realm": 2}}), "meet Cy in a raid", &["raid"]),
        (&orders, "raid anyone", json!({"raid": "anyone"}), "meet anyone in a raid", &["raid"]),
        (&orders, "shadow Cy 1", json!({"shadow": {"realm": 2, "number": 1}}), "against Cy's banner 1", &["shadow"]),
        (&orders, "1 name Maud, the Grey", json!({"names": {"1": "Maud, the Grey"}}), "called Maud", &["name 1"]),
        (
            &battle,
            "banner 1 postpone",
            json!({"postpone": [1]}),
            "postpone the battle",
            &["1", "postpone", "postpone 1"],
        ),
        (&raid, "raid postpone", json!({"postpone": [0]}), "postpone the raid", &["raid", "postpone"]),
        (&agents, "give Ben 3", json!({"gifts": {"1": 3}}), "Send Ben 3 gold", &["give", "gift", "give Ben"]),
        (&agents, "bid company 4", json!({"bids": {"company": 4}}), "Bid 4 gold for the Free", &["bid", "bid company"]),
        (&agents, "bid shadow 2", json!({"bids": {"shadow": 2}}), "Bid 2 gold for the Shadow", &["bid shadow"]),
        (&spending, "company 1", json!({"company": 1}), "joins banner 1", &["company"]),
        (&spending, "ally Cy", json!({"ally": [2]}), "Offer Cy a pact", &["ally Cy"]),
    ];
    for (campaign, line, written, phrase, cancels) in rows {
        assert_eq!(dealings(campaign, &[line]), written, "{line}");
        let described = typed(campaign, &[line]).unwrap().describe(campaign, ANNA).join("\n");
        assert!(described.contains(phrase), "{line}: {described}");
        for cancel in cancels.iter().chain(&["all"]).map(|thing| format!("cancel {thing}")) {
            assert_eq!(typed(campaign, &[line, &cancel]), Ok(Dispatch::default()), "{line}; {cancel}");
        }
    }
}

#[test]
fn a_cancel_takes_back_only_what_it_names() {
    assert_eq!(dealings(&orders(), &["ally Cy", "ally Di Vale", "cancel ally Cy"]), json!({"ally": [3]}));
    let bids = ["bid company 1", "bid shadow 2", "cancel bid company"];
    assert_eq!(dealings(&agents(), &bids), json!({"bids": {"shadow": 2}}));
    assert_eq!(typed(&orders(), &["1 fortify", "raid Cy", "cancel raid"]), typed(&orders(), &["1 fortify"]));
    assert_eq!(typed(&orders(), &["1 fortify", "1 name Maud", "cancel 1"]), typed(&orders(), &["1 name Maud"]));
    assert_eq!(typed(&battle(), &["1 pursue", "1 postpone", "cancel postpone"]), typed(&battle(), &["1 pursue"]));
    assert_eq!(typed(&battle(), &["1 pursue", "1 postpone", "cancel 1"]), Ok(Dispatch::default()));
}

#[test]
fn a_draft_refuses_a_line_with_its_cause_and_stays_as_it_was() {
    let (orders, agents) = (orders(), agents());
    let older = position("size = '7x7'\nseason = 'muster'\nrealms = { Anna.hq = 'A1', Ben.hq = 'G7' }");
    let rows: [(_, &[&str], _, _); 16] = [
        (&orders, &[], "ally Ben", "your ally already"),
        (&orders, &[], "ally Anna", "another realm"),
        (&orders, &[], "ally Zed", "Expected Anna, Ben"),
        (&orders, &[], "ally Cy now", "the end of the line"),
        (&orders, &[], "break Cy", "no pact with Cy"),
        (&orders, &[], "raid Ben", "Ben is your ally"),
        (&orders, &[], "shadow Cy 2", "not on the map"),
        (&orders, &[], "1 name", "general's name"),
        (&orders, &[], "give Ben 1", "Agents round"),
        (&orders, &["ally Cy"], "cancel raid", "no such decision"),
        (&orders, &[], "1 move C2", "an ally's HQ"),
        (&orders, &["break Ben", "1 move C2"], "cancel break", "an ally's HQ"),
        (&agents, &[], "bid company 6", "1 to 5"),
        (&agents, &["give Ben 3"], "bid shadow 4", "your credit is 6"),
        (&agents, &["bid shadow 5"], "hire sage", "your credit is 6"),
        (&older, &[], "ally Ben", "needs edition 2"),
    ];
    for (campaign, lines, line, cause) in rows {
        let mut draft = typed(campaign, lines).unwrap();
        let refusal = draft.amend(campaign, ANNA, line).unwrap_err();
        assert!(refusal.reason.contains(cause), "{line}: {refusal}");
        assert_eq!(Ok(draft), typed(campaign, lines));
    }
}

#[test]
fn a_raid_is_named_by_either_of_its_realms_or_by_none() {
    let (campaign, hex) = (raid(), Hex::for_raid(ANNA));
    let report = BattleReport::parse(&campaign, "raid Anna major Cy").unwrap();
    assert_eq!(report.hex, hex);
    for line in ["raid Cy major Cy", "raid major Cy"] {
        assert_eq!(BattleReport::parse(&campaign, line).as_ref(), Ok(&report), "{line}");
    }
    assert!(BattleReport::parse(&campaign, "raid Ben draw").is_err());
    assert_eq!(Decree::parse(&campaign, "void raid"), Ok(Decree::Ruling(Ruling::VoidBattle(hex))));
}

#[test]
fn a_score_needs_a_reason_and_a_correction_needs_a_result() {
    let campaign = orders();
    let award = Decree::Score { realm: RealmId(3), change: 2, reason: "a painted army".into() };
    assert_eq!(Decree::parse(&campaign, "score Di Vale +2 a painted army"), Ok(award));
    for line in ["score Anna +2", "score Anna 0 idle", "score Anna -101 late", "result 1 Anna", "result C4 draw"] {
        assert_eq!(Decree::parse(&campaign, line).unwrap_err().rule, "C9", "{line}");
    }
}
