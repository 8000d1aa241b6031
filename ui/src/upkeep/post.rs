//! Playing by file: saving a turn file, taking one in, and saying what it brought.

use warmoot_api::{Act, Export, Imported, Postbag, Refusal, Stage, is_link_line, query};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    begin::{Begin, Way},
    files::{Delivered, ImportButton},
    frame::use_frame,
    host::{Arrival, Host, Saved, browser, host},
    linking::LinkHere,
    prefs,
    sitting::{Sitting, use_sitting},
    widgets::{Dialog, Icon, Tone, notice, set},
    words::{refused, sentence},
};

/// Faults listed from one file.
const LISTED: usize = 12;

fn habit(campaign: &str) -> String {
    format!("by file {campaign}")
}

/// Whether a turn file of this campaign has come in or gone out here.
pub fn plays_by_file(campaign: &str) -> bool {
    prefs::get(&habit(campaign)).unwrap_or(false)
}

/// Whose file this campaign needs, if one is named.
#[hook]
pub fn use_postbag(campaign: Option<String>, occasion: u64) -> Option<Postbag> {
    use_postbag_answer(campaign, occasion).flatten()
}

/// `None` until the node has answered.
#[hook]
fn use_postbag_answer(campaign: Option<String>, occasion: u64) -> Option<Option<Postbag>> {
    let postbag = use_state_eq(|| None);
    let setter = postbag.setter();
    use_effect_with((campaign, occasion), move |(campaign, _)| match campaign.clone() {
        Some(campaign) => {
            spawn_local(async move { setter.set(Some(host().ask(query::Postbag.within(&campaign)).await.ok())) })
        }
        None => setter.set(None),
    });
    (*postbag).clone()
}

fn advice(postbag: &Postbag) -> Html {
    notice(if postbag.needed { Tone::Hint } else { Tone::Good }, postbag.advice.as_str())
}

/// Goes round the whole page, since a file can be dropped on any screen.
#[component]
pub fn Postbox(props: &html::ChildrenProps) -> Html {
    let frame = use_frame();
    let arrived = use_state(Vec::<Result<Imported, Refusal>>::new);
    let unread = use_mut_ref(Vec::new);
    let delivered = use_callback((), {
        let (arrived, unread) = (arrived.setter(), unread.clone());
        move |outcome: Result<Imported, Refusal>, ()| {
            if let Ok(Imported { campaign, .. }) = &outcome {
                prefs::set(&habit(campaign), &true);
                frame.open.emit(Some(campaign.clone()));
                frame.refresh.emit(());
            }
            unread.borrow_mut().push(outcome);
            arrived.set(unread.borrow().clone());
        }
    });
    let invited = use_state(|| None::<String>);
    use_effect_with((delivered.clone(), invited.setter()), |(delivered, invited)| {
        let (delivered, invited) = (delivered.clone(), invited.clone());
        spawn_local(async move {
            while let Ok(arrival) = host().next_arrival().await {
                match arrival {
                    Arrival::File(outcome) => delivered.emit(outcome),
                    Arrival::Link(link) => invited.set(Some(link)),
                }
            }
        });
    });
    let on_close = set(&arrived, Vec::new()).reform(move |()| unread.borrow_mut().clear());
    let last = arrived.iter().rev().find_map(|outcome| Some(outcome.as_ref().ok()?.campaign.clone()));
    let answer = use_postbag_answer(last.clone(), arrived.len() as u64);
    // The dialog waits for its advice, or its buttons would move as that came.
    let (is_ready, postbag) = (last.is_none() || answer.is_some(), answer.flatten());
    let owed = last.filter(|_| postbag.as_ref().is_some_and(|postbag| postbag.needed));
    let any_read = arrived.iter().any(Result::is_ok);
    let footer = html! {
        <>
            <button onclick={on_close.reform(|_| ())}>{ "Done" }</button>
            if let Some(campaign) = owed.clone() {
                <SaveButton {campaign} on_saved={&on_close} />
            }
        </>
    };
    html! {
        <ContextProvider<Delivered> context={Delivered(delivered)}>
            { props.children.clone() }
            if let Some(line) = invited.as_ref().filter(|line| is_link_line(line)) {
                <LinkHere key={line.clone()} line={line.clone()} on_close={set(&invited, None)} />
            } else if let Some(link) = &*invited {
                <Begin key={link.clone()} way={Way::Join} invitation={link.clone()} is_link={browser().is_some()} on_close={set(&invited, None)} />
            }
            if !arrived.is_empty() && is_ready {
                <Dialog title={if any_read { "What was new" } else { "That file was not imported" }} on_close={&on_close} {footer}>
                    { for arrived.iter().map(tidings) }
                    { postbag.as_ref().map(advice) }
                </Dialog>
            }
        </ContextProvider<Delivered>>
    }
}

