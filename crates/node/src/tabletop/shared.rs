//! Lists and battles between two devices. All of it is posts on the campaign's table, so it is saved, synced and
//! recovered like any record, and what is secret is encrypted to the seat that may read it.

use warmoot_api::tabletop::{Bill, Fixture, Spied, Step};
use warmoot_lists::List;
use warmoot_mire::{Both, Bout, Intent, Secret, Side};
use warmoot_rules::RealmId;
use warmoot_table::{Record, SeatKeys};

use super::{
    dossier::{Dossier, Opening, Post, encode},
    fielded,
    meeting::Meeting,
};
use crate::{
    error::{Result, refusal, require},
    game::Table,
    moot::Moot,
};

/// This seat's part in one meeting.
struct Part<'a> {
    table: &'a Table,
    keys: &'a SeatKeys,
    me: Side,
    dossier: Dossier<'a>,
}

fn realm(table: &Table, keys: &SeatKeys) -> Option<RealmId> {
    table.seat_of(keys.author()).map(RealmId)
}

impl<'a> Part<'a> {
    fn new(table: &'a Table, keys: &'a SeatKeys, meeting: Meeting<'a>) -> Option<Self> {
        let me = meeting.side_of(realm(table, keys)?)?;
        Some(Self { table, keys, me, dossier: Dossier::read(table, meeting, Some(keys)) })
    }

    fn of(moot: &'a Moot, bill: Bill) -> Result<Self> {
        let keys = moot.keys()?;
        let part = Meeting::of(&moot.table, bill).and_then(|meeting| Self::new(&moot.table, keys, meeting));
        part.ok_or_else(|| refusal("that is not a battle between you and another player"))
    }

    /// This round's battles, and the latest friendly with each player.
    fn all(table: &'a Table, keys: &'a SeatKeys) -> Vec<Self> {
        let Some((round, me)) = table.open_round().zip(realm(table, keys)) else { return Vec::new() };
        let friendlies = round.amended().campaign.realm_ids().filter_map(|it| Meeting::friendlies(table, me, it).1);
        Meeting::battles(table, round.number()).chain(friendlies).filter_map(|it| Self::new(table, keys, it)).collect()
    }

    fn post(&self, to: Option<Side>, post: &Post) -> Option<Record> {
        let meeting = &self.dossier.meeting;
        self.table.post(self.keys, meeting.topic, to.map(|side| meeting.realms[side].0), &encode(post))
    }

    fn secret(&self) -> Secret {
        Secret(self.keys.salt(&encode(&("mire", self.dossier.meeting.topic))))
    }

    fn bout(&self) -> Result<Bout> {
        self.dossier.bout().ok_or_else(|| refusal("this battle has not started on two devices"))
    }

    fn open(&self, to: Option<Side>) -> Option<Record> {
        let theirs = self.dossier.current(self.me.other()).filter(|_| to.is_none());
        self.post(to, &Post::Open { opening: self.dossier.opening(self.me)?.clone(), theirs })
    }

    fn attach(&self, list: List) -> Result<Vec<Option<Record>>> {
        let (dossier, list) = (&self.dossier, fielded(list)?);
        let version = dossier.papers[self.me].attached.len() as u32;
        let fixed = version > 0 && Side::BOTH.into_iter().any(|side| dossier.is_shown(side));
        require(!fixed, "a list has been shown, so neither can be changed")?;
        let opening = Opening { salt: self.keys.salt(&encode(&("list", dossier.meeting.topic, version, &list))), list };
        let attach = Post::Attach { version, commitment: opening.commitment(self.me) };
        Ok(vec![self.post(Some(self.me), &Post::Open { opening, theirs: None }), self.post(None, &attach)])
    }

    fn step(&self, step: Step) -> Result<Vec<Option<Record>>> {
        let own = self.dossier.current(self.me).ok_or_else(|| refusal("attach your list first"));
        Ok(vec![match step {
            Step::Attach(list) => return self.attach(list),
            Step::Show => {
                own?;
                require(self.dossier.current(self.me.other()).is_some(), "your rival has yet to attach a list")?;
                self.open(None)
            }
            Step::RefuseSpy => {
                require(self.dossier.spied(self.me) == Some(Spied::Awaited), "no Spy is waiting for your list")?;
                self.post(None, &Post::RefuseSpy)
            }
            Step::Ready => self.post(None, &Post::Ready { commitment: own? }),
        }])
    }

