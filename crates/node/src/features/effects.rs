//! What a motion would do, in sentences for its voters.

use std::collections::BTreeMap;

use warmoot_api::{Edition, Proposal, Schedule};
use warmoot_rules::{ClubRules, Decree, RealmId, Ruling, plain};
use warmoot_table::{Game, Release};

use crate::{
    game::{CUSTOMS_SINCE, Custom, Round, Table, Terms, at_least},
    reading::annals,
};

pub fn effects(table: &Table, round: &Round, terms: &Terms) -> Vec<String> {
    let campaign = &round.amended().campaign;
    let seal_stands = |realm: RealmId, otherwise: &str| {
        let name = campaign.name(realm);
        format!("If {name} has sealed this round, that seal counts. If not, {otherwise}.")
    };
    match &terms.proposal {
        _ if let Some(custom) = terms.custom() => customary(table, round, &custom),
        Proposal::Realm { guest, .. } => {
            let player = guest.as_deref().map_or("A bot plays it.".into(), plays_from_next_round);
            terms.decree().into_iter().flat_map(|decree| decree.preview(campaign)).chain([player]).collect()
        }
        _ if let Some(decree) = terms.decree() => decree.preview(campaign),
        Proposal::Master(member) => powers(round, member.as_deref(), terms),
        Proposal::Deadline { .. } => vec!["It holds for this round alone.".into()],
        Proposal::GoOn { .. } => {
            vec!["Each app goes on as it hears of this. Whoever has not sealed by then takes the defaults.".into()]
        }
        Proposal::Rewind { round: target } => rewind(table, round, *target as usize),
        Proposal::Pause => vec!["Deadlines stop at once, and nobody can go on without the others.".into()],
        Proposal::Resume => vec!["Deadlines start again from the beginning.".into()],
        Proposal::Pace(_) => vec!["It applies at once, to this round too.".into()],
        Proposal::Seat { realm, guest } | Proposal::Succession { realm, guest, .. } => {
            match round.roster().player(realm.0) {
                None => vec![plays_from_next_round(guest), "The bot still decides this round.".into()],
                Some(player) => {
                    let is_master = round.amended().master() == Some(player.author);
                    let keeps = is_master.then(|| "The old key stays game master until a motion ends that.".into());
                    let effects = [
                        plays_from_next_round(guest),
                        seal_stands(*realm, "the realm takes the defaults for this one round"),
                        "The seat has a new key, and the old one can no longer seal or vote.".into(),
                    ];
                    effects.into_iter().chain(keeps).collect()
                }
            }
        }
        Proposal::Rules(edition) => new_rules(table, round, *edition),
        Proposal::Bot { realm } => vec![
            seal_stands(*realm, "the bot decides"),
            "The table no longer waits for them. A later motion can give the realm back.".into(),
        ],
        _ => Vec::new(),
    }
}

fn plays_from_next_round(guest: &str) -> String {
    format!("The guest whose key starts {guest:.16} plays the realm from the next round. Check that with them.")
}

fn powers(round: &Round, member: Option<&str>, terms: &Terms) -> Vec<String> {
    let mut effects = Vec::new();
    if let Some(master) = round.state().master.as_ref().filter(|_| !terms.is_edict) {
        effects.push(format!(
            "{}'s powers end at once, and their rulings of this round are set aside.",
            plain(&master.name)
        ));
    }
    if let Some(key) = member {
        effects.extend([
            format!("From the next round, the rulings of the member whose key starts {key:.16} need no vote."),
            "They may settle a battle, move a deadline, and go on for everyone. The chronicle names them each time.".into(),
            "They can read no seal and touch no die. Rewinds, seats and keys still need the table, as does ending this.".into(),
        ]);
    }
    effects
}

/// The players whose latest seal was made by an app from before this release.
fn laggards(table: &Table, round: &Round, since: Release) -> Vec<String> {
    let mut releases: BTreeMap<_, _> = table.rounds().iter().rev().take(2).rev().flat_map(Round::releases).collect();
    releases.retain(|seat, release| *release < since && round.roster().player(*seat).is_some());
    releases.into_keys().map(|seat| round.state().campaign.name(RealmId(seat))).collect()
}

