//! Text Mapper's words, from its usual tile sets, in Warmoot's terms.

use warmoot_rules::{Point, Settlement, Terrain, Tile};

use crate::Brush;

#[derive(Clone, Copy)]
enum Meaning {
    /// A colour or a vague word, which any named terrain overrides.
    Backdrop(Terrain),
    Ground(Terrain),
    Settled(Settlement),
    Interest(Point),
    Fort,
    Ruin,
}

const WORDS: [(Meaning, &str); 21] = [
    (Meaning::Backdrop(Terrain::Sea), "water ocean sea lake fin blue dark-blue light-blue"),
    (Meaning::Backdrop(Terrain::Coast), "sand"),
    (Meaning::Backdrop(Terrain::Swamp), "blue-green"),
    (
        Meaning::Backdrop(Terrain::Lowland),
        "empty white grey gray light-grey light-gray dark-grey dark-gray green light-green dark-green soil \
         light-soil dark-soil dust rock",
    ),
    (
        Meaning::Ground(Terrain::Lowland),
        "lowland plain plains grass grassland field fields farm bush bushes brushland desert tundra ice steppe",
    ),
    (Meaning::Ground(Terrain::Forest), "forest jungle tree trees fir firs fir-forest wood woods"),
    (
        Meaning::Ground(Terrain::Highland),
        "highland hill hills green-hills mountain mountains volcano forest-hill forest-mountain forest-mountains \
         fir-hill fir-mountain fir-mountains",
    ),
    (Meaning::Ground(Terrain::Coast), "coast coastal beach island"),
    (Meaning::Ground(Terrain::Swamp), "swamp swamp2 marsh wetland bog fen"),
    (Meaning::Ground(Terrain::RiverValley), "valley river-valley river"),
    (Meaning::Settled(Settlement::Village), "village thorp house"),
    (Meaning::Settled(Settlement::Town), "town large-town"),
    (Meaning::Settled(Settlement::City), "city"),
    (Meaning::Interest(Point::Mine), "mine cave"),
    (Meaning::Interest(Point::Shrine), "shrine temple law chaos"),
    (Meaning::Interest(Point::StoneCircle), "stone stones stone-circle"),
    (Meaning::Interest(Point::Watchtower), "tower watchtower"),
    (Meaning::Interest(Point::Market), "market"),
    (Meaning::Interest(Point::Ferry), "ferry"),
    (Meaning::Fort, "keep castle fort"),
    (Meaning::Ruin, "ruin ruins ruined-tower ruined-castle"),
];

/// The tile that these lower-case words describe. Those that mean nothing go to `unknown`.
pub fn tile(words: &[String], mut unknown: impl FnMut(&str)) -> Tile {
    let mut tile = Tile::default();
    let (mut backdrop, mut ground) = (None, None);
    for word in words {
        match WORDS.iter().find(|(_, list)| list.split_whitespace().any(|it| it == word)).map(|it| it.0) {
            Some(Meaning::Backdrop(terrain)) => backdrop = backdrop.max(Some(terrain)),
            // Of two terrains the later in `Terrain` stands, so wooded hills are Highland in either order.
            Some(Meaning::Ground(terrain)) => ground = ground.max(Some(terrain)),
            Some(Meaning::Settled(kind)) => tile.settlement = tile.settlement.max(Some(kind)),
            Some(Meaning::Interest(point)) => tile.point = Some(point),
            Some(Meaning::Fort) => tile.fort = true,
            Some(Meaning::Ruin) => tile.razed = true,
            None => unknown(word),
        }
    }
    tile.fort |= tile.settlement == Some(Settlement::City);
    // A building in the water stands on an islet.
    let built = tile != Tile::default();
    let backdrop = backdrop.map(|it| if built && it == Terrain::Sea { Terrain::Coast } else { it });
    tile.terrain = ground.or(backdrop).unwrap_or_default();
    tile.river = tile.terrain == Terrain::RiverValley;
    tile
}

pub fn path(word: &str) -> Option<Brush> {
    match word {
        "river" | "stream" => Some(Brush::River),
        "road" | "trail" => Some(Brush::Road),
        _ => None,
    }
}
