//! What a player is told beside the [`crate::View`].

use serde::{Deserialize, Serialize};
use warmoot_rules::{
    Campaign, ClubRules, Dealings, Dispatch, Hex, HouseRules, Position, RealmId, Season, Settings, gazette::Story,
};

use crate::{Annals, Guest, Pace, Play, Ruleset, Schedule, Vacancy};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Briefing {
    /// All that waits on the player at the screen.
    pub tasks: Vec<Task>,
    /// Whether [`Task::Decide`] is among them.
    pub my_move: bool,
    /// We have sealed decisions that this device has no copy of, so [`crate::Play::draft`] is not what we sealed.
    pub sealed_unseen: bool,
    /// While seals are missing, the players who have stopped waiting for them.
    pub gone_on: Vec<RealmId>,
    /// How many more must then do so.
    pub more_to_go_on: usize,
    /// Whether to suggest [`crate::Action::GoOn`]. Nobody is prompted to cut short the time allowed for a battle.
    pub offers_go_on: bool,
    /// The realms that a carried motion gives to another player or a bot from the next round.
    pub changing_hands: Vec<RealmId>,
    /// We are a guest to whom a carried motion gives a realm.
    pub inherits: bool,
    /// The players whose apps have yet to vote for a signed result, when the round waits for nothing else.
    pub to_uphold: Vec<RealmId>,
    /// The battles that an open motion would settle or void.
    pub motions_on: Vec<Hex>,
    /// Sentences for this player alone, such as that their seal came too late.
    pub notices: Vec<String>,
    /// In the lobby, what the founder means to start, once that has reached us.
    pub prospectus: Option<Prospectus>,
    /// In the lobby, we are a guest who has asked for a seat.
    pub asks_for_seat: bool,
    /// While we knock, the invitation that we used.
    pub invitation: Option<String>,
    pub annals: Annals,
    /// The table is there for one Mire battle, and its campaign is not played.
    #[serde(default)]
    pub is_duel: bool,
    /// In force or, in the lobby, planned.
    #[serde(default)]
    pub schedule: Option<Schedule>,
    /// We wait for another device to link this one, and not to be admitted.
    #[serde(default)]
    pub is_linking: bool,
    /// What to ask before sealing, if one of our other devices may have sealed. See [`crate::Action::NotSealedElsewhere`].
    #[serde(default)]
    pub may_have_sealed: Option<String>,
    /// This browser has asked its friends' apps for nudges.
    #[serde(default)]
    pub is_nudged: bool,
    /// Another of the player's own devices holds the seat too.
    #[serde(default)]
    pub has_fellow: bool,
    /// What goes with [`crate::Play::draft`] under edition 2.
    #[serde(default)]
    pub dealings: Dealings,
    /// In the lobby, the founder's name, if they take no realm.
    #[serde(default)]
    pub founder: Option<String>,
    /// The game master: in force, just voted in or, in the lobby, planned.
    #[serde(default)]
    pub master: Option<Guest>,
    /// We are the game master, and our powers have begun.
    #[serde(default)]
    pub has_powers: bool,
    /// Whether we are the game master, and the round has the seals to go on without the rest.
    #[serde(default)]
    pub may_hurry: bool,
    /// The game master or the table has moved this round's deadline.
    #[serde(default)]
    pub is_deadline_moved: bool,
    #[serde(default)]
    pub vacancies: Vec<Vacancy>,
    /// Our own, of the battles that wait for a result.
    #[serde(default)]
    pub stories: Vec<Story>,
    /// How many entries [`crate::Action::Conversation`] would give.
    #[serde(default)]
    pub remarks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    /// We have something to decide, and this device may seal it.
    Decide,
    /// Our opponent has reported a battle.
    AnswerReport,
    /// Others have stopped waiting for the missing seals, and need us to do the same.
    GoOn,
    Vote,
    /// Someone waits to be let in.
    AnswerKnock,
    /// We were not admitted.
    KnockAgain,
}

impl Briefing {
    /// Our whole draft.
    pub fn dispatch(&self, play: &Play) -> Dispatch {
        Dispatch::new(play.draft.clone(), self.dealings.clone())
    }

    /// Who has signed for this side of a battle, such as "Anna", or "Ben, standing in for Anna".
    pub fn signer(&self, campaign: &Campaign, hex: Hex, side: RealmId) -> String {
        Vacancy::signer(&self.vacancies, campaign, hex, side)
    }

    pub fn has(&self, task: Task) -> bool {
        self.tasks.contains(&task)
    }

    /// Whether others have stopped waiting for the missing seals, and need us to do the same.
    pub fn is_asked_to_go_on(&self) -> bool {
        self.offers_go_on && !self.gone_on.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prospectus {
    pub settings: Settings,
    pub pace: Pace,
    /// The campaign as it would start now; `None` while the map is not fit to play on.
    pub opening: Option<Campaign>,
    #[serde(default)]
    pub ruleset: Ruleset,
    /// Where a campaign that is under way goes on from.
    #[serde(default)]
    pub position: Option<Box<Position>>,
    /// Why there is no opening.
    #[serde(default)]
    pub fault: Option<String>,
}

impl Prospectus {
    /// What is unequal about a fresh start, in sentences.
    pub fn unevenness(&self) -> Vec<String> {
        let is_fresh = |it: &&Campaign| self.position.is_none() && it.date.season == Season::Muster;
        self.opening.as_ref().filter(is_fresh).map(Campaign::unevenness).unwrap_or_default()
    }

    pub fn house_rules(&self) -> HouseRules {
        HouseRules::new(self.settings.clone(), self.ruleset.club.clone())
    }
}

const RULES: &str = "Rules";

impl Pace {
    /// The length, both deadlines and each changed rule of a campaign at this pace: a label and its value.
    pub fn terms(self, settings: &Settings) -> Vec<(String, String)> {
        let mut terms = self.terms_under(None, &settings.clone().into());
        terms.retain(|(label, _)| label != RULES);
        terms
    }

    /// As [`Self::terms`], with any schedule, the edition and its preset.
    pub fn terms_under(self, schedule: Option<&Schedule>, rules: &HouseRules) -> Vec<(String, String)> {
        let (settings, preset) = (&rules.settings, rules.club.as_ref().and_then(ClubRules::preset));
        let edition = match (&rules.club, preset) {
            (None, _) => "the first edition".into(),
            (_, Some(preset)) => format!("the second edition, {}", preset.name()),
            (_, None) => "the second edition, Club".into(),
        };
        let several = |number: u32, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
        let wait = |hours: Option<u16>| match hours.map(u32::from) {
            None => "no deadline".into(),
            Some(hours) if hours.is_multiple_of(24) => several(hours / 24, "day"),
            Some(hours) => several(hours, "hour"),
        };
        let mut terms = vec![
            (RULES.into(), edition),
            ("Length".into(), several(settings.years, "year")),
            match schedule {
                Some(schedule) => ("Rounds are due".into(), schedule.to_string()),
                None => ("Time for a round".into(), wait(self.hours)),
            },
            ("Time for battles".into(), wait(self.aftermath_hours)),
        ];
        terms.extend(settings.economy.as_ref().map(|_| ("The resource economy".into(), "on".into())));
        let changed = rules.list_by_preset().into_iter().filter(|it| it.value != it.default && it.key != "years");
        terms.extend(changed.map(|it| match (it.switch, it.value) {
            (true, 0) => (it.label, "off".into()),
            (true, _) => (it.label, "on".into()),
            (false, value) => (it.label, format!("{value}, in place of {}", it.default)),
        }));
        terms
    }
}