fn new_rules(table: &Table, round: &Round, edition: Edition) -> Vec<String> {
    let mut effects = vec![format!("Everyone needs {} to play on.", at_least(edition.release))];
    effects.extend(laggards(table, round, edition.release).iter().map(|name| format!("{name} has yet to upgrade.")));
    effects.push("This round and all before it keep the rules that they were played by.".into());
    if edition == Edition::SECOND {
        let before = round.amended().campaign.house_rules();
        let is_repriced = before.clone().with_club(Some(ClubRules::default())).settings != before.settings;
        let changes = [
            "A battle that is postponed, disputed or not countersigned stays open, and the season goes on without it (B11).",
            "Bots play better, and attack with as many banners as they think wise (C8).",
            "A ruling can give score, correct an old result, or turn on the resource economy (C9, E11).",
            "A motion can appoint a game master, or add a realm (C10, C11).",
            "Pacts, raids, glory, the underdog, generals and sealed bids stay off until a motion on the house rules turns them on.",
            "No land, banner, gold or score changes.",
        ];
        effects.extend(changes.map(String::from));
        effects.extend(is_repriced.then(|| "The resource economy takes this edition's prices and limits.".into()));
    }
    effects
}

fn customary(table: &Table, round: &Round, custom: &Custom) -> Vec<String> {
    let mut effects = match custom {
        Custom::Schedule(_) => vec![
            format!(
                "A round gets until the first such hour that is {} hours away or more, this round too.",
                Schedule::NOTICE_HOURS
            ),
            match round.amended().pace.aftermath_hours {
                Some(hours) => format!("A round with battles gets at least {hours} hours."),
                None => "A round with battles still has no deadline.".into(),
            },
        ],
        Custom::Hosting(true) => vec![
            format!(
                "Whoever runs a machine that keeps {} seats could read every seal early, and steer the dice.",
                round.roster().quorum()
            ),
            "Everyone can still check each closed round. Each player still chooses their own keeper.".into(),
        ],
        Custom::Hosting(false) => vec!["Seats that are kept already stay where they are.".into()],
    };
    effects.extend(laggards(table, round, CUSTOMS_SINCE).into_iter().map(|name| {
        format!("{name} needs {} to see this motion and vote on it, and can play on without.", at_least(CUSTOMS_SINCE))
    }));
    effects
}

fn rewind(table: &Table, round: &Round, target: usize) -> Vec<String> {
    let (kept, standing) = (annals::lineage(table, target), annals::lineage(table, round.number()));
    let undone: Vec<_> = standing.difference(&kept).filter_map(|number| table.rounds().get(*number)).collect();
    let mut effects = vec![match undone.len() {
        0 if target == round.number() => "This round starts again.".into(),
        0 => "An earlier rewind is taken back.".into(),
        1 => "One closed round is undone, and stays in the chronicle.".into(),
        rounds => format!("{rounds} closed rounds are undone, and stay in the chronicle."),
    }];
    let then = table.rounds().get(target).unwrap_or(round);
    effects.extend(annals::house_rules_undone(round, then));
    for event in undone.iter().filter_map(|round| round.close()).flat_map(|close| &close.events) {
        match event.decree() {
            None | Some((Decree::Ruling(Ruling::Settings(_) | Ruling::Rename { .. }) | Decree::Army { .. }, _)) => {}
            Some((Decree::Realm { ruler, .. }, _)) => {
                effects.push(format!("{}'s realm is founded again.", plain(&ruler.name)))
            }
            Some((_, text)) => effects.push(format!("This ruling is undone too: {text}")),
        }
    }
    effects.push("Whatever has been sealed this round is dropped, and everyone can read it.".into());
    effects.push("Everyone decides again, with new dice. Seats, deadlines and motions carried this round stay.".into());
    effects
}
