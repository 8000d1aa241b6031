//! What a screen draws over the map. Shapes lie under the pieces, and words above them.

use std::collections::BTreeSet;

use warmoot_atlas::{Scene, Spot, Ties, hex_outline};
use warmoot_rules::{Hex, Map, RealmId};
use yew::prelude::*;

use super::art::art;
use crate::widgets::{Tone, die};

#[derive(Clone, Default, PartialEq)]
pub struct Overlay {
    pub targets: Vec<Target>,
    pub arrows: Vec<Arrow>,
    pub rings: Vec<Ring>,
    pub marks: Vec<Mark>,
    /// SVG in the map's own units, over the pieces and under the words.
    pub layer: Html,
    /// From [`ties`]. It lies under all else.
    pub ties: Html,
}

/// A lit hex. Either label may be empty.
#[derive(Clone, PartialEq)]
pub struct Target {
    pub hex: Hex,
    pub roll: String,
    pub odds: String,
}

#[derive(Clone, PartialEq)]
pub struct Arrow {
    pub realm: RealmId,
    /// The start first.
    pub path: Vec<Hex>,
    pub dashed: bool,
}

#[derive(Clone, PartialEq)]
pub struct Ring {
    pub centre: Hex,
    pub radius: u32,
    pub label: String,
}

/// A rank, or a word, at the foot of a hex.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub hex: Hex,
    pub text: String,
}

/// Dice as they fell on a hex, and what came of them.
#[derive(Clone, PartialEq)]
pub struct Caption {
    pub hex: Hex,
    pub dice: Vec<u32>,
    pub text: String,
    pub tone: Tone,
}

pub fn outline(hex: Hex, class: &'static str) -> Html {
    let d = hex_outline(&[hex].into());
    html! { <g {class}><path class="edge" d={d.clone()} /><path {d} /></g> }
}

pub fn ties(ties: &Ties, scene: &Scene) -> Html {
    html! { <g class="map-ties">{ art(ties.art(scene)) }</g> }
}

impl Overlay {
    pub(super) fn target(&self, hex: Hex) -> Option<&Target> {
        self.targets.iter().find(|target| target.hex == hex)
    }

    pub(super) fn shapes(&self, scene: &Scene) -> Html {
        let lit: String = self.targets.iter().map(|target| hex_outline(&[target.hex].into())).collect();
        html! {
            <>
                { self.ties.clone() }
                <g class="map-lit"><path class="edge" d={lit.clone()} /><path d={lit} /></g>
                for ring in &self.rings {
                    <g class="map-ring">{ ring.shape(&scene.map) }</g>
                }
                for arrow in &self.arrows {
                    { arrow.shape(scene) }
                }
            </>
        }
    }

    pub(super) fn words(&self, map: &Map, captions: &[Caption]) -> Html {
        // Tags on one hex stack upwards; but dice go downwards, to leave the banners that rolled them in sight.
        let step = if captions.is_empty() { -38.0 } else { 38.0 };
        let mut used: Vec<Hex> = Vec::new();
        let mut tag = |hex: Hex, class: &'static str, dice: &[u32], text: &str| {
            let earlier = used.iter().filter(|other| **other == hex).count() as f32;
            used.push(hex);
            tag(Spot::of(hex) + Spot { x: 0.0, y: 34.0 + step * earlier }, class, dice, text)
        };
        let mut tags = Vec::new();
        for Mark { hex, text } in &self.marks {
            tags.push(tag(*hex, "mark", &[], text));
        }
        for Target { hex, roll, odds } in self.targets.iter().filter(|it| !(it.roll.is_empty() && it.odds.is_empty())) {
            let joint = if roll.is_empty() || odds.is_empty() { "" } else { " · " };
            tags.push(tag(*hex, "odds", &[], &format!("{roll}{joint}{odds}")));
        }
        for Caption { hex, dice, text, tone } in captions {
            let class = match tone {
                Tone::Good => "won",
                Tone::Bad => "lost",
                Tone::Plain | Tone::Hint => "mark",
            };
            tags.push(tag(*hex, class, dice, text));
        }
        for ring in &self.rings {
            tags.extend(ring.label_hex(map).map(|hex| tag(hex, "range", &[], &ring.label)));
        }
        html! { <>{ self.layer.clone() }<g class="map-tags">{ for tags }</g></> }
    }
}

fn tag(spot: Spot, class: &'static str, dice: &[u32], text: &str) -> Html {
    let letters = text.chars().map(|c| if " ·1il".contains(c) { 7.5 } else { 13.5 }).sum::<f32>();
    let rolled = 31.0 * dice.len() as f32;
    let width = (rolled + letters + if text.is_empty() { 9.0 } else { 20.0 }).max(36.0);
    let left = -width / 2.0;
    let face = |(index, face): (usize, &u32)| {
        let x = (left + 6.0 + 31.0 * index as f32).to_string();
        html! { <svg {x} y="-14" width="28" height="28" viewBox="0 0 20 20">{ die(*face as u8) }</svg> }
    };
    html! {
        <g key={format!("{spot} {dice:?} {text}")} transform={format!("translate({spot})")}>
            <g class={classes!("map-tag", class)}>
                <rect x={left.to_string()} y="-18" width={width.to_string()} height="36" rx={if dice.is_empty() { "18" } else { "9" }} />
                { for dice.iter().enumerate().map(face) }
                <text x={(rolled / 2.0).to_string()} y="8">{ text }</text>
            </g>
        </g>
    }
}

impl Ring {
    fn shape(&self, map: &Map) -> Html {
        let within: BTreeSet<_> =
            map.tiles.keys().copied().filter(|it| it.distance(self.centre) <= self.radius).collect();
        let d = hex_outline(&within);
        html! { <><path class="edge" d={d.clone()} /><path {d} /></> }
    }

    /// The hex on the ring that is nearest the map's middle, so that the labels of nested rings line up in view.
    fn label_hex(&self, map: &Map) -> Option<Hex> {
        let middle = Spot::of(Hex::new(map.columns / 2, map.rows / 2));
        let on_ring = map.tiles.keys().copied().filter(|hex| hex.distance(self.centre) == self.radius);
        on_ring.min_by_key(|hex| (Spot::of(*hex) - middle).length() as u32)
    }
}

impl Arrow {
    fn shape(&self, scene: &Scene) -> Html {
        let spots: Vec<_> = self.path.iter().map(|hex| Spot::of(*hex)).collect();
        let ([start, .., end], [.., before, _]) = (&spots[..], &spots[..]) else { return Html::default() };
        // A straight arrow bows to one side, so that two banners that would swap can both be seen.
        let bend = if spots.len() > 2 { *before } else { start.towards(*end, 0.5) + (*end - *start).across() * 20.0 };
        let back = (bend - *end) * (1.0 / (bend - *end).length().max(1.0));
        let (tip, neck, side) = (*end + back * 12.0, *end + back * 36.0, back.across() * 15.0);
        let shaft = format!("M{start}Q{bend} {neck}");
        let head = format!("M{tip}L{} {}Z", neck + side, neck - side);
        let paint = scene.arms(self.realm).colour();
        html! {
            <g class={classes!("map-arrow", self.dashed.then_some("dashed"))}>
                <path class="edge" d={shaft.clone()} />
                <path class="head" d={head} fill={paint} />
                <path class="shaft" d={shaft} stroke={paint} />
            </g>
        }
    }
}
