//! Everything that happens, in the order in which it happens. A closed round's events are public.

use serde::{Deserialize, Serialize};

use crate::{
    Affair, Agent, Artefact, Battle, Date, Decree, Espionage, Finish, Hex, Ledger, Obstacle, Order, RealmId, Refusal,
    Ruling, Spell, Test, Tier, TrainChoice, Victory, goods::Entry,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub date: Date,
    /// Such as "M1".
    pub rule: String,
    /// Every D6 that it took, in the order rolled.
    pub dice: Vec<u32>,
    /// Who acts.
    pub realm: Option<RealmId>,
    /// Which of that realm's banners.
    pub banner: Option<u8>,
    /// The other realm concerned.
    pub rival: Option<RealmId>,
    /// Where a piece or a spell sets out from.
    pub from: Option<Hex>,
    /// Where it happens, or where the piece or spell is bound.
    pub hex: Option<Hex>,
    pub what: What,
}

/// The kinds of event. Names in comments are the fields of [`Event`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum What {
    /// A sealed decision was illegal.
    Refused(Refusal),
    /// `absent` if no seal of the realm's counted.
    Defaulted {
        to: Fallback,
        absent: bool,
    },
    /// The table's ruling took effect. `text` is how it read beforehand.
    Ruled {
        ruling: Box<Ruling>,
        text: String,
    },
    /// A carried ruling was no longer legal.
    SetAside {
        text: String,
        refusal: Refusal,
    },
    /// A carried motion that leaves the game as it is; or, with a `realm`, a note on that realm's part in the round.
    Minuted(String),

    /// `banner`, at `hex`, is given an order.
    Ordered(Order),
    /// The roll lets it cover this many hexes.
    ForcedMarch {
        hexes: u32,
    },
    /// To get `from` one `hex` to the next.
    Tested {
        test: Test,
        passed: bool,
    },
    /// `banner` at `from` and `rival`'s at `hex` tried to swap. No dice means that High Elves won.
    Swap {
        winner: Option<RealmId>,
    },
    /// Rolled for its place in the queue for `hex`.
    Ranked,
    /// Could not get `from` its hex into `hex`, because a friend was there or else because it was full.
    Blocked {
        by_friend: bool,
    },
    /// `banner` goes `from` one `hex` to another.
    Moved(Gait),
    /// `hex` passes to `realm`, from `rival` if it was not neutral.
    Claimed,
    ScoutMoved {
        scout: u8,
    },
    ScoutLost {
        scout: u8,
    },

    Fortified,
    Razed {
        fort: bool,
    },
    Recovery {
        need: u32,
        restored: bool,
    },
    /// A battle or a push spoiled this order.
    Interrupted(Order),

    /// The dice are for the weather.
    BattleDrawn(Box<Battle>),
    Obstacles(Obstacle),
    Spied(Espionage),
    TrainUsed(TrainChoice),
    /// Both players signed this result. `realm` and `rival` are in the order of the sheet.
    Reported(Finish),
    /// As `Reported`, but the table imposed it.
    Judged(Finish),
    /// Two dice for `realm`, then two for `rival`, and what each adds.
    AutoResolved {
        bonuses: [u32; 2],
    },
    /// `realm` beat `rival`.
    Won(Victory),
    Drawn,
    General {
        survived: bool,
    },
    /// `realm` took `rival`'s train.
    TrainCaptured {
        bounty: u32,
    },
    /// `banner` leaves the map at `hex`.
    Scattered {
        massacred: bool,
    },
    /// `banner` will follow `rival` `from` its hex to `hex` next season.
    Pursues,

    /// `banner` appears at `hex`, new or re-formed.
    Raised {
        reformed: bool,
    },
    /// With no `hex`, it was scattered and does not come back.
    Disbanded,
    /// The realm's HQ is now `hex`.
    HqMoved {
        capital: bool,
    },
    /// The realm has lost its last hex.
    Fallen,
    /// A fallen realm comes back at `hex`.
    Returned,
    /// The realm has left the campaign.
    Removed,
    /// Each realm's score as a marching season ends, in realm order.
    Scores(Vec<u32>),
    CampaignWon {
        winners: Vec<RealmId>,
        by_capitals: bool,
    },

    /// Two dice mean that the Sage re-rolled.
    SpellRolled(Spell),
    /// The caster was driven from `hex`.
    SpellLost(Spell),
    /// Cast `from` one `hex` at another. If it fell short, `rival` picks.
    SpellCast {
        spell: Spell,
        distance: u32,
        landed: bool,
    },
    /// `realm` turns `rival`'s spell on `hex`.
    Backfired(Spell),
    /// `realm`'s spell takes hold of `hex`. `rival` is who gains or suffers, where that is a realm.
    SpellStruck {
        spell: Spell,
        effect: Effect,
    },
    SpellFaded(Spell),

    Hired {
        agent: Agent,
        cost: u32,
    },
    Assassination {
        quarry: Agent,
        outcome: Attempt,
    },
    /// For `rival`'s Merchant.
    AssassinWaits,
    Agitated {
        caught: bool,
    },
    SageTested {
        fraud: bool,
    },
    /// The year ended with this agent unused.
    AgentLeft(Agent),
    /// One `hex` of the harvest. It rolls no die if blighted or sure to pay.
    Income {
        need: u32,
        gold: u32,
        spell: Option<Spell>,
    },
    Accounts(Ledger),
    ScoutPlaced {
        scout: u8,
        cost: u32,
    },
    TrainBought {
        cost: u32,
    },
    /// Last year's scouts and trains that were not paid for again.
    PaidOff {
        scouts: u32,
        trains: u32,
    },
    /// Two dice mean that the Sage re-rolled.
    ItemSought {
        tier: Tier,
        name: String,
        cost: u32,
        need: u32,
        found: bool,
    },
    Commissioned {
        artefact: Artefact,
        cost: u32,
    },
    Empowered(Artefact),
    ArtefactDue {
        artefact: Artefact,
        delivered: bool,
    },
    /// With no die, the Merchant was killed.
    Staked {
        stake: u32,
        banked: u32,
    },
    GoldLost(u32),

    /// A line in the books of the resource economy.
    Estate(Entry),
    /// Something that only edition 2 has.
    Affair(Affair),
}

