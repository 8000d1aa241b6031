//! Where a campaign stands. Times are seconds since 1970 by this device's clock.

use serde::{Deserialize, Serialize};
use warmoot_rules::{BattleReport, Campaign, Decisions, Event, RealmId, Ruler, plain};

use crate::{Edition, Knock, Lobby, Pace};

/// A line in the list of campaigns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub name: String,
    /// Such as "In the lobby" or "Spring, year 1: Orders"; for a campaign that cannot be opened, the reason.
    pub standing: String,
    /// `None` for a spectator.
    pub me: Option<Ruler>,
    pub waits_on_me: bool,
}

/// A [`Summary`], and what else the list of campaigns needs to draw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shelved {
    pub summary: Summary,
    /// Ours, once the campaign has started.
    pub realm: Option<RealmId>,
}

impl Shelved {
    pub fn new(summary: Summary, realm: Option<RealmId>) -> Self {
        Self { summary, realm }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub id: String,
    pub name: String,
    pub stage: Stage,
    /// The players whose apps are connected to ours now.
    pub online: Vec<String>,
    pub warnings: Vec<Warning>,
    /// Spectators, always-on peers and former players.
    pub guests: Vec<Guest>,
    /// The members whose keys are on this device. More than one must all trust its owner.
    pub seats_here: Vec<SeatHere>,
    /// Our seat lives on another device, until [`crate::Action::PlayHere`].
    pub moved_away: bool,
    /// Was restored, and signs nothing until it has synced with two players or [`crate::Action::TrustThisCopy`].
    pub recovering: bool,
    /// This computer has signed something since it last saved a turn file.
    pub unposted: bool,
}

impl View {
    /// The member that the view is for; `None` for one who has not been let in.
    pub fn me(&self) -> Option<&SeatHere> {
        self.seats_here.iter().find(|seat| seat.playing)
    }

    /// Whether they have been let in, and have no seat.
    pub fn is_guest(&self) -> bool {
        self.me().is_some_and(|me| self.guests.iter().any(|guest| guest.key == me.key))
    }

    /// Their entry among this lobby's players.
    pub fn my_ruler<'a>(&self, lobby: &'a Lobby) -> Option<&'a Ruler> {
        let me = self.me().filter(|_| !self.is_guest())?;
        let is_mine = |name: String| me.name == name || me.name == format!("{name} ({:.8})", me.key);
        lobby.players.iter().find(|ruler| is_mine(plain(&ruler.name)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub key: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatHere {
    pub key: String,
    pub name: String,
    /// Is the one that the view is for.
    pub playing: bool,
    pub backed_up: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// We hold an invitation and are not yet admitted.
    Knocking {
        /// Whether the host's app has taken our knock.
        heard: bool,
        /// Why the host's app said no, if it did. Joining again knocks again.
        refusal: Option<String>,
    },
    Lobby(Box<Lobby>),
    Play(Box<Play>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    /// As it stands after the last closed round and the motions carried since.
    pub campaign: Campaign,
    /// The open round, counted from zero; also how many have closed.
    pub round: u32,
    pub state_hash: String,
    /// `None` for a spectator.
    pub me: Option<RealmId>,
    /// One for each realm, in order.
    pub seats: Vec<SeatView>,
    /// Our decisions for this round, sealed or not.
    pub draft: Decisions,
    pub awaited: Awaited,
    /// This round's battle reports: for each battle the agreed one, if any, and each side's latest since.
    pub reports: Vec<Report>,
    pub deadline: Option<u64>,
    pub edition: Edition,
    pub pace: Pace,
    pub paused: bool,
    pub open_motions: usize,
    /// The open motions on which we have yet to vote.
    pub votes_due: usize,
    /// Those who wait for us to let them in as guests.
    pub knocks: Vec<Knock>,
    /// Whether [`crate::Action::GoOn`] would do anything: enough players have sealed and we still wait for others,
    /// or our own seal waits for an opponent to countersign.
    pub may_go_on: bool,
    /// Rounds that the player has watched; those from here to `round` are news.
    pub watched: u32,
    /// How many entries [`crate::Action::Talk`] would give.
    pub talk: usize,
}

/// Why the round is still open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awaited {
    /// These players have yet to seal.
    Seals(Vec<RealmId>),
    /// The seals are in. The apps of some of these players must come online to open them.
    Apps(Vec<RealmId>),
    /// The campaign is over.
    Nobody,
    /// The app has stopped signing, for this reason.
    Halted(String),
}

/// How one realm's seat stands in the open round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    pub realm: RealmId,
    pub state: SeatState,
    pub online: bool,
    /// When we last spoke to their app or took in something that they signed.
    pub last_heard: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatState {
    Bot,
    Drafting,
    /// Has nothing to decide, and is waited for only if too few others have sealed. Their app seals by itself.
    Idle,
    Sealed,
    SealedTwice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub report: BattleReport,
    pub by: RealmId,
    pub countersigned: bool,
}

/// Something amiss, such as a forged record, and whose doing it was.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Warning {
    pub player: String,
    /// Reads on from the name: "sealed twice in round 3".
    pub fault: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClosedRound {
    pub round: u32,
    /// Such as "Spring, year 1: Orders".
    pub title: String,
    pub events: Vec<Event>,
}

/// A replay from nothing that checked every signature, seal and die.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audit {
    pub name: String,
    /// `None` in the lobby.
    pub state_hash: Option<String>,
    pub records: usize,
    pub rounds: Vec<AuditedRound>,
    pub refused: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuditedRound {
    pub title: String,
    /// The players whose seals opened, and so made the dice.
    pub opened: Vec<RealmId>,
    pub duds: Vec<RealmId>,
    pub dice_seed: String,
    pub state_hash: String,
}

impl Warning {
    /// Stands for the player in a warning that is nobody's fault.
    pub const OURS: &'static str = "This computer";
}
