//! Shields and flags. Charges are cut to their field here, so the art needs no clip path and stands alone.

use warmoot_rules::{Campaign, Pattern, RealmId, Shield, Tincture};

use crate::{
    Spot,
    geometry::at,
    svg::{INK, ring},
};

/// A shield as one realm bears it. Those after the eighth have a second set of colours and charges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arms {
    shield: Shield,
    is_second_set: bool,
}

impl From<Shield> for Arms {
    fn from(shield: Shield) -> Self {
        Self { shield, is_second_set: false }
    }
}

impl Arms {
    pub fn new(shield: Shield, realm: RealmId) -> Self {
        Self { shield, is_second_set: realm.index() >= Shield::SET }
    }

    pub fn of(campaign: &Campaign, realm: RealmId) -> Option<Self> {
        campaign.ruler(realm).map(|ruler| Self::new(ruler.shield, realm))
    }

    /// As `#rrggbb`.
    pub fn colour(self) -> &'static str {
        self.tincture().1
    }

    /// Its colour and its charge, such as "Red" and "Chevron".
    pub fn names(self) -> [&'static str; 2] {
        let names = match self.shield.pattern {
            Pattern::Chevron => ["Chevron", "Lozenge"],
            Pattern::Cross => ["Cross", "Star"],
            Pattern::Bend => ["Bend", "Border"],
            Pattern::Quarters => ["Quarters", "Checks"],
            Pattern::Saltire => ["Saltire", "Pall"],
            Pattern::Bars => ["Bars", "Chief"],
            Pattern::Roundel => ["Roundel", "Coins"],
            Pattern::Pale => ["Pale", "Pile"],
        };
        [self.tincture().0, names[usize::from(self.is_second_set)]]
    }

    fn tincture(self) -> (&'static str, &'static str) {
        let both = match self.shield.tincture {
            Tincture::Red => [("Red", "#b8281f"), ("Rose", "#d9508f")],
            Tincture::Blue => [("Blue", "#2453a6"), ("Sky", "#3f97e0")],
            Tincture::Gold => [("Gold", "#e3ab17"), ("Brown", "#7a4a21")],
            Tincture::Green => [("Green", "#2a7a35"), ("Olive", "#839416")],
            Tincture::Purple => [("Purple", "#76359b"), ("Lilac", "#9a78d6")],
            Tincture::Black => [("Black", "#2b2a30"), ("Grey", "#767c86")],
            Tincture::Orange => [("Orange", "#e0661a"), ("Wine", "#6e1536")],
            Tincture::Teal => [("Teal", "#0f8c91"), ("Navy", "#16295c")],
        };
        both[usize::from(self.is_second_set)]
    }

    /// A shield 40 wide and 48 tall about the origin, to go in a `viewBox` of `-24 -26 48 52`.
    pub fn art(self) -> String {
        let flank = [at(20., -23.), at(20., -2.), at(19., 5.), at(16., 11.5), at(11.5, 17.), at(6., 21.5), at(0., 25.)];
        emblazon(self, &mirrored(&flank))
    }

    /// A flag of the same size, that hangs from a crossbar.
    pub(crate) fn flag(self) -> String {
        emblazon(self, &mirrored(&[at(18.0, -23.0), at(18.0, 15.0), at(0.0, 26.0)]))
    }
}

/// [`Arms::colour`], for one of the first eight realms.
pub fn colour(tincture: Tincture) -> &'static str {
    Arms::from(Shield { tincture, ..Shield::default() }).colour()
}

/// [`Arms::art`], for one of the first eight realms.
pub fn shield(arms: Shield) -> String {
    Arms::from(arms).art()
}

/// A whole outline, clockwise, from its right half.
fn mirrored(half: &[Spot]) -> Vec<Spot> {
    half.iter().copied().chain(half.iter().rev().skip(1).map(|spot| at(-spot.x, spot.y))).collect()
}

fn emblazon(arms: Arms, field: &[Spot]) -> String {
    let Arms { shield, is_second_set } = arms;
    let metal = if shield.tincture == Tincture::Gold && !is_second_set { "#33261a" } else { "#fbf3dc" };
    let charges = if is_second_set { second_charges(shield.pattern, field) } else { charges(shield.pattern) };
    let charges: String = charges.into_iter().map(|charge| ring(cut(charge, field))).collect();
    let shade = ring(cut(band(at(18.0, -40.0), at(18.0, 40.0), 9.0), field));
    let field = ring(field.iter().copied());
    format!(
        r##"<g stroke="none"><path d="{field}" fill="{}"/><path d="{charges}" fill="{metal}"/><path d="{shade}" fill="#000" fill-opacity=".13"/><path d="{field}" fill="none" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/></g>"##,
        arms.colour()
    )
}

