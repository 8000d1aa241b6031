//! Playing the side of a bot or an absent player on the tabletop, and signing for it.

use warmoot_api::{Cause, Vacancy};
use warmoot_rules::{BattleReport, Hex, RealmId};
use warmoot_table::{Author, Record, SeatKeys};

use super::{chair::Chair, reports::is_unsettled};
use crate::{
    error::{Result, because, refusal, require},
    game::{Round, Table},
    reading::{
        agreement::Reports,
        people::name_of,
        sidelines::{Note, Sidelines},
    },
    signer::Deed,
};

pub fn sign(chair: &Chair, number: u32, realm: RealmId, report: BattleReport) -> Result<Vec<Record>> {
    let (round, keys) = (chair.open_round()?, chair.keys()?);
    require(round.number() == number as usize, Cause::NotNow, "that round is no longer open")?;
    let fought = round.amended().campaign.check_report(&report).map_err(because(Cause::AgainstRules))?;
    require(fought.contains(&realm), Cause::BadInput, "that realm has no part in this battle")?;
    may_play(chair, round, report.hex, realm)?;
    let sidelines = Sidelines::of(chair.table, round, report.hex);
    Ok(vec![sidelines.pin(keys, Note::Played { round: round.number(), realm, report })?])
}

fn may_play(chair: &Chair, round: &Round, hex: Hex, realm: RealmId) -> Result<()> {
    chair.may(Deed::Play)?;
    let me = chair.signer.me().ok_or_else(|| refusal(Cause::NotYours, "only a member can stand in"))?;
    let (sidelines, name) = (Sidelines::of(chair.table, round, hex), round.amended().campaign.name(realm));
    is_unsettled(round, hex)?;
    require(sidelines.side_of(me.author).is_none(), Cause::NotYours, "you have a side of your own in this battle")?;
    let reason = format!("{name} has sealed this round, so only they can ask for a stand-in");
    require(sidelines.is_vacant(realm, round.number()), Cause::NotNow, reason)?;
    let is_theirs = |it: &&warmoot_table::Pact| it.by == realm.0 || it.partner == realm.0 && it.countersigned;
    let has_signed =
        round.pacts().filter(is_theirs).any(|pact| round.amended().report(pact).is_some_and(|it| it.hex == hex));
    require(!has_signed, Cause::NotNow, format!("{name} has signed a result for it"))
}

pub fn ask_for(chair: &Chair, number: u32, hex: Hex) -> Result<Vec<Record>> {
    let ((round, _), keys) = (chair.playing(number)?, chair.keys()?);
    let sidelines = Sidelines::of(chair.table, round, hex);
    require(sidelines.side_of(keys.author()).is_some(), Cause::NotYours, "you have no side in that battle")?;
    Ok(vec![sidelines.pin(keys, Note::Absent)?])
}

/// What goes with a seal by standing orders, which is no sign that its player is back.
pub fn leave_all(table: &Table, keys: &SeatKeys) -> Vec<Record> {
    let Some((round, me)) = table.open_round().zip(table.seat_of(keys.author()).map(RealmId)) else {
        return Vec::new();
    };
    unasked(table, round, me).filter_map(|(_, sidelines)| sidelines.pin(keys, Note::Absent).ok()).collect()
}

/// Refuses while our seal would void the result of a stand-in whom we have not asked for.
pub fn answered(chair: &Chair, round: &Round, me: RealmId) -> Result<()> {
    let (table, campaign) = (chair.table, &round.amended().campaign);
    for (hex, _) in unasked(table, round, me).filter(|(hex, _)| campaign.ruled_result(*hex).is_none()) {
        if let Some(member) = stand_in(table, round, hex, me) {
            let (name, game) = (name_of(table, member), campaign.game_name(hex));
            let reason = format!("{name} has signed for you in {game}: accept the stand-in, or report it yourself");
            return Err(refusal(Cause::NotNow, reason));
        }
    }
    Ok(())
}

/// Our games for which we have asked for no stand-in.
fn unasked<'a>(table: &'a Table, round: &'a Round, me: RealmId) -> impl Iterator<Item = (Hex, Sidelines<'a>)> {
    let ours = round.amended().campaign.games().filter(move |game| game.realms().contains(&me));
    let sidelines = ours.map(|game| (game.hex, Sidelines::of(table, round, game.hex)));
    sidelines.filter(move |(_, sidelines)| !sidelines.has_asked_for_stand_in(me))
}

fn stand_in(table: &Table, round: &Round, hex: Hex, realm: RealmId) -> Option<Author> {
    Reports::of(table, round, hex).stand_ins.into_iter().find(|(side, _)| *side == realm).map(|(_, member)| member)
}

/// With our own sides that we have left to others. A lone member has nobody to play against.
pub fn vacancies(chair: &Chair, round: &Round) -> Vec<Vacancy> {
    let (table, has_company) = (chair.table, chair.table.everyone().len() > 1);
    let sides = round.amended().campaign.games().flat_map(|game| game.realms().map(|realm| (game.hex, realm)));
    let vacancy = |(hex, realm)| {
        let signed = stand_in(table, round, hex, realm).map(|member| name_of(table, member));
        let is_offered = has_company && may_play(chair, round, hex, realm).is_ok();
        let is_left = Sidelines::of(table, round, hex).has_asked_for_stand_in(realm);
        (signed.is_some() || is_offered || is_left).then(|| Vacancy::new(hex, realm, signed, is_offered, is_left))
    };
    sides.filter_map(vacancy).collect()
}