    fn play(&self, intent: &Intent) -> Result<Vec<Option<Record>>> {
        let bout = self.bout()?;
        let missive = bout.write(self.me, &self.secret(), intent).map_err(refusal)?;
        let mut posts = vec![self.post(None, &Post::Missive(missive))];
        if let Intent::Seal(side, orders) = intent {
            posts.push(self.post(Some(self.me), &Post::Orders(bout.battle().completed(*side, orders))));
        }
        Ok(posts)
    }

    fn duty(&self) -> Option<Record> {
        let (dossier, me) = (&self.dossier, self.me);
        if dossier.is_shown(me) {
            let missive = dossier.bout()?.duty(me, &self.secret(), &dossier.papers[me].orders)?;
            self.post(None, &Post::Missive(missive))
        } else if dossier.spied(me) == Some(Spied::Awaited) {
            self.open(Some(me.other()))
        } else if dossier.is_ready(me) && dossier.is_ready(me.other()) {
            self.open(None)
        } else {
            None
        }
    }
}

/// What this seat's app owes without being asked: a list to a Spy or to a battle that both have agreed to, sealed
/// orders once both are sealed, and its part in a coin flip. To be signed until there is none.
pub fn duties(table: &Table, keys: &SeatKeys) -> Vec<Record> {
    Part::all(table, keys).iter().filter_map(Part::duty).collect()
}

pub fn fixtures(moot: &Moot) -> Vec<Fixture> {
    let fixture = |Part { me, dossier, .. }| Fixture {
        bill: dossier.meeting.bill,
        me,
        camps: Both::of(|side| dossier.camp(side)),
        standing: dossier.bout().map(|bout| bout.battle().title()),
    };
    moot.keys().into_iter().flat_map(|keys| Part::all(&moot.table, keys)).map(fixture).collect()
}

pub fn watch(moot: &Moot, bill: Bill) -> Result<(Bout, Side)> {
    let part = Part::of(moot, bill)?;
    Ok((part.bout()?, part.me))
}

pub fn challenge(moot: &mut Moot, rival: RealmId) -> Result<()> {
    let next = realm(&moot.table, moot.keys()?).and_then(|me| Meeting::friendlies(&moot.table, me, rival).0);
    let bill = next.ok_or_else(|| refusal("only another player can be challenged"))?.bill;
    sign(moot, bill, |part| Ok(vec![part.post(None, &Post::Challenge)]))
}

pub fn prepare(moot: &mut Moot, bill: Bill, step: Step) -> Result<()> {
    sign(moot, bill, |part| part.step(step))
}

pub fn play(moot: &mut Moot, bill: Bill, intent: &Intent) -> Result<()> {
    sign(moot, bill, |part| part.play(intent))
}

/// Saves all of the posts or none.
fn sign(moot: &mut Moot, bill: Bill, posts: impl FnOnce(&Part) -> Result<Vec<Option<Record>>>) -> Result<()> {
    if let Some(reason) = moot.silenced() {
        return Err(refusal(reason));
    }
    let part = Part::of(moot, bill)?;
    require(part.dossier.meeting.is_open, "the campaign has settled this battle, and moved on")?;
    let records: Option<Vec<_>> = posts(&part)?.into_iter().collect();
    moot.publish(&records.ok_or_else(|| refusal("this seat cannot sign that"))?)
}

/// How each successful Spy was answered, under a heading; empty if none was.
pub fn chronicle(table: &Table, reader: Option<&SeatKeys>) -> String {
    let mut text = String::new();
    for meeting in (0..table.rounds().len()).flat_map(|round| Meeting::battles(table, round)) {
        let dossier = Dossier::read(table, meeting, reader);
        let Meeting { campaign, realms, is_open, .. } = dossier.meeting;
        for side in Side::BOTH {
            let deed = match dossier.spied(side) {
                Some(Spied::Opened) => "opened a list",
                Some(Spied::Refused) => "refused to open a list",
                Some(Spied::Awaited) if !is_open && dossier.current(side).is_some() => "never opened a list",
                _ => continue,
            };
            let [owner, hirer] = [side, side.other()].map(|side| campaign.name(realms[side]));
            text += if text.is_empty() { "\nSpies and army lists\n" } else { "" };
            text += &format!("  {}. {owner} {deed} to {hirer}'s Spy.\n", campaign.date);
        }
    }
    text
}
