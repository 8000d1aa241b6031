//! Requests and replies. A refusal is a sentence that can be shown to a player as it is.

use std::{ops::Range, path::PathBuf};

use serde::{Deserialize, Serialize};
use warmoot_rules::{
    BattleReport, Campaign, Date, Decisions, Dispatch, Hex, HouseRules, Position, RealmId, Ruler,
    fairness::{Chances, Trial},
    gazette::Gazette,
};

use crate::{
    Audit, Briefing, ClosedRound, Connections, Devices, Member, Motion, Network, Packed, Parcel, Plan, Postbag,
    Preview, Proposal, Receipt, Remark, Ruleset, Schedule, Shelved, StandingOrders, Subscription, Summary, Talk, View,
    Webhook,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// [`Reply::Campaigns`]: every campaign in this home.
    Campaigns,
    /// [`Reply::Opened`]: a new lobby with a generated map for `realms`.
    Found { name: String, ruler: Ruler, realms: u8 },
    /// [`Reply::Opened`]: a campaign against bots, already started, that never uses the network.
    Practise { ruler: Ruler, realms: u8 },
    /// [`Reply::Opened`]: starts knocking at the host's door, and goes on until admitted. After the start that is
    /// as a guest, to whom a motion can give a realm.
    Join { invitation: String, ruler: Ruler },
    /// [`Reply::Opened`]: as [`Self::Join`], asking for no seat: a spectator, game master or always-on peer.
    Watch { invitation: String, name: String },
    /// [`Reply::Opened`]: moves the seat in a backup to this device.
    RestoreSeat { file: PathBuf, passphrase: String },
    /// [`Reply::Network`]: the setting in force, after saving this one if it is given.
    Network(Option<Network>),
    /// [`Reply::Imported`]: merges a turn file or a JSON backup, or hears a request to join. A home with no seat in it becomes a spectator.
    Import { file: PathBuf },
    /// Army lists, and Missives in the Mire.
    Tabletop(crate::tabletop::Ask),
    /// Something in the campaign with this [`Summary::id`].
    In { campaign: String, action: Action },
    /// [`Reply::PublicAddress`]: where friends reach this device through a forwarded port, after saving this one if
    /// it is given. An empty one clears it.
    PublicAddress(Option<String>),
    /// As [`Self::Import`], which only a host with files can do.
    ImportParcel(Parcel),
    /// As [`Self::RestoreSeat`], which only a host with files can do.
    RestoreParcel { parcel: Parcel, passphrase: String },
    /// [`Reply::Diagnosis`]: a report for a bug tracker, with no key, draft, invitation or message in it.
    Doctor,
    /// [`Reply::Page`]: where the group's copy of the page is, after saving this address if it is given. An empty one
    /// clears it. See [`crate::link`].
    Page(Option<String>),
    /// [`Reply::Opened`]: a table for one Mire battle on two devices. The first who joins is admitted at once.
    Duel { ruler: Ruler },
    /// [`Reply::Opened`]: makes this one more device of the seat that gave the line, under this name.
    Link { line: String, name: String },
    /// [`Reply::Opened`]: as [`Self::Link`], from a seat backup. The seat's keeper stays where it is.
    LinkSeat { file: PathBuf, passphrase: String, name: String },
    /// As [`Self::LinkSeat`], which only a host with files can do.
    LinkParcel { parcel: Parcel, passphrase: String, name: String },
    /// Until the home is closed, keeps the seat of any player who asks, where it is a guest. `owner` names whoever runs it.
    OfferKeeping { owner: Option<String> },
    /// As [`Self::Practise`], with these house rules.
    PractiseUnder { ruler: Ruler, realms: u8, rules: Box<HouseRules> },
    /// [`Reply::Chances`]: has bots play these campaigns of a trial, 100 at most.
    TryMap { trial: Box<Trial>, plays: Range<u32> },
    /// [`Reply::Shelf`]: as [`Self::Campaigns`], with our realm in each.
    Shelf,
}

