//! Lists and battles between two devices. All of it is posts on the campaign's table, so it is saved, synced and
//! recovered like any record, and what is secret is encrypted to the seat that may read it.

use warmoot_api::{
    Cause,
    tabletop::{Bill, Fixture, Mire, Sitting, Spied, Step},
};
use warmoot_lists::List;
use warmoot_mire::{Both, Bout, Intent, Postscript, Secret, Side};
use warmoot_rules::RealmId;
use warmoot_table::{Record, SeatKeys};

use crate::{
    error::{Result, because, refusal, require},
    features::{chair::Chair, devices},
    formats::to_postcard,
    game::Table,
    reading::{
        dossier::{Dossier, Opening, Post, fielded},
        meeting::Meeting,
    },
    signer::Deed,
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

    fn of(chair: &Chair<'a>, bill: Bill) -> Result<Self> {
        let keys = chair.keys()?;
        let part = Meeting::of(chair.table, bill).and_then(|meeting| Self::new(chair.table, keys, meeting));
        part.ok_or_else(|| refusal(Cause::NotFound, "that is not a battle between you and another player"))
    }

    /// This round's battles, and the latest friendly with each player.
    fn all(table: &'a Table, keys: &'a SeatKeys) -> Vec<Self> {
        let Some((round, me)) = table.open_round().zip(realm(table, keys)) else { return Vec::new() };
        let friendlies = round.amended().campaign.realm_ids().filter_map(|it| Meeting::friendlies(table, me, it).1);
        Meeting::battles(table, round.number()).chain(friendlies).filter_map(|it| Self::new(table, keys, it)).collect()
    }

    fn post(&self, to: Option<Side>, post: &Post) -> Option<Record> {
        let meeting = &self.dossier.meeting;
        self.table.post(self.keys, meeting.topic, to.map(|side| meeting.realms[side].0), &to_postcard(post).ok()?)
    }

    fn secret(&self) -> Result<Secret> {
        Ok(Secret(self.keys.salt(&to_postcard(&("mire", self.dossier.meeting.topic))?)))
    }

    fn bout(&self) -> Result<Bout> {
        self.dossier.bout().ok_or_else(|| refusal(Cause::NotNow, "this battle has not started on two devices"))
    }

    fn open(&self, to: Option<Side>) -> Option<Record> {
        let theirs = self.dossier.current(self.me.other()).filter(|_| to.is_none());
        self.post(to, &Post::Open { opening: self.dossier.opening(self.me)?.clone(), theirs })
    }

    fn attach(&self, list: List) -> Result<Vec<Option<Record>>> {
        let (dossier, list) = (&self.dossier, fielded(list.with_detachments_apart())?);
        let version = dossier.papers[self.me].attached.len() as u32;
        let fixed = version > 0 && Side::BOTH.into_iter().any(|side| dossier.is_shown(side));
        // What an earlier key of this seat attached in secret can never be shown.
        let is_lost = dossier.opening(self.me).is_none();
        require(!fixed || is_lost, Cause::NotNow, "a list has been shown, so neither can be changed")?;
        let salt = self.keys.salt(&to_postcard(&("list", dossier.meeting.topic, version, &list))?);
        let opening = Opening { salt, list };
        let attach = Post::Attach { version, commitment: opening.commitment(self.me)? };
        // Only a list that is shown outranks the one that the rival has fixed, and the rival is told of the change.
        let (to, theirs) = if fixed { (None, dossier.current(self.me.other())) } else { (Some(self.me), None) };
        Ok(vec![self.post(to, &Post::Open { opening, theirs }), self.post(None, &attach)])
    }

    fn step(&self, step: Step) -> Result<Vec<Option<Record>>> {
        let own = self.dossier.opening(self.me).map(|opening| opening.commitment(self.me)).transpose()?;
        let own = own.ok_or_else(|| refusal(Cause::NotNow, "attach your list first"));
        Ok(vec![match step {
            Step::Attach(list) => return self.attach(list),
            Step::Show => {
                own?;
                require(
                    self.dossier.current(self.me.other()).is_some(),
                    Cause::NotNow,
                    "your rival has yet to attach a list",
                )?;
                self.open(None)
            }
            Step::RefuseSpy => {
                require(
                    self.dossier.spied(self.me) == Some(Spied::Awaited),
                    Cause::NotNow,
                    "no Spy is waiting for your list",
                )?;
                self.post(None, &Post::RefuseSpy)
            }
            Step::Ready => self.post(None, &Post::Ready { commitment: own? }),
        }])
    }

    fn play(&self, intent: &Intent) -> Result<Vec<Option<Record>>> {
        let bout = self.bout()?;
        let missive = bout.write(self.me, &self.secret()?, intent).map_err(because(Cause::AgainstRules))?;
        let mut posts = vec![self.post(None, &Post::Missive(missive))];
        if let Intent::Seal(side, orders) = intent {
            posts.push(self.post(Some(self.me), &Post::Orders(bout.battle().completed(*side, orders))));
        }
        Ok(posts)
    }

    fn add(&self, postscript: Postscript) -> Result<Vec<Option<Record>>> {
        let is_read = self.dossier.papers[self.me.other()].reads_postscripts;
        require(is_read, Cause::Upgrade, "your rival's Warmoot is too old to follow that: they must update it first")?;
        let missive = self.bout()?.write_postscript(self.me, postscript).map_err(because(Cause::AgainstRules))?;
        Ok(vec![self.post(None, &Post::Missive(missive))])
    }

    fn duty(&self, writes_missives: bool) -> Option<Record> {
        let (dossier, me) = (&self.dossier, self.me);
        if dossier.is_ready(me) && !dossier.papers[me].reads_postscripts {
            self.post(None, &Post::ReadsPostscripts)
        } else if dossier.is_shown(me) {
            let missive =
                writes_missives.then(|| dossier.bout())??.duty(me, &self.secret().ok()?, &dossier.papers[me].orders)?;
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
pub fn duties(table: &Table, keys: &SeatKeys, writes_missives: bool) -> Vec<Record> {
    Part::all(table, keys).iter().filter_map(|part| part.duty(writes_missives)).collect()
}

pub fn fixtures(chair: &Chair) -> Vec<Fixture> {
    let fixture = |Part { me, dossier, .. }| Fixture {
        bill: dossier.meeting.bill,
        me,
        camps: Both::of(|side| dossier.camp(side)),
        standing: dossier.bout().map(|bout| bout.battle().title()),
    };
    chair.keys().into_iter().flat_map(|keys| Part::all(chair.table, keys)).map(fixture).collect()
}

pub fn watch(chair: &Chair, bill: Bill) -> Result<Sitting> {
    let part = Part::of(chair, bill)?;
    let (bout, me, papers) = (part.bout()?, part.me, &part.dossier.papers);
    let mut sitting = Sitting::new(Mire { scene: bout.scene(), me: Some(me), shields: None, report: None });
    sitting.reads_postscripts = papers[me.other()].reads_postscripts;
    sitting.locked_out = bout.is_locked_out(me, &part.secret()?, &papers[me].orders);
    sitting.asks_release = Both::of(|side| bout.asks_release(side));
    sitting.answers_at = part.duty(true).and_then(|_| devices::companion_elsewhere(chair));
    Ok(sitting)
}

/// The bills of the next friendly with this player, and of the last.
fn friendlies(chair: &Chair, rival: RealmId) -> Result<(Bill, Option<Bill>)> {
    let both = realm(chair.table, chair.keys()?).map(|me| Meeting::friendlies(chair.table, me, rival));
    let Some((Some(next), last)) = both else {
        return Err(refusal(Cause::BadInput, "only another player can be challenged"));
    };
    Ok((next.bill, last.map(|it| it.bill)))
}

pub fn challenge(chair: &Chair, rival: RealmId) -> Result<Vec<Record>> {
    let (next, last) = friendlies(chair, rival)?;
    if let Some(last) = last {
        let dossier = Part::of(chair, last)?.dossier;
        let is_empty = Side::BOTH.into_iter().all(|side| dossier.current(side).is_none());
        let is_over = dossier.bout().is_some_and(|bout| bout.battle().is_over());
        require(
            is_empty || is_over,
            Cause::NotNow,
            "your last friendly with this player is not over: finish it, or replace it",
        )?;
    }
    sign(chair, next, |part| Ok(vec![part.post(None, &Post::Challenge)]))
}

pub fn replace(chair: &Chair, bill: Bill) -> Result<Vec<Record>> {
    let Part { me, dossier, .. } = Part::of(chair, bill)?;
    let (next, last) = friendlies(chair, dossier.meeting.realms[me.other()])?;
    require(last == Some(bill), Cause::NotFound, "that is not your latest friendly with this player")?;
    sign(chair, next, |part| Ok(vec![part.post(None, &Post::Challenge)]))
}

pub fn prepare(chair: &Chair, bill: Bill, step: Step) -> Result<Vec<Record>> {
    sign(chair, bill, |part| part.step(step))
}

pub fn play(chair: &Chair, bill: Bill, intent: &Intent) -> Result<Vec<Record>> {
    sign(chair, bill, |part| part.play(intent))
}

pub fn add(chair: &Chair, bill: Bill, postscript: Postscript) -> Result<Vec<Record>> {
    sign(chair, bill, |part| part.add(postscript))
}

/// All of the posts or none.
fn sign(chair: &Chair, bill: Bill, posts: impl FnOnce(&Part) -> Result<Vec<Option<Record>>>) -> Result<Vec<Record>> {
    chair.may(Deed::Speak)?;
    let part = Part::of(chair, bill)?;
    require(part.dossier.meeting.is_open, Cause::NotNow, "the campaign has settled this battle, and moved on")?;
    let records: Option<Vec<_>> = posts(&part)?.into_iter().collect();
    let records = records.ok_or_else(|| refusal(Cause::CannotSign, "this seat cannot sign that"))?;
    Ok([devices::take_to_battle(chair)?, records].concat())
}
