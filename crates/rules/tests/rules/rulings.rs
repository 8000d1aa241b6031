//! C7.

use std::collections::BTreeMap;

use warmoot_rules::{BattleReport, Campaign, Decisions, Dice, Event, Phase, RealmId, Ruling, Season, What, chronicle};

use crate::{hex, position};

const ANNA: RealmId = RealmId(0);
const BEN: RealmId = RealmId(1);

/// An Aftermath in which Anna has attacked Ben's Town and baggage train at D3.
fn at_war() -> Campaign {
    position(
        r#"
        size = "7x7"
        play_on = true
        hexes.D3.settlement = "town"
        hexes.G7.terrain = "sea"
        realms.Anna = { hq = "A1", land = ["B2", "B1"], commission = "weapon Dawn" }
        realms.Ben = { hq = "G5", land = ["E4", "F4"] }
        realms.Cy = { hq = "A7" }
        banners.a1 = { realm = "Anna", at = "C3", order = "move D3" }
        banners.b1 = { realm = "Ben", at = "D3", train = true }
        banners.b2 = { realm = "Ben", at = "G5" }
        "#,
    )
}

fn rule(campaign: &Campaign, words: &str) -> Campaign {
    campaign.ruled(&[Ruling::parse(campaign, words).unwrap()]).0
}

fn close(campaign: &Campaign) -> (Campaign, Vec<Event>) {
    campaign.resolve(&BTreeMap::new(), &[], &mut Dice::from_number(1))
}

#[test]
fn each_form_reads_back_in_plain_words_with_its_effect() {
    let campaign = at_war();
    for (words, sentence, effect) in [
        ("hex E4 owner anna", "Give E4 to Anna.", "Anna's score goes from 8 to 9 and income goes from 8 to 9."),
        ("HEX e4 owner neutral", "Make E4 neutral.", "Ben's score goes from 9 to 8 and income goes from 10 to 9."),
        ("hex D3 razed", "Raze D3.", "Ben's score goes from 9 to 7 and income goes from 10 to 7."),
        ("hex B2 fort", "Put a permanent fort at B2.", "The bonus for defending B2 goes from 0 to 200."),
        ("hex A1 no-fort", "Take the permanent fort from A1.", "The bonus for defending A1 goes from 300 to 100."),
        ("hex B2 city", "Make B2 a City.", "Anna's score goes from 8 to 10 and income goes from 8 to 11."),
        ("hex D3 no-settlement", "Take the settlement from D3.", "Battle sheets that are already drawn up stay"),
        ("banner Ben 2 move B2", "Move Ben's banner 2 to B2.", "Ben takes B2 from Anna."),
        ("banner Ben 2 remove", "Take Ben's banner 2 off the map.", "Ben then has 1 banner and can support 2, which"),
        ("banner Cy place A7", "Place a banner for Cy at A7.", "Cy then has 1 banner and can support 1."),
        ("gold Anna +3", "Give Anna 3 gold.", "Anna gets it with the next Winter income."),
        ("gold Anna -3", "Take 3 gold from Anna.", "Anna owes 3 more"),
        (
            "battle D3 major Anna fallen Ben",
            "Settle the battle at D3 so: a Major victory for Anna; Ben's General fell.",
            "Anna captures Ben's baggage train",
        ),
        ("void D3", "Void the battle at D3.", "Anna's banner 1 is moved from D3 to C3."),
        (
            "set town_score=4, instant-win off",
            "Change \"Holding enough Capitals wins at once\" from on to off and \"Score for a Town\" from 2 to 4.",
            "Ben's score goes from 9 to 11.",
        ),
        ("remove Ben", "Remove Ben's realm from the campaign.", "Anna claims D3."),
        ("rename Ben to Dee Dee", "Let Dee Dee rule Ben's realm.", "keeps its army"),
    ] {
        let ruling = Ruling::parse(&campaign, words).unwrap();
        assert_eq!(ruling.describe(&campaign), sentence);
        let preview = ruling.preview(&campaign).join("\n");
        assert!(preview.contains(effect), "{words}: {preview}");
        assert_eq!(serde_json::from_str::<Ruling>(&serde_json::to_string(&ruling).unwrap()).unwrap(), ruling);
        let (after, events) = campaign.ruled(&[ruling]);
        assert_ne!(after, campaign);
        assert_eq!(after.check_whole(), Ok(()), "{words}");
        assert_eq!(events[0].line(&after), format!("The table rules: {sentence} [C7]"));
    }
}

