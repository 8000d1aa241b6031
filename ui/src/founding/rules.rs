//! The campaign's length and house rules.

use warmoot_api::Pace;
use warmoot_rules::{ClubRules, HouseRules, Preset, Setting, Settings, SettingsError, whole_number};
use yew::prelude::*;

use super::deadlines::period;
use crate::{
    presets::{presets, skills},
    widgets::{Check, Entry, Stepper, TextField, Tone, bind, notice},
    words::{count, matches},
};

/// These have controls of their own.
const APART: [&str; 2] = ["years", "bot_skill"];

/// Such as "3 years, with no deadline and the Club rules."
pub fn in_brief(rules: &HouseRules, pace: Pace, is_scheduled: bool) -> String {
    let settings = &rules.settings;
    let deadline = match pace.hours {
        _ if is_scheduled => "a schedule".into(),
        Some(hours) => format!("{} a round", period(hours)),
        None => "no deadline".into(),
    };
    let usual = match rules.club.as_ref().map(|club| club.preset().unwrap_or_default()) {
        None => "the first edition's rules".into(),
        Some(Preset::AsWritten) => "the rules as written".into(),
        Some(preset) => format!("the {} rules", preset.name()),
    };
    let changed = rules.list_by_preset().into_iter().filter(|it| it.value != it.default && !APART.contains(&&*it.key));
    let rules = match changed.count() {
        0 => usual,
        changed => format!("{usual}, but for {}", count(changed, "house rule")),
    };
    let economy = if settings.economy.is_some() { ", the resource economy" } else { "" };
    format!("{}, with {deadline}{economy} and {rules}.", count(settings.years as usize, "year"))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: HouseRules,
    /// Only ever given rules that pass their own check.
    pub on_change: Callback<HouseRules>,
    /// Those of a campaign that has started. Its edition then stays, and so does an economy.
    #[prop_or_default]
    pub in_force: Option<HouseRules>,
    /// Shown between the length and the other figures.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RulesForm(Props { rules, on_change, in_force, children }: &Props) -> Html {
    let settings = &rules.settings;
    let query = use_state(String::new);
    let refused = use_state_eq(|| None::<(String, String)>);
    let chapters = use_memo((), |()| {
        let all = ClubRules::default().with_preset(Preset::Everything);
        HouseRules::new(Settings::default(), Some(all)).with_economy(true).reference()
    });
    let list = rules.list_by_preset();

    let setter = |key: &str| {
        let (rules, on_change, refused, key) = (rules.clone(), on_change.clone(), refused.clone(), key.to_owned());
        Callback::from(move |typed: String| {
            let refusal = with(&rules, &key, &typed).map(|rules| on_change.emit(rules)).err();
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
                    <Entry numeric=true value={value.to_string()} on_typed={setter(&it.key)} />
                </label>
            }
        };
        let why = refused.as_ref().filter(|(key, _)| *key == it.key).map(|(_, why)| notice(Tone::Bad, why.as_str()));
        // Always two children, or the field would be made afresh, and lose the focus, as the notice came and went.
        html! { <li key={&*it.key} class={classes!((value != it.default).then_some("changed"))}>{ control }{ why.unwrap_or_default() }</li> }
    };
    let chapter_of =
        |it: &Setting| chapters.iter().find(|rule| rule.number == it.rule).map_or("Other", |rule| &rule.chapter);
    let mut figures: Vec<_> = list.iter().filter(|it| !APART.contains(&&*it.key)).collect();
    figures.sort_by_key(|it| chapters.iter().position(|rule| rule.chapter == chapter_of(it)));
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
    let usual = usual(rules);
    let may_switch_economy = in_force.as_ref().is_none_or(|it| it.club.is_some() && it.settings.economy.is_none());
    let on_edition = on_change.reform({
        let rules = rules.clone();
        move |is_first: bool| rules.clone().with_club((!is_first).then(ClubRules::default))
    });
    let on_page = on_change.reform({
        let rules = rules.clone();
        // Kept to the limit, and not lost.
        move |typed: String| {
            let page: String = typed.chars().take(ClubRules::MAX_PAGE).collect();
            rules.clone().with_page(&page).unwrap_or_else(|_| rules.clone())
        }
    });
    html! {
        <div class="house-rules stack">
            if in_force.as_ref().is_none_or(|it| it.club.is_some()) {
                { presets(rules, on_change) }
            }
            <div class="row">
                <p class="grow lines"><strong>{ "Years" }</strong><small>{ "Each has three marching seasons." }</small></p>
                { years }
            </div>
            { children.clone() }
            { skills(rules, on_change) }
            if may_switch_economy {
                <div class="lines">
                    <Check label="Play with the resource economy" checked={settings.economy.is_some()} on_change={switch("economy")} />
                    <small>{ "Crews work forests, quarries, mines, fields and herds, for gold, bridges, villages and ships." }</small>
                </div>
            }
            <div class="row">
                <h2 class="eyebrow grow">{ "House rules" }</h2>
                if *rules != usual {
                    <button type="button" class="link" onclick={on_change.reform(move |_| usual.clone())}>{ "Restore the usual rules" }</button>
                }
            </div>
            <TextField label="Find a house rule" bare=true placeholder="Find a figure, such as army points" value={(*query).clone()} on_change={bind(&query)} />
            <div>{ for found.chunk_by(|a, b| chapter_of(a) == chapter_of(b)).map(chapter) }</div>
            if found.is_empty() {
                <p class="soft">{ "No house rule has those words." }</p>
            }
            if in_force.is_none() && rules.club.is_some() {
                <label class="field">
                    <span>{ "The club's own rules, in words" }</span>
                    <Entry lines={5} value={rules.page().to_owned()} on_typed={on_page} />
                </label>
            }
            if in_force.is_none() {
                <div class="lines">
                    <Check label="Play the first edition" checked={rules.club.is_none()} on_change={on_edition} />
                    <small>{ "For a player who still has the first release of Warmoot." }</small>
                </div>
            }
        </div>
    }
}

/// With the usual figures, and the same length, preset, bots, economy and page.
fn usual(rules: &HouseRules) -> HouseRules {
    let club = rules.club.as_ref();
    let club = club.map(|it| ClubRules::default().with_preset(it.preset().unwrap_or_default()).with_skill(it.skill()));
    let settings = Settings { years: rules.settings.years, ..Settings::default() };
    let usual = HouseRules::new(settings, club).with_economy(rules.settings.economy.is_some());
    usual.clone().with_page(rules.page()).unwrap_or(usual)
}

/// The rules with one figure changed, or why it cannot be, in the words of the form.
fn with(rules: &HouseRules, key: &str, typed: &str) -> Result<HouseRules, String> {
    let mut changed = rules.clone();
    let label = |key: &str| rules.list().into_iter().find(|it| it.key == key).map(|it| it.label).unwrap_or_default();
    match changed.set(key, whole_number(typed).unwrap_or(u32::MAX)).and_then(|()| changed.check()) {
        Ok(()) => Ok(changed),
        Err(SettingsError::Value { allowed, .. }) => Err(format!("That must be {allowed}, not “{typed:.20}”.")),
        Err(SettingsError::Order { lower, higher }) => {
            Err(format!("“{}” cannot be more than “{}”.", label(&lower), label(&higher)))
        }
        Err(other) => Err(other.to_string()),
    }
}
