//! The ways into lists and battles from a campaign: the Armies tab, and a button on a battle's card.

use warmoot_api::{
    query,
    tabletop::{Bill, Fixture},
};
use warmoot_lists::List;
use warmoot_rules::Hex;
use yew::prelude::*;

use super::{
    fixture::FixtureView,
    friendly::Challenges,
    lists::{ListSlot, Size, size_field},
};
use crate::{
    answer::{Answer, show, use_answer},
    changes::{Source, use_changes},
    game::{Game, GameProps},
    widgets::{Dialog, bind, set, use_kept},
    words::game_title,
};

#[hook]
pub fn use_fixtures(game: &Game) -> Answer<Vec<Fixture>> {
    let changes = use_changes(Source::Campaign(&game.id));
    use_answer(query::Fixtures { campaign: game.id.to_string() }, changes)
}

#[component]
pub fn Armies(GameProps { game }: &GameProps) -> Html {
    let answer = use_fixtures(game);
    let place = format!("check {}", game.id);
    let (list, points) =
        (use_kept::<Option<List>>(format!("list {place}")), use_kept::<String>(format!("points {place}")));
    let campaign = &game.campaign;

    let card = |fixture: &Fixture| {
        let rival = campaign.name(fixture.camps[fixture.me.other()].realm);
        let title = match fixture.bill {
            Bill::Battle { hex, .. } => game_title(campaign, hex),
            Bill::Friendly { .. } => format!("A friendly battle with {rival}"),
        };
        html! {
            <section class="card stack" key={format!("{:?} {:?}", fixture.bill, fixture.me)}>
                <h2>{ title }</h2>
                <FixtureView game={game.clone()} fixture={fixture.clone()} />
            </section>
        }
    };
    let known: Vec<_> = answer.iter().flatten().flat_map(|fixtures| fixtures.iter()).cloned().collect();
    html! {
        <div class="page armies" tabindex="0" aria-label="Armies">
            <div class="stack">
                { show(&answer, "Looking for your battles", |fixtures| match fixtures.as_slice() {
                    [] => html! { <p class="soft">{ "When you meet another player in battle, you attach your list here." }</p> },
                    fixtures => fixtures.iter().map(card).collect(),
                }) }
                <div class="pair">
                    <section class="card stack">
                        <h2>{ "Check a list" }</h2>
                        { size_field(&points, "What the list was written for") }
                        <ListSlot {place} whose="a list" list={(*list).clone()} on_change={bind(&list).reform(Some)}
                            size={Size::typed(&campaign.settings, &points, list.as_ref()).map(|size| size.with_armoury(campaign, game.play.me))} />
                    </section>
                    <Challenges game={game.clone()} fixtures={known} />
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BattleProps {
    pub game: Game,
    pub hex: Hex,
}

/// Nothing, for a battle that is not between us and another player.
#[component]
pub fn BattleButton(BattleProps { game, hex }: &BattleProps) -> Html {
    let (answer, open) = (use_fixtures(game), use_state(|| false));
    // An open battle keeps the round in which it first came up.
    let is_this = |fixture: &&Fixture| matches!(fixture.bill, Bill::Battle { hex: at, .. } if at == *hex);
    let mut known = answer.iter().flatten().flat_map(|fixtures| fixtures.iter());
    let Some(fixture) = known.rfind(is_this) else { return Html::default() };
    html! {
        <>
            <button class="small to-table" onclick={set(&open, true)}>{ "Lists and hidden orders" }</button>
            if *open {
                <Dialog class="wide" title={game_title(&game.campaign, *hex)} on_close={set(&open, false)}>
                    <FixtureView game={game.clone()} fixture={fixture.clone()} />
                </Dialog>
            }
        </>
    }
}
