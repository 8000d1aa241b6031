//! The rules in words, with a campaign's own figures.

use serde::{Deserialize, Serialize};

use crate::{Agent, HouseRules, Season, Settings, Spell};

/// `docs/rules.md` is this text with the default figures.
const TEXT: &str = include_str!("rules.txt");
/// `docs/second-edition.md` holds this one.
const CLUB: &str = include_str!("club.txt");
/// `docs/economy.md` holds this one.
const ECONOMY: &str = include_str!("economy.txt");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// Such as "M1".
    pub number: String,
    /// Such as "Movement".
    pub chapter: String,
    pub title: String,
    /// Plain text; a newline separates paragraphs.
    pub text: String,
}

/// Every rule of edition 1, in order.
pub fn reference(settings: &Settings) -> Vec<Rule> {
    HouseRules::from(settings.clone()).reference()
}

impl HouseRules {
    /// Every rule that is in play, in order.
    pub fn reference(&self) -> Vec<Rule> {
        self.reference_for(false)
    }

    /// The same, for a campaign that may have teams. Team-mates are allies even where nobody makes or breaks a pact.
    pub fn reference_for(&self, has_teams: bool) -> Vec<Rule> {
        let is_for_teams = |number: &str| has_teams && number.starts_with('A') && !["A1", "A2"].contains(&number);
        let has_economy = self.settings.economy.is_some();
        let text = [TEXT, self.club.as_ref().map_or("", |_| CLUB), if has_economy { ECONOMY } else { "" }].concat();
        let mut rules =
            read(&blanks(self).into_iter().fold(text, |text, (key, it)| text.replace(&format!("{{{key}}}"), &it)));
        rules.retain(|rule| self.club.as_ref().is_none_or(|club| club.has(&rule.number)) || is_for_teams(&rule.number));
        rules.retain(|rule| has_economy || !rule.number.starts_with('E'));
        rules
    }
}

fn read(text: &str) -> Vec<Rule> {
    let mut rules: Vec<Rule> = Vec::new();
    let mut chapter = "";
    for line in text.lines().filter(|line| !line.is_empty()) {
        if let Some(heading) = line.strip_prefix("# ") {
            chapter = heading;
        } else if let Some((number, title)) = line.strip_prefix("## ").and_then(|heading| heading.split_once(' ')) {
            rules.push(Rule {
                number: number.into(),
                chapter: chapter.into(),
                title: title.into(),
                text: String::new(),
            });
        } else if let Some(rule) = rules.last_mut() {
            rule.text += if rule.text.is_empty() { "" } else { "\n" };
            rule.text += line;
        }
    }
    rules
}

/// What fills each `{blank}` of the text.
fn blanks(rules: &HouseRules) -> Vec<(String, String)> {
    let settings = &rules.settings;
    let mut blanks: Vec<_> = rules.list().into_iter().map(|it| (it.key, it.value.to_string())).collect();
    let money = settings.list().into_iter().filter(|it| it.key.ends_with("_price"));
    blanks.extend(money.map(|it| (format!("{}$", it.key), crate::economy::crowns(it.value.into()))));
    let agents = Agent::HIRED.into_iter().chain([Agent::Merchant]);
    blanks.extend(agents.map(|agent| (agent.name().into(), agent.effect(settings))));
    for season in [Season::Spring, Season::Autumn] {
        let row =
            |(face, spell): (u8, &Spell)| format!("{season:?} {face}, {}: {}.", spell.name(), spell.effect(settings));
        blanks.push((format!("{season:?}"), crate::text::join((1..).zip(Spell::table(season)).map(row), "\n")));
    }
    let conquest = if settings.instant_win {
        format!(
            "A realm that holds {}% or more of the starting Capitals at the end of any marching season wins there and then.",
            settings.instant_win_percent
        )
    } else {
        "In this campaign, holding the Capitals does not end it early.".into()
    };
    blanks.push(("conquest".into(), conquest));
    blanks
}
