//! Proposing and voting.

use serde_json::json;
use warmoot_api::{Action, Edition, Fate, Motion, Pace, Preview, Proposal};
use warmoot_rules::Ruling;

use crate::{
    output::{Outcome, Output},
    play::realm_called,
    seat::{Seat, reply},
};

pub fn syntax() -> String {
    let table = "\
pause | resume
rewind ROUNDS                   undo this many closed rounds; 0 starts this one again
deadline HOURS [BATTLE-HOURS]   0 for none
seat PLAYER to GUEST            a new player, or a new key after a lost computer
bot PLAYER
newest-rules                    after an upgrade, move the campaign to this release's rules";
    format!("What can be proposed:\n{table}\n{}", Ruling::SYNTAX)
}

fn parse(seat: &Seat, words: &str) -> Outcome<Proposal> {
    let (play, words) = (seat.play()?, words.trim());
    let (verb, rest) = words.split_once(' ').unwrap_or((words, ""));
    let numbers = || {
        let numbers = rest.split_whitespace().map(str::parse).collect::<Result<Vec<u16>, _>>();
        numbers.map_err(|_| format!("{rest:?} is not a whole number"))
    };
    let hours = |hours: u16| Some(hours).filter(|hours| *hours > 0);
    Ok(match verb.to_lowercase().as_str() {
        "pause" => Proposal::Pause,
        "newest-rules" => Proposal::Rules(Edition::NEWEST),
        "resume" => Proposal::Resume,
        "rewind" => {
            let [rounds] = numbers()?[..] else { return Err("say how many closed rounds to undo".into()) };
            let round = play.round.checked_sub(rounds.into());
            Proposal::Rewind { round: round.ok_or_else(|| format!("only {} rounds have closed", play.round))? }
        }
        "deadline" => Proposal::Pace(match numbers()?[..] {
            [round] => Pace { hours: hours(round), ..play.pace },
            [round, battles] => Pace { hours: hours(round), aftermath_hours: hours(battles) },
            _ => return Err("give the hours for a round, and perhaps for one with battles".into()),
        }),
        "bot" => Proposal::Bot { realm: realm_called(&play.campaign, rest)? },
        "seat" => {
            let (player, guest) = rest.rsplit_once(" to ").ok_or("write `seat PLAYER to GUEST`")?;
            let guests = seat.view()?.guests;
            let guest = crate::seat::only("guest", guest, guests.iter().map(|guest| (&guest.name, &guest.key)))?;
            Proposal::Seat { realm: realm_called(&play.campaign, player)?, guest }
        }
        _ => Proposal::Rule(Ruling::parse(&play.campaign, words)?),
    })
}

pub fn propose(seat: &Seat, words: &str, only_preview: bool) -> Outcome<Output> {
    let proposal = parse(seat, words)?;
    let preview = reply!(Preview, seat.act(Action::Preview(proposal.clone()))?);
    if only_preview {
        return Ok(Output { lines: describe(&preview).collect(), json: json!({ "preview": preview }) });
    }
    after(seat, Action::Propose(proposal))
}

/// `aye` is `None` to withdraw it.
pub fn vote(seat: &Seat, motion: &str, aye: Option<bool>) -> Outcome<Output> {
    let motions = reply!(Motions, seat.act(Action::Motions)?);
    let motion = crate::seat::only("motion", motion, motions.iter().map(|it| (&it.preview.text, &it.id)))?;
    after(seat, aye.map_or(Action::Withdraw { motion: motion.clone() }, |aye| Action::Vote { motion, aye }))
}

fn after(seat: &Seat, action: Action) -> Outcome<Output> {
    seat.act(action)?;
    list(seat)
}

pub fn list(seat: &Seat) -> Outcome<Output> {
    let motions = reply!(Motions, seat.act(Action::Motions)?);
    let mut lines: Vec<_> = motions.iter().flat_map(lines).collect();
    if lines.is_empty() {
        lines.push("Nothing has been proposed. `propose --help` says what can be.".into());
    }
    Ok(Output { lines, json: json!({ "motions": motions }) })
}

fn describe(preview: &Preview) -> impl Iterator<Item = String> {
    [preview.text.clone()].into_iter().chain(preview.effects.iter().map(|effect| format!("  {effect}")))
}

fn lines(motion: &Motion) -> Vec<String> {
    let Motion { id, mover, needed, .. } = motion;
    let names = |names: &[String]| if names.is_empty() { "nobody".into() } else { names.join(", ") };
    let mut lines: Vec<_> = describe(&motion.preview).collect();
    lines[0] = format!("{id:.4}  {mover} moves: {}", lines[0]);
    lines.push(match motion.fate {
        Fate::Open => format!("  For: {}. Against: {}. It needs {needed}.", names(&motion.ayes), names(&motion.nays)),
        Fate::Carried => "  Carried. It becomes final when this round closes.".into(),
        settled => format!("  {settled:?}."),
    });
    lines.extend(motion.may_vote.then(|| format!("  `vote {id:.4} aye` or `vote {id:.4} nay`")));
    lines
}
