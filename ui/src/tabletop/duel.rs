//! A battle on two devices, with no campaign.

use std::rc::Rc;

use warmoot_api::{Play, Stage, query};
use warmoot_rules::{Dealings, Faction, Ruler, Shield};
use yew::prelude::*;

use super::{armies::use_fixtures, fixture::FixtureView, friendly::Challenges};
use crate::{
    answer::show,
    errand::use_errand,
    frame::use_frame,
    game::use_game,
    invitation::Invitation,
    prefs,
    ruler::RulerForm,
    sitting::use_sitting,
    widgets::{Dialog, bind, busy},
};

#[derive(PartialEq, Properties)]
pub struct HostProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn HostDuel(HostProps { on_close }: &HostProps) -> Html {
    let (frame, errand) = (use_frame(), use_errand());
    let nobody = || Ruler { name: String::new(), faction: Faction::named("Empire of Man"), shield: Shield::default() };
    let ruler = use_state(|| prefs::get(prefs::RULER).unwrap_or_else(nobody));
    let open = errand.runner(query::Duel { ruler: (*ruler).clone() }, frame.open.reform(Some));
    html! {
        <Dialog title="On two devices" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Invite your rival", open) }</> }}>
            <RulerForm ruler={(*ruler).clone()} on_change={bind(&ruler)} />
        </Dialog>
    }
}

/// In place of a campaign's screens.
#[component]
pub fn Duel() -> Html {
    let view = use_sitting().view;
    html! {
        <main class="stage"><div class="page armies" tabindex="0" aria-label="The battle">
            if let Stage::Play(play) = &view.stage {
                <Lists id={view.id.clone()} play={Rc::new((**play).clone())} />
            } else {
                <section class="card stack duel">
                    <Invitation id={view.id.clone()} face_to_face=true />
                    { busy("Waiting for your rival") }
                </section>
            }
        </div></main>
    }
}

#[derive(PartialEq, Properties)]
struct ListsProps {
    id: AttrValue,
    play: Rc<Play>,
}

#[component]
fn Lists(ListsProps { id, play }: &ListsProps) -> Html {
    let game = use_game(id, play, &Dealings::default(), false);
    let answer = use_fixtures(&game);
    show(&answer, "Setting the table", |fixtures| {
        html! {
            <div class="stack">
                for fixture in fixtures.iter() {
                    <section class="card stack" key={format!("{:?}", fixture.bill)}>
                        <FixtureView game={game.clone()} fixture={fixture.clone()} />
                    </section>
                }
                if fixtures.iter().any(|fixture| fixture.standing.is_some()) {
                    <Challenges game={game.clone()} fixtures={fixtures.to_vec()} />
                }
            </div>
        }
    })
}
