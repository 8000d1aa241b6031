//! What a press of the mouse is doing, from when it goes down until it comes up.

use warmoot_atlas::Spot;
use warmoot_rules::{BannerId, Hex};

/// A press that wanders fewer pixels than this is a click.
const STEADY: f32 = 6.0;

/// Part of a stroke of the editor's brush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Begin(Hex),
    /// From one hex on to one that touches it.
    Extend(Hex, Hex),
    End,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Hand {
    #[default]
    Idle,
    /// Not yet known to be a click or a drag.
    Pressing(Spot),
    /// Last seen at this pixel.
    Panning(Spot),
    /// Holding a banner over this spot of the map.
    Carrying(BannerId, Spot),
    /// Last on this hex.
    Painting(Hex),
}

impl Hand {
    pub fn carrying(self) -> Option<Spot> {
        if let Self::Carrying(_, spot) = self { Some(spot) } else { None }
    }

    pub fn panning(self) -> bool {
        matches!(self, Self::Panning(_))
    }
}

pub fn wandered(from: Spot, to: Spot) -> bool {
    (to - from).length() >= STEADY
}

/// The steps of a straight stroke, since a quick mouse skips hexes.
pub fn steps(from: Hex, to: Hex) -> impl Iterator<Item = (Hex, Hex)> {
    let onward = move |hex: Hex| {
        let nearest = hex.neighbours().min_by_key(|next| (Spot::of(*next) - Spot::of(to)).length() as u32);
        nearest.filter(|_| hex != to).map(|next| (hex, next))
    };
    std::iter::successors(onward(from), move |(_, hex)| onward(*hex))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_takes_the_shortest_way_and_skips_no_hex() {
        let from = Hex::new(3, 4);
        for to in warmoot_rules::Map::plain(30, 9).tiles.into_keys() {
            let steps: Vec<_> = steps(from, to).collect();
            assert_eq!(steps.len() as u32, from.distance(to));
            assert!(steps.iter().all(|(a, b)| a.touches(*b)) && steps.last().is_none_or(|(_, end)| *end == to));
        }
    }
}
