//! Who rules which realm at the start.

use warmoot_api::{Cause, Plan};
use warmoot_rules::{Campaign, Dice, Faction, Position, RealmId, Ruler, Setup, Shield, mapmaking};
use warmoot_table::Player;

use super::founding::MAX_REALMS;
use crate::{
    error::{Result, refusal, require},
    formats::profile::{Profile, same_name},
    game::Table,
    reading::{board, people::ruler},
};

/// `None` for a bot's.
pub type Seats = Vec<Option<Player>>;

const BOTS: [&str; 16] = [
    "Aldebrand",
    "Brannoch",
    "Cressida",
    "Dagomar",
    "Eskarn",
    "Fenwyth",
    "Gorrim",
    "Hesper",
    "Isolt",
    "Jorund",
    "Kethra",
    "Lothmar",
    "Morwen",
    "Nazrak",
    "Osric",
    "Perrin",
];

/// The seated members in order, each with a shield unlike those before.
pub fn rulers(table: &Table) -> Vec<Ruler> {
    let mut rulers = Vec::new();
    for member in board::seated(table) {
        ruler(table, &member).into_iter().for_each(|ruler| seat(&mut rulers, ruler));
    }
    rulers
}

/// The members in order, and then bots. Where a position names a ruler, the member of that name sits there.
pub fn muster(table: &Table, Plan { map, settings, .. }: Plan, position: Option<&Position>) -> Result<(Seats, Setup)> {
    let mut members: Vec<_> = board::seated(table).into_iter().zip(rulers(table)).collect();
    let (players, realms) = (members.len(), mapmaking::realms(&map));
    require(
        players <= realms.into(),
        Cause::AgainstRules,
        format!("the map has {realms} Capitals for {players} players"),
    )?;
    let named = |realm| position.map(|position| position.realm(RealmId(realm)).ruler);
    let named: Vec<_> =
        (0..realms.min(MAX_REALMS)).map(|realm| named(realm).filter(|it| !it.name.trim().is_empty())).collect();

    let mut places = Vec::new();
    for written in &named {
        let namesake =
            |(_, ruler): &(Player, Ruler)| written.as_ref().is_some_and(|it| same_name(&it.name, &ruler.name));
        places.push(members.iter().position(namesake).map(|place| members.remove(place)));
    }
    for member in members {
        let free = places.iter_mut().zip(&named).filter(|(place, _)| place.is_none());
        free.min_by_key(|(_, written)| written.is_some())
            .into_iter()
            .for_each(|(place, _)| *place = Some(member.clone()));
    }

    let (mut dice, mut rulers) = (Dice::new(table.campaign().0), Vec::new());
    let players: Vec<_> = places.iter().flatten().map(|(_, ruler)| ruler.clone()).collect();
    for (place, written) in places.iter().zip(named) {
        let ruler = match place {
            Some((_, ruler)) => ruler.clone(),
            None => as_written(bot(&[players.as_slice(), &rulers].concat(), &mut dice), written)?,
        };
        seat(&mut rulers, ruler);
    }
    Ok((places.into_iter().map(|place| Some(place?.0)).collect(), Setup { settings, map, rulers }))
}

/// One whose name none of these has.
pub fn bot(others: &[Ruler], dice: &mut Dice) -> Ruler {
    let name = |name: &&str| format!("{name} (bot)");
    let free = BOTS.iter().map(name).filter(|name| others.iter().all(|ruler| !same_name(&ruler.name, name)));
    let name = dice.pick("name", &free.collect::<Vec<_>>()).cloned().unwrap_or_default();
    let faction = Faction::named(dice.pick("faction", &Faction::ARMIES).map_or("", |(id, _)| id));
    Ruler { name, faction, shield: Shield::default() }
}

/// A bot keeps the name and army of a player who has yet to join.
fn as_written(bot: Ruler, written: Option<Ruler>) -> Result<Ruler> {
    let Some(Ruler { name, faction, .. }) = written else { return Ok(bot) };
    let faction = if faction.0.trim().is_empty() { bot.faction } else { faction };
    Ok(Profile::player(Ruler { name, faction, shield: bot.shield })?.ruler)
}

/// Each member takes the realm that bears their name, or else the first that nobody has claimed. Bots take the rest.
pub fn resume(table: &Table, mut campaign: Campaign) -> Result<(Seats, Campaign)> {
    let mut members: Vec<_> =
        board::seated(table).into_iter().filter_map(|member| Some((ruler(table, &member)?.name, member))).collect();
    let mut seats = Vec::new();
    for realm in &campaign.realms {
        let namesake = members.iter().position(|(name, _)| same_name(name, &realm.ruler.name) && !realm.removed);
        seats.push(namesake.map(|place| members.remove(place).1));
    }
    let mut free = seats.iter_mut().zip(&mut campaign.realms).filter(|(seat, realm)| seat.is_none() && !realm.removed);
    for (name, member) in members {
        let (seat, realm) =
            free.next().ok_or_else(|| refusal(Cause::AgainstRules, format!("there is no realm left for {name}")))?;
        (*seat, realm.ruler.name) = (Some(member), name);
    }
    Ok((seats, campaign))
}

fn seat(rulers: &mut Vec<Ruler>, ruler: Ruler) {
    let taken: Vec<_> = rulers.iter().map(|ruler| ruler.shield).collect();
    rulers.push(Ruler { shield: ruler.shield.apart_from(&taken), ..ruler });
}
