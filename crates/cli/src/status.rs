//! Where things stand.

use serde_json::json;
use warmoot_api::{Act, Awaited, Briefing, Knock, Lobby, Pace, Play, Schedule, Stage, Summary, Task, View, query};
use warmoot_rules::{HouseRules, RealmId, Ruler, mapmaking};

use crate::{
    output::{Outcome, Output},
    place::{Place, Visit},
    time::{local, now},
};

pub fn campaigns(place: &Place) -> Outcome<Output> {
    let campaigns = place.campaigns()?.map(|(_, campaigns)| campaigns).unwrap_or_default();
    Ok(Output { lines: campaigns.iter().map(summary).collect(), json: json!({ "campaigns": campaigns }) })
}

pub fn summary(it: &Summary) -> String {
    format!("{:.8}  {}. {}{}", it.id, it.name, it.standing, if it.waits_on_me { ". Waiting on you" } else { "" })
}

/// Acts, and shows where that leaves things.
pub fn after(visit: &Visit, action: impl Act) -> Outcome<Output> {
    visit.act(action)?;
    status(visit)
}

pub fn terms(rules: &HouseRules, pace: Pace, schedule: Option<&Schedule>) -> impl Iterator<Item = String> + use<> {
    pace.terms_under(schedule, rules).into_iter().map(|(label, value)| format!("  {label}: {value}"))
}

pub fn status(visit: &Visit) -> Outcome<Output> {
    let (view, briefing) = visit.briefed()?;
    let by_file = visit.is_offline()?;
    let mut output = Output::line(
        &view.name,
        json!({
            "campaign": view.id, "name": view.name, "state_hash": null, "rounds_closed": 0, "waiting_for": [],
            "online": view.online, "warnings": view.warnings, "guests": view.guests, "seats_here": view.seats_here,
            "game_master": briefing.master.as_ref().map(|master| &master.name),
            "notices": briefing.notices, "schedule": briefing.schedule.as_ref().map(Schedule::to_string),
        }),
    );
    match &view.stage {
        Stage::Knocking { heard, refusal } => {
            output.json["stage"] = json!("knocking");
            output.lines.push(match refusal {
                Some(reason) if briefing.is_linking => format!("Not linked: {reason}."),
                None if briefing.is_linking => "Your other device has not answered yet. `sync` while it shows the line.".into(),
                Some(reason) => format!("Not admitted: {reason}."),
                None if by_file => "The network is off. `export` your request, send it to your host, and `import` their answer.".into(),
                None if *heard => "Waiting for your host to admit you. Run `warmoot sync` once they have.".into(),
                None => "Your host's app has not answered yet. `sync` while it is open, or `export` your request and send it to them.".into(),
            });
        }
        Stage::Lobby(lobby) => {
            in_lobby(lobby, &briefing, &mut output);
            knocks(&lobby.knocks, &mut output);
        }
        Stage::Play(play) => {
            in_play(play, &briefing, by_file, &mut output);
            knocks(&play.knocks, &mut output);
            // An earlier release that has the home open knows of none.
            if by_file && let Ok(postbag) = visit.act(query::Postbag) {
                output.lines.push(postbag.advice.clone());
                output.json["postbag"] = json!(postbag);
            }
        }
    }
    output.lines.extend(briefing.notices.iter().cloned());
    seats(&view, &briefing, &mut output.lines);
    output.lines.extend(
        view.warnings
            .iter()
            .map(|warning| format!("Warning: {} {}.", warning.player, warning.fault.trim_end_matches('.'))),
    );
    Ok(output)
}

fn who(ruler: &Ruler) -> String {
    format!(
        "{} ({}{})",
        ruler.name,
        ruler.faction.name(),
        if ruler.faction.is_home_made() { ", a home-made army" } else { "" }
    )
}

fn knocks(knocks: &[Knock], Output { lines, json }: &mut Output) {
    lines.extend(knocks.iter().map(|Knock { ruler, watches }| {
        let (name, verb) = if *watches { (ruler.name.clone(), "watch") } else { (who(ruler), "join") };
        format!("{name} asks to {verb}: `admit` them or `turn-away`.")
    }));
    json["knocking"] = knocks.iter().map(|knock| knock.ruler.name.clone()).collect();
}

