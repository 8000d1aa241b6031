//! A whole year at a table of six, in which the window's player uses nothing but the screen.

use serde_json::json;
use warmoot_api::{Action, Pace, Plan, Play, Request};
use warmoot_rules::{
    Ask, Campaign, Cast, Decisions, Finish, Hex, Item, Map, Order, Phase, RealmId, Season, Settings, Setup, Terrain,
    Tier, Victory, What, mapmaking,
};

use crate::harness::{App, Network, Player, ruler};

/// Anna has the window. Ben and Cerys have none, and bots rule the other three realms.
const ANNA: RealmId = RealmId(0);
const BEN: RealmId = RealmId(1);

/// A generated map on which the year's first battle is certain, whatever the dice.
struct Ground {
    map: Map,
    /// Out of every other realm's reach, and one step with no roll from these banners of Anna's and Ben's.
    field: Hex,
    banners: [u8; 2],
    /// An islet of Anna's, so far from Ben's Capital that his spell needs a double six.
    islet: Hex,
}

fn settings() -> Settings {
    Settings { years: 2, ..Settings::default() }
}

fn ground(seed: u64) -> Option<Ground> {
    let mut map = mapmaking::generate(6, seed);
    let rulers = vec![ruler("Anyone", "Kingdom of Bretonnia"); 6];
    let campaign = Campaign::start(Setup { settings: settings(), map: map.clone(), rulers }).unwrap();
    let steps = |realm| {
        let Some(Ask::Orders(ask)) = after_muster(&campaign).asked(realm) else { panic!("no orders are asked for") };
        let sure = ask.banners.into_iter().skip(1).flat_map(|banner| {
            let offers = banner.orders.into_iter().filter(|offer| offer.tests.is_empty());
            offers.flat_map(|offer| offer.order.path()).map(move |to| (to, banner.number))
        });
        sure.collect::<std::collections::BTreeMap<_, _>>()
    };
    let (hers, his) = (steps(ANNA), steps(BEN));
    let apart = |hex: Hex| campaign.banners.iter().all(|it| it.id.realm.0 < 3 || it.at.distance(hex) > 2);
    let field = *hers.keys().find(|hex| his.contains_key(hex) && apart(**hex))?;
    let capital = campaign.realms[BEN.index()].capital;
    // No bot may add a battle of Anna's, or drive a caster out.
    (campaign.banners_of(ANNA).all(|banner| apart(banner.at)) && apart(capital)).then_some(())?;
    let islet = *map.tiles.keys().find(|hex| hex.distance(capital) == 12 && !map.is_land(**hex))?;
    let tile = map.tiles.get_mut(&islet)?;
    (tile.terrain, tile.owner) = (Terrain::Coast, Some(ANNA));
    Some(Ground { map, field, banners: [hers[&field], his[&field]], islet })
}

fn after_muster(campaign: &Campaign) -> Campaign {
    campaign.resolve(&Default::default(), &[], &mut warmoot_rules::Dice::from_number(0)).0
}

struct Company {
    app: App,
    anna: Player,
    ben: Player,
    cerys: Player,
}

#[test]
pub fn a_year_by_clicks_with_a_reported_battle_a_spell_and_a_winter() {
    let ground = (0..200).find_map(ground).expect("some map has such ground");
    let table = gather(&ground);
    muster(&table);
    spring_orders(&table, &ground);
    aftermath(&table, &ground);
    backfire(&table);
    let play = idle_until(&table, Phase::Agents);
    agents(&table, &play);
    income(&table, &play);
    spending(&table, &play);

    let Company { app, anna, ben, .. } = &table;
    app.reach("Spring, year 2: Orders");
    let play = anna.play();
    let sword = Item::Magic { tier: Tier::Minor, name: "Blade of the Ford".into() };
    assert!(play.campaign.realms[0].armoury.contains(&sword));
    let events = anna.events(0);
    let hers = |wanted: &dyn Fn(&What) -> bool| events.iter().any(|it| it.realm == Some(ANNA) && wanted(&it.what));
    assert!(hers(&|what| *what == What::Reported(Finish::Points([1250, 800]))));
    assert!(hers(&|what| *what == What::Won(Victory::Major)));
    assert!(hers(&|what| matches!(what, What::SpellCast { landed: true, .. })));
    let fluke = events.iter().any(|it| it.realm == Some(BEN) && it.dice == [6, 6]);
    assert!(fluke || hers(&|what| matches!(what, What::Backfired(_))));
    assert!(hers(&|what| matches!(what, What::Hired { .. })));
    assert!(hers(&|what| matches!(what, What::Staked { stake: 1, .. })));
    assert_eq!(ben.play_when(|his| his.round == play.round).state_hash, play.state_hash);
    app.click("Standings");
    app.sees("Blade of the Ford");
}