/// Replies [`Reply::Done`] unless it says otherwise.
/// An action that names a round is refused once that round has closed, so a stale screen does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// [`Reply::View`].
    View,
    /// [`Reply::Invitation`], for players and spectators alike. Any member may invite.
    Invite,
    /// From the founder in the lobby, gives a seat to one who asked for it. Otherwise lets them in as a guest.
    Admit {
        name: String,
    },
    TurnAway {
        name: String,
    },
    /// Founder only, as is the next. Keeps the plan on this device, playable or not.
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
    /// Reports a tabletop result, for the opponent to countersign. Reporting again makes a counter-proposal,
    /// or proposes to amend a result that both have signed.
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
    /// [`Reply::Motions`], oldest first.
    Motions,
    /// [`Reply::Preview`], or the reason why it cannot be proposed.
    Preview(Proposal),
    /// Proposes, and votes aye. A guest may propose too.
    Propose(Proposal),
    Vote {
        motion: String,
        aye: bool,
    },
    Withdraw {
        motion: String,
    },
    /// [`Reply::Opened`]: the lobby of a new campaign that goes on from this one's last closed round. Those who join
    /// under their old names get their old realms.
    Continue {
        name: String,
    },
    /// [`Reply::Connections`].
    Connections,
    BackUpSeat {
        file: PathBuf,
        passphrase: String,
    },
    /// Moves our seat back to this device.
    PlayHere,
    /// Lets a recovered campaign play on, once the player has opened the newest turn file or synced with a guest.
    TrustThisCopy,
    /// A further player on this device, who asks for a seat as any guest would.
    AddSeat(Ruler),
    /// Shows the campaign for the one with this [`crate::SeatHere::key`].
    SwitchSeat {
        key: String,
    },
    /// Forgets the warnings that no record proves.
    DismissWarnings,
    /// [`Reply::Briefing`]: the view, and what a player should be told besides.
    Briefing,
    /// Adds to the saved draft in the command line's words, in one step, so that no other change to it is lost.
    Order {
        round: u32,
        words: String,
    },
    /// In the lobby, as are the next three: takes another name, army or shield.
    ChangeRuler(Ruler),
    /// Gives up our seat, and stays on as a guest. A founder can still plan and start the campaign.
    Leave,
    /// As a guest, waits for the founder to admit us.
    AskForSeat,
    /// Founder only. Makes a player a guest.
    Unseat {
        name: String,
    },
    /// [`Reply::Packed`]: what [`Self::Export`] would save.
    Pack(Export),
    /// [`Reply::Packed`]: what [`Self::BackUpSeat`] would save.
    PackSeat {
        passphrase: String,
    },
    /// Notes that the player has the file that was packed.
    Delivered(Receipt),
    /// [`Reply::Devices`].
    Devices,
    /// [`Reply::Invitation`]: a line for [`Request::Link`], good once and for ten minutes. `name` is for this device, if
    /// it has none yet.
    OfferLink {
        name: String,
    },
    /// Stops the device with this [`crate::DeviceView::id`] from playing our seat.
    Unlink {
        device: String,
    },
    /// Makes the device with this [`crate::DeviceView::id`] our seat's keeper.
    MoveKeeper {
        device: String,
    },
    /// Asks the guest with this [`crate::Guest::key`] to keep our seat. See [`crate::Devices::trust`].
    KeepWith {
        guest: String,
    },
    /// `None` ends them.
    LeaveOrders(Option<StandingOrders>),
    /// The player's answer to [`Briefing::may_have_sealed`]. Without it, [`Self::Seal`] is refused once.
    NotSealedElsewhere {
        round: u32,
    },
    /// Makes this the device that answers by itself in our Mire battles, as any step in one does.
    FightHere,
    /// Founder only, in the lobby.
    PlanSchedule(Option<Schedule>),
    /// [`Reply::Postbag`].
    Postbag,
    /// [`Reply::Webhook`], after saving this address if it is given. An empty one clears it.
    Webhook(Option<String>),
    /// Asks friends' apps to nudge this browser or, with `None`, to stop.
    Subscribe(Option<Subscription>),
    /// As [`Self::SaveDraft`], which leaves the saved dealings as they are, with dealings.
    SaveDispatch {
        round: u32,
        dispatch: Box<Dispatch>,
    },
    /// Founder only, in the lobby. Until then it is the Club preset or, if a seated player's app lacks that, edition 1.
    PlanRules(Box<Ruleset>),
    /// Founder only, in the lobby: the member with this [`Member::key`] is to be the game master, or nobody.
    PlanMaster(Option<String>),
    /// Founder only, in the lobby: the campaign is to go on from here or, with `None`, to start with its muster.
    PlanPosition(Option<Box<Position>>),
    /// [`Reply::Members`].
    Members,
    /// [`Reply::Conversation`]: [`Self::Talk`], with what guests have said and rolled.
    Conversation,
    /// Signs a result for the side of a bot or an absent player, having played it on the tabletop.
    StandIn {
        round: u32,
        realm: RealmId,
        report: BattleReport,
    },
    /// Lets any other member play our side of this battle, though we seal.
    AskForStandIn {
        round: u32,
        hex: Hex,
    },
    /// Our story of a battle that was on the map in this round, in place of any earlier one. An empty one takes it back.
    Tell {
        round: u32,
        hex: Hex,
        story: String,
    },
    /// [`Reply::Gazette`]: that of this season, or the latest.
    Gazette(Option<Date>),
}