fn tidings(outcome: &Result<Imported, Refusal>) -> Html {
    match outcome {
        Ok(Imported { news, refused, .. }) => html! {
            <>
                <ul class="effects">for line in news { <li>{ line }</li> }</ul>
                if !refused.is_empty() {
                    { notice(Tone::Bad, html! {
                        <>
                            <strong>{ "Part of the file was left out. Ask for it again." }</strong>
                            for fault in refused.iter().take(LISTED) { <p>{ sentence(fault) }</p> }
                            if refused.len() > LISTED { <p>{ format!("And {} more.", refused.len() - LISTED) }</p> }
                        </>
                    }) }
                }
            </>
        },
        Err(why) => refused(why),
    }
}

#[derive(PartialEq, Properties)]
pub struct SaveProps {
    pub campaign: AttrValue,
    #[prop_or_default]
    pub on_saved: Callback<()>,
}

#[component]
pub fn SaveButton(SaveProps { campaign, on_saved }: &SaveProps) -> Html {
    let (frame, campaign, on_saved) = (use_frame(), campaign.clone(), on_saved.clone());
    let onclick = move |_| {
        let (frame, campaign, on_saved) = (frame.clone(), campaign.clone(), on_saved.clone());
        spawn_local(async move {
            match save(&campaign).await {
                Ok(None) => return,
                Ok(Some(saved)) => {
                    prefs::set(&habit(&campaign), &true);
                    let next = if let Saved::Shared = saved { "" } else { " Post it in your group's chat." };
                    frame.tell(Tone::Good, &format!("{saved}.{next}"));
                }
                Err(why) => frame.tell_refusal(&why),
            }
            frame.refresh.emit(());
            on_saved.emit(());
        });
    };
    html! { <button class="primary" {onclick}>{ Icon::Export.html() }{ "Save a turn file" }</button> }
}

/// Suggests a name that says whose file it is, and of which round.
async fn save(id: &str) -> Result<Option<Saved>, Refusal> {
    let all = host().ask(query::Campaigns).await?;
    let named = all.into_iter().find(|summary| summary.id == id);
    let name = named.map(|it| format!("{} {} {}", it.me.map(|me| me.name).unwrap_or_default(), it.standing, it.name));
    host().export(id, Export::TurnFile, &name.unwrap_or_default()).await
}

#[derive(PartialEq, Properties)]
pub struct ByFileProps {
    /// A file has been saved or opened.
    #[prop_or_default]
    pub on_done: Callback<()>,
}

#[component]
pub fn PlayByFile(ByFileProps { on_done }: &ByFileProps) -> Html {
    let Sitting { view, changes, .. } = use_sitting();
    let postbag = use_postbag(Some(view.id.clone()), changes);
    let standing = match view.stage {
        Stage::Knocking { .. } => notice(
            Tone::Hint,
            "Your turn file is your request to join. Send it to whoever invited you, and open the one that they send back.",
        ),
        _ => postbag.as_ref().map(advice).unwrap_or_default(),
    };
    html! {
        <section class="card stack">
            <p>{ "When apps cannot reach each other, the group chat can carry the campaign. Save a turn file and post it; \
                import the files that others post. Any order will do, and so will the same file twice. \
                A turn file gives away no sealed order and no key." }</p>
            { standing }
            <div class="row wrap"><SaveButton campaign={view.id.clone()} on_saved={on_done} /><ImportButton {on_done} /></div>
        </section>
    }
}
