//! From what a player has picked in the form to the motion that it means.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_api::{Edition, Guest, Pace, Play, Proposal, Schedule};
use warmoot_rules::{
    BannerId, BattleReport, Campaign, Correction, Decree, Finish, Hex, HouseRules, RealmId, Ruling, Settlement,
    Verdict, Victory,
};

use crate::words::game_title;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Hex,
    Banner,
    Gold,
    Battle,
    Score,
    Result,
    Rewind,
    Settings,
    Pace,
    Pause,
    Hosting,
    Seat,
    Rules,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BannerChange {
    Move(BannerId),
    Remove(BannerId),
    Place(RealmId),
}

#[derive(Clone, PartialEq)]
pub enum Heir {
    Bot,
    Guest(String),
    Nobody,
}

/// Every field of every kind, so that looking at another kind loses nothing.
#[derive(Clone, PartialEq)]
pub struct Form {
    pub kind: Kind,
    pub hex: Option<Hex>,
    pub correction: Option<Correction>,
    pub banner: Option<BannerChange>,
    pub realm: Option<RealmId>,
    pub giving: bool,
    pub gold: u32,
    /// With no verdict, the battle is void.
    pub battle: Option<(Hex, Option<Verdict>)>,
    pub fallen: BTreeSet<RealmId>,
    pub score: u32,
    pub reason: String,
    /// A result's place in the record, and who won it after all.
    pub result: Option<(u32, Option<RealmId>)>,
    pub round: Option<u32>,
    /// Only what the player has changed, here and in the next, since another motion may carry while the form is open.
    settings: BTreeMap<String, u32>,
    hours: [Option<Option<u16>>; 2],
    /// `None` until the player has changed it.
    pub schedule: Option<Option<Schedule>>,
    /// Whether the campaign was paused when the form opened.
    pub resuming: bool,
    pub allows_hosting: bool,
    pub heir: Heir,
}

impl Form {
    pub fn new(kind: Kind, play: &Play) -> Self {
        Self {
            kind,
            hex: None,
            correction: None,
            banner: None,
            realm: None,
            giving: true,
            gold: 1,
            battle: None,
            fallen: BTreeSet::new(),
            score: 1,
            reason: String::new(),
            result: None,
            round: None,
            settings: BTreeMap::new(),
            hours: [None; 2],
            schedule: None,
            resuming: play.paused,
            allows_hosting: true,
            heir: Heir::Bot,
        }
    }

    /// The house rules as they are now, but for the player's changes.
    pub fn rules(&self, now: &HouseRules) -> HouseRules {
        let mut rules =
            now.clone().with_economy(now.settings.economy.is_some() || self.settings.contains_key("economy"));
        // Each was set from a field that keeps to its range.
        self.settings.iter().for_each(|(key, value)| _ = rules.set(key, *value));
        rules
    }

    pub fn change_rules(&mut self, now: &HouseRules, wanted: &HouseRules) {
        self.settings = now.changes_to(wanted);
    }

    pub fn pace(&self, now: Pace) -> Pace {
        let [hours, aftermath_hours] = self.hours;
        Pace { hours: hours.unwrap_or(now.hours), aftermath_hours: aftermath_hours.unwrap_or(now.aftermath_hours) }
    }

    pub fn change_pace(&mut self, now: Pace, wanted: Pace) {
        let changed = |now, wanted| (now != wanted).then_some(wanted);
        self.hours = [changed(now.hours, wanted.hours), changed(now.aftermath_hours, wanted.aftermath_hours)];
    }

    /// `None` until enough has been picked.
    pub fn proposal(&self, play: &Play) -> Option<Proposal> {
        let (old, sign) = (play.campaign.house_rules_to_come(), if self.giving { 1 } else { -1 });
        Some(Proposal::Rule(match self.kind {
            Kind::Hex => Ruling::Hex { hex: self.hex?, to: self.correction? },
            Kind::Banner => match self.banner? {
                BannerChange::Move(banner) => Ruling::MoveBanner { banner, to: self.hex? },
                BannerChange::Remove(banner) => Ruling::RemoveBanner(banner),
                BannerChange::Place(realm) => Ruling::PlaceBanner { realm, at: self.hex? },
            },
            Kind::Gold => Ruling::Gold { realm: self.realm?, change: self.gold as i32 * sign },
            Kind::Battle => match self.battle? {
                (hex, None) => Ruling::VoidBattle(hex),
                (hex, Some(verdict)) => {
                    let fallen = &self.fallen & &play.campaign.battle_at(hex)?.realms().into();
                    Ruling::Battle(BattleReport { hex, finish: Finish::Agreed(verdict), fallen })
                }
            },
            Kind::Score if self.reason.trim().is_empty() => return None,
            Kind::Score => {
                let (change, reason) = (self.score as i32 * sign, self.reason.trim().into());
                return Some(Proposal::Decree(Decree::Score { realm: self.realm?, change, reason }));
            }
            Kind::Result => {
                return self.result.map(|(place, winner)| Proposal::Decree(Decree::Result { place, winner }));
            }
            Kind::Settings => Ruling::Settings(Some(old.changes_to(&self.rules(&old))).filter(|it| !it.is_empty())?),
            Kind::Rewind => return Some(Proposal::Rewind { round: self.round? }),
            Kind::Hosting => return Some(Proposal::Hosting(self.allows_hosting)),
            Kind::Pace if let Some(Some(schedule)) = &self.schedule => {
                return Some(Proposal::Schedule(schedule.clone()));
            }
            Kind::Pace => return Some(self.pace(play.pace)).filter(|new| *new != play.pace).map(Proposal::Pace),
            Kind::Pause => return Some(if self.resuming { Proposal::Resume } else { Proposal::Pause }),
            Kind::Rules => return Some(Proposal::Rules(Edition::NEWEST)),
            Kind::Seat => match &self.heir {
                Heir::Bot => return Some(Proposal::Bot { realm: self.realm? }),
                Heir::Guest(guest) => return Some(Proposal::Seat { realm: self.realm?, guest: guest.clone() }),
                Heir::Nobody => Ruling::RemoveRealm(self.realm?),
            },
        }))
    }
}