impl From<crate::tabletop::Ask> for Request {
    fn from(ask: crate::tabletop::Ask) -> Self {
        Self::Tabletop(ask)
    }
}

impl Request {
    /// The file that this would read or write. A window must let only the player choose it.
    pub fn file(&mut self) -> Option<&mut PathBuf> {
        match self {
            Self::Import { file } | Self::RestoreSeat { file, .. } | Self::LinkSeat { file, .. } => Some(file),
            Self::In { action: Action::Export { file, .. } | Action::BackUpSeat { file, .. }, .. } => Some(file),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Export {
    /// While we wait to be admitted, our request to join.
    TurnFile,
    Chronicle,
    MapSvg,
    MapPng,
    Backup,
    /// The resource economy's books, as CSV.
    Ledger,
    /// The schedule's coming deadlines.
    Calendar,
    /// The Gazette of this season, or the latest.
    GazetteSvg(Option<Date>),
    GazettePng(Option<Date>),
    /// The whole campaign as one web page.
    Book,
}

impl Export {
    /// With no dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::TurnFile => "warmoot",
            Self::Chronicle => "txt",
            Self::MapSvg | Self::GazetteSvg(_) => "svg",
            Self::MapPng | Self::GazettePng(_) => "png",
            Self::Backup => "json",
            Self::Ledger => "csv",
            Self::Calendar => "ics",
            Self::Book => "html",
        }
    }

    /// For a picture, the drawing that it is painted from.
    pub fn drawing(self) -> Option<Self> {
        match self {
            Self::MapPng => Some(Self::MapSvg),
            Self::GazettePng(date) => Some(Self::GazetteSvg(date)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    Done,
    Campaigns(Vec<Summary>),
    /// The campaign's id.
    Opened(String),
    Imported {
        campaign: String,
        new_records: usize,
        refused: Vec<String>,
        /// What it brought, in sentences.
        news: Vec<String>,
        /// Whether we have signed something that the file lacked. [`Action::Postbag`] says whether it is needed now.
        post_back: bool,
    },
    View(Box<View>),
    Invitation(String),
    History(Vec<ClosedRound>),
    Chronicle(String),
    State(Box<Campaign>),
    Talk(Vec<Talk>),
    Audit(Audit),
    Tabletop(crate::tabletop::Answer),
    Motions(Vec<Motion>),
    Preview(Preview),
    Network(Network),
    Connections(Connections),
    Briefing(Box<View>, Box<Briefing>),
    PublicAddress(Option<String>),
    Packed(Packed),
    Diagnosis(String),
    Page(Option<String>),
    Devices(Devices),
    Postbag(Postbag),
    Webhook(Option<Webhook>),
    Chances(Chances),
    Members(Vec<Member>),
    Conversation(Vec<Remark>),
    Gazette(Box<Gazette>),
    Shelf(Vec<Shelved>),
}

/// What came of a file: the fields of [`Reply::Imported`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Imported {
    pub campaign: String,
    pub new_records: usize,
    pub refused: Vec<String>,
    pub news: Vec<String>,
    pub post_back: bool,
}
