//! Requests and replies. A refusal is a sentence that can be shown to a player as it is.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use warmoot_rules::{BattleReport, Campaign, Decisions, RealmId, Ruler};

use crate::{Audit, ClosedRound, Plan, Summary, Talk, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// [`Reply::Campaigns`]: every campaign in this home.
    Campaigns,
    /// [`Reply::Opened`]: a new lobby with a generated map for `realms`.
    Found { name: String, ruler: Ruler, realms: u8 },
    /// [`Reply::Opened`]: a campaign against bots, already started, that never uses the network.
    Practise { ruler: Ruler, realms: u8 },
    /// [`Reply::Opened`]: starts knocking at the founder's door, and goes on until admitted.
    Join { invitation: String, ruler: Ruler },
    /// [`Reply::Imported`]: merges a turn file or a JSON backup. A home with no seat in it becomes a spectator.
    Import { file: PathBuf },
    /// Something in the campaign with this [`Summary::id`].
    In { campaign: String, action: Action },
}

/// Replies [`Reply::Done`] unless it says otherwise.
/// An action that names a round is refused once that round has closed, so a stale screen does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// [`Reply::View`].
    View,
    /// [`Reply::Invitation`]. Founder only, as are the next four.
    Invite,
    Admit {
        name: String,
    },
    TurnAway {
        name: String,
    },
    /// Keeps the plan on this device, playable or not.
    SavePlan(Box<Plan>),
    /// Seats the admitted players in order, and gives the plan's other realms to bots.
    Start,
    /// Refuses decisions that break a rule.
    SaveDraft {
        round: u32,
        decisions: Box<Decisions>,
    },
    /// Seals the saved draft. Final.
    Seal {
        round: u32,
    },
    /// Ends this device's wait for the players who have not sealed.
    GoOn {
        round: u32,
    },
    /// Reports a tabletop result, for the opponent to countersign. Reporting again makes a counter-proposal.
    Report {
        round: u32,
        report: BattleReport,
    },
    /// Agrees to the opponent's latest report of a battle, which must be the one given.
    Countersign {
        round: u32,
        report: BattleReport,
    },
    /// [`Reply::History`]: the closed rounds from this one on, counted from zero.
    History {
        from: u32,
    },
    /// [`Reply::Chronicle`]: the whole log as text, with the dice roller's rolls.
    Chronicle,
    /// [`Reply::State`]: the campaign as it stood when this round opened.
    StateAt {
        round: u32,
    },
    /// Notes that the player has watched this many rounds.
    Watched {
        rounds: u32,
    },
    /// [`Reply::Talk`]: the messages and rolls that this seat may read, oldest first.
    Talk,
    /// A message to everyone or, encrypted, to one player.
    Say {
        to: Option<RealmId>,
        text: String,
    },
    /// A roll for the log. With no partner it is marked unwitnessed.
    Roll {
        label: String,
        dice: u8,
        sides: u8,
        partner: Option<RealmId>,
    },
    /// [`Reply::Audit`]: replays every record from nothing.
    Audit,
    Export {
        what: Export,
        file: PathBuf,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    TurnFile,
    Chronicle,
    MapSvg,
    MapPng,
    Backup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Done,
    Campaigns(Vec<Summary>),
    /// The campaign's id.
    Opened(String),
    Imported {
        campaign: String,
        new_records: usize,
        refused: Vec<String>,
    },
    View(Box<View>),
    Invitation(String),
    History(Vec<ClosedRound>),
    Chronicle(String),
    State(Box<Campaign>),
    Talk(Vec<Talk>),
    Audit(Audit),
}
