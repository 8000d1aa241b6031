//! Finding the home and the campaign that a command is about.

use std::path::PathBuf;

use warmoot_api::{Action, Play, Reply, Request, Stage, Summary, View};
use warmoot_node::{Desk, Reach, default_home};

use crate::output::Outcome;

pub struct Place {
    pub home: Option<PathBuf>,
    pub reach: Reach,
    pub campaign: Option<String>,
}

/// One campaign in an open home.
pub struct Seat {
    pub desk: Desk,
    pub reach: Reach,
    campaign: String,
}

/// The value in a reply of the kind that the request gives.
macro_rules! reply {
    ($kind:ident, $reply:expr) => {
        match $reply {
            warmoot_api::Reply::$kind(value) => value,
            _ => return Err("the Warmoot that has this home open is of another version".into()),
        }
    };
}
pub(crate) use reply;

impl Place {
    fn folder(&self) -> Outcome<PathBuf> {
        Ok(self.home.clone().map_or_else(default_home, Ok)?)
    }

    /// Makes the home if there is none.
    pub fn desk(&self) -> Outcome<Desk> {
        Ok(Desk::open(&self.folder()?, self.reach)?)
    }

    /// Founds or joins a campaign.
    pub fn enter(&self, request: Request) -> Outcome<Seat> {
        let desk = self.desk()?;
        Ok(Seat { campaign: reply!(Opened, desk.call(request)?), desk, reach: self.reach })
    }

    /// The home and its campaigns; `None`, and no folder made, if there are none.
    pub fn campaigns(&self) -> Outcome<Option<(Desk, Vec<Summary>)>> {
        if !self.folder()?.join("campaigns").exists() {
            return Ok(None);
        }
        let desk = self.desk()?;
        let campaigns = reply!(Campaigns, desk.call(Request::Campaigns)?);
        Ok((!campaigns.is_empty()).then_some((desk, campaigns)))
    }

    pub fn seat_if_any(&self) -> Outcome<Option<Seat>> {
        let Some((desk, all)) = self.campaigns()? else { return Ok(None) };
        let wanted = self.campaign.as_ref().map(|name| name.trim().to_lowercase());
        let fits = |it: &&Summary| {
            wanted
                .as_ref()
                .is_none_or(|name| it.name.to_lowercase() == *name || name.len() >= 6 && it.id.starts_with(name))
        };
        match all.iter().filter(fits).collect::<Vec<_>>().as_slice() {
            [only] => Ok(Some(Seat { desk, reach: self.reach, campaign: only.id.clone() })),
            _ => {
                let names: Vec<_> = all.iter().map(|it| format!("{} ({:.8})", it.name, it.id)).collect();
                Err(format!("choose a campaign with --campaign: {}", names.join(", ")).into())
            }
        }
    }

    pub fn seat(&self) -> Outcome<Seat> {
        let folder = self.folder()?;
        let none = || format!("{} holds no campaign: begin with `new`, `join` or `import`", folder.display()).into();
        self.seat_if_any()?.ok_or_else(none)
    }
}

impl Seat {
    pub fn act(&self, action: Action) -> Outcome<Reply> {
        Ok(self.desk.call(Request::In { campaign: self.campaign.clone(), action })?)
    }

    pub fn view(&self) -> Outcome<View> {
        Ok(*reply!(View, self.act(Action::View)?))
    }

    pub fn play(&self) -> Outcome<Play> {
        match self.view()?.stage {
            Stage::Play(play) => Ok(*play),
            _ => Err("the campaign has not started yet".into()),
        }
    }
}
