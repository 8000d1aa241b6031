//! Signatures whose bodies come in the next commit.
#![allow(unused_variables)]
use std::collections::BTreeMap;

use crate::*;

impl Campaign {
    pub fn start(setup: Setup) -> Result<Self, SetupError> {
        unimplemented!()
    }
    pub fn asked(&self, realm: RealmId) -> Option<Ask> {
        unimplemented!()
    }
    pub fn check(&self, realm: RealmId, decisions: &Decisions) -> Vec<Refusal> {
        unimplemented!()
    }
    /// The gold that these decisions would cost, in agents or purchases.
    pub fn cost(&self, decisions: &Decisions) -> u32 {
        unimplemented!()
    }
    pub fn resolve(
        &self,
        decisions: &BTreeMap<RealmId, Decisions>,
        reports: &[BattleReport],
        dice: &mut Dice,
    ) -> (Campaign, Vec<Event>) {
        unimplemented!()
    }
    pub fn check_report(&self, report: &BattleReport) -> Result<[RealmId; 2], Refusal> {
        unimplemented!()
    }
    /// What a report comes to under B5.
    pub fn verdict(&self, report: &BattleReport) -> Result<Verdict, Refusal> {
        unimplemented!()
    }
    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        unimplemented!()
    }
    pub fn describe_standings(&self) -> Vec<String> {
        unimplemented!()
    }
    pub fn score(&self, realm: RealmId) -> u32 {
        unimplemented!()
    }
    /// What a hex pays in Winter if its roll succeeds.
    pub fn value(&self, hex: Hex) -> u32 {
        unimplemented!()
    }
    /// What a hex scores for its owner.
    pub fn worth(&self, hex: Hex) -> u32 {
        unimplemented!()
    }
    /// What the hex's owner would add when defending it, before support, scouts and train.
    pub fn defences(&self, hex: Hex) -> Vec<Bonus> {
        unimplemented!()
    }
    /// Such as "Eastwick (C3)", or "C3".
    pub fn place(&self, hex: Hex) -> String {
        unimplemented!()
    }
}
impl Battle {
    pub fn describe(&self, campaign: &Campaign) -> Vec<String> {
        unimplemented!()
    }
}
impl BattleReport {
    /// "C3 draw", "C3 major Anna", "C3 points Anna 900 Ben 450", "C3 conceded Ben", "C3 wiped-out Ben", each with any number of "fallen NAME".
    pub fn parse(campaign: &Campaign, words: &str) -> Result<Self, Refusal> {
        unimplemented!()
    }
    pub fn describe(&self, campaign: &Campaign) -> String {
        unimplemented!()
    }
}
impl Decisions {
    /// "1 move C3", "hire spy Anna", "buy lesser Sword of Dawn"; "cancel 1", "cancel spy", "cancel all". Unchanged if refused.
    pub fn amend(&mut self, campaign: &Campaign, realm: RealmId, words: &str) -> Result<(), Refusal> {
        unimplemented!()
    }
    pub fn describe(&self, campaign: &Campaign, realm: RealmId) -> Vec<String> {
        unimplemented!()
    }
}
impl Ask {
    pub fn describe(&self, campaign: &Campaign) -> Vec<String> {
        unimplemented!()
    }
}
impl Event {
    /// One sentence, without its dice or rule number.
    pub fn tell(&self, campaign: &Campaign) -> String {
        unimplemented!()
    }
    /// The sentence with its dice and rule number, as the chronicle has it.
    pub fn line(&self, campaign: &Campaign) -> String {
        unimplemented!()
    }
}
pub fn chronicle<'a>(campaign: &Campaign, events: impl IntoIterator<Item = &'a Event>) -> String {
    unimplemented!()
}
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rule {
    pub number: String,
    pub chapter: String,
    pub title: String,
    /// Plain text; a newline separates paragraphs.
    pub text: String,
}
pub fn reference(settings: &Settings) -> Vec<Rule> {
    unimplemented!()
}
pub mod bot {
    use crate::*;
    pub fn decide(campaign: &Campaign, realm: RealmId, dice: &mut Dice) -> Decisions {
        unimplemented!()
    }
}
pub mod scenario {
    use crate::*;
    use std::collections::BTreeMap;
    #[derive(Clone, Debug, PartialEq, serde::Serialize)]
    pub struct Outcome {
        pub banners: BTreeMap<String, Hex>,
        pub owners: BTreeMap<Hex, String>,
        pub battles: BTreeMap<Hex, BTreeMap<String, u32>>,
        /// The chronicle's lines.
        pub events: Vec<String>,
        /// Where the result differs from `[expect]`.
        pub mismatches: Vec<String>,
    }
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{0}")]
    pub struct ScenarioError(String);
    pub fn adjudicate(text: &str) -> Result<Outcome, ScenarioError> {
        unimplemented!()
    }
}