/// The plan comes from outside the window: the editor has tests of its own.
fn gather(ground: &Ground) -> Company {
    let app = App::open(Network::Loopback);
    let (anna, ben, cerys) = (Player::behind(&app), Player::online(), Player::online());
    let pace = Pace { hours: Some(72), aftermath_hours: Some(336) };
    let plan = Plan { map: ground.map.clone(), settings: settings(), pace };
    anna.found("The War of the Salt Marches", ruler("Anna", "Empire of Man"), plan);
    app.click("The War of the Salt Marches");
    for (friend, name, army) in [(&ben, "Ben", "Kingdom of Bretonnia"), (&cerys, "Cerys", "Wood Elf Realms")] {
        friend.call(Request::Join { invitation: app.invitation(), ruler: ruler(name, army) });
        app.click(&format!("Admit {name}"));
        app.wait("return !document.querySelector('.knock')", json!([]));
    }
    app.look("lobby-full");
    app.click("Start the campaign");
    app.click("Start");
    Company { app, anna, ben, cerys }
}

fn muster(Company { app, anna, ben, cerys }: &Company) {
    app.reach("The muster: Spending");
    app.click("Train for banner 2");
    app.click("Train for banner 3");
    app.click("Train for banner 1");
    app.find(".toast .bad");
    app.look("muster-error");
    app.click("Place on the map");
    app.click_hex(&anna.play().campaign.realms[0].capital.to_string());
    app.sees("Scout at");
    app.seal();
    [ben, cerys].iter().for_each(|friend| friend.seal(0, Decisions::default()));
}

fn spring_orders(Company { app, ben, cerys, .. }: &Company, ground: &Ground) {
    let ([hers, his], field) = (ground.banners, ground.field.to_string());
    app.reach("Spring, year 1: Orders");
    app.click_banner(0, hers);
    app.click("Recover");
    app.find(".toast .bad");
    app.look("orders-error");
    app.click_hex(&field);
    app.sees("That is a draft");
    app.click("Hold banner 1 and cast a spell");
    app.sees("Floodwater");

    // A guess at Ben's move shows the battle, and leaves the draft alone.
    app.click("Try moves in the sandbox");
    app.click_banner(1, his);
    app.click_hex(&field);
    app.look("sandbox");
    app.click("Roll it");
    app.sees("Battle at");
    app.look("sandbox-rolled");
    app.click("Leave the sandbox");

    let orders = [(1, Order::Hold), (his, Order::Move(ground.field))].into();
    ben.seal(1, Decisions { orders, cast: Some(Cast { banner: 1, reroll: [].into() }), ..Decisions::default() });
    app.sees("Also waiting for Cerys");
    app.click("Banner 3");
    app.look("orders-full");
    app.seal();
    app.sees("Waiting for Cerys");
    cerys.seal(1, Decisions::default());
}

