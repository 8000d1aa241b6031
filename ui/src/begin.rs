//! The dialog that founds, joins or practises.

use gloo::timers::callback::Interval;
use warmoot_api::{is_link_line, query};
use warmoot_rules::{Faction, HouseRules, Ruler, Shield, mapmaking::CLUB_REALMS};
use yew::prelude::*;

use crate::{
    errand::use_errand,
    frame::use_frame,
    host::browser,
    invitation::copier,
    keeping::{KeepingAdvice, ask_to_last},
    linking::usual_name,
    prefs,
    presets::{presets, skills},
    ruler::RulerForm,
    widgets::{Check, Dialog, Stepper, TextField, bind, forget, use_kept},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Practise,
    Found,
    Join,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub way: Way,
    #[prop_or_default]
    pub invitation: String,
    /// The invitation is the link that opened this page, so there is nothing to paste.
    #[prop_or_default]
    pub is_link: bool,
    pub on_close: Callback<()>,
}

/// Keeps the invitation in the address bar, which is all that a chat app's "Open in browser" passes on.
#[hook]
fn use_address(line: Option<String>) {
    use_effect_with(line, |line| {
        let shown = browser().zip(line.clone()).map(|(browser, line)| {
            // Again and again, since the history may still be on its way to the dialog's own entry.
            (browser, Interval::new(100, move || browser.show_invitation(&line)))
        });
        move || _ = shown.map(|(browser, _)| browser.show_invitation(""))
    });
}

#[component]
pub fn Begin(Props { way, invitation, is_link, on_close }: &Props) -> Html {
    let (way, frame, errand) = (*way, use_frame(), use_errand());
    let ruler = use_state(|| {
        prefs::get(prefs::RULER).unwrap_or_else(|| Ruler {
            name: if way == Way::Practise { "Marshal" } else { "" }.into(),
            faction: Faction::named("Empire of Man"),
            shield: Shield::default(),
        })
    });
    let realms = use_state(|| if way == Way::Practise { 4 } else { 6_u32 });
    let rules = use_state(HouseRules::default);
    let key = format!("begin {way:?} {invitation}");
    let typed = use_kept::<Option<String>>(key.clone());
    let (text, on_text) = ((*typed).clone().unwrap_or_else(|| invitation.clone()), bind(&typed).reform(Some));

    let line = invitation.split_once('#').filter(|_| *is_link).map(|(_, line)| line.to_owned());
    use_address(line.clone());

    let opened = {
        let (ruler, on_close, frame) = ((*ruler).clone(), on_close.clone(), frame.clone());
        Callback::from(move |id| {
            prefs::set(prefs::RULER, &ruler);
            if way != Way::Practise {
                ask_to_last();
            }
            typed.set(None);
            forget(&key);
            on_close.emit(());
            frame.open.emit(Some(id));
        })
    };
    let begin = {
        let (ruler, realms) = ((*ruler).clone(), *realms as u8);
        match way {
            Way::Practise => {
                errand.runner(query::PractiseUnder { ruler, realms, rules: Box::new((*rules).clone()) }, opened)
            }
            Way::Found => errand.runner(query::Found { name: text.clone(), ruler, realms }, opened),
            Way::Join if is_link_line(&text) => {
                errand.runner(query::Link { line: text.clone(), name: usual_name() }, opened)
            }
            Way::Join => errand.runner(query::Join { invitation: text.clone(), ruler }, opened),
        }
    };
    let on_economy = bind(&rules).reform({
        let rules = (*rules).clone();
        move |on| rules.clone().with_economy(on)
    });
    let (title, verb, about_realms) = match way {
        Way::Practise => ("Practise against bots", "Start practising", "Yours, and one for each bot."),
        Way::Found => ("Found a campaign", "Open the lobby", "One for each player. Bots take any left over."),
        Way::Join if *is_link => ("You are invited", "Ask to join", ""),
        Way::Join => ("Join a campaign", "Ask to join", ""),
    };
    html! {
        <Dialog {title} {on_close} footer={html! { <>{ errand.refusal() }{ errand.button(verb, begin) }</> }}>
            if way == Way::Found {
                <TextField label="Campaign name" placeholder="The War of the Salt Marches" value={text.clone()} on_change={&on_text} />
            }
            if way == Way::Join && !is_link {
                <TextField label="Invitation" lines={3} placeholder="Paste the line that the founder sent you"
                    value={text.clone()} on_change={&on_text} />
            }
            <RulerForm ruler={(*ruler).clone()} on_change={bind(&ruler)} />
            if way != Way::Join {
                <div class="row">
                    <p class="grow"><strong>{ "Realms" }</strong><br /><small>{ about_realms }</small></p>
                    <Stepper label="realms" value={*realms} min={u32::from(*CLUB_REALMS.start())} max={u32::from(*CLUB_REALMS.end())}
                        on_change={bind(&realms)} />
                </div>
            }
            if way == Way::Practise {
                { skills(&rules, &bind(&rules)) }
                <details>
                    <summary>{ "Which rules" }</summary>
                    <div class="stack tight">
                        { presets(&rules, &bind(&rules)) }
                        <Check label="Play with the resource economy" checked={rules.settings.economy.is_some()} on_change={on_economy} />
                    </div>
                </details>
            } else {
                <KeepingAdvice>
                    if *is_link {
                        <button class="link" onclick={copier(&frame, invitation, "Copied. Paste it under Join a campaign.")}>{ "Copy the invitation" }</button>
                    }
                </KeepingAdvice>
            }
            if let Some(line) = line {
                <small class="for-mouse">{ "Have the desktop app? " }<a href={format!("warmoot://{line}")}>{ "Join there instead" }</a></small>
            }
        </Dialog>
    }
}
