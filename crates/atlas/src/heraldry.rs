//! Shields and flags. Charges are cut to their field here, so the art needs no clip path and stands alone.

use warmoot_rules::{Pattern, Shield, Tincture};

use crate::{
    Spot,
    geometry::at,
    svg::{INK, ring},
};

/// As `#rrggbb`.
pub fn colour(tincture: Tincture) -> &'static str {
    match tincture {
        Tincture::Red => "#b8281f",
        Tincture::Blue => "#2453a6",
        Tincture::Gold => "#e3ab17",
        Tincture::Green => "#2a7a35",
        Tincture::Purple => "#76359b",
        Tincture::Black => "#2b2a30",
        Tincture::Orange => "#e0661a",
        Tincture::Teal => "#0f8c91",
    }
}

/// A shield 40 wide and 48 tall about the origin, to go in a `viewBox` of `-24 -26 48 52`.
pub fn shield(arms: Shield) -> String {
    let flank = [at(20., -23.), at(20., -2.), at(19., 5.), at(16., 11.5), at(11.5, 17.), at(6., 21.5), at(0., 25.)];
    emblazon(arms, &mirrored(&flank))
}

/// A flag of the same size, that hangs from a crossbar.
pub(crate) fn flag(arms: Shield) -> String {
    emblazon(arms, &mirrored(&[at(18.0, -23.0), at(18.0, 15.0), at(0.0, 26.0)]))
}

/// A whole outline, clockwise, from its right half.
fn mirrored(half: &[Spot]) -> Vec<Spot> {
    half.iter().copied().chain(half.iter().rev().skip(1).map(|spot| at(-spot.x, spot.y))).collect()
}

fn emblazon(arms: Shield, field: &[Spot]) -> String {
    let metal = if arms.tincture == Tincture::Gold { "#33261a" } else { "#fbf3dc" };
    let charges: String = charges(arms.pattern).into_iter().map(|charge| ring(cut(charge, field))).collect();
    let shade = ring(cut(band(at(18.0, -40.0), at(18.0, 40.0), 9.0), field));
    let field = ring(field.iter().copied());
    format!(
        r##"<g stroke="none"><path d="{field}" fill="{}"/><path d="{charges}" fill="{metal}"/><path d="{shade}" fill="#000" fill-opacity=".13"/><path d="{field}" fill="none" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/></g>"##,
        colour(arms.tincture)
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
        Pattern::Roundel => {
            let rim = (0..24u8).map(|step| (f32::from(step) * 15.0).to_radians().sin_cos());
            vec![rim.map(|(sin, cos)| at(cos * 10.5, sin * 10.5 - 3.0)).collect()]
        }
        Pattern::Pale => vec![upright(6.5)],
    }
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