fn seats(view: &View, briefing: &Briefing, lines: &mut Vec<String>) {
    if !view.guests.is_empty() {
        lines
            .push(format!("Guests: {}.", view.guests.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")));
    }
    lines.extend(briefing.master.iter().map(|master| format!("Game master: {}.", master.name)));
    let Some(me) = view.me() else { return };
    if briefing.has_powers {
        lines.push("Your rulings need no vote: see `propose --help`. `go-on --everyone` ends a wait.".into());
    }
    let is_organiser = briefing.has_powers || matches!(&view.stage, Stage::Lobby(lobby) if lobby.plan.is_some());
    if view.seats_here.len() > 1 {
        lines.push(format!(
            "Playing as {}; `switch` changes that. Players who share a device trust its owner.",
            me.name
        ));
    }
    if view.is_guest() && !briefing.inherits && !is_organiser {
        lines.push(format!("You are a guest, whose key starts {:.16}.", me.key));
        lines.push(match view.stage {
            Stage::Play(_) => "Play has begun, so only a motion can give you a realm.".into(),
            _ if briefing.asks_for_seat => "The founder has yet to give you a seat.".into(),
            _ => "`join` asks for a seat.".into(),
        });
    }
    if view.recovering {
        lines.push("`sync`; or `import` the newest turn file and then say `up-to-date`.".into());
    } else if view.moved_away {
        lines.push("`play-here` moves your seat back to this device.".into());
    } else if !me.backed_up && matches!(view.stage, Stage::Lobby(_)) {
        lines.push("`backup-seat FILE` keeps your seat safe if this device is lost.".into());
    }
}

fn in_lobby(lobby: &Lobby, briefing: &Briefing, Output { lines, json }: &mut Output) {
    let players = lobby.players.iter().map(who).collect::<Vec<_>>().join(", ");
    lines.push(format!("In the lobby: {}.", if players.is_empty() { "no player yet" } else { &players }));
    lines.push(match &lobby.plan {
        Some(plan) => format!(
            "Planned: {} realm{}, ending in year {}. `start` gives any empty realm to a bot.",
            mapmaking::realms(&plan.map),
            if mapmaking::realms(&plan.map) == 1 { "" } else { "s" },
            plan.settings.years,
        ),
        None => "Waiting for the founder to start.".into(),
    });
    if let Some(prospectus) = &briefing.prospectus {
        lines.extend(terms(&prospectus.house_rules(), prospectus.pace, briefing.schedule.as_ref()));
        lines.extend(prospectus.ruleset.teams.iter().map(|team| {
            let seats: Vec<_> = team.iter().map(|realm| lobby.seat_name(*realm)).collect();
            format!("  Team: {}", seats.join(", "))
        }));
        if let Some(opening) = prospectus.opening.as_ref().filter(|_| prospectus.position.is_some()) {
            let realms: Vec<_> =
                opening.realm_ids().map(|it| format!("{} {}", opening.name(it), opening.score(it))).collect();
            lines.push(format!("It goes on from {}, with these scores: {}.", opening.date, realms.join(", ")));
            lines.push("A player who joins under one of those names takes that realm.".into());
        }
        lines.extend(
            prospectus
                .fault
                .iter()
                .filter(|_| prospectus.position.is_some())
                .map(|it| format!("It cannot start yet: {it}.")),
        );
        lines.extend(prospectus.unevenness().iter().map(|note| format!("An uneven start. {note}")));
        (json["uneven"], json["fault"]) = (json!(prospectus.unevenness()), json!(prospectus.fault));
        (json["club"], json["teams"]) = (json!(prospectus.ruleset.club), json!(prospectus.ruleset.teams));
        (json["settings"], json["pace"]) = (json!(prospectus.settings), json!(prospectus.pace));
    }
    if lobby.plan.as_ref().is_some_and(|plan| usize::from(mapmaking::realms(&plan.map)) < lobby.players.len()) {
        lines.push("There are more players than realms: `plan --realms`, or `unseat` someone.".into());
    }
    json["stage"] = json!("lobby");
    json["players"] = lobby.players.iter().map(|ruler| ruler.name.clone()).collect();
    let first = lobby.players.first().map(|ruler| ruler.name.clone());
    json["waiting_for"] = briefing.founder.clone().or(first).into_iter().collect();
}

fn in_play(play: &Play, briefing: &Briefing, by_file: bool, Output { lines, json }: &mut Output) {
    let names = |realms: &[RealmId]| realms.iter().map(|realm| play.campaign.name(*realm)).collect::<Vec<_>>();
    let winners = names(play.campaign.winners());
    let (awaited, why) = match &play.awaited {
        Awaited::Seals(realms) => (names(realms), format!("Waiting for seals from {}.", names(realms).join(", "))),
        Awaited::Apps(realms) => {
            let how = if by_file { "swap turn files" } else { "sync" };
            (
                names(realms),
                format!("The seals are in. They open as these players {how}: {}.", names(realms).join(", ")),
            )
        }
        Awaited::Nobody => (Vec::new(), format!("Won by {}.", winners.join(" and "))),
        Awaited::Halted(reason) => (Vec::new(), reason.clone()),
    };
    lines.extend([format!("{} (rounds closed: {})", play.campaign.title(), play.round), why]);
    lines.extend(play.campaign.describe_victory());
    lines.extend(play.me.and_then(|me| play.campaign.describe_exile(me)));
    if briefing.my_move {
        lines.push("Your move: `options`, `order`, then `seal`.".into());
    }
    let battle_notes = briefing.battle_notes(play);
    lines.extend(battle_notes.iter().cloned());
    if briefing.has(Task::AnswerReport) {
        for waiting in play.reports_to_answer() {
            let (by, hex) = (play.campaign.name(waiting.by), waiting.report.hex);
            let game = if hex.is_for_raid() { "raid".into() } else { hex.to_string() };
            lines.push(format!("{by}'s report waits for you: see `battles`, then `countersign {game}`."));
        }
    }
    lines.extend(briefing.going_on(play));
    if play.paused {
        lines.push("The campaign is paused.".into());
    }
    if briefing.has(Task::Vote) {
        lines.push("A motion waits for your vote: see `motions`.".into());
    }
    if briefing.may_hurry {
        lines.push("Enough have sealed: `go-on --everyone` stops the waiting.".into());
    } else if briefing.offers_go_on {
        let cost = match (play.open_battles().next(), play.campaign.edition()) {
            (None, _) => "",
            (_, 1) => ", and leaves unsettled battles to the dice",
            _ => ", and for the results above",
        };
        lines.push(format!("`go-on` stops waiting for the others{cost}."));
    }
    if let Some(deadline) = play.deadline {
        lines.push(match deadline.saturating_sub(now()).div_ceil(3600) {
            0 => "The deadline has passed.".into(),
            hours if briefing.schedule.is_some() || briefing.is_deadline_moved => {
                format!("The deadline is {}, within {hours} h.", local(deadline))
            }
            hours => format!("The deadline is within {hours} h."),
        });
    }
    lines.push(format!("State {:.16}", play.state_hash));
    json["stage"] = json!(if play.awaited == Awaited::Nobody { "over" } else { "play" });
    json["edition"] = json!(play.campaign.edition());
    json["title"] = json!(play.campaign.title());
    json["me"] = json!(play.me.map(|me| play.campaign.name(me)));
    json["my_move"] = json!(briefing.my_move);
    json["gone_on"] = json!(names(&briefing.gone_on));
    json["battle_notes"] = json!(battle_notes);
    json["state_hash"] = json!(play.state_hash);
    json["rounds_closed"] = json!(play.round);
    json["waiting_for"] = json!(awaited);
    json["deadline"] = json!(play.deadline);
    json["paused"] = json!(play.paused);
    json["winners"] = json!(winners);
}
