//! Army lists, and battles of Missives in the Mire.

use serde::{Deserialize, Serialize};
use warmoot_lists::List;
use warmoot_mire::{Army, Both, Intent, Postscript, Scene, Side};
use warmoot_rules::{BattleReport, Hex, RealmId, Shield};

/// Replies [`crate::Reply::Done`] unless it names an [`Answer`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ask {
    /// [`Answer::Fixtures`]: our battles with other players this round, and our latest friendly with each.
    Fixtures {
        campaign: String,
    },
    /// Opens a friendly battle. Refused while the last one with this player has a list in it, and is not over.
    Challenge {
        campaign: String,
        rival: RealmId,
    },
    Prepare {
        campaign: String,
        bill: Bill,
        step: Step,
    },
    /// [`Answer::Saved`]: the battles that are fought on this device alone, the last played first.
    Saved,
    /// [`Answer::Mustered`]: a new battle on this device alone.
    Muster {
        armies: Box<Both<Army>>,
        stakes: Option<Stakes>,
    },
    /// Deletes a battle that is on this device alone.
    Forget {
        id: String,
    },
    /// [`Answer::Mire`].
    Mire(Venue),
    Play(Venue, Intent),
    /// [`Answer::Sitting`].
    Sitting(Venue),
    /// Refused unless [`Sitting::reads_postscripts`].
    Add(Venue, Postscript),
    /// Opens a friendly battle in place of this one, however that stands.
    Replace {
        campaign: String,
        bill: Bill,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answer {
    Fixtures(Vec<Fixture>),
    Saved(Vec<Saved>),
    Mustered(Venue),
    Mire(Box<Mire>),
    Sitting(Box<Sitting>),
}

/// Names a meeting of two of a campaign's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bill {
    /// The battle that this round, an Aftermath, settles.
    Battle { round: u32, hex: Hex },
    /// Has no effect on the campaign. The realms are in order, and their friendlies are numbered from zero.
    Friendly { realms: [RealmId; 2], number: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// In secret, but for a rival's successful Spy. It replaces any earlier list, until either side has shown theirs.
    Attach(List),
    /// Opens our list to everyone, once the rival has attached one.
    Show,
    /// Keeps our list from the rival's Spy, against the rules. It goes in the chronicle.
    RefuseSpy,
    /// Offers or agrees to fight on two devices. Once both have, both lists are shown and the battle starts.
    Ready,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub bill: Bill,
    pub me: Side,
    pub camps: Both<Camp>,
    /// Where the battle on two devices stands, once it has started.
    pub standing: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camp {
    pub realm: RealmId,
    /// How many lists it has attached, one after another.
    pub attached: usize,
    /// The one that counts, if we may read it.
    pub list: Option<List>,
    pub shown: bool,
    /// What it showed is not the list that was attached when its rival showed theirs.
    pub swapped: bool,
    pub ready: bool,
    /// `None` unless its rival's Spy succeeded.
    pub spied: Option<Spied>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spied {
    Awaited,
    Opened,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Venue {
    /// One device, passed between the players: a [`Saved::id`].
    Here(String),
    Shared {
        campaign: String,
        bill: Bill,
    },
}

/// The campaign battle that a battle on the table decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub campaign: String,
    pub round: u32,
    pub hex: Hex,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub id: String,
    /// Such as "Anna against Ben".
    pub name: String,
    /// Such as "Round 2 of 6: Strategy"; for a battle that cannot be opened, the reason.
    pub standing: String,
    pub stakes: Option<Stakes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mire {
    pub scene: Scene,
    /// `None` on one device.
    pub me: Option<Side>,
    /// Those of the players' realms, in a campaign.
    pub shields: Option<Both<Shield>>,
    /// Once a campaign battle is over, what to report of it.
    pub report: Option<(Stakes, BattleReport)>,
}

/// A battle, and what this device can do in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sitting {
    pub mire: Mire,
    /// False while the rival's app is too old for a [`Postscript`].
    pub reads_postscripts: bool,
    /// We cannot open the orders or the coin that our seat sealed, as it has a new key.
    pub locked_out: bool,
    /// Who has asked to set aside what they sealed.
    pub asks_release: Both<bool>,
    /// It is over and the campaign has its result, so the score is final.
    pub settled: bool,
    /// The name of our other device, which owes an answer and is not at hand. See [`crate::Action::FightHere`].
    #[serde(default)]
    pub answers_at: Option<String>,
    /// Those that bear [`Mire::shields`].
    #[serde(default)]
    pub realms: Option<Both<warmoot_rules::RealmId>>,
}

impl Sitting {
    pub fn new(mire: Mire) -> Self {
        Self {
            mire,
            reads_postscripts: true,
            locked_out: false,
            asks_release: Both::default(),
            settled: false,
            answers_at: None,
            realms: None,
        }
    }
}
