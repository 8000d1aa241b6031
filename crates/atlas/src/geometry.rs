//! Where hexes lie on the page. A hex is 120 units wide and 104 tall, and A1's middle is the origin.

use std::{
    fmt,
    ops::{Add, Mul, Sub},
};

use warmoot_rules::{Hex, Map};

const COLUMN: f32 = 90.0;
const ROW: f32 = 104.0;

/// A place on the page, or a step across it. Prints as `x y`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn at(x: f32, y: f32) -> Spot {
    Spot { x, y }
}

impl Spot {
    /// The middle of a hex.
    pub fn of(hex: Hex) -> Self {
        at(f32::from(hex.column) * COLUMN, (f32::from(hex.row) + f32::from(hex.column % 2) / 2.0) * ROW)
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn towards(self, other: Spot, share: f32) -> Spot {
        self + (other - self) * share
    }

    /// A step of one unit at right angles to this one.
    pub fn across(self) -> Spot {
        at(-self.y, self.x) * (1.0 / self.length().max(0.001))
    }

    /// Between 0 and 1, and always the same for this place and `salt`, so that a map never changes between drawings.
    pub(crate) fn chance(self, salt: u32) -> f32 {
        let whole = |value: f32| (value.round() as i32).cast_unsigned();
        let mix = |hash: u32, part: u32| {
            let hash = (hash ^ part).wrapping_mul(0x9e37_79b1);
            (hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b).rotate_left(13)
        };
        (mix(mix(mix(17, whole(self.x)), whole(self.y)), salt) % 1000) as f32 / 1000.0
    }

    /// Between -1 and 1.
    pub(crate) fn sway(self, salt: u32) -> f32 {
        self.chance(salt) * 2.0 - 1.0
    }

    pub(crate) fn nudged(self, reach: f32) -> Spot {
        self + at(self.sway(1), self.sway(2)) * reach
    }
}

impl Add for Spot {
    type Output = Spot;
    fn add(self, other: Spot) -> Spot {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Spot;
    fn sub(self, other: Spot) -> Spot {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Spot {
    type Output = Spot;
    fn mul(self, by: f32) -> Spot {
        at(self.x * by, self.y * by)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}

/// Clockwise from the north-west, so that side `i` of [`Hex::sides`] runs from corner `i` to the next.
pub fn corners(hex: Hex) -> [Spot; 6] {
    [at(-30., -52.), at(30., -52.), at(60., 0.), at(30., 52.), at(-30., 52.), at(-60., 0.)].map(|it| Spot::of(hex) + it)
}

/// The hex of this map under a place on the page.
pub fn hex_at(map: &Map, spot: Spot) -> Option<Hex> {
    let guess = Hex::new((spot.x / COLUMN).round() as u8, (spot.y / ROW).round() as u8);
    let covers = |hex: &Hex| {
        let Spot { x, y } = spot - Spot::of(*hex);
        y.abs() <= 52.0 && x.abs() <= 60.0 - y.abs() * 30.0 / 52.0
    };
    guess.neighbours().chain([guess]).find(covers).filter(|hex| map.tiles.contains_key(hex))
}

/// The steps of a straight line, each from one hex to the next.
pub fn steps(from: Hex, to: Hex) -> impl Iterator<Item = (Hex, Hex)> {
    let onward = move |hex: Hex| {
        let nearest = hex.neighbours().min_by_key(|next| (Spot::of(*next) - Spot::of(to)).length() as u32);
        nearest.filter(|_| hex != to).map(|next| (hex, next))
    };
    std::iter::successors(onward(from), move |(_, hex)| onward(*hex))
}

/// A hex and all that can be reached from it. `take` must accept a hex at most once.
pub(crate) fn region(first: Hex, mut take: impl FnMut(Hex) -> bool) -> Vec<Hex> {
    let (mut region, mut walked) = (vec![first], 0);
    while let Some(hex) = region.get(walked).copied() {
        region.extend(hex.neighbours().filter(|next| take(*next)));
        walked += 1;
    }
    region
}

/// A rectangle of the page. Prints as a `viewBox`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: Spot,
    pub size: Spot,
}

impl Area {
    /// Just holds these hexes.
    pub fn around(hexes: impl IntoIterator<Item = Hex>) -> Self {
        let spans = hexes.into_iter().map(|hex| (Spot::of(hex), Spot::of(hex)));
        let widen = |(a, b): (Spot, Spot), (c, d): (Spot, Spot)| {
            (at(a.x.min(c.x), a.y.min(c.y)), at(b.x.max(d.x), b.y.max(d.y)))
        };
        let (first, last) = spans.reduce(widen).unwrap_or_default();
        Self { corner: first - at(60.0, 52.0), size: last - first + at(120.0, 104.0) }
    }

    /// Holds everything that is drawn for this map.
    pub fn of(map: &Map) -> Self {
        Self::around(map.tiles.keys().copied()).grown(if map.land().any(|(hex, _)| on_edge(map, hex)) {
            64.0
        } else {
            12.0
        })
    }

    pub fn grown(self, by: f32) -> Self {
        Self { corner: self.corner - at(by, by), size: self.size + at(by, by) * 2.0 }
    }

    pub fn holds(self, spot: Spot) -> bool {
        let Spot { x, y } = spot - self.corner;
        (0.0..=self.size.x).contains(&x) && (0.0..=self.size.y).contains(&y)
    }

    pub fn middle(self) -> Spot {
        self.corner + self.size * 0.5
    }
}

pub(crate) fn on_edge(map: &Map, hex: Hex) -> bool {
    hex.neighbours().filter(|next| map.tiles.contains_key(next)).count() < 6
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.corner, self.size)
    }
}
