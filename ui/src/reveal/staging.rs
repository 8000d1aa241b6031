//! How each event appears in the reveal: as an arrow, as dice on its hex, and as a line of the story.

use warmoot_rules::{Affair, Event, Hex, Order, RealmId, Stalking, Topic, What};

use crate::{
    map::{Arrow, Caption, Overlay},
    widgets::Tone,
};

pub fn overlay(events: &[Event]) -> Overlay {
    Overlay { arrows: events.iter().filter_map(arrow).collect(), ..Overlay::default() }
}

/// The hex on which a step's battle is joined or fought, if it has just one.
pub fn spotlight(events: &[Event]) -> Option<Hex> {
    let mut fields = events.iter().filter(|it| matches!(it.what, What::BattleDrawn(_) | What::Won(_) | What::Drawn));
    fields.next().filter(|_| fields.next().is_none())?.hex
}

/// Dashed for what is only meant or was stopped.
fn arrow(event: &Event) -> Option<Arrow> {
    let (realm, hex) = (event.realm?, event.hex?);
    let (path, dashed) = match &event.what {
        What::Ordered(order) => ([vec![hex], order.path()].concat(), true),
        What::Moved(_) | What::ScoutMoved { .. } => (vec![event.from?, hex], false),
        What::Tested { passed: through, .. } | What::SpellCast { landed: through, .. } => {
            (vec![event.from?, hex], !through)
        }
        _ => (vec![event.from?, hex], true),
    };
    (path.len() > 1).then_some(Arrow { realm, path, dashed })
}

pub fn captions(event: &Event) -> Vec<Caption> {
    let Some(hex) = event.hex else { return Vec::new() };
    let judged = |good: bool| if good { Tone::Good } else { Tone::Bad };
    // The tag says in words what the colour says.
    let needing =
        |need: u32, passed: bool| (format!("{need}+ {}", if passed { "made" } else { "missed" }), judged(passed));
    let plain = |text: &str| (text.to_owned(), Tone::Plain);
    let (text, tone) = match &event.what {
        What::Ordered(work @ (Order::Fortify | Order::Raze | Order::Recover)) => plain(&format!("{work:?}")),
        What::ForcedMarch { hexes: 0 } => ("Brawl".into(), Tone::Bad),
        What::ForcedMarch { hexes } => (format!("March {hexes}"), Tone::Good),
        What::Tested { test, passed } => needing(test.need, *passed),
        What::Recovery { need, restored } => needing(*need, *restored),
        What::Blocked { .. } => ("Blocked".into(), Tone::Bad),
        What::ScoutLost { .. } => ("Scout lost".into(), Tone::Bad),
        What::Scattered { .. } => ("Scattered".into(), Tone::Bad),
        What::Razed { .. } => ("Razed".into(), Tone::Bad),
        What::Fortified => ("Fortified".into(), Tone::Good),
        What::Raised { .. } => ("Raised".into(), Tone::Good),
        What::Won(victory) => plain(victory.name()),
        What::Drawn => plain("Draw"),
        What::Affair(Affair::LeftOpen(_)) => plain("Stays open"),
        What::Affair(Affair::Fate { successor: None, .. }) => ("Recovers".into(), Tone::Good),
        What::Affair(Affair::Fate { .. }) => ("A general dies".into(), Tone::Bad),
        What::Affair(Affair::Shadowed(Stalking::Stopped)) => ("Must hold".into(), Tone::Bad),
        What::Affair(Affair::Shadowed(_)) => ("The Shadow fails".into(), Tone::Good),
        What::SpellRolled(spell) | What::SpellStruck { spell, .. } | What::Backfired(spell) => plain(spell.name()),
        What::SpellCast { distance, landed, .. } => needing(*distance, *landed),
        What::Income { gold, .. } => (format!("+{gold}"), judged(*gold > 0)),
        What::Swap { .. } | What::Ranked if !event.dice.is_empty() => plain(""),
        What::AutoResolved { .. } => {
            let side = |dice: &[u32]| Caption { hex, dice: dice.to_vec(), text: String::new(), tone: Tone::Plain };
            return event.dice.chunks(2).map(side).collect();
        }
        What::BattleDrawn(battle) => {
            let text = format!("{} v {}", battle.sides[0].points, battle.sides[1].points);
            return vec![Caption { hex, dice: Vec::new(), text, tone: Tone::Plain }];
        }
        _ => return Vec::new(),
    };
    vec![Caption { hex, dice: event.dice.clone(), text, tone }]
}

/// A step's events as the panel lists them: the player's own first, and without those that the map tells better.
pub fn lines(mut events: Vec<Event>, me: Option<RealmId>) -> Vec<Event> {
    let is_mine = |event: &Event| me.is_some_and(|me| event.concerns(me));
    let routine = |event: &Event| match event.what {
        What::Income { .. } | What::Defaulted { absent: false, .. } | What::Ordered(Order::Hold) => !is_mine(event),
        _ => false,
    };
    if !events.iter().all(routine) {
        events.retain(|event| !routine(event));
    }
    // A battle or an auction is a story, and keeps its order.
    let is_story =
        |event: &Event| event.topic() == Topic::Battles || matches!(event.what, What::Affair(Affair::Hired { .. }));
    if !events.iter().any(is_story) {
        events.sort_by_key(|event| !is_mine(event));
    }
    events
}

pub fn is_income(event: &Event) -> bool {
    matches!(event.what, What::Income { .. } | What::Accounts(_))
}
