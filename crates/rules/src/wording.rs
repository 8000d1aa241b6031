//! The English that edition 1 keeps in its state, all of it on battle sheets. Each `{}` is a hole.
//!
//! The state hash covers these, so not a letter may change. Players are shown the words in `tell/sheet.rs`.

mod club;

pub use self::club::*;
use crate::{Point, Settlement};

// A side's bonuses.
pub const PERMANENT_FORT: &str = "Permanent fort";
pub const FIELD_WORKS: &str = "Field works";
pub const MENDING: &str = "Fortified by Mending";
pub const OWN_HQ: &str = "Own HQ";
pub const SHRINE: &str = "Shrine";
pub const WARDING: &str = "Warding";
pub const MOAT: &str = "Moat";
pub const SUPPORT: &str = "Support from banner {} at {}";
pub const SCOUT: &str = "Scout at {}";
pub const BAGGAGE_TRAIN: &str = "Baggage train";
pub const WARSHIP: &str = "Warship";

// The categories of a list.
pub const CHARACTERS: &str = "Characters";
pub const CORE: &str = "Core";
pub const SPECIAL: &str = "Special";
pub const RARE: &str = "Rare";
pub const MERCENARIES: &str = "Mercenaries";
pub const ALLIES: &str = "Allies";

// The weather.
pub const RAIN: &str = "Driving rain";
pub const MIST: &str = "Morning mist";
pub const SHOWERS: &str = "Passing showers";
pub const FRESH: &str = "Clear and fresh";
pub const THUNDER: &str = "A thunderstorm";
pub const HEAT: &str = "Sweltering heat";
pub const FINE: &str = "Fine and dry";
pub const GALE: &str = "A gale";
pub const FOG: &str = "Thick fog";
pub const DRIZZLE: &str = "Cold drizzle";
pub const CRISP: &str = "Crisp and still";

// The scenery.
pub const WOODS: &str = "Three woods";
pub const HILLS: &str = "Three steep hills";
pub const MARSHES: &str = "Three marshes";
pub const SHORE: &str = "A shore along one short edge, and dunes";
pub const MEADOWS: &str = "Water meadows between two low hills";
pub const FIELDS: &str = "Open fields with a hedge and a low hill";
pub const BRIDGE: &str = "A river with a bridge";
pub const FORD: &str = "A river with a ford";
pub const ROAD: &str = "A road";
pub const WOOD_TOWARDS: &str = "A wood on the edge towards {}";
pub const HILL_TOWARDS: &str = "A hill on the edge towards {}";
pub const MARSH_TOWARDS: &str = "A marsh on the edge towards {}";
pub const OUTSKIRTS: &str = "The outskirts of a {}";
pub const RUINS: &str = "The ruins of a {}";
pub const RUINED_POINT: &str = "A ruined {}";
pub const POINT: &str = "A {}";

// What fills the holes of the last four.
pub const VILLAGE: &str = "Village";
pub const TOWN: &str = "Town";
pub const CITY: &str = "City";
pub const CAPITAL: &str = "Capital";
pub const MINE: &str = "mine";
pub const SHRINE_PIECE: &str = "shrine";
pub const STONE_CIRCLE: &str = "stone circle";
pub const WATCHTOWER: &str = "watchtower";
pub const MARKET: &str = "market";
pub const FERRY: &str = "ferry";

pub fn settlement(settlement: Settlement) -> &'static str {
    match settlement {
        Settlement::Village => VILLAGE,
        Settlement::Town => TOWN,
        Settlement::City => CITY,
        Settlement::Capital => CAPITAL,
    }
}

pub fn point(point: Point) -> &'static str {
    match point {
        Point::Mine => MINE,
        Point::Shrine => SHRINE_PIECE,
        Point::StoneCircle => STONE_CIRCLE,
        Point::Watchtower => WATCHTOWER,
        Point::Market => MARKET,
        Point::Ferry => FERRY,
    }
}

/// The phrase with its holes filled in turn.
pub fn fill(phrase: &str, fillings: &[impl AsRef<str>]) -> String {
    let mut fillings = fillings.iter().map(AsRef::as_ref);
    phrase.split("{}").flat_map(|part| [part, fillings.next().unwrap_or_default()]).collect()
}
