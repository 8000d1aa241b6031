//! Replacing the whole map. Undo ends with the lobby, so a painted map goes only when the founder says so.

use std::{rc::Rc, time::Duration};

use warmoot_rules::{Map, mapmaking};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::draft::{Draft, Edit, Origin};
use crate::widgets::{Dialog, maybe, set};

#[derive(Clone, PartialEq)]
pub enum Successor {
    /// A new island for so many realms.
    Roll(u8),
    Ready(Rc<Map>, Origin),
}

pub struct Replacing {
    pub replace: Callback<Successor>,
    pub rolling: bool,
    /// Asks before a painted map is replaced.
    pub question: Html,
}

#[hook]
pub fn use_replacing(draft: &UseReducerHandle<Draft>) -> Replacing {
    let (rolling, asking) = (use_state_eq(|| false), use_state(|| None));
    let go_ahead = {
        let (draft, rolling, asking) = (draft.dispatcher(), rolling.clone(), asking.setter());
        Callback::from(move |successor| {
            asking.set(None);
            match successor {
                Successor::Ready(map, origin) => draft.dispatch(Edit::Replace(map, origin)),
                Successor::Roll(_) if *rolling => {}
                Successor::Roll(realms) => {
                    rolling.set(true);
                    let (draft, rolling) = (draft.clone(), rolling.clone());
                    spawn_local(async move {
                        // Lets the window draw the spinner first.
                        yew::platform::time::sleep(Duration::from_millis(40)).await;
                        let map = mapmaking::generate_for_club(realms, js_sys::Math::random().to_bits());
                        draft.dispatch(Edit::Replace(map.into(), Origin::default()));
                        rolling.set(false);
                    });
                }
            }
        })
    };
    let question = (*asking).clone().map(|successor: Successor| {
        let recounts = matches!(successor, Successor::Roll(realms) if realms != mapmaking::realms(draft.map()));
        let footer = html! {
            <>
                <button onclick={maybe(&go_ahead, move |_| Some(successor.clone()))}>{ "Replace it" }</button>
                <button class="primary" onclick={set(&asking, None)}>{ "Keep my map" }</button>
            </>
        };
        html! {
            <Dialog title="Replace your map?" on_close={set(&asking, None)} {footer}>
                <p>{ "All that you painted and wrote on it will go. Undo brings it back only until you leave the lobby." }</p>
                if recounts {
                    <p class="soft">{ "To add or remove a realm and keep the map, use the Capital brush." }</p>
                }
            </Dialog>
        }
    });
    let replace = if draft.origin().painted { Callback::from(asking.setter()).reform(Some) } else { go_ahead };
    Replacing { replace, rolling: *rolling, question: question.unwrap_or_default() }
}
