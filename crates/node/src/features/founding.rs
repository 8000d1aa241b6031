//! A campaign that has an id and is not yet saved.

use serde::Serialize;
use warmoot_api::{Cause, Pace, Plan};
use warmoot_rules::{Campaign, Ruler, Settings, mapmaking};
use warmoot_table::{Device, Game, SeatKeys};

use super::chair::Chair;
use crate::{
    error::{Result, refusal, require, text},
    formats::{
        profile::{Duellist, Profile},
        to_json,
    },
    game::Table,
};

pub const MAX_REALMS: u8 = *mapmaking::CLUB_REALMS.end();

pub struct Founding {
    pub seed: [u8; 32],
    pub table: Table,
    pub plan: Plan,
    pub sequel: Option<Campaign>,
}

impl Founding {
    pub fn new(name: &str, ruler: Ruler, realms: u8, device: Device) -> Result<Self> {
        let fits = (2..=MAX_REALMS).contains(&realms);
        require(fits, Cause::BadInput, format!("a campaign has 2 to {MAX_REALMS} realms"))?;
        Self::of(name, &Profile::player(ruler)?, device, fresh_plan(realms), None)
    }

    pub fn duel(ruler: Ruler, device: Device) -> Result<Self> {
        let (profile, pace) = (Profile::player(ruler)?, Pace { hours: None, aftermath_hours: None });
        let name = format!("{}'s battle", profile.ruler.name);
        Self::of(&name, &Duellist { profile, duel: true }, device, Plan { pace, ..fresh_plan(2) }, None)
    }

    /// One that goes on from this one's last closed round, for a table that has lost its quorum.
    pub fn sequel(chair: &Chair, name: &str) -> Result<Self> {
        let (war, realm) = (chair.open_round()?.state(), chair.realm()?);
        require(!war.is_over(), Cause::NotNow, "the campaign is over")?;
        let campaign = war.campaign.clone();
        let ruler = campaign.ruler(realm).cloned().ok_or_else(|| refusal(Cause::NotYours, "you have no realm"))?;
        let plan = Plan { map: campaign.map.clone(), settings: campaign.settings.clone(), pace: war.pace };
        Self::of(name, &Profile::player(ruler)?, chair.signer.device, plan, Some(campaign))
    }

    fn of(name: &str, profile: &impl Serialize, device: Device, plan: Plan, sequel: Option<Campaign>) -> Result<Self> {
        let (seed, name) = (rand::random(), text("a campaign's name", name, 60)?);
        let table = Table::found(&SeatKeys::from_seed(seed), name, device, to_json(profile)?);
        Ok(Self { seed, table, plan, sequel })
    }
}

pub fn fresh_plan(realms: u8) -> Plan {
    Plan {
        map: mapmaking::generate_for_club(realms, rand::random()),
        settings: Settings::default(),
        pace: Pace::default(),
    }
}
