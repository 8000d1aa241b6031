//! The campaign's length and house rules.

use warmoot_api::Plan;
use warmoot_rules::{Setting, Settings, SettingsError, reference, whole_number};
use yew::prelude::*;

use super::{deadlines::period, figure::Figure};
use crate::{
    widgets::{Check, Stepper, TextField, Tone, bind, notice},
    words::{count, matches},
};

/// Such as "3 years, with no deadline and the usual rules."
pub fn in_brief(Plan { settings, pace, .. }: &Plan, is_scheduled: bool) -> String {
    let deadline = match pace.hours {
        _ if is_scheduled => "a schedule".into(),
        Some(hours) => format!("{} a round", period(hours)),
        None => "no deadline".into(),
    };
    let rules = match settings.list().iter().filter(|it| it.value != it.default && it.key != "years").count() {
        0 => "the usual rules".into(),
        changed => count(changed, "house rule"),
    };
    let economy = if settings.economy.is_some() { ", the resource economy" } else { "" };
    format!("{}, with {deadline}{economy} and {rules}.", count(settings.years as usize, "year"))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    /// Only ever given settings that pass their own check.
    pub on_change: Callback<Settings>,
    /// The economy can then be switched neither on nor off.
    #[prop_or_default]
    pub started: bool,
    /// Shown between the length and the other figures.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HouseRules(Props { settings, on_change, started, children }: &Props) -> Html {
    let query = use_state(String::new);
    let refused = use_state_eq(|| None::<(String, String)>);
    let chapters = use_memo((), |()| reference(&Settings::default().with_economy(true)));
    let list = settings.list();

    let setter = |key: &str| {
        let (settings, on_change, refused, key) =
            (settings.clone(), on_change.clone(), refused.clone(), key.to_owned());
        Callback::from(move |typed: String| {
            let refusal = with(&settings, &key, &typed).map(|settings| on_change.emit(settings)).err();
            refused.set(refusal.map(|why| (key.clone(), why)));
        })
    };
    let switch = |key: &str| setter(key).reform(|on: bool| u32::from(on).to_string());
    let row = |it: &Setting| {
        let value = it.value;
        let control = if it.switch {
            html! { <Check label={it.label.clone()} checked={value != 0} on_change={switch(&it.key)} /> }
        } else {
            html! {
                <label class="row">
                    <span class="grow">{ &it.label } if value != it.default { <small>{ format!(" (usually {})", it.default) }</small> }</span>
                    <Figure {value} on_typed={setter(&it.key)} />
                </label>
            }
        };
        let why = refused.as_ref().filter(|(key, _)| *key == it.key).map(|(_, why)| notice(Tone::Bad, why.as_str()));
        // Always two children, or the field would be made afresh, and lose the focus, as the notice came and went.
        html! { <li key={&*it.key} class={classes!((value != it.default).then_some("changed"))}>{ control }{ why.unwrap_or_default() }</li> }
    };
    let chapter_of =
        |it: &Setting| chapters.iter().find(|rule| rule.number == it.rule).map_or("Other", |rule| &rule.chapter);
    let figures: Vec<_> = list.iter().filter(|it| it.key != "years").collect();
    let found: Vec<_> = figures
        .iter()
        .copied()
        .filter(|it| matches(&query, &format!("{} {} {}", it.label, it.rule, chapter_of(it))))
        .collect();
    let chapter = |group: &[&Setting]| {
        let changed = group.iter().filter(|it| it.value != it.default).count();
        html! {
            <details key={chapter_of(group[0])} open={!query.trim().is_empty()}>
                <summary>{ chapter_of(group[0]) } if changed > 0 { <span class="chip hint">{ format!("{changed} changed") }</span> }</summary>
                <ul>{ for group.iter().map(|it| row(it)) }</ul>
            </details>
        }
    };
    let years = list.iter().find(|it| it.key == "years").map(|it| {
        let on_change = setter(&it.key).reform(|years: u32| years.to_string());
        html! { <Stepper label="years" value={it.value} min={it.min} max={it.max} {on_change} /> }
    });
    let usual = Settings { years: settings.years, ..Settings::default() }.with_economy(settings.economy.is_some());
    html! {
        <div class="house-rules stack">
            <div class="row">
                <p class="grow lines"><strong>{ "Years" }</strong><small>{ "Each has three marching seasons." }</small></p>
                { years }
            </div>
            { children.clone() }
            if !started {
                <div class="lines">
                    <Check label="Play with the resource economy" checked={settings.economy.is_some()} on_change={switch("economy")} />
                    <small>{ "Crews work forests, quarries, mines, fields and herds, for gold, bridges, villages and ships." }</small>
                </div>
            }
            <div class="row">
                <h2 class="eyebrow grow">{ "House rules" }</h2>
                if *settings != usual {
                    <button type="button" class="link" onclick={on_change.reform(move |_| usual.clone())}>{ "Restore the usual rules" }</button>
                }
            </div>
            <TextField label="Find a house rule" bare=true placeholder="Find a figure, such as army points" value={(*query).clone()} on_change={bind(&query)} />
            <div>{ for found.chunk_by(|a, b| chapter_of(a) == chapter_of(b)).map(chapter) }</div>
            if found.is_empty() {
                <p class="soft">{ "No house rule has those words." }</p>
            }
        </div>
    }
}

/// The settings with one figure changed, or why it cannot be, in the words of the form.
fn with(settings: &Settings, key: &str, typed: &str) -> Result<Settings, String> {
    let mut changed = settings.clone();
    let label = |key: &str| settings.list().into_iter().find(|it| it.key == key).map(|it| it.label).unwrap_or_default();
    match changed.set(key, whole_number(typed).unwrap_or(u32::MAX)).and_then(|()| changed.check()) {
        Ok(()) => Ok(changed),
        Err(SettingsError::Value { allowed, .. }) => Err(format!("That must be {allowed}, not “{typed:.20}”.")),
        Err(SettingsError::Order { lower, higher }) => {
            Err(format!("“{}” cannot be more than “{}”.", label(&lower), label(&higher)))
        }
        Err(other) => Err(other.to_string()),
    }
}
