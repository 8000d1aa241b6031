//! Those who have a seat, and those who wait at the door.

use warmoot_api::{Act, Knock, Lobby, query};
use warmoot_atlas::Arms;
use warmoot_rules::{RealmId, Ruler};
use yew::prelude::*;

use crate::{
    errand::use_errand,
    map::ShieldIcon,
    ruler::RulerForm,
    sitting::use_sitting,
    widgets::{Dialog, Icon, Tone, bind, notice, set},
};

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub lobby: Lobby,
}

/// A player may change their own entry, and the founder may remove another's.
#[component]
pub fn Players(PlayersProps { lobby }: &PlayersProps) -> Html {
    let sitting = use_sitting();
    let (changing, removing) = (use_state(|| false), use_state(|| None::<String>));
    let mine = sitting.view.my_ruler(lobby);
    html! {
        <>
            <ul class="stack tight players" aria-label="Players">
                for (realm, ruler) in (0..).map(RealmId).zip(&lobby.players) {
                    <li class="row">
                        { introduce(ruler, realm) }
                        if Some(ruler) == mine {
                            <button class="quiet small" aria-label="Change your name, army or shield" onclick={set(&changing, true)}>{ "Change" }</button>
                        } else if lobby.plan.is_some() {
                            { Icon::Close.button(&format!("Remove {}", ruler.name), set(&removing, Some(ruler.name.clone()))) }
                        }
                    </li>
                }
            </ul>
            if let Some(master) = &sitting.briefing.master {
                <p class="row">{ Icon::Crown.html() }<span><bdi>{ &master.name }</bdi>{ " is the game master, whose rulings need no vote." }</span></p>
            }
            { for sitting.briefing.notices.iter().map(|text| notice(Tone::Hint, text.as_str())) }
            if let Some(ruler) = mine.filter(|_| *changing) {
                <Change ruler={ruler.clone()} realm={RealmId(lobby.players.iter().position(|it| it == ruler).unwrap_or_default() as u8)} on_close={set(&changing, false)} />
            }
            if let Some(name) = (*removing).clone() {
                <Unseat<query::Unseat> title={format!("Remove {name}?")} verb="Remove" act={query::Unseat { name }} on_close={set(&removing, None)}
                    text="Their seat becomes free. They stay as a guest, and can ask for a seat again." />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ChangeProps {
    ruler: Ruler,
    realm: RealmId,
    on_close: Callback<()>,
}

#[component]
fn Change(ChangeProps { ruler, realm, on_close }: &ChangeProps) -> Html {
    let (sitting, errand, ruler) = (use_sitting(), use_errand(), use_state(|| ruler.clone()));
    let save = errand.runner(sitting.here(query::ChangeRuler((*ruler).clone())), on_close.clone());
    html! {
        <Dialog title="Your name, army and shield" {on_close} footer={html! { <>{ errand.refusal() }{ errand.button("Save", save) }</> }}>
            <RulerForm ruler={(*ruler).clone()} realm={*realm} on_change={bind(&ruler)} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct UnseatProps<A: PartialEq> {
    pub title: AttrValue,
    pub text: AttrValue,
    pub verb: AttrValue,
    pub act: A,
    pub on_close: Callback<()>,
}

/// Asks before a seat is given up or taken away.
#[component]
pub fn Unseat<A>(UnseatProps { title, text, verb, act, on_close }: &UnseatProps<A>) -> Html
where
    A: Act<Reply = ()> + Clone + PartialEq + 'static,
{
    let (sitting, errand) = (use_sitting(), use_errand());
    let confirm = errand.runner(sitting.here(act.clone()), on_close.clone());
    let footer = html! {
        <>{ errand.refusal() }<button onclick={on_close.reform(|_| ())}>{ "Keep the seat" }</button>{ errand.button(verb, confirm) }</>
    };
    html! { <Dialog {title} {on_close} {footer}><p>{ text }</p></Dialog> }
}

#[derive(PartialEq, Properties)]
pub struct KnocksProps {
    pub knocks: Vec<Knock>,
    /// For the founder, whose word gives a seat, how many are free.
    #[prop_or_default]
    pub free: Option<usize>,
}

#[component]
pub fn Knocks(KnocksProps { knocks, free }: &KnocksProps) -> Html {
    let sitting = use_sitting();
    let is_full = *free == Some(0);
    html! {
        <div class="knocks" aria-live="polite">
            for Knock { ruler, watches } in knocks {
                <div class="row knock" key={&*ruler.name}>
                    if *watches {
                        { Icon::Eye.html() }
                        <span class="grow lines"><strong class="clip"><bdi>{ &ruler.name }</bdi></strong><small>{ "Asks to watch" }</small></span>
                    } else {
                        { introduce(ruler, RealmId(0)) }
                    }
                    <button class="small primary" aria-label={format!("Admit {}", ruler.name)} disabled={is_full && !watches}
                        onclick={sitting.act(query::Admit { name: ruler.name.clone() })}>
                        { if free.is_some() && !watches { "Admit" } else { "Admit as a guest" } }
                    </button>
                    { Icon::Close.button(&format!("Turn away {}", ruler.name), sitting.act(query::TurnAway { name: ruler.name.clone() })) }
                </div>
            }
            if is_full && knocks.iter().any(|knock| !knock.watches) {
                <small>{ "Every seat is taken. To admit another, add a realm to the map or remove a player." }</small>
            }
        </div>
    }
}

fn introduce(ruler: &Ruler, realm: RealmId) -> Html {
    html! {
        <>
            <ShieldIcon arms={Arms::new(ruler.shield, realm)} size={28} />
            <span class="grow lines">
                <strong class="clip"><bdi>{ &ruler.name }</bdi></strong>
                <small class="clip"><bdi>{ ruler.faction.name() }</bdi></small>
            </span>
        </>
    }
}