fn aftermath(Company { app, anna, ben, cerys }: &Company, ground: &Ground) {
    app.reach("Spring, year 1: Aftermath");
    let play = anna.play();
    let Some(Ask::Aftermath(ask)) = play.campaign.asked(ANNA) else { panic!("no aftermath is asked for") };
    let battle = ask.battles.iter().find(|battle| battle.hex == ground.field).unwrap();
    app.click_hex(&battle.retreats[0].hex.to_string());
    app.sees("Retreat 1");
    app.click_hex(&ground.field.to_string());
    anna.play_when(|play| play.draft.pursue.get(&battle.banner) == Some(&true));
    app.look("aftermath");
    app.click("Battle sheet");
    app.sees("Characters, at most 50%");
    app.look("battle-sheet");
    app.click("Close");

    app.click("Report the result");
    app.fill("Victory points for Anna", "1,250");
    app.fill("Victory points for Ben", "lots");
    app.sees("as a whole number");
    app.look("report-error");
    app.fill("Victory points for Ben", "700");
    app.sees("Major victory");
    app.look("report");
    app.click("Sign and send");

    // Ben counts otherwise, and Anna signs his figures.
    let mut report = ben.play_when(|play| !play.reports.is_empty()).reports.remove(0).report;
    assert_eq!(report.finish, Finish::Points([1250, 700]));
    report.finish = Finish::Points([1250, 800]);
    ben.act(Action::Report { round: 2, report });
    app.sees("Ben reports");
    app.sees("Both reports give the same result, so it stands.");
    app.look("countersign");
    app.click("Countersign");
    app.sees("Signed by both");

    app.click("Aim on the map");
    app.click_hex(&ask.spell.unwrap().from.to_string());
    app.sees("to land");
    app.look("spell");
    app.seal();
    ben.play_when(|play| play.reports.iter().any(|it| it.countersigned));
    ben.seal(2, Decisions { target: Some(ground.islet), ..Decisions::default() });
    cerys.seal(2, Decisions::default());
}

fn backfire(Company { app, anna, ben, cerys }: &Company) {
    let play = anna.play_when(|play| play.round == 3);
    if !play.campaign.castings.iter().any(|it| it.banner.realm == BEN) {
        return;
    }
    app.reach("Spring, year 1: Backfire");
    let capital = play.campaign.realms[BEN.index()].capital;
    app.click_hex(&capital.to_string());
    anna.play_when(|play| play.draft.picks.get(&BEN) == Some(&capital));
    app.look("backfire");
    app.seal();
    [ben, cerys].iter().for_each(|friend| friend.seal(3, Decisions::default()));
    anna.play_when(|play| play.campaign.date.season == Season::Summer);
}

/// Everyone seals the defaults until a round of this kind opens.
fn idle_until(Company { app, anna, ben, cerys }: &Company, phase: Phase) -> Play {
    loop {
        let play = anna.play();
        if play.campaign.phase() == phase {
            return play;
        }
        if play.campaign.asked(ANNA).is_some() {
            app.reach(&play.campaign.title());
            app.seal();
        }
        [ben, cerys].iter().for_each(|friend| friend.seal(play.round, Decisions::default()));
        anna.play_when(|next| next.round > play.round);
    }
}

fn agents(Company { app, ben, cerys, .. }: &Company, play: &Play) {
    app.reach("Winter, year 1: Agents");
    app.click("Hire the Agitator");
    app.click_hex(&play.campaign.hexes_of(BEN).next().unwrap().to_string());
    app.look("agents");
    app.seal();
    [ben, cerys].iter().for_each(|friend| friend.seal(play.round, Decisions::default()));
}

fn income(Company { app, anna, .. }: &Company, agents: &Play) {
    let play = anna.play_when(|play| play.round > agents.round);
    app.find(".reveal");
    app.click("Skip");
    app.sees("0 gold from 0 of");
    app.click_hex(&play.campaign.hexes_of(ANNA).next().unwrap().to_string());
    app.click("Roll the next");
    app.sees("from 2 of");
    app.look("income");
    app.click("Roll all remaining");
    let (harvest, hexes) = (play.campaign.realms[0].ledger.unwrap().harvest, play.campaign.hexes_of(ANNA).count());
    app.sees(&format!("{harvest} gold from {hexes} of {hexes} hexes"));
    app.look("income-full");
    app.click("Continue");
}

fn spending(Company { app, ben, cerys, .. }: &Company, agents: &Play) {
    app.reach("Winter, year 1: Spending");
    app.fill("Item's name", "Blade of the Ford");
    app.click("Buy Minor");
    app.click("More coins staked");
    app.look("spending");
    app.seal();
    [ben, cerys].iter().for_each(|friend| friend.seal(agents.round + 1, Decisions::default()));
}
