//! What players are shown for the words that a battle sheet stores.

use crate::{Battle, Bonus, Limit, wording};

/// A stored phrase, and what is shown for it, with the same holes. Reword the second as you like.
type Rewording = (&'static str, &'static str);

/// The first that fits is used.
const SHOWN: &[Rewording] = &[
    (wording::PERMANENT_FORT, "Permanent fort"),
    (wording::FIELD_WORKS, "Field works"),
    (wording::MENDING, "Fortified by Mending"),
    (wording::OWN_HQ, "Own HQ"),
    (wording::SHRINE, "Shrine"),
    (wording::WARDING, "Warding"),
    (wording::MOAT, "Moat"),
    (wording::SUPPORT, "Support from banner {} at {}"),
    (wording::SCOUT, "Scout at {}"),
    (wording::BAGGAGE_TRAIN, "Baggage train"),
    (wording::WARSHIP, "Warship"),
    (wording::ALLYS_SUPPORT, "Allied support, which {} may command, from banner {} at {}"),
    (wording::RANK, "Led by a {}"),
    (wording::COMPANY, "The Free Company"),
    (wording::VENGEANCE, "Vengeance"),
    (wording::UNDERDOG, "Underdog"),
    (wording::CHARACTERS, "Characters"),
    (wording::CORE, "Core"),
    (wording::SPECIAL, "Special"),
    (wording::RARE, "Rare"),
    (wording::MERCENARIES, "Mercenaries"),
    (wording::ALLIES, "Allies"),
    (wording::RAIN, "Driving rain"),
    (wording::MIST, "Morning mist"),
    (wording::SHOWERS, "Passing showers"),
    (wording::FRESH, "Clear and fresh"),
    (wording::THUNDER, "A thunderstorm"),
    (wording::HEAT, "Sweltering heat"),
    (wording::FINE, "Fine and dry"),
    (wording::GALE, "A gale"),
    (wording::FOG, "Thick fog"),
    (wording::DRIZZLE, "Cold drizzle"),
    (wording::CRISP, "Crisp and still"),
    (wording::WOODS, "Three woods"),
    (wording::HILLS, "Three steep hills"),
    (wording::MARSHES, "Three marshes"),
    (wording::SHORE, "A shore along one short edge, and dunes"),
    (wording::MEADOWS, "Water meadows between two low hills"),
    (wording::FIELDS, "Open fields with a hedge and a low hill"),
    (wording::BRIDGE, "A river with a bridge"),
    (wording::FORD, "A river with a ford"),
    (wording::ROAD, "A road"),
    (wording::WOOD_TOWARDS, "A wood on the edge towards {}"),
    (wording::HILL_TOWARDS, "A hill on the edge towards {}"),
    (wording::MARSH_TOWARDS, "A marsh on the edge towards {}"),
    (wording::OUTSKIRTS, "The outskirts of a {}"),
    (wording::RUINS, "The ruins of a {}"),
    (wording::RUINED_POINT, "A ruined {}"),
    (wording::POINT, "A {}"),
    (wording::VILLAGE, "Village"),
    (wording::TOWN, "Town"),
    (wording::CITY, "City"),
    (wording::CAPITAL, "Capital"),
    (wording::MINE, "mine"),
    (wording::SHRINE_PIECE, "shrine"),
    (wording::STONE_CIRCLE, "stone circle"),
    (wording::WATCHTOWER, "watchtower"),
    (wording::MARKET, "market"),
    (wording::FERRY, "ferry"),
];

impl Bonus {
    /// [`Self::label`], as it is shown.
    pub fn name(&self) -> String {
        shown(SHOWN, &self.label)
    }
}

impl Limit {
    /// [`Self::category`], as it is shown.
    pub fn name(&self) -> String {
        shown(SHOWN, &self.category)
    }
}

impl Battle {
    /// [`Self::weather`], as it is shown.
    pub fn sky(&self) -> String {
        shown(SHOWN, &self.weather)
    }

    /// [`Self::scenery`], as it is shown.
    pub fn pieces(&self) -> Vec<String> {
        self.scenery.iter().map(|piece| shown(SHOWN, piece)).collect()
    }
}

/// Words that fit no phrase, as a continued campaign may hold, are shown as they are.
fn shown(table: &[Rewording], stored: &str) -> String {
    for (phrase, shown) in table {
        if let Some(fillings) = fillings(phrase, stored) {
            let fillings: Vec<_> = fillings.into_iter().map(|filling| shown_word(table, filling)).collect();
            return wording::fill(shown, &fillings);
        }
    }
    stored.to_owned()
}

fn shown_word<'a>(table: &[Rewording], stored: &'a str) -> &'a str {
    table.iter().find(|(phrase, _)| *phrase == stored).map_or(stored, |(_, shown)| shown)
}

/// What stands in each of the phrase's holes, if the text fits it.
fn fillings<'a>(phrase: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = phrase.split("{}");
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut fillings = Vec::new();
    for part in parts {
        let (filling, after) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        fillings.push(filling);
        rest = after;
    }
    rest.is_empty().then_some(fillings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rewording_keeps_what_fills_the_holes() {
        let table = [
            (wording::SUPPORT, "Banner {} helps from {}"),
            (wording::RUINS, "A burnt {}"),
            (wording::TOWN, "borough"),
            (wording::GALE, "High wind"),
        ];
        assert_eq!(shown(&table, "Support from banner 2 at C4"), "Banner 2 helps from C4");
        assert_eq!(shown(&table, "The ruins of a Town"), "A burnt borough");
        assert_eq!(shown(&table, "A gale"), "High wind");
        assert_eq!(shown(&table, "A gale of laughter"), "A gale of laughter");
    }

    #[test]
    fn every_stored_phrase_is_shown_by_a_row_of_its_own() {
        let source = concat!(include_str!("../wording.rs"), include_str!("../wording/club.rs"));
        let stored: Vec<_> = source.lines().filter(|it| it.starts_with("pub const")).collect();
        assert_eq!(stored.len(), SHOWN.len());
        for phrase in stored.into_iter().filter_map(|line| line.split('"').nth(1)) {
            let example = wording::fill(phrase, &["1", "2", "C3"][..phrase.matches("{}").count()]);
            let (row, shown) = SHOWN.iter().find(|(row, _)| fillings(row, &example).is_some()).unwrap();
            assert_eq!((*row, shown.matches("{}").count()), (phrase, phrase.matches("{}").count()));
        }
    }
}
