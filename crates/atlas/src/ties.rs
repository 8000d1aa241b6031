//! Pacts on the map: a cord from one realm's HQ to the other's, whole or cut.

use warmoot_rules::{Affair, Campaign, Event, Hex, RealmId, What};

use crate::{
    Scene, Spot,
    geometry::{at, hex_at},
    svg::{INK, PAPER, put},
};

const GOLD: &str = "#b8860b";
const BLOOD: &str = "#a3241b";

/// Who is allied to whom, and who has betrayed whom and is still forsworn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ties {
    /// By realm.
    hqs: Vec<Option<Hex>>,
    whole: Vec<[RealmId; 2]>,
    /// The traitor first.
    cut: Vec<[RealmId; 2]>,
}

impl Ties {
    /// A team is one chain, so that a large one does not cover the map.
    pub fn of(campaign: &Campaign) -> Self {
        let affairs = campaign.affairs();
        let chains = affairs.teams.iter().flat_map(|team| team.iter().zip(team.iter().skip(1)));
        Self {
            hqs: campaign.realms.iter().map(|realm| realm.hq).collect(),
            whole: affairs.pacts.iter().copied().chain(chains.map(|(one, next)| [*one, *next])).collect(),
            cut: affairs.betrayals.iter().copied().collect(),
        }
    }

    /// Shows what the event changed.
    pub fn follow(&mut self, event: &Event) {
        let (What::Affair(affair), Some(realm)) = (&event.what, event.realm) else { return };
        match (affair, event.rival) {
            (Affair::Allied, Some(rival)) => self.whole.push([realm, rival]),
            (Affair::Parted | Affair::Betrayed, Some(rival)) => {
                self.whole.retain(|pair| *pair != [realm, rival] && *pair != [rival, realm]);
                self.cut.extend((*affair == Affair::Betrayed).then_some([realm, rival]));
            }
            (Affair::Forgiven, _) => self.cut.retain(|[traitor, _]| *traitor != realm),
            _ => {}
        }
    }

    /// A fragment of SVG; empty if there is nothing to show.
    pub fn art(&self, scene: &Scene) -> String {
        let all = self.whole.iter().map(|pair| (pair, false)).chain(self.cut.iter().map(|pair| (pair, true)));
        all.filter_map(|(pair, is_cut)| self.cord(scene, *pair, is_cut)).collect()
    }

    fn cord(&self, scene: &Scene, mut pair: [RealmId; 2], is_cut: bool) -> Option<String> {
        let hq = |realm: RealmId| Some(Spot::of((*self.hqs.get(realm.index())?)?));
        if hq(pair[0])?.x > hq(pair[1])?.x {
            pair.reverse();
        }
        let (left, right) = (hq(pair[0])?, hq(pair[1])?);
        // It stops short of each HQ, and sags, so as to hide no banner and to look like no road.
        let (span, inset) = ((right - left).length(), 48.0);
        let (start, end) = (left.towards(right, inset / span.max(inset)), right.towards(left, inset / span.max(inset)));
        let bend = start.towards(end, 0.5) + (end - start).across() * (span / 9.0);
        let along = |share: f32| start.towards(bend, share).towards(bend.towards(end, share), share);
        let is_clear =
            |spot: &Spot| hex_at(&scene.map, *spot).is_none_or(|hex| scene.banners.iter().all(|it| it.at != hex));
        let knot = [0.5, 0.4, 0.6, 0.3, 0.7].map(along).into_iter().find(is_clear).unwrap_or(along(0.5));

        let (paint, dashes, tilt) = if is_cut { (BLOOD, "3 13", 20) } else { (GOLD, "14 8", 0) };
        let cord = format!("M{start}Q{bend} {end}");
        let mut out = format!(r#"<g class="{}" stroke-linecap="round">"#, if is_cut { "betrayal" } else { "pact" });
        put!(out, r#"<g fill="none" stroke-dasharray="{dashes}"><path d="{cord}" stroke="{PAPER}" stroke-width="9"/>"#);
        put!(out, r#"<path d="{cord}" stroke="{paint}" stroke-width="5"/></g><g transform="translate({knot})">"#);
        put!(
            out,
            r#"<rect x="-36" y="-21" width="72" height="42" rx="21" fill="{PAPER}" stroke="{paint}" stroke-width="3"/>"#
        );
        for (realm, side) in pair.into_iter().zip([-1, 1]) {
            let (place, arms) = (at(side as f32 * if is_cut { 17.0 } else { 12.0 }, 0.0), scene.arms(realm).art());
            put!(
                out,
                r#"<g transform="translate({place}) rotate({}) scale(.56)" stroke="{INK}">{arms}</g>"#,
                side * tilt
            );
        }
        if is_cut {
            put!(out, r#"<path d="M3-27l-7 17l8 9l-8 11l4 17" fill="none" stroke="{BLOOD}" stroke-width="3.5"/>"#);
        }
        Some(out + "</g></g>")
    }
}
