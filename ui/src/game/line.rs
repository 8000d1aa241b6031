//! A line of the log, and the link from it to its rule.

use std::rc::Rc;

use gloo::utils::body;
use warmoot_rules::{Campaign, Event, Rule};
use yew::prelude::*;

use crate::widgets::{Dialog, die, set};

#[derive(PartialEq, Properties)]
pub struct LineProps {
    pub campaign: Rc<Campaign>,
    pub event: Event,
}

#[component]
pub fn EventLine(LineProps { campaign, event }: &LineProps) -> Html {
    html! {
        <span class="event">
            { event.tell(campaign) }{ " " }
            <span class="proof">
                { for event.dice.iter().map(|face| die(*face as u8)) }
                <RuleLink {campaign} rule={event.rule.clone()} />
            </span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub campaign: Rc<Campaign>,
    /// Such as "M1".
    pub rule: AttrValue,
}

/// Opens the rule over the screen, so that the player keeps their place.
#[component]
pub fn RuleLink(LinkProps { campaign, rule }: &LinkProps) -> Html {
    let open = use_state(|| false);
    let found = open.then(|| reference(campaign).into_iter().find(|it| it.number == **rule)).flatten();
    let dialog = found.map(|found| {
        let title = format!("{}: {}", found.number, found.title);
        create_portal(
            html! { <Dialog {title} on_close={set(&open, false)}>{ rule_text(&found) }</Dialog> },
            body().into(),
        )
    });
    html! {
        <>
            <button type="button" class="rule" aria-label={format!("Rule {rule}")} onclick={set(&open, true)}>{ rule }</button>
            { dialog }
        </>
    }
}

pub fn reference(campaign: &Campaign) -> Vec<Rule> {
    campaign.house_rules_to_come().reference_for(!campaign.affairs().teams.is_empty())
}

pub fn rule_text(rule: &Rule) -> Html {
    rule.text.lines().map(|paragraph| html! { <p class="prose">{ paragraph }</p> }).collect()
}
