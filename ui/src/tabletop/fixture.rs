//! Two players before a battle: their lists, who may see them, and the start of Missives in the Mire.

use warmoot_api::{
    query,
    tabletop::{Bill, Camp, Fixture, Spied, Stakes, Step, Venue},
};
use warmoot_lists::List;
use warmoot_mire::{Both, Side};
use yew::prelude::*;

use super::{
    lists::{ListSlot, Size, summary},
    mire::MireScreen,
    muster::{MusterDialog, Recruit},
};
use crate::{
    errand::use_errand,
    game::Game,
    heraldry::who,
    widgets::{Icon, Tone, bind, empty, notice, set, use_kept},
    words::count,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub fixture: Fixture,
}

#[component]
pub fn FixtureView(Props { game, fixture }: &Props) -> Html {
    let place = format!("{} {:?} {:?}", game.id, fixture.bill, fixture.me);
    let (errand, draft) = (use_errand(), use_kept::<Option<List>>(format!("list {place}")));
    let (venue, mustering) = (use_state(|| None::<Venue>), use_state(|| false));
    let (campaign, Fixture { bill, me, camps, standing }) = (&game.campaign, fixture);
    let (ours, theirs) = (&camps[*me], &camps[me.other()]);
    let (rival, id) = (campaign.name(theirs.realm), game.id.to_string());
    let shared = Venue::Shared { campaign: id.clone(), bill: *bill };
    // A battle that starts while both players are looking opens by itself.
    let was_started = use_mut_ref(|| standing.is_some());
    use_effect_with(standing.is_some(), {
        let open = set(&venue, Some(shared.clone()));
        move |started| {
            if !was_started.replace(*started) && *started {
                open.emit(());
            }
        }
    });

    let stakes = match *bill {
        Bill::Battle { round, hex } => Some(Stakes { campaign: id.clone(), round, hex }),
        Bill::Friendly { .. } => None,
    };
    let battle = stakes.as_ref().and_then(|stakes| campaign.battle_at(stakes.hex));
    let size = |camp: &Camp, list: Option<&List>| match battle.and_then(|battle| battle.sides_for(camp.realm)) {
        Some([side, _]) => Some(
            Size { points: side.points, limits: side.limits.clone(), armoury: None }
                .with_armoury(campaign, Some(camp.realm)),
        ),
        None => Size::typed(&campaign.settings, "", list),
    };
    let step = |step| errand.runner(query::Prepare { campaign: id.clone(), bill: *bill, step }, Callback::noop());

    let fixed = ours.list.is_some() && (ours.shown || theirs.shown);
    let is_lost = ours.attached > 0 && ours.list.is_none();
    let unsent = (*draft).clone().filter(|draft| !fixed && Some(draft.clone().with_detachments_apart()) != ours.list);
    let list = unsent.clone().or(ours.list.clone());
    let own = html! {
        <>
            { match ours.spied {
                Some(Spied::Awaited) => notice(Tone::Hint, html! {
                    <>
                        { format!("{rival}'s Spy succeeded: your list opens to them as soon as you attach it. ") }
                        <button class="link" onclick={step(Step::RefuseSpy)}>{ "Refuse, on the record" }</button>
                    </>
                }),
                Some(Spied::Opened) => notice(Tone::Hint, format!("{rival}'s Spy has read your list.")),
                Some(Spied::Refused) => notice(Tone::Plain, "You refused the Spy, and the chronicle says so."),
                None => Html::default(),
            } }
            if is_lost {
                { notice(Tone::Hint, format!(
                    "Your list was locked with this seat's old key, so attach it again. {}",
                    if theirs.shown { format!("It is shown at once, and {rival} is told that it is a new one.") } else { String::new() },
                )) }
            }
            if let Some(list) = list.as_ref().filter(|_| fixed) {
                { summary(list, size(ours, Some(list)).as_ref()) }
            } else {
                <ListSlot place={place.clone()} whose="your list" size={size(ours, list.as_ref())} list={list.clone()} on_change={bind(&draft).reform(Some)} />
            }
            if let Some(list) = unsent.clone() {
                { errand.button(if ours.list.is_some() { "Attach this list instead" } else { "Attach this list" }, step(Step::Attach(list))) }
            } else if ours.list.is_some() && theirs.attached > 0 && !ours.shown {
                <button onclick={step(Step::Show)}>{ Icon::Eye.html() }{ "Show your list" }</button>
            }
        </>
    };
    let other = html! {
        <>
            if theirs.swapped {
                { notice(Tone::Bad, "This is not the list that was attached when you showed yours.") }
            }
            { match theirs.spied.filter(|_| !theirs.shown) {
                Some(Spied::Awaited) => notice(Tone::Hint, format!("Your Spy succeeded, and will read {rival}'s list once it is attached.")),
                Some(Spied::Opened) if theirs.attached > 1 => notice(Tone::Hint, format!(
                    "Your Spy read this list. {rival} has changed lists {}.", count(theirs.attached - 1, "time"),
                )),
                Some(Spied::Opened) => notice(Tone::Hint, "Your Spy read this list. Nobody else can."),
                Some(Spied::Refused) => notice(Tone::Bad, format!("{rival} refused your Spy. The chronicle says so.")),
                None => Html::default(),
            } }
            { match &theirs.list {
                Some(list) => summary(list, size(theirs, Some(list)).as_ref()),
                None if theirs.attached > 0 => empty(Icon::Lock, "Sealed", "It stays secret until it is shown."),
                None => empty(Icon::Clock, "No list yet", "Nothing has been attached."),
            } }
        </>
    };
    let column = |camp: &Camp, unsent: bool, content: Html| {
        let (class, state) = match camp {
            _ if unsent => (Some("hint"), "Not attached yet"),
            Camp { shown: true, .. } => (Some("good"), "Shown"),
            Camp { attached: 1.., .. } => (Some("good"), "Attached in secret"),
            _ => (None, "No list"),
        };
        html! {
            <div class="stack">
                <header class="row"><strong class="grow">{ who(campaign, camp.realm) }</strong><span class={classes!("chip", class)}>{ state }</span></header>
                { content }
            </div>
        }
    };
    let recruit = |side: Side| {
        let (camp, list) = (&camps[side], if side == *me { list.clone() } else { theirs.list.clone() });
        Recruit { player: campaign.name(camp.realm).to_owned(), size: size(camp, list.as_ref()), list }
    };
    let words = match (standing, ours.ready, theirs.ready) {
        (Some(standing), ..) => format!("{standing}."),
        (_, true, true) => format!("Waiting for {rival}'s app to show their list."),
        (_, true, _) => format!("Waiting for {rival} to agree."),
        (_, _, true) => format!("{rival} asks to fight on two devices. Agreeing shows both lists."),
        _ => "Fight with hidden orders and alternating activations. Starting shows both lists.".into(),
    };
    html! {
        <>
            <div class="pair fixture">{ column(ours, unsent.is_some(), own) }{ column(theirs, false, other) }</div>
            { errand.refusal() }
            <div class="to-mire row wrap">
                <div class="grow"><h3>{ "Missives in the Mire" }</h3><small role="status">{ words }</small></div>
                if standing.is_some() {
                    <button class="primary" onclick={set(&venue, Some(shared))}>{ "Go to the battle" }</button>
                } else {
                    if stakes.is_some() {
                        <button onclick={set(&mustering, true)}>{ "Fight on one device" }</button>
                    }
                    <button class={classes!(theirs.ready.then_some("primary"))} onclick={step(Step::Ready)}
                        disabled={ours.ready || ours.list.is_none() || unsent.is_some()}>{ "Fight on two devices" }</button>
                }
            </div>
            if let Some(open) = (*venue).clone() {
                <MireScreen venue={open} on_close={set(&venue, None)} />
            } else if *mustering {
                <MusterDialog {stakes} recruits={Both::of(recruit)} on_close={set(&mustering, false)} />
            }
        </>
    }
}
