//! The Gazette's picture, and the page that holds a whole campaign.

use warmoot_atlas::{book, broadsheet};
use warmoot_rules::{
    Dice, Phase, bot,
    gazette::{Chapter, Saga, Story},
    mapmaking,
};

use crate::{AWKWARD, assert_self_contained, texts};

#[test]
fn names_and_stories_stay_text_and_nothing_is_fetched() {
    for words in AWKWARD.into_iter().chain(["</style></svg><img src=x onerror=alert(1)>"]) {
        let mut first = crate::campaign(mapmaking::generate(4, 1), "Anna");
        (first.realms[0].ruler.name, first.settings.years) = (words.into(), 3);
        first.map.tiles.values_mut().for_each(|tile| tile.name = words.into());
        let (mut dice, mut states, mut events) = (Dice::from_number(1), vec![first], Vec::new());
        while let Some(last) = states.last().filter(|last| last.phase() != Phase::Over) {
            let decisions = last.realm_ids().map(|realm| (realm, bot::decide(last, realm, &mut dice))).collect();
            let (next, told) = last.resolve(&decisions, &[], &mut dice);
            states.push(next);
            events.push(told);
        }
        let mut saga = Saga::new(words, states.last().unwrap());
        for ((round, pair), told) in (0..).zip(states.windows(2)).zip(events) {
            let story = |hex, realm| Story::new(pair[0].date, hex, realm, words.into(), &format!("Tale: {words}"));
            saga.stories.extend(pair[0].battles.iter().map(|battle| story(battle.hex, battle.realms()[0])));
            saga.chapters.push(Chapter::new(round, &pair[0], &pair[1], told));
        }
        let season = saga.stories.first().expect("the bots fight").date;
        let (gazette, campaign) = saga.gazette(Some(season)).unwrap();
        let picture = broadsheet(&gazette, campaign);
        assert_self_contained(&picture);
        let shown =
            warmoot_rules::plain(words).replace('\u{ffff}', " ").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(texts(&picture).join(" ").contains(&format!("Tale: {shown}")), "{words}");

        let page = book(&saga).replace(warmoot_atlas::sprites(), "");
        assert!(page.contains("Tale: ") && page.contains("Content-Security-Policy"), "{words}");
        for markup in ["<script", "<img", "<!--", "]]>", "\u{1b}", "\u{202e}", "href=\"http", "url(http"] {
            assert!(!page.contains(markup), "{words}: {markup}");
        }
    }
}
