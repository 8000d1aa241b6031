//! Edition 2's events in plain sentences.

use super::teller::{Teller, clause};
use crate::{Affair, Bar, Delay, Hireling, Stalking, text::plain};

impl Teller<'_> {
    pub(super) fn affair(&self, affair: &Affair) -> String {
        let Self { campaign, event, who, banner, rival, hex, .. } = self;
        let game = self.game();
        match affair {
            Affair::Decreed { text, .. } => format!("The table rules: {}", clause(text)),
            Affair::Edict { by, text, .. } => format!("{}, the game master, rules: {}", plain(by), clause(text)),
            Affair::Founded => format!("{who} founds a realm, with its Capital at {hex}"),
            Affair::EconomyBegins => "The resource economy begins, and each realm's steward awaits a plan".into(),

            Affair::Offered => format!("{who} offers {rival} a pact, and the offer is not returned"),
            Affair::Allied => format!("{who} and {rival} swear a pact, and are allies"),
            Affair::Barred(bar) => {
                let reason = match bar {
                    Bar::Limit => "one of them may have no further ally",
                    Bar::Battle => "they have a game to play against each other",
                    Bar::Forsworn => "one of them is forsworn",
                };
                format!("{who} and {rival} would swear a pact, but {reason}")
            }
            Affair::Parted => format!("The pact between {who} and {rival} ends, with no blame"),
            Affair::Betrayed => format!("{who} betrays {rival}, and is forsworn until next Winter ends"),
            Affair::Forgiven => format!("{who} is forsworn no longer"),
            Affair::Gave(gold) => format!("{who} sends {rival} {gold} gold"),

            Affair::LeftOpen(delay) => match delay {
                Delay::BothAsked => format!("{who} and {rival} both postpone {game}, and it stays open"),
                Delay::OneAsked => format!("{who} postpones {game} against {rival}, as each realm may once a year"),
                Delay::Unanswered => format!("{who} has reported {game}, and it stays open for {rival} to answer"),
                Delay::Disputed => format!("{who} and {rival} dispute the result of {game}, and it stays open"),
            },
            Affair::NotPostponed => format!("{who} alone would postpone {game}, but has done that once this year"),
            Affair::Unanswered(finish) => {
                let [first, second] = if event.realm < event.rival { [who, rival] } else { [rival, who] };
                format!(
                    "{rival} never answered {who}'s report of {game}, so it stands: {}",
                    finish.tell(campaign, first, second)
                )
            }
            Affair::SpellStifled(spell) => {
                format!("{banner} is still in battle at {hex}, and its {} is lost", spell.name())
            }

            Affair::RaidArranged { points } => format!("{who} and {rival} meet in a raid, with {points} points a side"),
            Affair::RaidUnmatched => format!("{who} looks for a raid, and finds nobody to meet"),
            Affair::RaidWon { victory, gold } => {
                format!("{who} beats {rival} in their raid: a {}, worth {gold} gold in Winter", victory.name())
            }
            Affair::RaidDrawn => format!("{who} and {rival} fight their raid to a draw"),
            Affair::RaidLapsed => format!("The raid between {who} and {rival} has no result, and comes to nothing"),
            Affair::Glory(0) => format!("{who} has had all the glory that the year allows"),
            Affair::Glory(glory) => format!("{who} gains {glory} glory"),

            Affair::Named { was, name } => format!("{}, who leads {banner}, is now called {}", plain(was), plain(name)),
            Affair::Renowned { name, gain, renown, rank } => format!(
                "{who}'s general {} gains {gain} renown, making {renown}{}",
                plain(name),
                rank.map(|rank| format!(", and is now a {}", rank.name())).unwrap_or_default()
            ),
            Affair::Fate { name, successor: None } => {
                format!("{who}'s general {} is carried from the field, and recovers", plain(name))
            }
            Affair::Fate { name, successor: Some(successor) } => {
                format!("{who}'s general {} dies at {hex}, and {} takes up the banner", plain(name), plain(successor))
            }

            Affair::Bid { hireling, gold } => format!("{who} bids {gold} gold for the {}", hireling.name()),
            Affair::Hired { hireling, gold, was_tied } => format!(
                "{who} hires the {} for {gold} gold{}",
                hireling.name(),
                if *was_tied { ", being the lowest in the standings of those who bid that" } else { "" }
            ),
            Affair::CompanyJoins => format!("The Free Company joins {banner}"),
            Affair::Departs(Hireling::Company) if event.banner.is_some() => format!("The Free Company leaves {banner}"),
            Affair::Departs(hireling) => format!("The {}'s year with {who} is over", hireling.name()),
            Affair::Shadowed(outcome) => match outcome {
                Stalking::Stopped => format!("{rival}'s Shadow slips into the camp of {banner}, which must hold {hex}"),
                Stalking::Failed => format!("{rival}'s Shadow cannot get near {banner}"),
                Stalking::Turned => format!("{rival}'s Shadow is caught by {banner}, and changes sides"),
            },
        }
    }
}
