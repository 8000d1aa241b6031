//! Proposing and voting.

use std::collections::BTreeMap;

use warmoot_api::{Fate, Motion, Preview, Proposal};
use warmoot_rules::{RealmId, Ruling};
use warmoot_table::{Debate, Step};

use super::Moot;
use crate::{
    error::{Result, refusal, require},
    game::{Round, to_json},
    people::{name_of, ruler},
    rulebook::{at_least, rulebook},
    terms::Terms,
};

/// Of one mover's, so that a flood of them can neither freeze the window nor hide the others.
const SHOWN: usize = 50;
const MAX_OPEN_A_MOVER: usize = 10;

impl Moot {
    /// The table's part in a proposal, and what it is about. A voter's app works both out for itself, so that a
    /// motion cannot say one thing and do another.
    fn step(&self, proposal: &Proposal) -> Result<(Step, String)> {
        Ok(match proposal {
            Proposal::Rewind { round } => {
                let then = self.table.rounds().get(*round as usize);
                let then = then.ok_or_else(|| refusal("that round has not opened yet"))?;
                (Step::Rewind(*round), then.state().campaign.title())
            }
            Proposal::Seat { realm, guest } => {
                let heir = self.table.everyone().into_iter().find(|player| player.author.to_string() == *guest);
                let (ruler, heir) =
                    heir.as_ref().and_then(ruler).zip(heir).ok_or_else(|| refusal("there is no such guest"))?;
                (Step::Reseat(realm.0, Some(heir.join)), ruler.name)
            }
            Proposal::Bot { realm } | Proposal::Rule(Ruling::RemoveRealm(realm)) => {
                (Step::Reseat(realm.0, None), String::new())
            }
            _ => (Step::Nothing, String::new()),
        })
    }

    fn terms(&self, debate: &Debate) -> Option<Terms> {
        let terms: Terms = serde_json::from_slice(&debate.motion.terms).ok()?;
        (self.step(&terms.proposal).ok()? == (debate.motion.step, terms.about.clone())).then_some(terms)
    }

    fn draw_up(&self, proposal: Proposal) -> Result<(Step, Terms)> {
        let (round, (step, about)) = (self.open_round()?, self.step(&proposal)?);
        let terms = Terms { proposal, about, date: round.state().campaign.date };
        terms.check(round.amended()).map_err(refusal)?;
        playable(&terms)?;
        if let Step::Reseat(seat, join) = step {
            let heir = self.table.everyone().into_iter().find(|player| Some(player.join) == join);
            let is_bot = round.roster().player(seat).is_none() && matches!(terms.proposal, Proposal::Bot { .. });
            require(!is_bot, "a bot plays that realm already")?;
            let reason = if heir.is_some() { "that player has a realm already" } else { "the table needs one player" };
            require(round.roster().reseated(seat, heir).is_some(), reason)?;
        }
        Ok((step, terms))
    }

    pub(super) fn preview(&self, proposal: Proposal) -> Result<Preview> {
        let (round, (_, terms)) = (self.open_round()?, self.draw_up(proposal)?);
        Ok(Preview { text: terms.describe(round.amended()), effects: effects(round, &terms) })
    }

    /// Proposing is voting aye.
    pub(super) fn propose(&mut self, proposal: Proposal) -> Result<()> {
        self.may_sign()?;
        let (step, terms) = self.draw_up(proposal)?;
        let (keys, debates) = (self.keys()?, self.table.debates());
        let open = || debates.iter().filter(|debate| debate.fate == warmoot_table::Fate::Open);
        if let Some(twin) = open().find(|it| self.terms(it).is_some_and(|it| it.proposal == terms.proposal)) {
            return self.vote(&twin.id.to_string(), true);
        }
        let mine = open().filter(|debate| debate.mover == keys.author()).count();
        require(mine < MAX_OPEN_A_MOVER, format!("you have {MAX_OPEN_A_MOVER} motions open: withdraw one first"))?;
        let motion = self.table.propose(keys, warmoot_table::Motion { step, terms: to_json(&terms) });
        let vote = motion.as_ref().and_then(|motion| self.table.vote(keys, motion.id(), true));
        self.publish(&motion.into_iter().chain(vote).collect::<Vec<_>>())
    }

    fn open_debate(&self, id: &str) -> Result<Debate> {
        let debate = self.table.debates().into_iter().find(|it| it.id.to_string() == id && self.terms(it).is_some());
        let debate = debate.ok_or_else(|| refusal("there is no such motion"))?;
        require(debate.fate == warmoot_table::Fate::Open, "that motion is settled")?;
        Ok(debate)
    }

