//! The Backfire round: a rival's spell fell short, and the player picks where it strikes.

use warmoot_rules::{BackfireOffer, Hex};
use yew::prelude::*;

use super::{
    panel::{places, title},
    sketch::{lit, sketch},
};
use crate::{
    game::{Board, Pen, heading},
    map::Overlay,
    widgets::{Icon, choose},
    words::{names, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
    pub offers: Vec<BackfireOffer>,
    pub footer: Html,
}

#[component]
pub fn Backfire(Props { pen, offers, footer }: &Props) -> Html {
    let campaign = &pen.game.campaign;
    let targets = offers.iter().flat_map(|offer| &offer.hexes).copied().map(lit).collect();
    let mut overlay = Overlay { targets, ..Overlay::default() };
    sketch(&mut overlay, campaign, pen.realm, &pen.decisions, false);
    let on_hex = {
        let offers = offers.clone();
        pen.on(move |decisions, hex| {
            decisions.picks.extend(offers.iter().filter(|it| it.hexes.contains(&hex)).map(|it| (it.caster, hex)));
        })
    };
    let card = |offer: &BackfireOffer| {
        let caster = offer.caster;
        let default = offer.hexes.first().map_or(String::new(), |hex| format!("The default: {}", campaign.place(*hex)));
        let options = places(campaign, &default, &offer.hexes, |hex| format!(", pays {}", campaign.value(hex)));
        let on_change = pen.on(move |decisions, hex: Option<Hex>| {
            decisions.picks.remove(&caster);
            decisions.picks.extend(hex.map(|hex| (caster, hex)));
        });
        html! {
            <section class="card stack tight">
                { heading(campaign, Icon::Flame, offer.spell.name(), "Q4") }
                <p>{ names(campaign, &[caster]) }{ " cast it and fell short. You pick which of their hexes it strikes." }</p>
                <small>{ sentence(&offer.spell.backfire_effect(&campaign.settings)) }</small>
                { choose("Where it strikes", options, &pen.decisions.picks.get(&caster).copied(), on_change) }
            </section>
        }
    };
    html! {
        <Board {campaign} scene={&pen.game.scene} {overlay} {on_hex} ribbon={Html::from("Pick a lit hex for the spell to strike.")}>
            { title(&pen.game, "A spell backfires") }
            { for offers.iter().map(card) }
            { footer.clone() }
        </Board>
    }
}
