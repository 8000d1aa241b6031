//! Asking for a raid, in case the season brings no battle.

use warmoot_rules::Challenge;
use yew::prelude::*;

use crate::{
    game::{Pen, heading},
    widgets::{Icon, choose},
    words::figure,
};

/// Nothing where only bots could be met, since a bot plays no raid.
pub fn challenge(pen: &Pen) -> Option<Html> {
    let (game, campaign) = (&pen.game, &pen.game.campaign);
    let rivals = game.dealings_ask.raid.iter().filter(|realm| !game.is_bot(**realm));
    let rivals: Vec<_> =
        rivals.map(|it| (Some(Challenge::Realm(*it)), format!("Raid {}", campaign.name(*it)))).collect();
    if rivals.is_empty() {
        return None;
    }
    let options = [vec![(None, "No raid".into()), (Some(Challenge::Anyone), "Raid anyone".into())], rivals].concat();
    let rules = &campaign.affairs().rules;
    Some(html! {
        <section class="card stack tight">
            { heading(campaign, Icon::Swords, "A game this season", "B12") }
            { choose("If you get no battle", options, &pen.dealings.raid, pen.deal(|it, challenge| it.raid = challenge)) }
            <small>{ format!(
                "{} points a side, against someone who also asks. No land is at stake, and the winner takes {} gold.",
                figure(rules.raid_points), rules.raid_gold,
            ) }</small>
        </section>
    })
}
