//! The root: which campaign is open, passing messages, and word from the node that something changed.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use warmoot_api::Change;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    campaign::CampaignScreen,
    changes::Heard,
    frame::Frame,
    home::Home,
    host::{Host, host},
    newer::NewerBuild,
    upkeep::Postbox,
    widgets::{Icon, Tone, draw_after_presses, drop_repeats, notice, use_back},
};

const TOAST_MILLISECONDS: u32 = 12_000;

#[derive(Default, PartialEq)]
struct Toast(Option<(Tone, Html)>);

enum ToastChange {
    Show(Option<(Tone, Html)>),
    Outdate,
}

impl Reducible for Toast {
    type Action = ToastChange;

    fn reduce(self: Rc<Self>, change: ToastChange) -> Rc<Self> {
        Rc::new(Self(match change {
            ToastChange::Show(message) => message,
            ToastChange::Outdate => self.0.clone().filter(|(tone, _)| *tone == Tone::Good),
        }))
    }
}

#[component]
pub fn App() -> Html {
    let campaign = use_state(|| None::<String>);
    let toast = use_reducer_eq(Toast::default);
    let heard = use_reducer(Heard::default);
    use_memo((), |()| (drop_repeats(), draw_after_presses()));
    let frame = use_memo((), |()| {
        let (campaign, toast, heard) = (campaign.setter(), Callback::from(toast.dispatcher()), heard.dispatcher());
        let clear = toast.reform(|()| ToastChange::Show(None));
        Frame {
            open: Callback::from(move |id| {
                clear.emit(());
                campaign.set(id);
            }),
            toast: toast.reform(ToastChange::Show),
            outdate: toast.reform(|()| ToastChange::Outdate),
            refresh: Callback::from(move |()| heard.dispatch(vec![Change::ANYTHING])),
        }
    });
    use_back(campaign.is_some(), frame.open.reform(|()| None));
    use_effect_with(((*frame).clone(), heard.dispatcher()), |(frame, heard)| {
        spawn_local(follow(frame.clone(), heard.clone()));
    });
    use_effect_with((toast.0.clone(), frame.toast.clone()), |(shown, toast)| {
        let toast = toast.clone();
        let timer = shown.as_ref().map(|_| Timeout::new(TOAST_MILLISECONDS, move || toast.emit(None)));
        move || drop(timer)
    });

    html! {
        <ContextProvider<Frame> context={(*frame).clone()}>
            <ContextProvider<Heard> context={(*heard).clone()}>
                <Postbox>
                    if let Some(id) = &*campaign {
                        <CampaignScreen key={id.clone()} id={id.clone()} />
                    } else {
                        <Home />
                    }
                </Postbox>
            </ContextProvider<Heard>>
            <NewerBuild />
            <div class="toast" role="status">
                if let Some((tone, content)) = toast.0.clone() {
                    { notice(tone, content) }
                    { Icon::Close.button("Dismiss", frame.toast.reform(|_| None)) }
                }
            </div>
        </ContextProvider<Frame>>
    }
}

/// Passes on the changes that the node reports, for as long as the page lives.
async fn follow(frame: Frame, heard: UseReducerDispatcher<Heard>) {
    let (mut seen, mut told) = (None, false);
    loop {
        let change = host().next_changes(seen).await;
        // The pause gathers a burst of changes into one refresh, and spaces the tries at a home that will not open.
        yew::platform::time::sleep(std::time::Duration::from_millis(if change.is_ok() { 80 } else { 2000 })).await;
        match change {
            Ok(changes) => {
                seen = Some(changes.count);
                heard.dispatch(changes.changed);
            }
            Err(why) if seen.is_some() && !told => {
                told = true;
                frame.tell(Tone::Bad, &format!("Warmoot cannot reach other players until you restart it: {why}"));
            }
            Err(_) => {}
        }
    }
}
