//! The resource layer of the map.

use warmoot_atlas::Spot;
use warmoot_rules::{
    Campaign, RealmId,
    economy::{Site, Work},
};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Timber,
    Stone,
    Mine,
    Field,
    Herd,
    Moat,
}

impl Sign {
    pub fn of(work: Work) -> Self {
        match work {
            Work::Log | Work::Overcut => Self::Timber,
            Work::Quarry => Self::Stone,
            Work::Mine => Self::Mine,
            Work::Farm => Self::Field,
            Work::Herd => Self::Herd,
            Work::Moat => Self::Moat,
        }
    }

    /// On the 24-unit grid of the app's other icons.
    fn path(self) -> &'static str {
        match self {
            Self::Timber => "M12 3l-5 7h3l-5 7h14l-5-7h3zM12 17v4",
            Self::Stone => "M3 19h18v-6H3zM12 13v6M7 13V7h10v6",
            Self::Mine => "M4 20L15 9M8 4c6 0 12 6 12 12-2-4-8-10-12-12z",
            Self::Field => "M12 21V4M12 10L8 6M12 10l4-4M12 14l-5-4M12 14l5-4M12 18l-5-4M12 18l5-4",
            Self::Herd => "M7 16a3.5 3.5 0 01-1-7 4 4 0 017-1 3.5 3.5 0 011 8zM8 16v4M13 16v4M16 10l3-2 3 3-2 2h-3",
            Self::Moat => "M3 16q3-3 6 0t6 0 6 0M3 20q3-3 6 0t6 0 6 0M7 12V4h3v2h4V4h3v8",
        }
    }

    pub fn icon(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }
}

/// What a hex shows, each with its figure.
fn signs(site: &Site) -> Vec<(Sign, String)> {
    let round = |amount: i64| {
        if amount < 1000 { amount.to_string() } else { format!("{}.{}k", amount / 1000, amount % 1000 / 100) }
    };
    let worked = |work| site.crew == Some(work);
    let signs = [
        (site.timber > 0).then(|| (Sign::Timber, round(site.timber))),
        (site.stone > 0).then(|| (Sign::Stone, round(site.stone))),
        site.mine.map(|ware| (Sign::Mine, ware.name().trim_end_matches(" ore").into())),
        (site.sown || worked(Work::Farm)).then(|| (Sign::Field, String::new())),
        (site.herd.is_some() || worked(Work::Herd)).then(|| (Sign::Herd, round(site.herd.map_or(0, |it| it.head)))),
        (site.moat || worked(Work::Moat)).then(|| (Sign::Moat, String::new())),
    ];
    signs.into_iter().flatten().collect()
}

/// A tag for each resource and work. Those at which a crew works stand out, and the player's own most of all.
pub fn resources(campaign: &Campaign, me: Option<RealmId>) -> Html {
    let Some(estates) = campaign.estates() else { return Html::default() };
    let tags = campaign.map.land().flat_map(|(hex, tile)| {
        let site = estates.site(hex);
        signs(site).into_iter().enumerate().map(move |(row, (sign, figure))| {
            let worked = site.crew.map(Sign::of) == Some(sign);
            let class = classes!("resource", worked.then_some(if tile.owner == me { "ours" } else { "worked" }));
            let width = 38.0 + 11.5 * figure.len() as f32;
            let spot = Spot::of(hex) + Spot { x: -width / 2.0, y: -48.0 + 33.0 * row as f32 };
            html! {
                <g {class} data-resource={hex.to_string()} transform={format!("translate({spot})")}>
                    <rect width={width.to_string()} height="31" rx="15.5" />
                    <path d={sign.path()} transform="translate(7 3.5)" />
                    <text x="32" y="23">{ figure }</text>
                </g>
            }
        })
    });
    html! { <g class="resources">{ for tags }</g> }
}

pub fn legend() -> Html {
    let signs = [
        (Sign::Timber, "Timber standing"),
        (Sign::Stone, "Stone in the ground"),
        (Sign::Mine, "A mine"),
        (Sign::Field, "Fields"),
        (Sign::Herd, "A herd"),
        (Sign::Moat, "A moat"),
    ];
    html! {
        <div class="stack tight">
            <ul class="signs">for (sign, name) in signs { <li class="row">{ sign.icon() }{ name }</li> }</ul>
            <small>{ "A dark tag has a crew at work, and a green one has a crew of yours." }</small>
        </div>
    }
}
