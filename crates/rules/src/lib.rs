//! The rules of a Warmoot campaign. Rule numbers such as M1 refer to `docs/rules.md`.
//!
//! Nothing here reads a clock, does I/O, or has a hash map or a float.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types, clippy::float_arithmetic)]

mod ask;
mod banner;
mod battle;
pub mod bot;
mod calendar;
mod campaign;
mod check;
mod club;
mod decisions;
mod dice;
pub mod economy;
mod event;
mod faction;
pub mod fairness;
pub mod file;
pub mod first_edition;
pub mod gazette;
mod goods;
mod hex;
mod house_rules;
mod json;
mod map;
pub mod mapmaking;
mod odds;
mod offer;
mod position;
mod realm;
mod reference;
mod refusal;
mod round;
mod ruling;
pub mod scenario;
pub mod second_edition;
mod setting;
mod settings;
mod setup;
mod sheet;
mod shield;
mod slip;
mod spell;
mod start;
mod tell;
mod text;
mod treasury;
mod whole;
mod wording;
mod words;

pub use ask::{
    AftermathAsk, AgentsAsk, Ask, BackfireOffer, BannerOffer, BattleOffer, Hazard, OrderOffer, OrdersAsk, RetreatOffer,
    ScoutOffer, SpellOffer, SpendingAsk, TargetOffer, Test, TierOffer,
};
pub use banner::{Banner, BannerId, Order, Scout};
pub use battle::{
    Battle, BattleReport, Bonus, Espionage, Finish, Limit, Obstacle, Side, TrainChoice, Verdict, Victory,
};
pub use calendar::{Date, Phase, Season};
pub use campaign::{Campaign, Realm, Standing, TeamStanding};
pub use club::{
    Affair, Affairs, Award, Bar, Challenge, ClubRules, Dealings, DealingsAsk, Decree, Delay, Dispatch, Fixture, Fought,
    General, Hireling, Preset, RAID, Rank, Skill, Stalking, Submissions,
};
pub use decisions::{Cast, Contract, Decisions, Purchase};
pub use dice::Dice;
pub use event::{Attempt, Effect, Event, Fallback, Gait, Topic, What};
pub use faction::Faction;
pub use hex::{BadHex, Hex};
pub use house_rules::HouseRules;
pub use map::{Link, Map, Point, Settlement, Terrain, Tile};
pub use odds::percent;
pub use position::Position;
pub use realm::{RealmId, Ruler};
pub use reference::{Rule, reference};
pub use refusal::Refusal;
pub use ruling::{Correction, Ruling};
pub use setting::{Setting, SettingsError};
pub use settings::Settings;
pub use setup::{Setup, SetupError};
pub use shield::{Pattern, Shield, Tincture};
pub use spell::{Casting, Enchantment, Spell};
pub use tell::chronicle;
pub use text::{plain, plain_lines, whole_number};
pub use treasury::{Agent, Artefact, ArtefactKind, Commission, Item, Ledger, Spy, Tier};
pub use words::postponing_terms;
