//! Where things stand.

use serde_json::json;
use warmoot_api::{Action, Awaited, Knock, Lobby, Play, SeatState, Stage, Summary, View};
use warmoot_rules::{RealmId, Ruler, mapmaking};

use crate::{
    output::{Outcome, Output},
    seat::{Place, Seat},
};

pub fn campaigns(place: &Place) -> Outcome<Output> {
    let campaigns = place.campaigns()?.map(|(_, campaigns)| campaigns).unwrap_or_default();
    Ok(Output { lines: campaigns.iter().map(summary).collect(), json: json!({ "campaigns": campaigns }) })
}

pub fn summary(it: &Summary) -> String {
    format!("{:.8}  {}. {}{}", it.id, it.name, it.standing, if it.waits_on_me { ". Waiting on you" } else { "" })
}

/// Seconds since 1970.
pub fn now() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Acts, and shows where that leaves things.
pub fn after(seat: &Seat, action: Action) -> Outcome<Output> {
    seat.act(action)?;
    status(seat)
}

pub fn status(seat: &Seat) -> Outcome<Output> {
    let view = seat.view()?;
    let mut output = Output::line(
        &view.name,
        json!({
            "campaign": view.id, "name": view.name, "state_hash": null, "rounds_closed": 0, "waiting_for": [],
            "online": view.online, "warnings": view.warnings, "guests": view.guests, "seats_here": view.seats_here,
        }),
    );
    match &view.stage {
        Stage::Knocking { heard, refusal } => {
            output.json["stage"] = json!("knocking");
            output.lines.push(match refusal {
                Some(reason) => format!("Not admitted: {reason}."),
                None if *heard => "Waiting for your host to admit you. Run `warmoot sync` once they have.".into(),
                None => "Your host's app has not answered yet. `sync` while it is open, or `export` your request and send it to them.".into(),
            });
        }
        Stage::Lobby(lobby) => {
            in_lobby(lobby, &mut output);
            knocks(&lobby.knocks, &mut output);
        }
        Stage::Play(play) => {
            in_play(play, &mut output);
            knocks(&play.knocks, &mut output);
        }
    }
    seats(&view, &mut output.lines);
    output.lines.extend(
        view.warnings
            .iter()
            .map(|warning| format!("Warning: {} {}.", warning.player, warning.fault.trim_end_matches('.'))),
    );
    Ok(output)
}

fn who(ruler: &Ruler) -> String {
    format!("{} ({})", ruler.name, ruler.faction.name())
}

fn knocks(knocks: &[Knock], Output { lines, json }: &mut Output) {
    lines.extend(knocks.iter().map(|it| format!("{} asks to join: `admit` them or `turn-away`.", who(&it.ruler))));
    json["knocking"] = knocks.iter().map(|knock| knock.ruler.name.clone()).collect();
}

fn seats(view: &View, lines: &mut Vec<String>) {
    if !view.guests.is_empty() {
        lines
            .push(format!("Guests: {}.", view.guests.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")));
    }
    let Some(me) = view.seats_here.iter().find(|seat| seat.playing) else { return };
    if view.seats_here.len() > 1 {
        lines.push(format!(
            "Playing as {}; `switch` changes that. Players who share a computer trust its owner.",
            me.name
        ));
    }
    if view.guests.iter().any(|guest| guest.key == me.key) {
        lines.push(format!("You are a guest, whose key starts {:.16}.", me.key));
    }
    if view.recovering {
        lines.push("`sync`; or `import` the newest turn file and then say `up-to-date`.".into());
    } else if view.moved_away {
        lines.push("`play-here` moves your seat back to this computer.".into());
    } else if !me.backed_up && matches!(view.stage, Stage::Lobby(_)) {
        lines.push("`backup-seat FILE` keeps your seat safe if this computer is lost.".into());
    }
}

fn in_lobby(lobby: &Lobby, Output { lines, json }: &mut Output) {
    lines.push(format!("In the lobby: {}.", lobby.players.iter().map(who).collect::<Vec<_>>().join(", ")));
    lines.push(match &lobby.plan {
        Some(plan) => format!(
            "Planned: {} realms, ending in year {}. `start` gives any empty realm to a bot.",
            mapmaking::realms(&plan.map),
            plan.settings.years,
        ),
        None => "Waiting for the founder to start.".into(),
    });
    json["stage"] = json!("lobby");
    json["players"] = lobby.players.iter().map(|ruler| ruler.name.clone()).collect();
    json["waiting_for"] = lobby.players.iter().take(1).map(|founder| founder.name.clone()).collect();
}

fn in_play(play: &Play, Output { lines, json }: &mut Output) {
    let names = |realms: &[RealmId]| realms.iter().map(|realm| play.campaign.name(*realm)).collect::<Vec<_>>();
    let winners = names(play.campaign.winners());
    let (awaited, why) = match &play.awaited {
        Awaited::Seals(realms) => (names(realms), format!("Waiting for seals from {}.", names(realms).join(", "))),
        Awaited::Apps(realms) => {
            (names(realms), format!("The seals are in. They open as these players sync: {}.", names(realms).join(", ")))
        }
        Awaited::Nobody => (Vec::new(), format!("Won by {}.", winners.join(" and "))),
        Awaited::Halted(reason) => (Vec::new(), reason.clone()),
    };
    lines.extend([format!("{} (rounds closed: {})", play.campaign.title(), play.round), why]);
    let mine = play.seats.iter().find(|seat| Some(seat.realm) == play.me).map(|seat| seat.state);
    if mine == Some(SeatState::Drafting) && matches!(play.awaited, Awaited::Seals(_)) {
        lines.push("Your move: `options`, `order`, then `seal`.".into());
    }
    if play.paused {
        lines.push("The campaign is paused.".into());
    }
    if play.votes_due > 0 {
        lines.push("A motion waits for your vote: see `motions`.".into());
    }
    if play.may_go_on {
        lines.push("`go-on` stops waiting for the others.".into());
    }
    if let Some(deadline) = play.deadline {
        lines.push(match deadline.saturating_sub(now()).div_ceil(3600) {
            0 => "The deadline has passed.".into(),
            hours => format!("The deadline is within {hours} h."),
        });
    }
    lines.push(format!("State {:.16}", play.state_hash));
    json["stage"] = json!(if play.awaited == Awaited::Nobody { "over" } else { "play" });
    json["title"] = json!(play.campaign.title());
    json["me"] = json!(play.me.map(|me| play.campaign.name(me)));
    json["my_move"] = json!(mine == Some(SeatState::Drafting));
    json["state_hash"] = json!(play.state_hash);
    json["rounds_closed"] = json!(play.round);
    json["waiting_for"] = json!(awaited);
    json["paused"] = json!(play.paused);
    json["winners"] = json!(winners);
}
