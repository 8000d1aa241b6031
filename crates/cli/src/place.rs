//! Finding the home and the campaign that a command is about.

use std::path::PathBuf;

use warmoot_api::{Act, Briefing, Play, Query, Stage, Summary, View, query};
use warmoot_node::{Desk, Reach, default_home};

use crate::{
    names::only,
    output::{Outcome, progress},
};

const NOT_STARTED: &str = "the campaign has not started yet";

pub struct Place {
    pub home: Option<PathBuf>,
    pub reach: Option<Reach>,
    pub campaign: Option<String>,
}

/// One campaign in an open home, for as long as a command takes.
pub struct Visit {
    pub desk: Desk,
    pub campaign: String,
}

impl Place {
    pub fn folder(&self) -> Outcome<PathBuf> {
        Ok(self.home.clone().map_or_else(default_home, Ok)?)
    }

    /// Makes the home if there is none.
    pub fn desk(&self) -> Outcome<Desk> {
        let home = self.folder()?;
        warmoot_node::keep_log(&home);
        Ok(Desk::open_telling(&home, self.reach, || progress("Waiting for the Warmoot that has this home open"))?)
    }

    /// Founds or joins a campaign.
    pub fn enter(&self, request: impl Query<Reply = String>) -> Outcome<Visit> {
        let desk = self.desk()?;
        Ok(Visit { campaign: desk.ask(request)?, desk })
    }

    /// The home and its campaigns; `None`, and no folder made, if there are none.
    pub fn campaigns(&self) -> Outcome<Option<(Desk, Vec<Summary>)>> {
        if !self.folder()?.join("campaigns").exists() {
            return Ok(None);
        }
        let desk = self.desk()?;
        let campaigns = desk.ask(query::Campaigns)?;
        Ok((!campaigns.is_empty()).then_some((desk, campaigns)))
    }

    pub fn visit_if_any(&self) -> Outcome<Option<Visit>> {
        let Some((desk, all)) = self.campaigns()? else { return Ok(None) };
        let campaign = match (&self.campaign, all.as_slice()) {
            (Some(wanted), _) => only("campaign", wanted, all.iter().map(|it| (&it.name, &it.id)))?,
            (None, [only]) => only.id.clone(),
            (None, _) => {
                let names: Vec<_> = all.iter().map(|it| format!("{} ({:.8})", it.name, it.id)).collect();
                return Err(format!("choose a campaign with --campaign: {}", names.join(", ")).into());
            }
        };
        Ok(Some(Visit { desk, campaign }))
    }

    pub fn visit(&self) -> Outcome<Visit> {
        let folder = self.folder()?;
        let none = || format!("{} holds no campaign: begin with `new`, `join` or `import`", folder.display()).into();
        self.visit_if_any()?.ok_or_else(none)
    }
}

impl Visit {
    pub fn act<A: Act>(&self, action: A) -> Outcome<A::Reply> {
        Ok(self.desk.ask(action.within(&self.campaign))?)
    }

    pub fn is_offline(&self) -> Outcome<bool> {
        Ok(self.desk.ask(query::Network(None))?.reach == Reach::Off)
    }

    pub fn view(&self) -> Outcome<View> {
        self.act(query::View)
    }

    pub fn play(&self) -> Outcome<Play> {
        match self.view()?.stage {
            Stage::Play(play) => Ok(*play),
            _ => Err(NOT_STARTED.into()),
        }
    }

    /// The key of the member with this name; `None` for the word "none".
    pub fn member_or_none(&self, name: &str) -> Outcome<Option<String>> {
        if name.trim().eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        only("member", name, self.act(query::Members)?.iter().map(|member| (&member.name, &member.key))).map(Some)
    }

    pub fn briefed(&self) -> Outcome<(View, Briefing)> {
        self.act(query::Briefing)
    }

    pub fn briefed_play(&self) -> Outcome<(Play, Briefing)> {
        match self.briefed()? {
            (View { stage: Stage::Play(play), .. }, briefing) => Ok((*play, briefing)),
            _ => Err(NOT_STARTED.into()),
        }
    }
}