pub type Choices<T> = Vec<(T, String)>;

pub fn kinds(form: &Form, campaign: &Campaign, newer_rules: bool) -> Choices<Kind> {
    let kinds = [
        (Kind::Hex, "Correct a hex"),
        (Kind::Banner, "Move, place or remove a banner"),
        (Kind::Gold, "Give or take gold"),
        (Kind::Battle, "Rule on a battle, or void it"),
        (Kind::Score, "Give or take score"),
        (Kind::Result, "Correct who won an earlier battle"),
        (Kind::Rewind, "Rewind to an earlier round"),
        (Kind::Settings, "Change the length or the house rules"),
        (Kind::Pace, "Change the deadlines"),
        (Kind::Pause, if form.resuming { "Resume the campaign" } else { "Pause the campaign" }),
        (Kind::Hosting, "Say how many seats one machine may keep"),
        (Kind::Seat, "Replace or remove a player"),
    ];
    // Once picked it stays, even if another motion has adopted them meanwhile. The preview then says so.
    let rules = (newer_rules || form.kind == Kind::Rules).then_some((Kind::Rules, "Play by the newest rules"));
    let is_in_play = |(kind, _): &(Kind, &str)| campaign.edition() > 1 || !matches!(kind, Kind::Score | Kind::Result);
    kinds.into_iter().filter(is_in_play).chain(rules).map(|(kind, name)| (kind, name.into())).collect()
}

pub fn realms(campaign: &Campaign) -> Choices<RealmId> {
    let playing = campaign.realm_ids().filter(|realm| campaign.realm(*realm).is_some_and(|it| !it.removed));
    playing.map(|realm| (realm, campaign.name(realm))).collect()
}

pub fn corrections(campaign: &Campaign) -> Choices<Correction> {
    let owners =
        realms(campaign).into_iter().map(|(it, name)| (Correction::Owner(Some(it)), format!("Give it to {name}")));
    let settlements = [Settlement::Village, Settlement::Town, Settlement::City]
        .map(|kind| (Correction::Settlement(Some(kind)), format!("Make it a {}", kind.name())));
    let others = [
        (Correction::Owner(None), "Make it neutral"),
        (Correction::Razed(true), "Raze it"),
        (Correction::Razed(false), "Restore it"),
        (Correction::Fort(true), "Put a fort there"),
        (Correction::Fort(false), "Take its fort away"),
        (Correction::Settlement(None), "Take its settlement away"),
    ];
    owners.chain(others.map(|(it, name)| (it, name.into()))).chain(settlements).collect()
}

pub fn banner_changes(campaign: &Campaign) -> Choices<BannerChange> {
    let each = |verb: &'static str, change: fn(BannerId) -> BannerChange| {
        campaign.banners.iter().map(move |it| {
            (
                change(it.id),
                format!("{verb} {}'s banner {}, now at {}", campaign.name(it.id.realm), it.id.number, it.at),
            )
        })
    };
    let placed =
        realms(campaign).into_iter().map(|(it, name)| (BannerChange::Place(it), format!("Place one for {name}")));
    each("Move", BannerChange::Move).chain(each("Remove", BannerChange::Remove)).chain(placed).collect()
}

pub fn outcomes(campaign: &Campaign) -> Choices<(Hex, Option<Verdict>)> {
    let mut choices = Vec::new();
    for battle in campaign.games() {
        let game = if battle.hex.is_for_raid() { game_title(campaign, battle.hex) } else { battle.hex.to_string() };
        let mut add = |verdict, words: String| choices.push(((battle.hex, verdict), format!("{game}: {words}")));
        add(None, "void, as if it never began".into());
        add(Some(Verdict::Draw), "a draw".into());
        for (realm, level) in battle.realms().into_iter().flat_map(|realm| Victory::ALL.map(|level| (realm, level))) {
            add(Some(Verdict::Won(realm, level)), format!("{} for {}", level.name(), campaign.name(realm)));
        }
    }
    choices
}

/// Every other outcome of each battle and raid that is over, newest first.
pub fn amendments(campaign: &Campaign) -> Choices<(u32, Option<RealmId>)> {
    let mut choices = Vec::new();
    for (place, fought) in campaign.affairs().results.iter().enumerate().rev() {
        let winners = fought.realms.map(Some).into_iter().chain([None]).filter(|winner| *winner != fought.winner);
        for winner in winners {
            let verb = winner.map_or("Nobody".into(), |realm| campaign.name(realm));
            choices.push(((place as u32, winner), format!("{verb} won {}", fought.title(campaign))));
        }
    }
    choices
}

pub fn heirs(guests: &[Guest]) -> Choices<Heir> {
    let guests = guests.iter().map(|it| (Heir::Guest(it.key.clone()), format!("{} (key {:.16})", it.name, it.key)));
    let others = [(Heir::Bot, "A bot".into()), (Heir::Nobody, "Nobody: the land turns neutral".into())];
    guests.chain(others).collect()
}
