//! One season's Gazette, and its text for a chat.

use serde::{Deserialize, Serialize};

use crate::{Date, Hex, RealmId};

/// Every text in it is safe to print, and still to be escaped in markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gazette {
    pub campaign: String,
    pub date: Date,
    /// Such as "Spring, year 1, and Summer so far".
    pub title: String,
    /// Every season that has a Gazette, oldest first.
    pub seasons: Vec<Date>,
    /// Who has won the campaign, and how.
    pub victory: Option<String>,
    pub results: Vec<Outcome>,
    /// Rulings, pacts, new realms and the like.
    pub news: Vec<String>,
    /// What changed hands.
    pub conquests: Vec<String>,
    /// Best first.
    pub standings: Vec<Place>,
    /// Empty in a back number.
    pub to_fight: Vec<String>,
    /// Such as "Sunday 3 January at 20:00 GMT".
    pub due: Option<String>,
}

/// A battle or a raid that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The round that settled it.
    pub round: u32,
    pub hex: Hex,
    pub realms: [RealmId; 2],
    pub text: String,
    pub stories: Vec<Story>,
}

/// One side's account of a battle or a raid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// When the battle was drawn up.
    pub date: Date,
    pub hex: Hex,
    pub realm: RealmId,
    /// Its player's name, or their stand-in's.
    pub by: String,
    /// Perhaps several lines.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    pub realm: RealmId,
    pub name: String,
    /// From 1. Realms of equal merit share one.
    pub place: u32,
    pub score: u32,
    /// Of score, since the season began.
    pub gain: i32,
    /// Places climbed since then; `None` for a realm that has joined since.
    pub rise: Option<i32>,
}

impl Story {
    /// In characters.
    pub const MAX_TEXT: usize = 600;

    pub fn new(date: Date, hex: Hex, realm: RealmId, by: String, text: &str) -> Self {
        Self { date, hex, realm, by, text: crate::plain_lines(text).chars().take(Self::MAX_TEXT).collect() }
    }

    /// On one line, in quotation marks, with its teller.
    pub fn quoted(&self) -> String {
        format!("{}: “{}”", self.by, self.text.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl Place {
    /// Such as "+3, up 1"; empty if nothing has changed.
    pub fn movement(&self) -> String {
        let rise = match self.rise {
            None => return "new".into(),
            Some(0) => None,
            Some(rise) => Some(format!("{} {}", if rise > 0 { "up" } else { "down" }, rise.abs())),
        };
        crate::text::join((self.gain != 0).then(|| format!("{:+}", self.gain)).into_iter().chain(rise), ", ")
    }
}

impl Gazette {
    /// Such as "Battles to fight by Sunday 3 January at 20:00 GMT".
    fn fixtures_heading(&self) -> String {
        format!("Battles to fight{}", self.due.as_ref().map(|due| format!(" by {due}")).unwrap_or_default())
    }

    /// With no markup, so that it reads the same in any chat.
    pub fn chat_text(&self) -> String {
        let listed = |lines: &[String]| lines.iter().map(|line| format!("• {line}")).collect();
        let result = |it: &Outcome| {
            let stories = it.stories.iter().map(|story| format!("\n   {}", story.quoted()));
            format!("• {}{}", it.text, stories.collect::<String>())
        };
        let place = |it: &Place| {
            let movement = Some(it.movement()).filter(|it| !it.is_empty()).map(|it| format!(" ({it})"));
            format!("{}. {}: {}{}", it.place, it.name, it.score, movement.unwrap_or_default())
        };
        let sections: [(&str, Vec<String>); 5] = [
            ("Results", self.results.iter().map(result).collect()),
            ("News", listed(&self.news)),
            ("Changed hands", listed(&self.conquests)),
            ("Standings", self.standings.iter().map(place).collect()),
            (&self.fixtures_heading(), listed(&self.to_fight)),
        ];
        let mut text = format!("{}: the Gazette\n{}\n", self.campaign, self.title);
        text.extend(self.victory.iter().map(|victory| format!("\n{victory}\n")));
        for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
            text += &format!("\n{heading}\n{}\n", lines.join("\n"));
        }
        // A space of no width, so that a name or a story pings nobody and disguises no link.
        text.replace('@', "@\u{200b}").replace("](", "]\u{200b}(").replace("<!", "<\u{200b}!")
    }
}
