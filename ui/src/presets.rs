//! Choosing which rules are in play, and how well the bots play.

use warmoot_rules::{ClubRules, HouseRules, Preset, Skill};
use yew::prelude::*;

use crate::widgets::toggle;

/// A preset keeps the figures of the sections that stay on.
pub fn presets(rules: &HouseRules, on_change: &Callback<HouseRules>) -> Html {
    let tile = |&preset: &Preset| {
        let chosen = rules.club.as_ref().and_then(ClubRules::preset) == Some(preset);
        let after = rules.clone().with_club(Some(rules.club.clone().unwrap_or_default().with_preset(preset)));
        html! {
            <button type="button" class="tile" aria-pressed={chosen.to_string()} onclick={on_change.reform(move |_| after.clone())}>
                <span class="grow"><strong>{ preset.name() }</strong><small>{ preset.summary() }</small></span>
            </button>
        }
    };
    html! { <div class="stack tight presets" role="group" aria-label="Which rules">{ for Preset::ALL.iter().map(tile) }</div> }
}

/// Nothing under edition 1, which has one kind of bot.
pub fn skills(rules: &HouseRules, on_change: &Callback<HouseRules>) -> Option<Html> {
    let club = rules.club.as_ref()?;
    let choice = |&skill: &Skill| {
        let after = rules.clone().with_club(Some(club.clone().with_skill(skill)));
        toggle(skill.name(), club.skill() == skill, on_change.reform(move |_| after.clone()))
    };
    Some(html! {
        <div class="row" role="group" aria-label="The bots' skill">
            <strong class="grow">{ "Bots" }</strong>{ for Skill::ALL.iter().map(choice) }
        </div>
    })
}
