//! Bot campaigns on one map.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use serde::{Deserialize, Serialize};

use crate::{
    Affairs, Campaign, Dice, Faction, HouseRules, Map, Phase, RealmId, Ruler, Setup, SetupError, Shield, Skill,
    Submissions, bot, campaign::SHARES, dice::Roll, mapmaking,
};

/// In per cent, what each point behind the best score leaves of a realm's nearness to winning. Nearness says almost as
/// much of a seat as a count of wins would, from half the plays.
const NEARNESS: u64 = 87;

/// Armies are drawn by lot for each play, the bots are of normal skill, and the resource economy is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trial {
    pub map: Map,
    pub rules: HouseRules,
    pub teams: Vec<BTreeSet<RealmId>>,
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chances {
    pub plays: u32,
    /// For each seat, in shares of which a campaign has [`SHARES`].
    wins: Vec<u64>,
    nearness: Vec<u64>,
}

impl Trial {
    pub fn new(map: Map, rules: HouseRules, seed: u64) -> Self {
        Self { map, rules, teams: Vec::new(), seed }
    }

    pub fn with_teams(self, teams: Vec<BTreeSet<RealmId>>) -> Self {
        Self { teams, ..self }
    }

    /// Each play depends only on the trial and its own number, so they can be shared out and added up.
    pub fn play(&self, plays: Range<u32>) -> Result<Chances, SetupError> {
        let (start, mut chances) = (self.start()?, Chances::default());
        for play in plays {
            let key = [self.seed.to_le_bytes(), u64::from(play).to_le_bytes()].concat();
            let dice = &mut Dice::new(blake3::derive_key("warmoot 2 trial", &key));
            let mut campaign = start.clone();
            for realm in &mut campaign.realms {
                realm.ruler.faction = Faction::named(dice.draw(Roll::Army, &Faction::ARMIES).map_or("", |(id, _)| id));
            }
            chances.add(&Chances::of(&play_out(campaign, dice)));
        }
        Ok(chances)
    }

    fn start(&self) -> Result<Campaign, SetupError> {
        let HouseRules { settings, club } = self.rules.clone().with_economy(false);
        let ruler = Ruler { name: String::new(), faction: Faction::named(""), shield: Shield::default() };
        let setup = Setup { settings, map: self.map.clone(), rulers: vec![ruler; mapmaking::realms(&self.map).into()] };
        let mut campaign = match club {
            Some(rules) => Campaign::start_under(setup, Affairs::new(rules).with_teams(self.teams.clone()))?,
            None => Campaign::start(setup)?,
        };
        // Each round copies the map.
        campaign.map.tiles.values_mut().for_each(|tile| (tile.name, tile.lore) = Default::default());
        Ok(campaign)
    }
}

fn play_out(mut campaign: Campaign, dice: &mut Dice) -> Campaign {
    while campaign.phase() != Phase::Over {
        let asked = campaign.realm_ids().filter(|realm| campaign.is_asked(*realm));
        let dispatches: BTreeMap<_, _> =
            asked.map(|it| (it, bot::dispatch(&campaign, it, Skill::Normal, dice))).collect();
        campaign = campaign.close(&Submissions { dispatches, ..Submissions::default() }, dice).0;
    }
    campaign
}

impl Chances {
    fn of(end: &Campaign) -> Self {
        let share = SHARES / end.winners().len().max(1) as u64;
        let wins = end.realm_ids().map(|realm| if end.winners().contains(&realm) { share } else { 0 }).collect();
        let scores: Vec<_> = end.realm_ids().map(|realm| end.score(realm)).collect();
        let best = scores.iter().copied().max().unwrap_or(0);
        let nearness = |score: &u32| (*score..best).take(64).fold(10_000, |left, _| left * NEARNESS / 100);
        let owed: Vec<u64> = scores.iter().map(nearness).collect();
        let whole = owed.iter().sum::<u64>().max(1);
        Self { plays: 1, wins, nearness: owed.iter().map(|owed| owed * SHARES / whole).collect() }
    }

    pub fn add(&mut self, more: &Self) {
        self.plays = self.plays.saturating_add(more.plays);
        for (sums, more) in [(&mut self.wins, &more.wins), (&mut self.nearness, &more.nearness)] {
            sums.resize(sums.len().max(more.len()), 0);
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum = sum.saturating_add(*more));
        }
    }

    /// Each seat's wins in 1,000 campaigns. A shared victory is split.
    pub fn wins(&self) -> Vec<u32> {
        let whole = u64::from(self.plays.max(1)) * SHARES;
        self.wins.iter().map(|wins| (wins.saturating_mul(1000).saturating_add(whole / 2) / whole) as u32).collect()
    }

    /// Lower for a map that is more even. A seat that is too strong counts double.
    pub(super) fn unevenness(&self) -> u64 {
        let (plays, even) = (u64::from(self.plays.max(1)), SHARES / self.nearness.len().max(1) as u64);
        let shares = self.nearness.iter().map(|nearness| nearness / plays);
        shares
            .map(|share| share.abs_diff(even).saturating_pow(2) << u32::from(share > even))
            .fold(0, u64::saturating_add)
    }
}
