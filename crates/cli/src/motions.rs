//! Proposing and voting.

use serde_json::json;
use warmoot_api::{Act, Edition, Fate, Guest, Motion, Pace, Preview, Proposal, query};
use warmoot_rules::{Decree, Faction, Ruler, Shield};

use crate::{
    files::read_text,
    names::{only, realm_called},
    output::{Outcome, Output},
    place::Visit,
    time::moment,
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
        "due" => Proposal::Deadline { round: play.round, until: moment(rest)? },
        "game-master" => Proposal::Master(visit.member_or_none(rest)?),
        "page" => {
            Proposal::Decree(Decree::Page(if rest == "none" { String::new() } else { read_text(rest.as_ref())? }))
        }
        "seat" => {
            let (player, heir) = rest.rsplit_once(" to ").ok_or("write `seat PLAYER to GUEST`")?;
            let (realm, (guest, army)) = (realm_called(&play.campaign, player)?, guest_and_army(visit, heir)?);
            match army {
                Some(army) => Proposal::Succession { realm, guest: guest.key, army },
                None => Proposal::Seat { realm, guest: guest.key },
            }
        }
        "add" => new_realm(visit, rest)?,
        _ => match Decree::parse(&play.campaign, words)? {
            Decree::Ruling(ruling) => Proposal::Rule(ruling),
            decree => Proposal::Decree(decree),
        },
    })
}

/// Reads "GUEST" or "GUEST with ARMY".
fn guest_and_army(visit: &Visit, words: &str) -> Outcome<(Guest, Option<Faction>)> {
    let guests = visit.view()?.guests;
    let find = |name| only("guest", name, guests.iter().map(|guest| (&guest.name, &guest.key)));
    let (key, army) = match (find(words), words.split_once(" with ")) {
        (Err(_), Some((name, army))) => (find(name)?, Some(Faction::typed(army))),
        (key, _) => (key?, None),
    };
    Ok((guests.iter().find(|guest| guest.key == key).ok_or("there is no such guest")?.clone(), army))
}

fn new_realm(visit: &Visit, words: &str) -> Outcome<Proposal> {
    let placed = words.rsplit_once(" at ").and_then(|(words, hex)| Some((words, Some(hex.parse().ok()?))));
    let (words, capital) = placed.unwrap_or((words, None));
    if words == "bot" {
        return Ok(Proposal::Realm { guest: None, ruler: None, capital });
    }
    let (guest, army) = guest_and_army(visit, words)?;
    let joined = visit.act(query::Members)?.into_iter().find(|member| member.key == guest.key).and_then(|it| it.ruler);
    let (name, shield) = joined.map_or((guest.name, Shield::default()), |ruler| (ruler.name, ruler.shield));
    Ok(Proposal::Realm { guest: Some(guest.key), ruler: army.map(|faction| Ruler { name, faction, shield }), capital })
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
    let verb = if *needed == 0 { "rules, as game master" } else { "moves" };
    lines[0] = format!("{id:.4}  {mover} {verb}: {}", lines[0]);
    lines.push(match motion.fate {
        Fate::Open => format!("  For: {}. Against: {}. It needs {needed}.", names(&motion.ayes), names(&motion.nays)),
        Fate::Carried if *needed == 0 => "  In force. It becomes final when this round closes.".into(),
        Fate::Carried => "  Carried. It becomes final when this round closes.".into(),
        settled => format!("  {settled:?}."),
    });
    lines.extend(motion.may_vote.then(|| format!("  `vote {id:.4} aye` or `vote {id:.4} nay`")));
    lines
}
