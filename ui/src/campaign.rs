//! One campaign, at whatever stage it has reached.

use std::rc::Rc;

use warmoot_api::{Act, Stage, Warning, query};
use yew::prelude::*;

use crate::{
    answer::use_answer_as,
    changes::{Source, use_changes},
    lobby::{Knocking, LobbyScreen},
    play::PlayScreen,
    sitting::Seated,
    tabletop::Duel,
    top_bar::TopBar,
    widgets::busy,
    words::refused,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
}

#[component]
pub fn CampaignScreen(Props { id }: &Props) -> Html {
    let changes = use_changes(Source::Campaign(id));
    let answer =
        use_answer_as(query::Briefing.within(id), changes, |(view, briefing)| (Rc::new(view), Rc::new(briefing)));
    let screen = |name: &str, standing: &'static str, warnings: &[Warning], content: Html| {
        html! { <div class="screen"><TopBar {id} name={name.to_owned()} {standing} warnings={warnings.to_vec()} />{ content }</div> }
    };
    let alone = |content: Html| {
        screen("Warmoot", "", &[], html! { <main class="stage"><div class="empty">{ content }</div></main> })
    };
    let (view, briefing) = match answer {
        None => return alone(busy("Opening the campaign")),
        Some(Err(why)) => return alone(refused(&why)),
        Some(Ok(answer)) => (*answer).clone(),
    };
    let stage = match &view.stage {
        Stage::Knocking { heard, refusal } => screen(
            &view.name,
            if briefing.is_linking { "Linking" } else { "Asking to join" },
            &view.warnings,
            html! { <Knocking heard={*heard} refusal={refusal.clone()} /> },
        ),
        _ if briefing.is_duel => screen(&view.name, "Missives in the Mire", &view.warnings, html! { <Duel /> }),
        Stage::Lobby(lobby) => {
            screen(&view.name, "In the lobby", &view.warnings, html! { <LobbyScreen {id} lobby={(**lobby).clone()} /> })
        }
        Stage::Play(play) => {
            let play = Rc::new((**play).clone());
            html! { <PlayScreen {id} name={view.name.clone()} warnings={view.warnings.clone()} {play} dealings={briefing.dealings.clone()} my_move={briefing.my_move} /> }
        }
    };
    html! { <Seated {view} {briefing} {changes}>{ stage }</Seated> }
}
