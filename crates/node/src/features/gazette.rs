//! The Gazette, the campaign's book, and the stories that go in them.

use warmoot_api::Cause;
use warmoot_rules::{
    Campaign, Date, Hex,
    gazette::{Chapter, Gazette, Saga, Story},
    plain_lines,
};
use warmoot_table::Record;

use super::{chair::Chair, waiting::deadline};
use crate::{
    error::{Result, refusal, require},
    formats::calendar,
    game::{Round, in_utc},
    reading::{
        annals::{events, lineage},
        sidelines::{Note, Sidelines},
    },
    signer::Deed,
};

pub fn saga<'a>(chair: &Chair<'a>) -> Result<Saga<'a>> {
    let (table, open) = (chair.table, chair.open_round()?);
    let mut saga = Saga::new(chair.name(), &open.amended().campaign);
    for number in lineage(table, open.number()) {
        let Some([round, next]) = table.rounds().get(number..=number + 1) else { continue };
        let (opening, told) = (&round.state().campaign, events(table, round, None).unwrap_or_default());
        saga.chapters.push(Chapter::new(number as u32, opening, &next.state().campaign, told));
        let settled = opening.games().filter(|game| !next.state().campaign.is_open(game.hex));
        let stories = settled.flat_map(|game| Sidelines::of(table, round, game.hex).stories());
        saga.stories.extend(stories.map(|(_, story)| story));
    }
    let in_its_zone = |time| calendar::in_words(open.amended().customs.schedule.as_ref()?, time);
    saga.due = deadline(chair).map(|time| in_its_zone(time).unwrap_or_else(|| in_utc(time)));
    Ok(saga)
}

/// With the campaign as it leaves off.
pub fn gazette<'a>(chair: &Chair<'a>, season: Option<Date>) -> Result<(Gazette, &'a Campaign)> {
    let saga = saga(chair)?;
    saga.gazette(season).ok_or_else(|| {
        let seasons: Vec<_> = saga.seasons().iter().map(Date::to_string).collect();
        refusal(Cause::NotFound, format!("that season has no Gazette. These have: {}", seasons.join("; ")))
    })
}

pub fn tell(chair: &Chair, number: u32, hex: Hex, story: &str) -> Result<Vec<Record>> {
    chair.may(Deed::Speak)?;
    let round = chair
        .table
        .rounds()
        .get(number as usize)
        .ok_or_else(|| refusal(Cause::NotFound, "that round has not opened yet"))?;
    let (sidelines, keys, story) = (Sidelines::of(chair.table, round, hex), chair.keys()?, plain_lines(story));
    let has_fought = sidelines.side_told_by(keys.author()).is_some();
    require(has_fought, Cause::NotYours, "only those who played a battle can tell its story")?;
    let fits = story.chars().count() <= Story::MAX_TEXT;
    require(fits, Cause::OverLimit, format!("a story has {} characters at most", Story::MAX_TEXT))?;
    Ok(vec![sidelines.pin(keys, Note::Story(story))?])
}

/// Of the battles that wait for a result.
pub fn our_stories(chair: &Chair, round: &Round) -> Vec<Story> {
    let all = round.amended().campaign.games().flat_map(|game| Sidelines::of(chair.table, round, game.hex).stories());
    all.filter(|(author, _)| chair.keys().is_ok_and(|keys| keys.author() == *author)).map(|(_, story)| story).collect()
}
