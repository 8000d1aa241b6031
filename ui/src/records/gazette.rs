//! The Gazette: what an organiser posts after a season, as text and as a picture.

use warmoot_api::{Export, query};
use warmoot_rules::{
    Date, Phase,
    gazette::{Gazette, Outcome},
};
use yew::prelude::*;

use super::story::StoryButton;
use crate::{
    answer::{show, use_answer, use_answer_as},
    files::exporter,
    game::{Game, GameProps},
    invitation::copier,
    sitting::use_sitting,
    widgets::{Dialog, Icon, Picture, bind, choose_bare, set},
};

#[component]
pub fn GazetteButton(GameProps { game }: &GameProps) -> Html {
    let reading = use_state(|| false);
    html! {
        <>
            <button class="small" onclick={set(&reading, true)}>{ Icon::Scroll.html() }{ "The Gazette" }</button>
            if *reading {
                <GazetteDialog game={game.clone()} on_close={set(&reading, false)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Game,
    on_close: Callback<()>,
}

#[component]
fn GazetteDialog(Props { game, on_close }: &Props) -> Html {
    let (sitting, season, saved) = (use_sitting(), use_state(|| None::<Date>), use_state(Html::default));
    let answer = use_answer(game.here(query::Gazette(*season)), sitting.changes);
    let gazette = answer.clone().and_then(Result::ok);
    let drawing = game.here(query::Pack(Export::GazetteSvg(*season)));
    let picture = use_answer_as(drawing, gazette.clone(), |packed| Picture::of_drawing(&packed.bytes));
    let footer = gazette.map(|gazette| {
        let save = |what, name: String| exporter(&game.id, what, &name, bind(&saved));
        html! {
            <>
                <div class="saved" role="status">{ (*saved).clone() }</div>
                if game.campaign.phase() == Phase::Over {
                    <button onclick={save(Export::Book, gazette.campaign.clone())}>{ Icon::Book.html() }{ "Save the whole campaign" }</button>
                }
                <button onclick={copier(&game.frame, &gazette.chat_text(), "Copied. Paste it into your chat.")}>{ Icon::Copy.html() }{ "Copy the text" }</button>
                <button class="primary" onclick={save(Export::GazettePng(*season), format!("{} Gazette {}", gazette.campaign, gazette.date))}>
                    { Icon::Export.html() }{ "Save the picture" }
                </button>
            </>
        }
    });
    let page = show(&answer, "Setting the type", |gazette| {
        let seasons: Vec<_> = gazette.seasons.iter().rev().map(|date| (*date, date.to_string())).collect();
        let sheet = show(&picture, "Drawing the map", |picture| {
            let alt = format!("The Gazette of {}. Its text follows.", gazette.title);
            html! { <img class="broadsheet" src={picture.as_ref().as_ref().map(Picture::address)} {alt} /> }
        });
        html! {
            <>
                if seasons.len() > 1 {
                    { choose_bare("Season", seasons, &gazette.date, bind(&season).reform(Some)) }
                }
                { sheet }
                { our_battles(game, gazette) }
                <details><summary>{ "As text" }</summary><p class="said" dir="auto">{ gazette.chat_text() }</p></details>
            </>
        }
    });
    html! { <Dialog title="The Gazette" class="gazette" {on_close} {footer}>{ page }</Dialog> }
}

fn our_battles(game: &Game, gazette: &Gazette) -> Html {
    let Some(me) = game.play.me else { return Html::default() };
    let line = |outcome: &Outcome| {
        let told = outcome.stories.iter().find(|story| story.realm == me).map(|story| story.text.clone());
        html! {
            <div class="row">
                <small class="grow">{ &outcome.text }</small>
                <div class="unbroken"><StoryButton game={game.clone()} round={outcome.round} hex={outcome.hex} {told} /></div>
            </div>
        }
    };
    gazette.results.iter().filter(|outcome| outcome.realms.contains(&me)).map(line).collect()
}
