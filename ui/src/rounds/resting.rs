//! The map when nothing waits on the player: sealed, not asked, watching, or at the campaign's end.

use warmoot_api::{Awaited, SeatState};
use warmoot_rules::{Phase, Topic, What};
use yew::prelude::*;

use super::{
    battle::BattleCard,
    panel::{explanation, summary, title},
    sketch::{sketch, sketch_pursuits},
};
use crate::{
    game::{Board, EventLine, Game},
    heraldry::shield,
    map::Overlay,
    records::{GazetteButton, league, use_history},
    sitting::use_sitting,
    widgets::Icon,
    words::names,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub footer: Html,
}

#[component]
pub fn Resting(Props { game, footer }: &Props) -> Html {
    let (campaign, me) = (&game.campaign, game.play.me);
    let mut overlay = Overlay::default();
    me.into_iter().for_each(|me| sketch(&mut overlay, campaign, me, &game.draft.decisions, false));
    sketch_pursuits(&mut overlay, campaign);
    let sitting = use_sitting();
    let has_a_key = !sitting.view.seats_here.is_empty();
    let is_unsealed = game.seat() == Some(SeatState::Drafting);
    let winners = campaign.winners();
    html! {
        <Board {campaign} scene={&game.scene} {overlay}>
            if campaign.phase() == Phase::Over {
                <header class="victory">
                    { Icon::Crown.html() }
                    <div>{ for winners.iter().map(|realm| shield(campaign, *realm, 84)) }</div>
                    <h2>{ names(campaign, winners) }{ if winners.len() == 1 { " wins the campaign" } else { " share the victory" } }</h2>
                </header>
                { campaign.describe_victory().map(|text| explanation(game, text, "R4")) }
                { league(campaign, false) }
            } else if sitting.briefing.sealed_unseen {
                { title(game, "You have sealed") }
                <p class="soft">{ "This device has no copy of what you sealed. You will see it when the round opens." }</p>
            } else if game.has_sealed() {
                { title(game, "You have sealed") }
                { summary(game) }
                if sitting.by_file {
                    <p class="soft">{ "The round opens once the seals have gone round by turn file." }</p>
                } else {
                    <p class="soft">{ "The round opens by itself once the seals are in. You can close the app meanwhile." }</p>
                }
            } else if me.is_none() && sitting.briefing.has_powers {
                <h2>{ "You are the game master" }</h2>
                <p class="soft">{ "The map moves on as the players seal. Make a ruling under The table: it needs no vote." }</p>
            } else if me.is_none() {
                <h2>{ "You are watching" }</h2>
                if has_a_key && sitting.by_file {
                    <p class="soft">{ "You are a guest, with no seat. The map moves on as you open the players' turn files." }</p>
                } else if has_a_key {
                    <p class="soft">{ "You are a guest, with no seat. The map moves on as your app hears from the players." }</p>
                } else {
                    <p class="soft">{ "You have no seat in this campaign. Import a newer turn file to see how it goes on." }</p>
                }
            } else if is_unsealed && matches!(game.play.awaited, Awaited::Halted(_)) {
                { title(game, "This round waits for you") }
                <p class="soft">{ "You cannot decide it on this device just now. The bar below says why." }</p>
            } else if is_unsealed {
                { title(game, "Too late to seal") }
                <p class="soft">{ "The others have gone on without your seal. You play on as usual in the next round." }</p>
            } else {
                { title(game, "Nothing to decide") }
                <p class="soft">{ "This round asks nothing of you." }</p>
            }
            { own_battles(game) }
            { other_battles(game) }
            { footer.clone() }
        </Board>
    }
}

/// The battles and the raid that the player has yet to settle.
pub fn own_battles(game: &Game) -> Html {
    let own = game.campaign.games().filter(|battle| game.play.me.and_then(|me| battle.sides_for(me)).is_some());
    own.map(|battle| html! { <BattleCard game={game.clone()} hex={battle.hex} /> }).collect()
}

/// The battles in which the player takes no part.
pub fn other_battles(game: &Game) -> Html {
    let others = game.campaign.games().filter(|battle| game.play.me.and_then(|me| battle.sides_for(me)).is_none());
    let cards: Vec<_> = others.map(|battle| html! { <BattleCard game={game.clone()} hex={battle.hex} /> }).collect();
    html! {
        if !cards.is_empty() {
            <h3 class="eyebrow">{ "Other battles" }</h3>
            { for cards }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LastRoundProps {
    pub game: Game,
    pub on_replay: Callback<u32>,
}

/// What the last round did to the player.
#[component]
pub fn LastRound(LastRoundProps { game, on_replay }: &LastRoundProps) -> Html {
    let from = game.play.round.saturating_sub(1);
    let (history, briefing) = (use_history(game, from), use_sitting().briefing);
    let then = use_memo((game.campaign.clone(), from), |(campaign, from)| briefing.annals.as_of(campaign, *from));
    let Some(Ok(history)) = history else { return Html::default() };
    let Some(last) = history.first() else { return Html::default() };
    let mine = last.events.iter().filter(|event| {
        let routine = event.topic() == Topic::Defaults || matches!(event.what, What::Ordered(_) | What::Income { .. });
        game.play.me.is_some_and(|me| event.is_news_for(Some(me)) || (event.concerns(me) && !routine))
    });
    html! {
        <section class="stack tight last-round">
            <header class="row wrap">
                <h3 class="eyebrow grow">{ "Last round" }</h3>
                if from > 0 {
                    <GazetteButton game={game.clone()} />
                    <button class="quiet small" onclick={on_replay.reform(move |_| from)}>{ Icon::Play.html() }{ "Watch again" }</button>
                }
            </header>
            <ul class="log">
                { for mine.map(|event| html! { <li><EventLine campaign={&then} event={event.clone()} /></li> }) }
            </ul>
        </section>
    }
}
