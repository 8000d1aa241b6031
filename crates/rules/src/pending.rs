//! Signatures whose bodies come in the next commit.
#![allow(unused_variables)]

use crate::*;

impl Campaign {
    pub fn describe_standings(&self) -> Vec<String> {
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