    pub(super) fn vote(&mut self, id: &str, aye: bool) -> Result<()> {
        self.may_sign()?;
        let (debate, keys) = (self.open_debate(id)?, self.keys()?);
        require(aye || debate.votes.get(&keys.author()) != Some(&true), "you have voted for it, and an aye is final")?;
        self.terms(&debate).filter(|_| aye).iter().try_for_each(playable)?;
        self.publish(&[self.table.vote(keys, debate.id, aye).ok_or_else(|| refusal("only a player has a vote"))?])
    }

    pub(super) fn withdraw(&mut self, id: &str) -> Result<()> {
        let (debate, keys) = (self.open_debate(id)?, self.keys()?);
        require(debate.mover == keys.author(), "only the one who moved it can withdraw it")?;
        self.publish(&[self.table.withdraw(keys, debate.id)])
    }

    /// Oldest first.
    pub(super) fn motions(&self) -> Vec<Motion> {
        let Some(round) = self.table.open_round() else { return Vec::new() };
        let (mut debates, mut counts) = (self.table.debates(), BTreeMap::<_, usize>::new());
        debates.reverse();
        debates.retain(|debate| *counts.entry(debate.mover).and_modify(|count| *count += 1).or_default() < SHOWN);
        debates.iter().rev().filter_map(|debate| self.motion(round, debate)).collect()
    }

    fn motion(&self, round: &Round, debate: &Debate) -> Option<Motion> {
        use warmoot_table::Fate as Table;
        let (terms, me) = (self.terms(debate)?, self.keys().ok().map(|keys| keys.author()));
        let fate = match debate.fate {
            Table::Open => Fate::Open,
            Table::Carried => Fate::Carried,
            Table::Enacted(_) => Fate::Enacted,
            Table::Defeated => Fate::Defeated,
            Table::Withdrawn => Fate::Withdrawn,
            Table::Lapsed => Fate::Lapsed,
        };
        let (open, then) = (fate == Fate::Open, self.table.rounds().get(debate.round as usize).unwrap_or(round));
        let voters = |aye| {
            let voters = debate.votes.iter().filter(|(_, vote)| **vote == aye);
            voters.map(|(voter, _)| name_of(&self.table, *voter)).collect()
        };
        let my_vote = me.and_then(|me| debate.votes.get(&me).copied());
        Some(Motion {
            id: debate.id.to_string(),
            mover: name_of(&self.table, debate.mover),
            preview: Preview {
                text: terms.describe(if open { round.amended() } else { then.state() }),
                effects: if open { effects(round, &terms) } else { Vec::new() },
            },
            ayes: voters(true),
            nays: voters(false),
            needed: if open { round } else { then }.roster().quorum(),
            fate,
            my_vote,
            may_vote: open && self.realm().is_ok() && my_vote != Some(true),
            may_withdraw: open && me == Some(debate.mover),
        })
    }
}

/// An app backs only rules that it has, so no table can vote itself into rules that nobody has.
fn playable(terms: &Terms) -> Result<()> {
    let Proposal::Rules(edition) = terms.proposal else { return Ok(()) };
    let known = rulebook(edition.rules).is_some_and(|book| book.edition == edition);
    require(known, format!("those rules need {}: upgrade first", at_least(edition.release)))
}

fn effects(round: &Round, terms: &Terms) -> Vec<String> {
    let campaign = &round.amended().campaign;
    let seal_stands = |realm: RealmId, otherwise: &str| {
        let name = campaign.name(realm);
        format!("If {name} has sealed this round, that seal counts. If not, {otherwise}.")
    };
    match &terms.proposal {
        Proposal::Rule(ruling) => ruling.preview(campaign),
        Proposal::Rewind { round: then } => vec![
            match round.number().saturating_sub(*then as usize) {
                0 => "This round starts again.".into(),
                1 => "One closed round is undone, and stays in the chronicle.".into(),
                rounds => format!("{rounds} closed rounds are undone, and stay in the chronicle."),
            },
            "Whatever has been sealed this round is dropped, and everyone can read it.".into(),
            "Everyone decides again, with new dice.".into(),
        ],
        Proposal::Pause => vec!["Deadlines stop at once, and nobody can go on without the others.".into()],
        Proposal::Resume => vec!["Deadlines start again from the beginning.".into()],
        Proposal::Pace(_) => vec!["It applies at once, to this round too.".into()],
        Proposal::Seat { realm, guest } => vec![
            format!(
                "The guest whose key starts {guest:.16} plays the realm from the next round. Check that with them."
            ),
            seal_stands(*realm, "the realm takes the defaults for this one round"),
            "The old key can no longer seal or vote.".into(),
        ],
        Proposal::Rules(edition) => vec![
            format!("Everyone needs {} to play on.", at_least(edition.release)),
            "This round and all before it keep the rules that they were played by.".into(),
        ],
        Proposal::Bot { realm } => vec![
            seal_stands(*realm, "the bot decides"),
            "The table no longer waits for them. A later motion can give the realm back.".into(),
        ],
        _ => Vec::new(),
    }
}
