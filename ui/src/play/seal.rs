//! The summary that comes before the seal.

use warmoot_api::Action;
use warmoot_rules::Ask;
use yew::prelude::*;

use super::Game;
use crate::{
    app::use_errand,
    rounds::summary,
    widgets::{Dialog, Icon, Tone, notice},
    words::count,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub on_close: Callback<()>,
}

#[component]
pub fn SealDialog(Props { game, on_close }: &Props) -> Html {
    let errand = use_errand();
    let seal = {
        let (errand, request) = (errand.clone(), game.request(Action::Seal { round: game.play.round }));
        let on_close = on_close.clone();
        Callback::from(move |_| {
            let on_close = on_close.clone();
            errand.run(request.clone(), move |_| on_close.emit(()));
        })
    };
    let footer = html! {
        <>{ errand.refusal() }<button onclick={on_close.reform(|_| ())}>{ "Keep drafting" }</button>{ errand.button("Seal", seal) }</>
    };
    html! {
        <Dialog title={game.campaign.title()} {on_close} {footer}>
            { summary(game) }
            { for oversights(game).into_iter().map(|text| notice(Tone::Hint, text)) }
            <p class="row soft">{ Icon::Lock.html() }{ "A seal is final. It stays secret until the round is opened." }</p>
        </Dialog>
    }
}

/// What a player who seals now is most likely to regret.
fn oversights(game: &Game) -> Vec<String> {
    let (campaign, draft) = (&game.campaign, &game.draft);
    let mut found = Vec::new();
    match game.asked().map(|(_, ask)| ask) {
        Some(Ask::Orders(ask)) => {
            let idle = ask.banners.iter().filter(|it| it.pursuit.is_none() && !draft.orders.contains_key(&it.number));
            found.extend(
                Some(idle.count())
                    .filter(|idle| *idle > 0)
                    .map(|idle| format!("{} with no order will Hold.", count(idle, "banner"))),
            );
            if !ask.casters.is_empty() && draft.cast.is_none() {
                found.push("You could cast a spell this season.".into());
            }
        }
        Some(Ask::Aftermath(ask)) => {
            found.extend(ask.battles.iter().filter(|it| !game.is_agreed(it.hex) && !game.is_bot(it.enemy)).map(
                |battle| {
                    let place = campaign.place(battle.hex);
                    format!(
                        "The battle at {place} has no agreed result. Seal now only if you want the dice to settle it."
                    )
                },
            ));
            if let (Some(offer), None) = (&ask.spell, draft.target) {
                found.push(format!("{} has no target, and will be lost.", offer.spell.name()));
            }
        }
        Some(Ask::Spending(ask)) if ask.gold > campaign.cost(draft) => {
            found.push(format!("You will lose the {} gold that you have not spent.", ask.gold - campaign.cost(draft)));
        }
        _ => {}
    }
    found
}