/// The defaults of C4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fallback {
    Hold,
    ScoutStays(u8),
    AutoResolve,
    TrainChoice,
    Retreat,
    NoPursuit,
    NoCast,
    BackfirePick,
    NoAgents,
    NoPurchase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Step,
    SecondStep,
    Pursuit,
    Retreat,
    /// Making room for a retreating friend.
    Pushed,
    /// Put there by a ruling.
    Ruled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// It lies on the hex as an [`crate::Enchantment`].
    Lingers,
    /// Tremor lingers, and brought field works down.
    Collapsed,
    Restored,
    Razed,
    /// Firestorm lingers as Blight Crop.
    Blighted,
    Gold(u32),
    /// The first realm gains a safe Spy on the second.
    Spy(RealmId, RealmId),
    /// A harmful spell on the same hex overcame it.
    Smothered,
    /// The same spell was there already, or it found nothing to work on.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    Killed,
    Missed,
    Caught,
}

/// A broad kind of event, for filtering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Topic {
    Defaults,
    Movement,
    Works,
    Battles,
    Realms,
    Magic,
    Winter,
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Movement, Self::Works, Self::Battles, Self::Realms, Self::Magic, Self::Winter, Self::Defaults];

    pub fn name(self) -> &'static str {
        match self {
            Self::Defaults => "Defaults",
            Self::Movement => "Movement",
            Self::Works => "Works",
            Self::Battles => "Battles",
            Self::Realms => "Realms",
            Self::Magic => "Magic",
            Self::Winter => "Winter",
        }
    }
}

impl Event {
    pub(crate) fn new(date: Date, rule: &str, what: What) -> Self {
        let (realm, banner, rival, from, hex) = (None, None, None, None, None);
        Self { date, rule: rule.into(), dice: Vec::new(), realm, banner, rival, from, hex, what }
    }

    pub fn topic(&self) -> Topic {
        match (&self.what, self.rule.chars().next()) {
            (What::Defaulted { .. } | What::Refused(_), _) => Topic::Defaults,
            _ if ["C7", "C9", "C10", "C11"].contains(&self.rule.as_str()) => Topic::Realms,
            (_, Some('C' | 'M')) => Topic::Movement,
            (_, Some('O' | 'E')) => Topic::Works,
            (_, Some('B' | 'G')) => Topic::Battles,
            (_, Some('Q')) => Topic::Magic,
            (_, Some('W' | 'N')) => Topic::Winter,
            _ => Topic::Realms,
        }
    }

    pub fn concerns(&self, realm: RealmId) -> bool {
        [self.realm, self.rival].contains(&Some(realm))
            || matches!(&self.what, What::CampaignWon { winners, .. } if winners.contains(&realm))
    }

    /// What was imposed, and how that read, whether by the table or by its game master.
    pub fn decree(&self) -> Option<(Decree, &str)> {
        match &self.what {
            What::Ruled { ruling, text } => Some((Decree::Ruling((**ruling).clone()), text)),
            What::Affair(Affair::Decreed { decree, text } | Affair::Edict { decree: Some(decree), text, .. }) => {
                Some(((**decree).clone(), text))
            }
            _ => None,
        }
    }

    /// Told as this game master's, if it tells of a motion.
    pub fn ruled_by(self, master: &str) -> Self {
        let (decree, text) = match (self.decree(), &self.what) {
            (Some((decree, text)), _) => (Some(Box::new(decree)), text.to_owned()),
            (None, What::Minuted(text)) => (None, text.clone()),
            _ => return self,
        };
        Self { what: What::Affair(Affair::Edict { by: master.into(), text, decree }), ..self }
    }

    pub fn touches(&self, hex: Hex) -> bool {
        [self.from, self.hex].contains(&Some(hex))
    }
}
