//! Trees, peaks, reeds and waves, strewn so as to leave roads, rivers, buildings and names clear.

use std::collections::BTreeMap;

use warmoot_rules::{Hex, Map, Terrain, Tile};

use crate::{
    Spot,
    geometry::{at, hex_at, on_edge},
    labels,
    svg::{line, put, ring, sprite},
    ways::Ways,
};

/// A drawing and the spot where it stands.
type Prop = (Spot, String);

pub(crate) fn scenery(map: &Map, ways: &Ways) -> String {
    let mut trodden: BTreeMap<Hex, Vec<Spot>> = BTreeMap::new();
    for spot in ways.spots() {
        if let Some(hex) = hex_at(map, spot) {
            trodden.entry(hex).or_default().push(spot);
        }
    }
    let named = labels::named_hexes(map);
    let mut props = ornaments(map);
    let adorned: Vec<_> = props.iter().map(|(spot, _)| *spot).collect();
    for (hex, tile) in &map.tiles {
        let middle = Spot::of(*hex);
        let built = tile.settlement.is_some() || tile.point.is_some() || tile.fort;
        let clear = |spot: Spot, room: f32| {
            let Spot { x, y } = spot - middle;
            !(built && x.abs() < 30.0 + room && y > -32.0)
                && !(named.contains(hex) && y > 22.0 && room < 14.0 && tile.terrain != Terrain::Forest)
                && trodden
                    .get(hex)
                    .is_none_or(|way| way.iter().all(|it| (*it - spot + at(0., 7.)).length() > room + 5.))
        };
        if tile.terrain == Terrain::Sea {
            let spot = middle.nudged(26.0);
            let open = map.land_around(*hex).next().is_none() && tile.name.is_empty();
            if open && spot.chance(6) < 0.6 && adorned.iter().all(|it| (*it - spot).length() > 80.0) {
                props.push((spot, sprite("wave", spot, 1.0, "") + &sprite("wave", spot + at(13.0, 9.0), 0.8, "")));
            }
        } else {
            let beside = |test: fn(&Tile) -> bool| map.land_around(*hex).any(|next| test(&map.tiles[&next]));
            let site = Site {
                middle,
                cold: beside(|it| it.terrain == Terrain::Highland),
                farmed: beside(|it| it.settlement.is_some()),
            };
            props.extend(site.props(tile.terrain, &clear));
        }
    }
    back_to_front(props)
}

pub(crate) fn back_to_front(mut props: Vec<Prop>) -> String {
    props.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));
    // A group for each half row lets a window that repaints one corner pass over most of the map.
    let rows = props.chunk_by(|(a, _), (b, _)| (a.y / 52.0).floor() == (b.y / 52.0).floor());
    rows.map(|row| format!("<g>{}</g>", row.iter().map(|(_, art)| art.as_str()).collect::<String>())).collect()
}

/// A hex of land to be dressed.
#[derive(Default)]
pub(crate) struct Site {
    middle: Spot,
    /// Pines grow here.
    cold: bool,
    farmed: bool,
}

impl Site {
    /// `clear` says whether a spot has this much room about it.
    pub fn props(&self, terrain: Terrain, clear: &dyn Fn(Spot, f32) -> bool) -> Vec<Prop> {
        if terrain == Terrain::Highland {
            return self.peaks(clear);
        }
        let gap = match terrain {
            Terrain::Forest => 19.0,
            Terrain::Swamp => 25.0,
            _ => 30.0,
        };
        let prop = |spot: Spot| {
            let (kind, size) = (spot.chance(7), 0.88 + 0.3 * spot.chance(8));
            let name = match terrain {
                Terrain::Forest => return clear(spot, 9.0).then(|| self.tree(spot, size)),
                Terrain::Swamp if kind < 0.68 => "reeds",
                Terrain::Swamp => "pool",
                Terrain::Coast if kind < 0.5 => "dune",
                Terrain::Coast if kind < 0.6 => "tuft",
                Terrain::RiverValley if kind < 0.3 => return clear(spot, 12.0).then(|| self.tree(spot, 0.7)),
                Terrain::RiverValley => "tuft",
                Terrain::Lowland if kind < 0.2 && self.farmed => "field",
                Terrain::Lowland if kind < 0.45 => "tuft",
                Terrain::Lowland if kind < 0.62 => "knoll",
                Terrain::Lowland if kind < 0.67 => return clear(spot, 10.0).then(|| self.tree(spot, 0.62)),
                _ => return None,
            };
            clear(spot, if name == "field" { 13.9 } else { 9.0 }).then(|| sprite(name, spot, size, ""))
        };
        self.lattice(gap).filter_map(|spot| Some((spot, prop(spot)?))).collect()
    }

    /// Loosely staggered spots that fill the hex, short of its grid reference.
    fn lattice(&self, gap: f32) -> impl Iterator<Item = Spot> {
        let steps = (-3i8..=3).flat_map(|row| (-3i8..=3).map(move |column| (f32::from(column), f32::from(row))));
        let spots = steps.map(move |(x, y)| self.middle + at(x + y.rem_euclid(2.0) / 2.0, y * 0.8) * gap + at(0., 7.));
        spots.map(move |spot| spot.nudged(gap * 0.2)).filter(move |spot| {
            let Spot { x, y } = *spot - self.middle - at(0.0, gap.min(19.0) / 3.0);
            let inset = gap / 2.0 - 7.0;
            y.abs() < 47.0 - inset && x.abs() < 56.0 - inset - y.abs() * 0.577 && (y > -27.0 || x.abs() > 20.0)
        })
    }

