//! The decisions offered to a realm are exactly those accepted from it.

use std::collections::BTreeSet;

use warmoot_rules::{
    Agent, Artefact, ArtefactKind, Ask, Campaign, Cast, Contract, Decisions, Dice, Hex, Order, Purchase, RealmId, Tier,
    TrainChoice, What,
};

use crate::{campaigns::games, noise};

/// Single decisions of every kind, each with whether `ask` offers it. Only `ask` is consulted for that.
fn candidates(campaign: &Campaign, realm: RealmId, ask: Option<&Ask>, dice: &mut Dice) -> Vec<(Decisions, bool)> {
    let mut all = Vec::new();
    let mut add = |write: &dyn Fn(&mut Decisions), offered: Option<bool>| {
        let mut decisions = Decisions::default();
        write(&mut decisions);
        all.push((decisions, offered == Some(true)));
    };
    macro_rules! part {
        ($round:ident) => {
            if let Some(Ask::$round(ask)) = ask { Some(ask) } else { None }
        };
    }
    let (orders, aftermath, backfire) = (part!(Orders), part!(Aftermath), part!(Backfire));
    let (agents, spending) = (part!(Agents), part!(Spending));
    let everywhere: Vec<_> = campaign.map.tiles.keys().copied().chain([Hex::new(90, 90)]).collect();
    let some: Vec<_> = (0..12).map(|_| *dice.pick("hex", &everywhere).unwrap()).collect();

    for n in 0..=4 {
        let at = campaign.banners_of(realm).find(|it| it.id.number == n).map_or(some[0], |it| it.at);
        let around = |hex: Hex| hex.neighbours().chain([hex, some[1]]).collect::<Vec<_>>();
        let mut tried = vec![Order::Hold, Order::Fortify, Order::Raze, Order::Recover];
        for via in around(at) {
            tried.extend([Order::Move(via), Order::March(via, *dice.pick("hex", &around(via)).unwrap())]);
        }
        let banner = orders.and_then(|ask| ask.banners.iter().find(|it| it.number == n));
        for order in tried {
            add(&|it| _ = it.orders.insert(n, order), banner.map(|it| it.orders.iter().any(|it| it.order == order)));
        }
        for reroll in [BTreeSet::new(), [1].into()] {
            let offered = orders.map(|ask| ask.casters.contains(&n) && (ask.sage || reroll.is_empty()));
            add(&|it| it.cast = Some(Cast { banner: n, reroll: reroll.clone() }), offered);
        }
        let scout = orders.and_then(|ask| ask.scouts.iter().find(|it| it.number == n));
        for to in scout.map_or(vec![at], |it| around(it.at)) {
            add(&|it| _ = it.scout_moves.insert(n, to), scout.map(|it| it.moves.contains(&to)));
        }
        let battle = aftermath.and_then(|ask| ask.battles.iter().find(|it| it.banner == n));
        for to in battle.map_or(vec![at], |_| around(at)) {
            add(&|it| _ = it.retreats.insert(n, vec![to]), battle.map(|it| it.retreats.iter().any(|it| it.hex == to)));
        }
        add(&|it| _ = it.pursue.insert(n, true), battle.map(|it| it.may_pursue));
        add(&|it| _ = it.train_choices.insert(n, TrainChoice::Scenario), battle.map(|it| it.train));
        let train = spending.map(|ask| ask.train_banners.contains(&n) && ask.train_cost <= ask.gold);
        add(&|it| it.trains = [n].into(), train);
        let stake = u32::from(n) + 1;
        add(&|it| it.stake = stake, spending.map(|ask| stake <= ask.stake_limit.min(ask.gold)));
    }
    let hires = |agent| agents.filter(|ask| ask.agents.iter().any(|it| it.0 == agent));
    for hex in some.iter().copied().chain(campaign.scouts.iter().map(|scout| scout.at)) {
        let spell = aftermath.and_then(|ask| ask.spell.as_ref());
        add(&|it| it.target = Some(hex), spell.map(|it| it.targets.iter().any(|it| it.hex == hex)));
        let caster = campaign.owner(hex).unwrap_or(realm);
        let pick = backfire.map(|ask| ask.iter().any(|it| it.caster == caster && it.hexes.contains(&hex)));
        add(&|it| _ = it.picks.insert(caster, hex), pick);
        add(&|it| it.agitator = Some(hex), hires(Agent::Agitator).map(|ask| ask.hexes.contains(&hex)));
        let post = spending.map(|it| it.scout_hexes.contains(&hex) && it.scout_limit > 0 && it.scout_cost <= it.gold);
        add(&|it| it.scouts = vec![hex], post);
    }
    for offer in backfire.into_iter().flatten() {
        offer.hexes.iter().for_each(|hex| add(&|it| _ = it.picks.insert(offer.caster, *hex), Some(true)));
    }
    for rival in (0..=campaign.realms.len() as u8).map(RealmId) {
        add(&|it| it.spy = Some(rival), hires(Agent::Spy).map(|ask| ask.rivals.contains(&rival)));
        let contract = Contract { rival, ranking: vec![Agent::Sage] };
        add(&|it| it.assassin = Some(contract.clone()), hires(Agent::Assassin).map(|ask| ask.rivals.contains(&rival)));
    }
    add(&|it| it.sage = true, hires(Agent::Sage).map(|_| true));
    for (tier, reroll) in Tier::ALL.into_iter().flat_map(|tier| [(tier, false), (tier, true)]) {
        let offered = spending
            .map(|ask| ask.tiers.iter().any(|it| it.tier == tier && it.cost <= ask.gold) && (ask.sage || !reroll));
        add(&|it| it.items = vec![Purchase { tier, name: "Axe".into(), reroll }], offered);
    }
    let artefact = Artefact { kind: ArtefactKind::Arcane, name: "Orb".into() };
    add(&|it| it.commission = Some(artefact.clone()), spending.map(|ask| ask.artefact_cost <= ask.gold));
    all
}

