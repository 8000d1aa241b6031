//! At the door, until the host lets us in.

use yew::prelude::*;

use crate::{
    begin::{Begin, Way},
    files::ImportButton,
    home::Porch,
    linking::LinkHere,
    sitting::use_sitting,
    upkeep::SaveButton,
    widgets::{Tone, busy, notice, set},
    words::sentence,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heard: bool,
    pub refusal: Option<String>,
}

#[component]
pub fn Knocking(Props { heard, refusal }: &Props) -> Html {
    let (sitting, again) = (use_sitting(), use_state(|| false));
    let is_linking = sitting.briefing.is_linking;
    let veil = html! { <div class="empty"><p>{ "The map appears here once you are let in." }</p></div> };
    html! {
        <Porch beside={veil}>
            if let Some(why) = refusal.as_ref().filter(|_| is_linking) {
                <h2>{ "This device was not linked" }</h2>
                { notice(Tone::Bad, sentence(why)) }
                <button class="primary" onclick={set(&again, true)}>{ "Use another line" }</button>
            } else if is_linking {
                <h2>{ "Linking this device" }</h2>
                { busy("Looking for your other device") }
                <p class="soft">{ "Keep Warmoot open and online there." }</p>
            } else if let Some(why) = refusal {
                <h2>{ "You were not let in" }</h2>
                { notice(Tone::Bad, sentence(why)) }
                <button class="primary" onclick={set(&again, true)}>{ "Ask again" }</button>
            } else if sitting.by_file {
                <h2>{ "Send your request as a file" }</h2>
                <p class="soft">{ "The network is off. Send a turn file to whoever invited you, and open the one that they send back." }</p>
                <div class="row wrap"><SaveButton campaign={sitting.view.id.clone()} /><ImportButton /></div>
            } else if *heard {
                <h2>{ "Your host has your request" }</h2>
                { busy("Waiting to be admitted") }
                <p class="soft">{ "Tell them which name you used, so that they know it is you." }</p>
            } else {
                <h2>{ "Knocking at the door" }</h2>
                { busy("Looking for your host's app") }
                <p class="soft">{ "Their app must be open and online to hear you. Yours keeps trying for as long as it runs." }</p>
            }
            if *again && is_linking {
                <LinkHere on_close={set(&again, false)} />
            } else if *again {
                <Begin way={Way::Join} invitation={sitting.briefing.invitation.clone().unwrap_or_default()} on_close={set(&again, false)} />
            }
        </Porch>
    }
}
