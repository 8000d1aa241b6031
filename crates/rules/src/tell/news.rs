//! Which events belong in a short account of a round.

use crate::{Affair, Event, Fallback, Gait, RealmId, What, economy::Cause};

impl Event {
    /// Whether the realm should hear of this even if it reads nothing else: a gain, a loss or a plan that failed.
    /// With no realm, whether anyone should.
    pub fn is_news_for(&self, realm: Option<RealmId>) -> bool {
        self.is_for_the_table() || (self.has_consequences() && realm.is_none_or(|realm| self.concerns(realm)))
    }

    fn is_for_the_table(&self) -> bool {
        match self.what {
            What::CampaignWon { .. } | What::Ruled { .. } | What::SetAside { .. } | What::Removed => true,
            What::Minuted(_) => self.realm.is_none(),
            What::Affair(ref affair) => matches!(
                affair,
                Affair::Decreed { .. }
                    | Affair::Edict { .. }
                    | Affair::Founded
                    | Affair::EconomyBegins
                    | Affair::Allied
                    | Affair::Parted
                    | Affair::Betrayed
                    | Affair::Hired { .. }
            ),
            _ => false,
        }
    }

    fn has_consequences(&self) -> bool {
        match &self.what {
            What::Defaulted { to: Fallback::Hold | Fallback::NoAgents | Fallback::NoPurchase, absent } => *absent,
            What::Defaulted { to, .. } => *to == Fallback::NoCast,
            What::Moved(gait) => matches!(gait, Gait::Retreat | Gait::Pushed | Gait::Ruled),
            What::ForcedMarch { hexes } => *hexes == 0,
            What::Swap { winner } => winner.is_none(),
            What::Tested { passed, .. } => !passed,
            What::SpellCast { landed, .. } => !landed,
            What::Affair(Affair::Renowned { rank, .. }) => rank.is_some(),
            What::Affair(affair) => !matches!(affair, Affair::Named { .. } | Affair::Bid { .. } | Affair::CompanyJoins),
            What::Estate(entry) => matches!(
                entry.cause,
                Cause::Captured
                    | Cause::Razed
                    | Cause::Blighted
                    | Cause::Dismissed
                    | Cause::Ripened { drought: true }
                    | Cause::Slaughtered { unfed: true }
            ),
            what => matches!(
                what,
                What::Refused(_)
                    | What::Minuted(_)
                    | What::Blocked { .. }
                    | What::Claimed
                    | What::ScoutLost { .. }
                    | What::Fortified
                    | What::Razed { .. }
                    | What::Recovery { .. }
                    | What::Interrupted(_)
                    | What::BattleDrawn(_)
                    | What::Won(_)
                    | What::Drawn
                    | What::TrainCaptured { .. }
                    | What::Scattered { .. }
                    | What::Pursues
                    | What::Raised { .. }
                    | What::Disbanded
                    | What::HqMoved { .. }
                    | What::Fallen
                    | What::Returned
                    | What::SpellRolled(_)
                    | What::SpellLost(_)
                    | What::Backfired(_)
                    | What::SpellStruck { .. }
                    | What::Assassination { .. }
                    | What::Agitated { .. }
                    | What::SageTested { .. }
                    | What::PaidOff { .. }
                    | What::ItemSought { .. }
                    | What::Empowered(_)
                    | What::ArtefactDue { .. }
                    | What::Staked { .. }
            ),
        }
    }
}
