//! Bots play a campaign as separate peers, each with its own keys, store and endpoint on loopback.

use std::{path::Path, thread, time::Duration};

use serde_json::json;
use tokio::runtime::Handle;
use warmoot_api::{Awaited, Briefing, Play, Ruleset, Stage, View, query};
use warmoot_node::Reach;
use warmoot_rules::{Dice, Faction, HouseRules, Ruler, Shield, Skill, What, bot, mapmaking};

use crate::{
    args::{Demo, PlanArgs, RulesArgs},
    lobby,
    output::{Outcome, Output, aside},
    place::{Place, Visit},
};

const NAMES: [&str; *mapmaking::CLUB_REALMS.end() as usize] = [
    "Aldith", "Berrin", "Corvane", "Dunmere", "Elsbeth", "Falk", "Grimhold", "Hawise", "Ivo", "Jocasta", "Kendrick",
    "Lisbet",
];

/// With no change for this long, something has stuck.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn demo(args: &Demo) -> Outcome<Output> {
    let seed = args.seed.unwrap_or_else(rand::random);
    let choice =
        RulesArgs { preset: args.preset, years: Some(args.years), economy: args.economy, ..RulesArgs::default() };
    let mut rules = choice.amend(HouseRules::default())?;
    rules.settings.instant_win = false;
    let scratch = tempfile::tempdir()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let peers = gather(args.out.as_deref().unwrap_or(scratch.path()), args.players, seed, runtime.handle())?;
    let founder = peers.first().ok_or("a demo needs players")?;
    let (map, ruleset) =
        (mapmaking::generate_for_club(args.players, seed), Ruleset::new(rules.club.clone(), Vec::new()));
    lobby::replan(&founder.visit, &PlanArgs::default(), Some(map), rules, Some(ruleset))?;
    founder.visit.act(query::Start)?;

    let ends: Outcome<Vec<Play>> = thread::scope(|scope| {
        let bots: Vec<_> = peers.iter().map(|peer| scope.spawn(move || peer.play(seed))).collect();
        bots.into_iter().map(|bot| bot.join().map_err(|_| "a bot failed")?).collect()
    });
    let history = founder.visit.act(query::History { from: 0 })?;
    runtime.block_on(async {
        let nodes = peers.iter().filter_map(|peer| peer.visit.desk.node().cloned());
        nodes.map(|node| async move { node.close().await }).collect::<tokio::task::JoinSet<_>>().join_all().await
    });

    let ends = ends?;
    let hashes: Vec<_> = ends.iter().map(|end| &end.state_hash).collect();
    let end = ends.first().filter(|first| hashes.iter().all(|hash| **hash == first.state_hash));
    let Play { campaign, round, state_hash, .. } = end.ok_or("the peers ended in different states")?;
    let events = history.iter().flat_map(|round| &round.events);
    let battles = events.filter(|event| matches!(event.what, What::BattleDrawn(_))).count();
    let winners: Vec<_> = campaign.winners().iter().map(|realm| campaign.name(*realm)).collect();
    let mut lines = campaign.describe_standings();
    lines.push(format!("Won by {}. Rounds: {round}. Battles: {battles}. Seed: {seed}.", winners.join(" and ")));
    lines.push(format!("All {} peers ended in state {state_hash}", ends.len()));
    let json =
        json!({ "state_hashes": hashes, "rounds_closed": round, "battles": battles, "winners": winners, "seed": seed });
    Ok(Output { lines, json })
}

/// The founder, and then the others, invited and admitted.
fn gather(folder: &Path, players: u8, seed: u64, runtime: &Handle) -> Outcome<Vec<Peer>> {
    let homes: Vec<_> = (1..=players).map(|seat| folder.join(format!("seat-{seat}"))).collect();
    if let Some(taken) = homes.iter().find(|home| home.exists()) {
        return Err(format!("{} exists already: choose another folder", taken.display()).into());
    }
    let (mut peers, mut dice) = (Vec::<Peer>::new(), Dice::from_number(seed));
    for (home, name) in homes.into_iter().zip(NAMES) {
        let faction = Faction::named(dice.pick("faction", &Faction::ARMIES).map_or(name, |(id, _)| id));
        let ruler = Ruler { name: name.into(), faction, shield: Shield::default() };
        let place = Place { home: Some(home), reach: Some(Reach::Loopback), campaign: None };
        let visit = match peers.first() {
            None => place.enter(query::Found { name: "The Demo March".into(), ruler, realms: players })?,
            Some(founder) => place.enter(query::Join { invitation: founder.visit.act(query::Invite)?, ruler })?,
        };
        let node = visit.desk.node().ok_or("another Warmoot has a demo home open")?.clone();
        runtime.spawn(async move { node.run().await.inspect_err(|error| aside(&error.to_string())) });
        peers.push(Peer { visit, runtime: runtime.clone() });
        match peers.as_slice() {
            [founder, .., _] => {
                founder.until(|view, _| {
                    Ok(matches!(view.stage, Stage::Lobby(it) if !it.knocks.is_empty()).then_some(()))
                })?;
                founder.visit.act(query::Admit { name: name.into() })?;
            }
            _ => aside("Gathering the players"),
        }
    }
    Ok(peers)
}

struct Peer {
    visit: Visit,
    runtime: Handle,
}

impl Peer {
    /// Looks at the campaign after each change, until `look` finds something.
    fn until<T>(&self, mut look: impl FnMut(View, Briefing) -> Outcome<Option<T>>) -> Outcome<T> {
        let mut changes = self.visit.desk.node().ok_or("the home is not ours")?.changes();
        loop {
            let (view, briefing) = self.visit.briefed()?;
            if let Some(found) = look(view, briefing)? {
                return Ok(found);
            }
            let change = async { tokio::time::timeout(PATIENCE, changes.changed()).await };
            self.runtime.block_on(change).map_err(|_| "the demo has stuck")??;
        }
    }

    fn play(&self, seed: u64) -> Outcome<Play> {
        let mut shown = None;
        self.until(|view, briefing| {
            let Stage::Play(play) = view.stage else { return Ok(None) };
            let (me, round) = (play.me.ok_or("a bot has no seat")?, play.round);
            if me.0 == 0 && shown.replace(round) != Some(round) {
                aside(&play.campaign.title());
            }
            match play.awaited {
                Awaited::Nobody => return Ok(Some(*play)),
                Awaited::Halted(reason) => return Err(reason.into()),
                _ => {}
            }
            if briefing.my_move {
                let dice = &mut Dice::from_number(seed.wrapping_add(round.into()));
                let dispatch = Box::new(bot::dispatch(&play.campaign, me, Skill::Normal, dice));
                self.visit.act(query::SaveDispatch { round, dispatch })?;
                self.visit.act(query::Seal { round })?;
            }
            Ok(None)
        })
    }
}
