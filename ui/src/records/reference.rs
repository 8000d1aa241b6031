//! The rules, with this campaign's figures.

use warmoot_api::{Pace, Schedule};
use warmoot_rules::{HouseRules, Rule};
use yew::prelude::*;

use crate::{
    game::{GameProps, reference, rule_text},
    sitting::use_sitting,
    widgets::{Icon, TextField, Tone, bind, empty, notice, set, toggle},
    words::matches,
};

#[component]
pub fn Reference(GameProps { game }: &GameProps) -> Html {
    let (figures, sitting) = (game.campaign.house_rules_to_come(), use_sitting());
    let rules = use_memo(game.campaign.clone(), |campaign| reference(campaign));
    let (query, chapter) = (use_state(String::new), use_state(|| None::<String>));
    let mut chapters: Vec<_> = rules.iter().map(|rule| rule.chapter.clone()).collect();
    chapters.dedup();
    // A search looks through every chapter.
    let searching = !query.trim().is_empty();
    let wanted = |rule: &&Rule| {
        matches(&query, &format!("{} {} {}", rule.number, rule.title, rule.text))
            && (searching || chapter.as_ref().is_none_or(|chapter| *chapter == rule.chapter))
    };
    let found: Vec<_> = rules.iter().filter(wanted).collect();
    let changed: Vec<_> = figures.list_by_preset().into_iter().filter(|it| it.value != it.default).collect();
    let house_rules = |rule: &Rule| -> Html {
        let figure =
            |switch, value: u32| if switch { ["off", "on"][usize::from(value > 0)].into() } else { value.to_string() };
        let lines = changed.iter().filter(|it| it.rule == rule.number).map(|it| {
            format!(
                "House rule. {}: {} in place of {}.",
                it.label,
                figure(it.switch, it.value),
                figure(it.switch, it.default)
            )
        });
        lines.map(|line| notice(Tone::Hint, line)).collect()
    };
    let pick = |name: &str, value: Option<String>| {
        let (query, choose) = (query.clone(), set::<_, ()>(&chapter, value.clone()));
        toggle(name, !searching && *chapter == value, choose.reform(move |_| query.set(String::new())))
    };
    html! {
        <div class="page">
            <div class="stack">
                <h2>{ "The rules of this campaign" }</h2>
                { terms(&figures, game.play.pace, sitting.briefing.schedule.as_ref()) }
                <TextField label="Search the rules" bare=true placeholder="Search: river, retreat, M3…" value={(*query).clone()} on_change={bind(&query)} />
                <div class="row wrap" role="group" aria-label="Chapters">
                    { pick("All", None) }{ for chapters.iter().map(|name| pick(name, Some(name.clone()))) }
                </div>
                for rule in &found {
                    <article class="card stack tight" key={&*rule.number}>
                        <header class="row"><span class="chip">{ &rule.number }</span><h3>{ &rule.title }</h3></header>
                        { rule_text(rule) }
                        { house_rules(rule) }
                    </article>
                }
                if found.is_empty() {
                    { empty(Icon::Book, "No rule has those words", "Try fewer words, or a rule's number such as M3.") }
                }
            </div>
        </div>
    }
}

/// The length, both deadlines, each changed rule and the club's own page.
pub fn terms(rules: &HouseRules, pace: Pace, schedule: Option<&Schedule>) -> Html {
    html! {
        <>
            <dl class="card terms" aria-label="The terms of this campaign">
                for (label, value) in pace.terms_under(schedule, rules) {
                    <dt>{ label }</dt><dd>{ value }</dd>
                }
            </dl>
            if !rules.page().is_empty() {
                <section class="card stack tight">
                    <h3>{ "House rules" }</h3>
                    <p class="house-page" dir="auto">{ rules.page() }</p>
                </section>
            }
        </>
    }
}