#[test]
fn a_ruling_that_would_break_the_position_is_refused_with_its_cause() {
    let campaign = at_war();
    for (words, cause) in [
        ("hex G7 razed", "G7 is Sea"),
        ("hex Z9 fort", "off the map"),
        ("hex G5 owner Anna", "Ben's banner 2 holds G5"),
        ("hex D3 owner Anna", "void it first"),
        ("hex B2 owner Anna", "like that already"),
        ("hex A1 town", "Capitals are fixed"),
        ("banner Anna 1 move B2", "void it first"),
        ("banner Anna 2 remove", "not on the map"),
        ("banner Ben 2 move D3", "already stands"),
        ("gold Anna 0", "1 to 100"),
        ("gold Anna -2147483648", "1 to 100"),
        ("battle D3 major Cy", "Cy did not fight"),
        ("void C3", "no battle"),
        ("set", "Expected a setting"),
        ("set colour 3", "no setting called \"colour\""),
        ("set years 3", "changes no setting"),
        ("set years 0", "`years` must be"),
        ("set minor_margin 500", "must not be more than"),
        ("rename Ben to ANNA", "already called"),
        ("rename Ben to", "1 to 40"),
        ("rename Ben to a\u{1b}b", "control"),
        ("dance", "Expected hex, banner"),
    ] {
        let refusal = Ruling::parse(&campaign, words).unwrap_err();
        assert!(refusal.reason.contains(cause), "{words}: {refusal}");
    }
}

#[test]
fn a_ruled_result_survives_saving_and_outranks_a_signed_report() {
    let campaign = at_war();
    let signed = BattleReport::parse(&campaign, "D3 massacre Ben").unwrap();
    let saved = serde_json::to_string(&rule(&campaign, "battle D3 minor Anna")).unwrap();
    let ruled: Campaign = serde_json::from_str(&saved).unwrap();
    let (after, events) = ruled.resolve(&BTreeMap::new(), &[signed], &mut Dice::from_number(1));
    assert_eq!((after.owner(hex("D3")), after.ruled_result(hex("D3"))), (Some(ANNA), None));
    assert!(chronicle(&after, &events).contains("By the ruling on the battle at D3: a Minor victory for Anna"));
}

#[test]
fn a_voided_battle_leaves_no_marker_no_wait_no_reward_and_no_blame() {
    let campaign = at_war();
    let signed = BattleReport::parse(&campaign, "D3 major Anna").unwrap();
    let mut sealed = Decisions::default();
    sealed.amend(&campaign, ANNA, "1 pursue").unwrap();
    let voided = rule(&rule(&campaign, "battle D3 major Anna"), "void D3");
    assert!(voided.battles.is_empty() && voided.realm_ids().all(|realm| voided.asked(realm).is_none()));

    let (after, events) = voided.resolve(&[(ANNA, sealed)].into(), &[signed], &mut Dice::from_number(1));
    assert_eq!((after.date.season, after.phase()), (Season::Summer, Phase::Orders));
    assert_eq!(after.banners_at(hex("C3")).next().unwrap().id.realm, ANNA);
    assert!(after.banners_at(hex("D3")).all(|banner| banner.id.realm == BEN && banner.train));
    let anna = after.realm(ANNA).unwrap();
    assert_eq!((anna.battles_won, anna.windfalls, anna.commission.as_ref().unwrap().empowered), (0, 0, false));
    assert!(!events.iter().any(|event| matches!(event.what, What::Refused(_) | What::Won(_))));
}

#[test]
fn gold_ruled_in_a_marching_season_reaches_the_next_spending_round() {
    let purse = |mut campaign: Campaign| {
        while campaign.phase() != Phase::Spending {
            campaign = close(&campaign).0;
        }
        campaign
    };
    let gold = |campaign: &Campaign| campaign.realm(BEN).map(|ben| (ben.gold, ben.debt)).unwrap();
    let campaign = rule(&at_war(), "void D3");
    let winter = purse(campaign.clone());
    let (usual, _) = gold(&winter);
    assert_eq!(gold(&purse(rule(&campaign, "gold Ben +4"))), (usual + 4, 0));
    assert_eq!(gold(&purse(rule(&campaign, "gold Ben -1"))), (usual - 1, 0));
    assert_eq!(gold(&rule(&winter, "gold Ben 4")), (usual + 4, 0));
    assert_eq!(gold(&rule(&winter, "gold Ben -50")), (0, 50 - usual));
    assert_eq!(Ruling::parse(&winter, "set years 1").unwrap_err().rule, "R4");
    assert!(Ruling::parse(&rule(&campaign, "set years 1"), "gold Ben 4").is_err());
}

#[test]
fn a_ruling_overtaken_by_another_is_set_aside_and_logged() {
    let campaign = at_war();
    let rulings =
        ["remove Ben", "gold Ben 3", "remove Cy", "remove Anna"].map(|it| Ruling::parse(&campaign, it).unwrap());
    let (after, events) = campaign.ruled(&rulings);
    let told = chronicle(&after, events.iter().chain([&after.minute("Pause the campaign.".into())]));
    assert!(
        told.contains("The ruling \"Give Ben 3 gold\" is set aside: Ben has left the campaign (R3). [C7]"),
        "{told}"
    );
    assert!(
        told.contains("The last realm cannot be removed") && told.ends_with("resolves: Pause the campaign. [C7]\n")
    );
    assert_eq!(close(&after).0.winners(), [ANNA]);
}
