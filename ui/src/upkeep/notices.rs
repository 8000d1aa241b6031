//! The strip under a campaign's title, for whatever needs the player besides their orders.

use warmoot_api::{SeatState, Stage, Task, query};
use yew::prelude::*;

use super::{
    connection::Connection,
    guests::Knocks,
    motions::Ballot,
    nudges::use_renewal,
    post::{PlayByFile, SaveButton, plays_by_file, use_postbag},
    seats::{AddSeat, BackUp},
};
use crate::{
    host::Keeping,
    keeping::use_keeping,
    prefs,
    sitting::Sitting,
    widgets::{Dialog, Icon, choose, set},
    words::count,
};

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Ballot,
    BackUp,
    Connection,
    AddSeat,
}

/// Shows nothing outside a campaign.
#[component]
pub fn Notices() -> Html {
    let (open, redraw) = (use_state(|| None), use_force_update());
    let (sitting, (keeping, install)) = (use_context::<Sitting>(), use_keeping());
    use_renewal(sitting.clone());
    let posts = sitting.as_ref().filter(|it| it.view.online.is_empty() && (plays_by_file(&it.view.id) || it.by_file));
    let postbag = use_postbag(posts.map(|it| it.view.id.clone()), sitting.as_ref().map_or(0, |it| it.changes));
    let voter = sitting.as_ref().filter(|sitting| sitting.briefing.has(Task::Vote));
    let votes = voter.and_then(Sitting::play).map_or(0, |play| play.votes_due);
    // The ballot closes with the last vote, and must not spring open at the next motion.
    use_effect_with((votes, open.clone()), |(votes, open)| {
        if *votes == 0 && **open == Some(Open::Ballot) {
            open.set(None);
        }
    });
    let Some(sitting) = sitting else { return Html::default() };
    let is_duel = sitting.briefing.is_duel;
    let (view, play) = (&sitting.view, sitting.play());
    let in_company = match &view.stage {
        Stage::Knocking { .. } => false,
        // From the first, or the notice would move the list under a founder who is admitting friends.
        Stage::Lobby(_) => true,
        Stage::Play(play) => play.seats.iter().filter(|seat| seat.state != SeatState::Bot).count() > 1,
    };
    let in_play_with_others = in_company && play.is_some();
    let me = view.me();
    let is_organiser =
        sitting.briefing.has_powers || matches!(&view.stage, Stage::Lobby(lobby) if lobby.plan.is_some());
    let seated = me.filter(|_| in_company && (!view.is_guest() || is_organiser) && !view.moved_away);
    let unsaved =
        seated.filter(|me| !me.backed_up && !sitting.briefing.has_fellow).map(|me| format!("no backup {}", me.key));
    let unsaved = unsaved.filter(|declined| prefs::get::<bool>(declined).is_none());

    let item = |icon: Icon, text: &str, controls: Html| html! { <div class="row">{ icon.html() }<span>{ text }</span>{ controls }</div> };
    let button =
        |name: &str, onclick: Callback<MouseEvent>| html! { <button class="small" {onclick}>{ name }</button> };
    let opens = |name: &str, dialog| button(name, set(&open, Some(dialog)));
    let mut items = Vec::new();
    if view.moved_away {
        items.push(item(
            Icon::Warning,
            "Your seat has moved to another device.",
            button("Play here instead", sitting.act(query::PlayHere)),
        ));
    }
    if view.recovering {
        let text = "Before you play on, connect to two players; or open the newest turn file, and then:";
        items.push(item(Icon::Warning, text, button("This copy is up to date", sitting.act(query::TrustThisCopy))));
    }
    if let Some(me) = me.filter(|_| play.is_some() && view.is_guest() && !is_organiser && !sitting.briefing.inherits) {
        let text = format!(
            "Play has begun, and you are a guest. To be given a realm, tell the players your key: {:.16}",
            me.key
        );
        items.push(item(Icon::Eye, &text, Html::default()));
    }
    if let Some(play) = play {
        let notices = sitting.briefing.notices.iter().cloned().chain(sitting.briefing.upholding(play));
        items.extend(notices.map(|text| item(Icon::Info, &text, Html::default())));
    }
    if votes > 0 {
        items.push(item(
            Icon::Scroll,
            &format!("Your vote is wanted on {}.", count(votes, "motion")),
            opens("Read and vote", Open::Ballot),
        ));
    }
    let is_needed = postbag.is_some_and(|postbag| postbag.needed);
    if is_needed && (plays_by_file(&view.id) || in_play_with_others) {
        items.push(item(
            Icon::Letter,
            "The others need a file from you.",
            html! { <SaveButton campaign={view.id.clone()} /> },
        ));
    }
    if let Some(declined) = unsaved {
        let decline = Callback::from(move |_| {
            prefs::set(&declined, &true);
            redraw.force_update();
        });
        let controls = html! {
            <>
                { (keeping == Keeping::Installable).then(|| button("Install", install)) }
                { opens("Back it up", Open::BackUp) }
                { Icon::Close.button("Do not offer a backup again", decline) }
            </>
        };
        let text = match keeping {
            Keeping::Lasting => "Your seat is only on this device.",
            _ => "This browser may clear your seat.",
        };
        items.push(item(Icon::Shield, text, controls));
    }
    if let Some(me) = me.filter(|_| view.seats_here.len() > 1) {
        let options: Vec<_> = view.seats_here.iter().map(|seat| (seat.key.clone(), seat.name.clone())).collect();
        let switching = sitting.clone();
        let on_change = move |key| switching.act(query::SwitchSeat { key }).emit(());
        items.push(html! { <div class="chair">{ choose("Playing as", options, &me.key, on_change.into()) }</div> });
    }
    let on_close = set(&open, None);
    html! {
        <>
            if !is_duel {
                <div class="notices" role="status">
                    { for items }
                    <Knocks />
                </div>
            }
            // These have a tab only once a campaign has started.
            if play.is_none() || is_duel {
                <div class="lobby-tools">
                    if me.is_some() && !is_duel {
                        <button class="quiet" onclick={set(&open, Some(Open::AddSeat))}>{ Icon::Plus.html() }<span>{ "Share this device" }</span></button>
                    }
                    <button class="quiet" onclick={set(&open, Some(Open::Connection))}>{ Icon::Signal.html() }<span>{ "Connection and files" }</span></button>
                </div>
            }
            { match *open {
                Some(Open::Ballot) => html! { <Dialog title="Motions" {on_close}><Ballot /></Dialog> },
                Some(Open::BackUp) => html! { <BackUp {on_close} /> },
                Some(Open::AddSeat) => html! { <AddSeat {on_close} /> },
                Some(Open::Connection) => html! {
                    <Dialog title="Connection and files" class="wide" on_close={&on_close}><Connection /><PlayByFile on_done={on_close} /></Dialog>
                },
                None => Html::default(),
            } }
        </>
    }
}
