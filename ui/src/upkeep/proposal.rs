//! From what a player has picked in the form to the motion that it means.

use std::collections::{BTreeMap, BTreeSet};

use warmoot_api::{Edition, Member, Pace, Play, Proposal, Schedule};
use warmoot_rules::{
    BannerId, BattleReport, Correction, Decree, Faction, Finish, Hex, HouseRules, RealmId, Ruler, Ruling, Shield,
    Verdict,
};

use crate::words::now;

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
    Event,
    Page,
    Due,
    GoOn,
    Master,
    Realm,
}

/// Those that may be an event's effects.
pub const EFFECTS: [Kind; 7] =
    [Kind::Hex, Kind::Banner, Kind::Gold, Kind::Battle, Kind::Score, Kind::Result, Kind::Settings];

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
    pub army: Option<Faction>,
    pub words: String,
    /// An event's effects so far, and the kind of the one that is being filled in.
    pub effects: Vec<Decree>,
    pub effect: Option<Kind>,
    pub page: String,
    /// The deadline as the form opened, or that time; and how much later it is to be.
    pub due: (u64, u32),
    /// A member's key, or nobody.
    pub master: Option<Option<String>>,
    /// Whom a new realm is for; `None` for a bot.
    pub newcomer: Option<Member>,
}

impl Form {
    pub fn new(kind: Kind, battle: Option<Hex>, play: &Play) -> Self {
        Self {
            kind,
            hex: None,
            correction: None,
            banner: None,
            realm: None,
            giving: true,
            gold: 1,
            battle: battle.map(|hex| (hex, Some(Verdict::Draw))),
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
            army: None,
            words: String::new(),
            effects: Vec::new(),
            effect: None,
            page: play.campaign.house_rules().page().into(),
            due: (play.deadline.unwrap_or_default().max(now()), 1),
            master: None,
            newcomer: None,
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

    /// The event's effect that is being filled in, once it is whole.
    pub fn effect(&self, play: &Play) -> Option<Decree> {
        decree(self.of_kind(self.effect?, play)?)
    }

    /// `None` until enough has been picked.
    pub fn proposal(&self, play: &Play) -> Option<Proposal> {
        self.of_kind(self.kind, play)
    }

    fn of_kind(&self, kind: Kind, play: &Play) -> Option<Proposal> {
        let (old, sign) = (play.campaign.house_rules_to_come(), if self.giving { 1 } else { -1 });
        Some(Proposal::Rule(match kind {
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
            Kind::Event => {
                let words = self.words.split_whitespace().collect::<Vec<_>>().join(" ");
                let effects: Vec<_> = self.effects.iter().cloned().chain(self.effect(play)).collect();
                return (!words.is_empty() || !effects.is_empty())
                    .then_some(Proposal::Decree(Decree::Event { words, effects }));
            }
            Kind::Page => return (self.page != old.page()).then(|| Proposal::Decree(Decree::Page(self.page.clone()))),
            Kind::Due => {
                return Some(Proposal::Deadline {
                    round: play.round,
                    until: self.due.0 + u64::from(self.due.1) * 24 * 3600,
                });
            }
            Kind::GoOn => return Some(Proposal::GoOn { round: play.round }),
            Kind::Master => return self.master.clone().map(Proposal::Master),
            Kind::Realm => {
                let ruler =
                    self.newcomer.clone().zip(self.army.clone()).map(|(Member { name, ruler, .. }, faction)| {
                        let (name, shield) =
                            ruler.map_or((name, Shield::default()), |ruler| (ruler.name, ruler.shield));
                        Ruler { name, faction, shield }
                    });
                return Some(Proposal::Realm {
                    guest: self.newcomer.as_ref().map(|it| it.key.clone()),
                    ruler,
                    capital: self.hex,
                });
            }
            Kind::Seat => match &self.heir {
                Heir::Bot => return Some(Proposal::Bot { realm: self.realm? }),
                Heir::Guest(guest) => {
                    let (realm, guest) = (self.realm?, guest.clone());
                    return Some(match self.army.clone() {
                        Some(army) => Proposal::Succession { realm, guest, army },
                        None => Proposal::Seat { realm, guest },
                    });
                }
                Heir::Nobody => Ruling::RemoveRealm(self.realm?),
            },
        }))
    }
}

/// What it would have the rules do, if anything.
pub fn decree(proposal: Proposal) -> Option<Decree> {
    match proposal {
        Proposal::Rule(ruling) => Some(Decree::Ruling(ruling)),
        Proposal::Decree(decree) => Some(decree),
        Proposal::Realm { ruler, capital, .. } => {
            let unknown = || Ruler { name: "?".into(), faction: Faction::named("?"), shield: Shield::default() };
            Some(Decree::Realm { ruler: ruler.unwrap_or_else(unknown), capital })
        }
        _ => None,
    }
}
