//! The resource economy, from the lobby to a bridge.

use std::fs;

use serde_json::json;
use warmoot_api::{Action, Plan, Request};
use warmoot_rules::{
    Decisions, Map, Phase, RealmId, Settlement, Terrain, What,
    economy::{Ware, Work},
};

use crate::harness::{App, Network, Player, hex, key, ruler};

const ME: RealmId = RealmId(0);

/// Our Capital at C3 has a forest, a highland and a river beside it. The bot is too far off to matter.
fn valley() -> Map {
    let mut map = Map::plain(16, 6);
    for (realm, capital) in [(ME, hex("C3")), (RealmId(1), hex("O3"))] {
        capital.neighbours().chain([capital]).for_each(|at| map.tiles.get_mut(&at).unwrap().owner = Some(realm));
        map.tiles.get_mut(&capital).unwrap().settlement = Some(Settlement::Capital);
    }
    for (at, terrain) in [("C2", Terrain::Forest), ("B3", Terrain::Highland), ("C4", Terrain::RiverValley)] {
        map.tiles.get_mut(&hex(at)).unwrap().terrain = terrain;
    }
    map
}

/// As a player with a pencil would check the ledger.
fn assert_rows_add_up(app: &App) {
    let rows = "return all('.books :is(tbody, tfoot) tr').map(row => all('td', row).map(it => it.textContent))";
    let rows: Vec<Vec<String>> = serde_json::from_value(app.script(rows, json!([]))).unwrap();
    assert_eq!(rows.len(), 2 * 6, "two accounts, each with the muster, four seasons and a total");
    for row in rows {
        let hundredths =
            |cell: &String| cell.replace('–', "0").replace('−', "-").replace('.', "").parse::<i64>().unwrap();
        let (closing, rest) = row.split_last().unwrap();
        assert_eq!(rest.iter().map(hundredths).sum::<i64>(), hundredths(closing), "{row:?}");
    }
}

#[test]
pub fn crews_work_for_a_year_and_a_banner_crosses_their_bridge_untested() {
    let app = App::open(Network::Off);
    let me = Player::behind(&app);
    me.call(Request::Found { name: "The Valley".into(), ruler: ruler("=Anna", "Empire of Man"), realms: 2 });
    app.click("The Valley");
    app.click("Rules");
    app.click("Play with the resource economy");
    let has_economy = |plan: &Plan| plan.settings.economy.is_some();
    let mut plan = me.lobby_when(|lobby| lobby.plan.as_ref().is_some_and(has_economy)).plan.unwrap();
    // So that the forest and the quarry are worth working, and no spell of the bot's reaches the valley.
    for (key, value) in [("forest_least", 5000), ("stone_least", 2000), ("spell_range", 3)] {
        plan.settings.set(key, value).unwrap();
    }
    me.act(Action::SavePlan(Box::new(Plan { map: valley(), ..plan })));
    me.act(Action::Start);

    app.click("Plan the estates");
    app.sees("This is his plan");
    app.look("economy-muster");
    app.click_hex("C2");
    app.click("Call the crew home");
    app.sees("1 crew is idle");
    app.click("Over-cut the forest");
    app.sees("about 825 timber a year, worth 165 crowns; needs 2 carts");
    app.sees("loses 325 more a year than grows back");
    app.click("Cut timber");
    app.click_hex("D2");
    app.click("Tend a herd");
    app.fill("Head", "100");
    app.press(key::TAB);
    app.sees("about 100 wool a year, worth 10 crowns");
    app.look("economy-hex");
    app.click("Done");
    app.seal();

    let spring = me.play_when(|play| play.round == 1).campaign;
    let estates = spring.estates().unwrap();
    assert_eq!(estates.posts(ME), [(hex("B3"), Work::Quarry), (hex("C2"), Work::Log), (hex("D2"), Work::Herd)]);
    assert_eq!(estates.site(hex("D2")).herd.map(|herd| (herd.animal, herd.head)), Some((Ware::Sheep, 100)));
    (1..=3)
        .for_each(|_| me.seal(me.play_when(|play| play.campaign.phase() == Phase::Orders).round, Decisions::default()));
    me.play_when(|play| play.campaign.phase() == Phase::Agents);

    app.reach("Winter, year 1: Agents");
    app.click("Plan the estates");
    app.click_hex("C4");
    app.click("Build a bridge");
    app.click("Done");
    app.click("Suggest a plan");
    let plan = me.play_when(|play| !play.draft.plan.crews.is_empty()).draft.plan;
    assert_eq!(plan.projects.len(), 1);
    app.click("Undo my changes");
    me.play_when(|play| play.draft.plan.projects.is_empty());
    app.click("Bring mine back");
    me.play_when(|play| play.draft.plan == plan);
    app.click("Trade by hand");
    app.sees("Sell timber at 0.2 crowns Buy timber at 0.4 crowns");
    app.click("Buy timber");
    app.look("economy-winter");
    app.click("Ledger");
    app.find(".chart .logging");
    app.sees("Quarrying");
    app.look("economy-ledger");
    assert_rows_add_up(&app);
    assert!(app.text(".books tbody tr > *").lines().take(3).eq(["The muster", "60.00", "–"]));
    app.resize(400, 720);
    app.wait(
        "const title = document.querySelector('.ledger h2'); return title.scrollWidth <= title.clientWidth",
        json!([]),
    );
    app.resize(1280, 720);
    let csv = app.folder().join("ledger.csv");
    app.click("Export as CSV");
    app.answer_file_dialog("Save as", &csv);
    app.sees("Saved as");
    assert!(fs::read_to_string(csv).unwrap().contains("1,Summer,\"'=Anna\",D2,Herding,wool,100,,"));
    app.click("Review and seal");
    app.sees("builds a bridge at C4 with 50 timber");
    app.click("Seal");

    let next = me.play_when(|play| play.campaign.phase() != Phase::Agents);
    if next.campaign.phase() == Phase::Spending {
        me.seal(next.round, Decisions::default());
    }
    let round = me.play_when(|play| play.campaign.date.year == 2).round;
    app.reach("Spring, year 2: Orders");
    app.click_banner(0, 1);
    app.click_hex("C4");
    app.seal();
    let ours: Vec<_> =
        me.events(round).into_iter().filter(|it| it.realm == Some(ME) && it.hex == Some(hex("C4"))).collect();
    assert!(ours.iter().any(|event| matches!(event.what, What::Moved(_))), "{ours:?}");
    assert!(!ours.iter().any(|event| matches!(event.what, What::Tested { .. })), "{ours:?}");
}

#[test]
fn a_campaign_without_it_shows_no_word_of_it() {
    let app = App::open(Network::Off);
    let me = Player::behind(&app);
    me.call(Request::Practise { ruler: ruler("Anna", "Empire of Man"), realms: 2 });
    app.click("Practice");
    for (tab, sign) in [("Map", "Gold cannot be saved"), ("Rules", "Unspent gold")] {
        app.click(tab);
        app.sees(sign);
        let page = app.text("body").to_lowercase();
        assert!(["economy", "steward", "estate", "crew"].iter().all(|word| !page.contains(word)), "{page}");
    }
}
