//! The closed rounds as players should read them: the rules' events, and what only the records can add.

use std::collections::BTreeSet;

use warmoot_api::Annals;
use warmoot_rules::{Campaign, Event, Hex, RealmId, Ruling, What};
use warmoot_table::{Author, Decided, SeatKeys};

use super::{agreement::Reports, people::name_of, spies::spy_answers};
use crate::game::{Round, Table, interim_name};

/// The closed rounds that led to the opening of this one, leaving out what rewinds undid on the way.
pub fn lineage(table: &Table, round: usize) -> BTreeSet<usize> {
    let (mut lineage, mut opening) = (BTreeSet::new(), round);
    while let Some(before) = opening.checked_sub(1) {
        let rewound_to = table.rounds().get(before).and_then(|round| round.close()?.rewound_to());
        lineage.extend(rewound_to.is_none().then_some(before));
        opening = rewound_to.unwrap_or(before);
    }
    lineage
}

pub fn annals(table: &Table) -> Annals {
    let mut annals = Annals::default();
    let Some(open) = table.open_round() else { return annals };
    let campaigns = table.rounds().iter().map(Round::state).chain([open.amended()]).map(|war| &war.campaign);
    for (number, campaign) in (0..).zip(campaigns) {
        let names = campaign.realms.iter().map(|realm| &realm.ruler.name);
        if annals.names.values().next_back().is_none_or(|before| !before.iter().eq(names.clone())) {
            annals.names.insert(number, names.cloned().collect());
        }
    }
    let standing = lineage(table, open.number());
    let resolved = table.rounds().iter().filter(|round| round.close().is_some_and(|it| it.rewound_to().is_none()));
    annals.undone = resolved.map(Round::number).filter(|it| !standing.contains(it)).map(|it| it as u32).collect();
    annals
}

/// What going back from one round to another does to the house rules, if anything.
pub fn house_rules_undone(from: &Round, to: &Round) -> Option<String> {
    let (now, mut then) = (&from.state().campaign, to.state().campaign.house_rules());
    // A rewind undoes no edition.
    then.club = then.club.or(now.house_rules().club);
    let changes = Some(now.house_rules().changes_to(&then)).filter(|changes| !changes.is_empty())?;
    let change = Ruling::Settings(changes).describe(now);
    Some(format!("The house rules go back too: {change}"))
}

/// `None` for the open round.
pub fn events(table: &Table, round: &Round, reader: Option<&SeatKeys>) -> Option<Vec<Event>> {
    let (close, campaign) = (round.close()?, &round.state().campaign);
    let next = &table.rounds().get(round.number() + 1)?.state().campaign;
    let mut events = close.events.clone();
    events.retain(|event| !is_prelude(event, campaign, next));
    if let Some(target) = close.rewound_to().and_then(|target| table.rounds().get(target)) {
        events.extend(house_rules_undone(round, target).map(|text| note(next, "C7", text)));
        return Some(events);
    }
    let mut notes = Vec::new();
    for realm in campaign.realm_ids() {
        let text = lost_seal(round, realm).map(|fate| format!("{}'s {fate}.", campaign.name(realm)));
        notes.extend(text.map(|text| Event { realm: Some(realm), ..note(campaign, "C4", text) }));
    }
    for (owner, hirer, text) in spy_answers(table, reader, round.number()) {
        notes.push(Event { realm: Some(owner), rival: Some(hirer), ..note(campaign, "W2", text) });
    }
    for battle in &campaign.battles {
        let [realm, rival] = battle.realms().map(Some);
        let text = retell_battle(table, round, battle.hex, &mut events);
        notes.extend(text.map(|text| Event { realm, rival, hex: Some(battle.hex), ..note(campaign, "B5", text) }));
    }
    Some([notes, events].concat())
}

fn note(campaign: &Campaign, rule: &str, text: String) -> Event {
    Event { rule: rule.into(), ..campaign.minute(text) }
}

/// An interim name that was gone again within the round.
fn is_prelude(event: &Event, campaign: &Campaign, next: &Campaign) -> bool {
    let What::Ruled { ruling, .. } = &event.what else { return false };
    let Ruling::Rename { realm, name } = &**ruling else { return false };
    *name == interim_name(&campaign.name(*realm)) && next.name(*realm) != *name
}

/// Why decisions that this realm sealed did not count in a closed round. Reads on from "your".
pub fn lost_seal(round: &Round, realm: RealmId) -> Option<&'static str> {
    let close = round.close().filter(|close| close.rewound_to().is_none())?;
    let fate = match (close.turn.decided.get(realm.index())?, round.seals_by(realm.0)) {
        (Decided::Bot, _) | (_, 0) | (Decided::Opened(_), 1) => return None,
        (Decided::Opened(_), _) => "seat sealed twice, and only the seal that came in time counted",
        (Decided::Dud, _) => "seal would not open, so the defaults applied",
        (Decided::Absent, 1) => "seal came after the table had gone on, so the defaults applied",
        (Decided::Absent, _) => "seat sealed twice, so neither seal counted and the defaults applied",
    };
    round.asks(realm.0).then_some(fate)
}

/// Tells a ruling that only upheld the players' own result as their report. Gives who stood in, or why any reports did not count.
fn retell_battle(table: &Table, round: &Round, hex: Hex, events: &mut Vec<Event>) -> Option<String> {
    let campaign = &round.amended().campaign;
    let Reports { agreed, pending, stand_ins, .. } = Reports::of(table, round, hex);
    let upholds = |event: &Event| match &event.what {
        What::Ruled { ruling, .. } => match (&**ruling, &agreed) {
            (Ruling::Battle(ruled), Some(agreed)) => campaign.same_outcome(ruled, &agreed.report),
            _ => false,
        },
        _ => false,
    };
    if events.extract_if(.., |event| upholds(event)).count() > 0 {
        for event in events.iter_mut().filter(|event| event.hex == Some(hex)) {
            if let What::Judged(finish) = event.what {
                event.what = What::Reported(finish);
            }
        }
        let played = |(realm, member): &(RealmId, Author)| {
            format!("{} plays {}'s side at {hex}, and signs for it.", name_of(table, *member), campaign.name(*realm))
        };
        return Some(stand_ins.iter().map(played).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty());
    }
    events.iter().find(|event| event.hex == Some(hex) && matches!(event.what, What::AutoResolved { .. }))?;
    let name = |realm| round.state().campaign.name(realm);
    Some(match (&agreed, pending.as_slice()) {
        (Some(agreed), _) => {
            format!(
                "{} and {} agreed a result at {hex}, but the round opened without it.",
                name(agreed.by),
                name(agreed.partner)
            )
        }
        (None, []) => return None,
        (None, [only]) => {
            format!("{} signed a result at {hex}, and {} did not countersign it.", name(only.by), name(only.partner))
        }
        (None, [one, ..]) => {
            format!("{} and {} each signed a different result at {hex}.", name(one.by), name(one.partner))
        }
    })
}
