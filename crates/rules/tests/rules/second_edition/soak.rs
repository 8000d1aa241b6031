//! What holds of every campaign, however it is played.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use warmoot_rules::{Affair, Affairs, ClubRules, Dealings, Dice, Preset, Submissions, What};

use super::table::{Game, bot_games, play, unruly_games};
use crate::table::Players;

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
}

fn audit(Game { states, events, dispatches }: &Game) {
    let end = states.last().unwrap();
    assert!(!end.winners().is_empty());
    states.iter().step_by(5).for_each(assert_round_trip);
    for event in events {
        let sentence = event.tell(end);
        let sound = !sentence.contains("  ") && !sentence.starts_with([' ', '\'']) && !sentence.contains(" .");
        assert!(sound && !sentence.contains(char::is_control), "{sentence:?}");
        // A raid has no banner, though a player may type that number.
        assert!(!sentence.contains("banner 0") || matches!(event.what, What::Refused(_)), "{sentence:?}");
        assert_round_trip(event);
    }
    for dispatch in dispatches {
        assert_round_trip(dispatch);
        let [whole, older] = [serde_json::to_string(dispatch), serde_json::to_string(&dispatch.decisions)];
        assert_eq!(whole.unwrap() == older.unwrap(), dispatch.dealings == Dealings::default(), "{dispatch:?}");
    }
}

#[test]
fn unruly_campaigns_end_and_all_that_they_hold_can_be_told_and_stored() {
    unruly_games().iter().for_each(audit);
    (unruly_games().len() as u64..super::campaigns(0)).for_each(|seed| audit(&play(Players::Unruly, seed)));
}

#[test]
fn a_campaign_can_move_to_edition_2_in_any_round() {
    for older in crate::campaigns::games()[..4].iter().flat_map(|game| &game.states) {
        let campaign = older.clone().under(Affairs::new(ClubRules::default().with_preset(Preset::Everything)));
        let (next, _) = campaign.close(&Submissions::default(), &mut Dice::from_number(0));
        assert_eq!([campaign.check_whole(), next.check_whole()], [Ok(()), Ok(())], "{}", older.title());
    }
}

/// [`play`] refuses an illegal decision from a bot.
#[test]
fn c8_bots_of_each_skill_play_legally_and_make_pacts_but_ask_for_no_raid() {
    bot_games().iter().for_each(audit);
    assert!(bot_games().iter().flat_map(|game| &game.dispatches).all(|it| it.dealings.raid.is_none()));
    assert!(bot_games().iter().flat_map(|game| &game.events).any(|it| it.what == What::Affair(Affair::Allied)));
}