fn band(from: Spot, to: Spot, half: f32) -> Vec<Spot> {
    let side = (to - from).across() * half;
    vec![from - side, to - side, to + side, from + side]
}

fn charges(pattern: Pattern) -> Vec<Vec<Spot>> {
    let upright = |half| band(at(0.0, -30.0), at(0.0, 30.0), half);
    let level = |y, half| band(at(-30.0, y), at(30.0, y), half);
    let slant = |hand: f32, half| band(at(-30.0 * hand, -35.0), at(30.0 * hand, 31.0), half);
    match pattern {
        Pattern::Chevron => vec![mirrored(&[at(0., -14.), at(30., 16.), at(30., 30.), at(0., 0.)])],
        Pattern::Cross => vec![upright(4.5), level(-4.0, 4.5)],
        Pattern::Bend => vec![slant(1.0, 6.0)],
        Pattern::Quarters => vec![band(at(-30., -16.), at(0., -16.), 14.), band(at(0., 14.), at(30., 14.), 16.)],
        Pattern::Saltire => vec![slant(1.0, 4.0), slant(-1.0, 4.0)],
        Pattern::Bars => vec![level(-11.5, 3.8), level(4.0, 3.8)],
        Pattern::Roundel => vec![rays(at(0.0, -3.0), 24, [10.5; 2])],
        Pattern::Pale => vec![upright(6.5)],
    }
}

fn second_charges(pattern: Pattern, field: &[Spot]) -> Vec<Vec<Spot>> {
    let check = |place: u8| {
        let (x, y) = (f32::from(place % 3) * 13.4 - 13.4, f32::from(place / 3) * 12.0 - 23.0);
        band(at(x, y), at(x, y + 12.0), 6.7)
    };
    let fork = at(0.0, -3.0);
    match pattern {
        Pattern::Chevron => vec![rays(at(0.0, -1.0), 4, [19.0, 12.0])],
        Pattern::Cross => vec![rays(at(0.0, -1.5), 10, [20.0, 7.6])],
        Pattern::Bend => vec![field.to_vec(), field.iter().rev().map(|spot| *spot * 0.62).collect()],
        Pattern::Quarters => (0..12).step_by(2).map(check).collect(),
        Pattern::Saltire => [at(-26.0, -30.0), at(26.0, -30.0), at(0.0, 30.0)].map(|end| band(fork, end, 4.2)).into(),
        Pattern::Bars => vec![band(at(-30.0, -16.0), at(30.0, -16.0), 9.0)],
        Pattern::Roundel => [at(-9.5, -12.5), at(9.5, -12.5), at(0.0, 8.0)].map(|ball| rays(ball, 16, [6.4; 2])).into(),
        Pattern::Pale => vec![vec![at(-15.0, -24.0), at(15.0, -24.0), at(0.0, 19.0)]],
    }
}

/// A ring of corners from the top, at each of two distances in turn.
fn rays(middle: Spot, corners: u8, reach: [f32; 2]) -> Vec<Spot> {
    let corner = |step: u8| {
        let (sin, cos) = (f32::from(step) * 360.0 / f32::from(corners)).to_radians().sin_cos();
        middle + at(sin, -cos) * reach[usize::from(step % 2)]
    };
    (0..corners).map(corner).collect()
}

/// The part of a shape inside a convex, clockwise field (Sutherland and Hodgman).
fn cut(shape: Vec<Spot>, field: &[Spot]) -> Vec<Spot> {
    fn edges(spots: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
        spots.iter().copied().zip(spots.iter().copied().cycle().skip(1))
    }
    edges(field).fold(shape, |shape, (from, to)| {
        let depth = |spot: Spot| (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);
        let kept = |(a, b): (Spot, Spot)| {
            let crosses = (depth(a) >= 0.0) != (depth(b) >= 0.0);
            [(depth(a) >= 0.0).then_some(a), crosses.then(|| a.towards(b, depth(a) / (depth(a) - depth(b))))]
        };
        edges(&shape).flat_map(kept).flatten().collect()
    })
}
