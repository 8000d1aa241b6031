//! Proposing and voting.

use serde_json::json;
use warmoot_api::{Act, Edition, Fate, Motion, Pace, Preview, Proposal, query};
use warmoot_rules::Decree;

use crate::{
    names::{only, realm_called},
    output::{Outcome, Output},
    place::Visit,
};

fn parse(visit: &Visit, words: &str) -> Outcome<Proposal> {
    let (play, words) = (visit.play()?, words.trim());
    let (verb, rest) = words.split_once(' ').unwrap_or((words, ""));
    let numbers = || {
        let numbers = rest.split_whitespace().map(str::parse).collect::<Result<Vec<u16>, _>>();
        numbers.map_err(|_| format!("{rest:?} is not a whole number"))
    };
    let hours = |hours: u16| Some(hours).filter(|hours| *hours > 0);
    Ok(match verb.to_lowercase().as_str() {
        "pause" => Proposal::Pause,
        "newest-rules" => Proposal::Rules(Edition::NEWEST),
        "rules" => Proposal::Rules(match numbers()?[..] {
            [1] => Edition::FIRST,
            [2] => Edition::SECOND,
            _ => return Err("this release has editions 1 and 2 of the rules".into()),
        }),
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
        "schedule" => Proposal::Schedule(rest.parse()?),
        "hosting" if ["on", "off"].contains(&rest) => Proposal::Hosting(rest == "on"),
        "hosting" => return Err("write `hosting on` or `hosting off`".into()),
        "bot" => Proposal::Bot { realm: realm_called(&play.campaign, rest)? },
        "seat" => {
            let (player, guest) = rest.rsplit_once(" to ").ok_or("write `seat PLAYER to GUEST`")?;
            let guests = visit.view()?.guests;
            let guest = only("guest", guest, guests.iter().map(|guest| (&guest.name, &guest.key)))?;
            Proposal::Seat { realm: realm_called(&play.campaign, player)?, guest }
        }
        _ => match Decree::parse(&play.campaign, words)? {
            Decree::Ruling(ruling) => Proposal::Rule(ruling),
            decree => Proposal::Decree(decree),
        },
    })
}

pub fn propose(visit: &Visit, words: &str, only_preview: bool) -> Outcome<Output> {
    let proposal = parse(visit, words)?;
    let preview = visit.act(query::Preview(proposal.clone()))?;
    if only_preview {
        return Ok(Output { lines: describe(&preview).collect(), json: json!({ "preview": preview }) });
    }
    after(visit, query::Propose(proposal))
}

/// `aye` is `None` to withdraw it.
pub fn vote(visit: &Visit, motion: &str, aye: Option<bool>) -> Outcome<Output> {
    let motions = visit.act(query::Motions)?;
    let motion = only("motion", motion, motions.iter().map(|it| (&it.preview.text, &it.id)))?;
    match aye {
        Some(aye) => after(visit, query::Vote { motion, aye }),
        None => after(visit, query::Withdraw { motion }),
    }
}

fn after(visit: &Visit, action: impl Act) -> Outcome<Output> {
    visit.act(action)?;
    list(visit)
}

pub fn list(visit: &Visit) -> Outcome<Output> {
    let motions = visit.act(query::Motions)?;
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