    fn tree(&self, spot: Spot, size: f32) -> String {
        let (name, greens) = match spot.chance(9) {
            kind if kind < if self.cold { 0.72 } else { 0.1 } => ("pine", ["#4f7a55", "#5d8759", "#476f52"]),
            kind if kind < 0.66 => ("oak", ["#7a9a4a", "#6b8f47", "#8fa64f"]),
            _ => ("elm", ["#86a450", "#678a49", "#a8aa4e"]),
        };
        sprite(name, spot, size, &format!(r#"fill="{}""#, greens[(spot.chance(10) * 3.0) as usize]))
    }

    fn peaks(&self, clear: &dyn Fn(Spot, f32) -> bool) -> Vec<Prop> {
        let hand = self.middle.sway(11).signum();
        let places =
            [(-27., -8., 36.), (29., -4., 40.), (-2., 20., 52.), (-32., 27., 27.), (30., 31., 29.), (-3., 45., 21.)];
        let prop = |(x, y, height): (f32, f32, f32)| {
            let spot = (self.middle + at(x * hand, y)).nudged(4.0);
            match () {
                () if clear(spot, height * 0.4) => Some((spot, peak(spot, height * (0.9 + 0.25 * spot.chance(12))))),
                () if clear(spot, 10.0) => Some((spot, peak(spot, 22.0))),
                () => clear(spot, 3.0).then(|| (spot, sprite("hill", spot, 0.7, ""))),
            }
        };
        places.into_iter().filter_map(prop).collect()
    }
}

/// A mountain with a lit face, a hatched face and, if it is tall, snow.
fn peak(foot: Spot, height: f32) -> String {
    let top = foot + at(foot.sway(13) * 0.1, -1.0) * height;
    let ridge = |end: Spot, salt: u32, rough: f32| {
        [0.0, 0.2, 0.36, 0.52, 0.7, 0.85, 1.0].map(|share: f32| {
            let spot = top.towards(end, share);
            let sag = 0.3 * share * (1.0 - share) * (top.x - end.x);
            spot + at(sag + spot.sway(salt) * rough * height * share.min(0.3), 0.0)
        })
    };
    let left = ridge(foot - at(height * 0.76, 0.0), 14, 0.2);
    let right = ridge(foot + at(height * 0.78, 0.0), 15, 0.2);
    let spine = ridge(foot + at(height * 0.1, height * 0.1), 16, 0.36);
    let face = |edge: &[Spot], other: &[Spot]| ring(edge.iter().rev().chain(other).copied());
    let mut out = String::new();
    put!(out, r##"<g stroke="none"><path d="{}" fill="#e3d3a9"/>"##, face(&left, &spine));
    put!(out, r##"<path d="{}" fill="#a08b69"/>"##, face(&right, &spine));
    if height > 38.0 {
        let thaw = |edge: &[Spot; 7]| {
            let tongue = |share: f32, drop: f32| edge[2].towards(spine[2], share) + at(0.0, drop * height);
            ring([top, edge[1], edge[2], tongue(0.4, -0.05), tongue(0.55, 0.06), spine[2], spine[1]])
        };
        put!(out, r##"<path d="{}" fill="#fffdf4"/><path d="{}" fill="#cfd3d2"/>"##, thaw(&left), thaw(&right));
    }
    let stroke =
        |step: usize| line([right[step].towards(spine[step], 0.15), right[step + 1].towards(spine[step + 1], 0.6)]);
    let hatching: String =
        (2..6).map(stroke).chain([line([left[3].towards(spine[3], 0.5), left[5].towards(spine[5], 0.4)])]).collect();
    put!(
        out,
        r##"</g><path d="{hatching}{}" fill="none" stroke="#5b4830" stroke-width=".8"/>"##,
        line(spine[..6].iter().copied())
    );
    put!(out, r#"<path d="{}" fill="none" stroke-width="1.5"/>"#, line(left.iter().rev().chain(&right).copied()));
    out
}

/// A compass, a ship and a serpent, each in the widest water that is left.
fn ornaments(map: &Map) -> Vec<Prop> {
    let wet = |hex: &Hex| !map.is_land(*hex) && map.tiles.get(hex).is_none_or(|tile| tile.name.is_empty());
    let open: Vec<_> =
        map.tiles.keys().copied().filter(|hex| wet(hex) && hex.neighbours().all(|it| wet(&it))).collect();
    let mut taken: Vec<Hex> = Vec::new();
    let mut props = Vec::new();
    for (name, scale, drop) in [("compass", 1.45, 8.0), ("ship", 1.15, 26.0), ("serpent", 1.15, 18.0)] {
        let room = |hex: &Hex| {
            let apart = taken.iter().map(|other| other.distance(*hex)).min().unwrap_or(9);
            let water = hex.neighbours().flat_map(Hex::neighbours).filter(|it| wet(it) && map.tiles.contains_key(it));
            (apart > 2, !on_edge(map, *hex), apart.min(6), water.count())
        };
        if let Some(hex) = open.iter().copied().max_by_key(room).filter(|hex| room(hex).0) {
            let inward = if on_edge(map, hex) { 0.04 } else { 0.0 };
            let spot = Spot::of(hex).towards(Spot::of(Hex::new(map.columns / 2, map.rows / 2)), inward);
            taken.push(hex);
            props.push((spot, sprite(name, spot + at(0.0, drop), scale, "")));
        }
    }
    props
}