#[test]
fn c4_a_single_decision_is_accepted_exactly_if_it_is_offered() {
    let dice = &mut Dice::from_number(0);
    let mut accepted = BTreeSet::new();
    for campaign in games().iter().flat_map(|game| &game.states) {
        let realms: Vec<_> = campaign.realm_ids().collect();
        let asked: Vec<_> = realms.iter().copied().filter(|realm| campaign.asked(*realm).is_some()).collect();
        let from = if asked.is_empty() || dice.d6("idle") == 1 { &realms } else { &asked };
        let realm = *dice.pick("realm", from).unwrap();
        for (decisions, offered) in candidates(campaign, realm, campaign.asked(realm).as_ref(), dice) {
            let refusals = campaign.check(realm, &decisions);
            assert_eq!(refusals.is_empty(), offered, "{}: {decisions:?}: {refusals:?}", campaign.title());
            if offered {
                accepted.extend(serde_json::to_value(decisions).unwrap().as_object().unwrap().keys().cloned());
            }
        }
    }
    assert_eq!(accepted.len(), 17, "some kind of decision was never on offer: {accepted:?}");
}

#[test]
fn c4_what_is_kept_of_any_decisions_is_legal_and_is_all_that_counts() {
    let dice = &mut Dice::from_number(1);
    for campaign in games().iter().flat_map(|game| &game.states) {
        let realm = RealmId(0);
        let written = noise::decisions(campaign, realm, dice);
        let (kept, _) = campaign.vet(realm, &written);
        assert_eq!(campaign.check(realm, &kept), []);
        let [from_written, from_kept] = [written, kept].map(|decisions| {
            let (after, mut events) = campaign.resolve(&[(realm, decisions)].into(), &[], &mut Dice::from_number(2));
            events.retain(|event| !matches!(event.what, What::Refused(_)));
            (after, events)
        });
        assert_eq!(from_written, from_kept);
    }
}
