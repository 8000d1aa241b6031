//! Changes of mind before the start: leaving, being removed, asking again, and a new name, army or shield.

use warmoot_api::Cause;
use warmoot_atlas::Arms;
use warmoot_rules::{RealmId, Ruler, Shield, mapmaking};
use warmoot_table::{Player, Record, SeatKeys};

use super::{chair::Chair, founding::MAX_REALMS, knocks, muster::rulers};
use crate::{
    error::{Result, refusal, require},
    formats::profile::{Profile, same_name},
    game::Table,
    reading::{
        board::{self, Note, Place},
        people::{name_of, ruler},
    },
    signer::Deed,
};

/// The player at the screen, while the board can still change things for them.
fn in_lobby(chair: &Chair) -> Result<Player> {
    let has_started = chair.table.open_round().is_some();
    require(!has_started, Cause::NotNow, "the campaign has started, so that now takes a motion")?;
    chair.may(Deed::Speak)?;
    let me = chair.signer.me().ok_or_else(|| refusal(Cause::NotNow, "you have not been let in yet"))?;
    let is_heard = chair.signer.founder().is_ok() || board::is_read(chair.table);
    require(is_heard, Cause::Upgrade, "the founder's app is too old for that: ask them to upgrade Warmoot")?;
    Ok(me)
}

pub fn change_ruler(chair: &Chair, ruler: Ruler) -> Result<Vec<Record>> {
    let (me, ruler) = (in_lobby(chair)?, Profile::player(ruler)?.ruler);
    knocks::name_is_free(chair, &ruler.name, Some(me.author))?;
    let seated = board::seated(chair.table);
    let set = seated.iter().position(|member| *member == me).unwrap_or(seated.len()) / Shield::SET;
    let borne = seated.into_iter().zip(rulers(chair.table)).skip(set * Shield::SET).take(Shield::SET);
    let others = borne.filter(|(member, _)| *member != me);
    for (_, Ruler { name, shield, .. }) in others {
        require(shield.tincture != ruler.shield.tincture, Cause::BadInput, format!("{name}'s shield has that colour"))?;
        require(shield.pattern != ruler.shield.pattern, Cause::BadInput, format!("{name}'s shield has that pattern"))?;
    }
    board::pin(chair.table, chair.keys()?, [Note::Ruler(ruler)])
}

pub fn leave(chair: &Chair) -> Result<Vec<Record>> {
    let (table, me) = (chair.table, in_lobby(chair)?);
    let has_seat = board::seated(table).contains(&me) || knocks::asks_for_seat(table, &me);
    require(has_seat, Cause::NotNow, "you have no seat to give up")?;
    board::pin(table, chair.keys()?, [Note::Leave])
}

/// As `ruler`, if one is given.
pub fn ask_for_seat(chair: &Chair, ruler: Option<Ruler>) -> Result<Vec<Record>> {
    let me = in_lobby(chair)?;
    require(!board::seated(chair.table).contains(&me), Cause::NotNow, "you have a seat already")?;
    let is_founder = chair.signer.founder().is_ok_and(|founder| founder.author() == me.author);
    let note = if is_founder { seat_is_free(chair).map(|()| Note::Seat(me.author))? } else { Note::Ask };
    board::pin(chair.table, chair.keys()?, ruler.map(Note::Ruler).into_iter().chain([note]))
}

pub fn unseat(chair: &Chair, name: &str) -> Result<Vec<Record>> {
    let (table, founder) = (chair.table, chair.signer.founder()?);
    chair.may(Deed::Speak)?;
    let seated = board::seated(table);
    let is_called = |it: &&Player| ruler(table, it).is_some_and(|ruler| same_name(&ruler.name, name));
    let with_key = seated.iter().rfind(|it| name_of(table, it.author) == name.trim());
    let player = with_key.or_else(|| seated.iter().rfind(is_called));
    let player = player.ok_or_else(|| refusal(Cause::NotFound, format!("nobody called {name} has a seat")))?;
    require(player.author != founder.author(), Cause::NotYours, "the founder cannot be removed")?;
    board::pin(table, founder, [Note::Unseat(player.author)])
}

pub fn seat_is_free(chair: &Chair) -> Result<()> {
    let planned = chair.notes.plan.as_ref().map_or(MAX_REALMS, |plan| mapmaking::realms(&plan.map));
    let (realms, remedy) = match &chair.notes.sequel {
        Some(campaign) => (campaign.realms.iter().filter(|realm| !realm.removed).count(), "remove a player"),
        None if planned >= MAX_REALMS => (MAX_REALMS.into(), "remove a player"),
        None => (planned.into(), "add a realm to the map, or remove a player"),
    };
    let is_free = board::seated(chair.table).len() < realms;
    require(is_free, Cause::OverLimit, format!("all {realms} seats are taken: {remedy}"))
}

/// The founder's records that give this joiner a seat, or give it back.
pub fn seat(table: &Table, founder: &SeatKeys, joiner: &Player) -> Result<Vec<Record>> {
    let is_new = !table.members().contains(joiner);
    let admit = is_new.then(|| table.admit(founder, joiner));
    let note = board::place(table, joiner.author).map(|_| Note::Seat(joiner.author));
    Ok(admit.into_iter().chain(board::pin(table, founder, note)?).collect())
}

/// What the player at the screen should know of their own place.
pub fn notices(chair: &Chair) -> Vec<String> {
    let (table, Some(me)) = (chair.table, chair.signer.me()) else { return Vec::new() };
    if board::place(table, me.author) == Some(Place::Unseated) {
        return vec!["The founder has not kept a seat for you.".into()];
    }
    let mut borne = (0..).map(RealmId).zip(board::seated(table).into_iter().zip(rulers(table)));
    let borne = borne.find(|(_, (member, _))| *member == me).zip(ruler(table, &me));
    let shields = borne.map(|((realm, (_, borne)), chosen)| [chosen, borne].map(|it| Arms::new(it.shield, realm)));
    let swapped = shields.filter(|[chosen, borne]| chosen != borne).map(|shields| {
        let [chosen, borne] = shields.map(|arms| arms.names().join(" ").to_lowercase());
        format!("The {chosen} is too like another player's shield, so yours is the {borne}. You can change it.")
    });
    Vec::from_iter(swapped)
}
