//! Everything about one hex, as a panel and as a sentence for screen readers.

use std::rc::Rc;

use warmoot_atlas::Scene;
use warmoot_rules::{Banner, Campaign, Hex, Point, RealmId, Settings, Terrain, Tile};
use yew::prelude::*;

use super::{Overlay, art::ShieldIcon, symbol};
use crate::words::sentence;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub campaign: Rc<Campaign>,
    pub hex: Hex,
}

#[component]
pub fn HexPanel(Props { campaign, hex }: &Props) -> Html {
    let Some(tile) = campaign.map.tiles.get(hex) else { return Html::default() };
    let features = features(tile);
    let who = |realm: RealmId| {
        let shield = warmoot_atlas::Arms::of(campaign, realm).map(|arms| html! { <ShieldIcon {arms} size={18} /> });
        html! { <>{ shield }{ " " }<bdi>{ campaign.name(realm) }</bdi></> }
    };
    let fact = |term: &str, lines: Vec<Html>| {
        html! { if !lines.is_empty() { <dt>{ term }</dt><dd>for line in lines { <div>{ line }</div> }</dd> } }
    };
    let words = |text: String| vec![Html::from(text)];
    let defences =
        campaign.defences(*hex).into_iter().map(|bonus| format!("{} +{} points", bonus.name(), bonus.points).into());
    let banners = campaign
        .banners_at(*hex)
        .map(|it| html! { <>{ who(it.id.realm) }{ ": " }{ banner(it) }{ general(campaign, it) }</> });
    let scouts = campaign.scouts.iter().filter(|scout| scout.at == *hex);
    let scouts = scouts.map(|it| html! { <>{ who(it.realm) }{ format!(": scout {}", it.number) }</> });
    let open = campaign.fixture(*hex).filter(|it| it.is_open).map(|it| Html::from(format!("Open since {}", it.drawn)));
    let battle = campaign.battle_at(*hex).into_iter().flat_map(|battle| &battle.sides);
    let battle = battle.map(|side| html! { <>{ who(side.banner.realm) }{ format!(": {} points", side.points) }</> });
    let spells = campaign.spells.iter().filter(|it| it.hex == *hex).map(|it| {
        html! { <><strong>{ it.spell.name() }</strong>{ ": " }{ it.spell.effect(&campaign.settings) }</> }
    });
    let point = tile.point.filter(|_| !tile.razed).map(|point| service(point, &campaign.settings).into());
    html! {
        <section class="hex-panel stack" aria-label={format!("Hex {hex}")}>
            <header class="row">
                { symbol(features[0]) }
                <div class="grow">
                    <h3 dir="auto">{ if tile.name.trim().is_empty() { tile.terrain.name() } else { &tile.name } }</h3>
                    <small>{ format!("{hex} · {}", features.join(", ")) }</small>
                </div>
            </header>
            if !tile.lore.is_empty() {
                <p class="lore" dir="auto">{ &tile.lore }</p>
            }
            if tile.terrain == Terrain::Sea {
                <small>{ "No banner can enter the Sea." }</small>
            } else {
                <dl>
                    { fact("Held by", vec![tile.owner.map_or_else(|| "Nobody".into(), who)]) }
                    { fact("Income", words(format!("{} gold, and scores {}", campaign.value(*hex), campaign.worth(*hex)))) }
                    { fact("Its owner", point.into_iter().collect()) }
                    { fact("Resources", campaign.estates().map(|it| words(sentence(&it.facts(*hex).join("; ")))).unwrap_or_default()) }
                    { fact("Defence", Some(defences.collect::<Vec<_>>()).filter(|it| !it.is_empty()).unwrap_or(words("No bonus".into()))) }
                    { fact("Here", banners.chain(scouts).collect()) }
                    { fact("Battle", battle.chain(open).collect()) }
                    { fact("Spells", spells.collect()) }
                </dl>
            }
        </section>
    }
}

/// The most striking first, each by its name in the legend. Never empty.
pub fn features(tile: &Tile) -> Vec<&'static str> {
    let river = tile.river && tile.terrain != Terrain::RiverValley;
    [
        tile.razed.then_some("Razed"),
        tile.settlement.map(|it| it.name()),
        tile.point.map(Point::name),
        Some(tile.terrain.name()),
        river.then_some("river"),
        tile.bridge.then_some("bridge"),
        tile.fort.then_some("permanent fort"),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// What a Point of Interest does for its owner (S6).
fn service(point: Point, settings: &Settings) -> String {
    match point {
        Point::Mine => format!("Draws {} of that gold from the mine", settings.mine_income),
        Point::Shrine => "Defends the shrine with extra points".into(),
        Point::StoneCircle => "May cast equinox spells here".into(),
        Point::Watchtower => "Has a permanent fort here".into(),
        Point::Market => format!("Adds {} to rolls to find items", settings.market_bonus),
        Point::Ferry => "Crosses here as if by a bridge".into(),
    }
}

/// Reads on from [`banner`].
fn general(campaign: &Campaign, banner: &Banner) -> Html {
    html! {
        <>
            if let Some(general) = campaign.general(banner.id) { { ", under " }<bdi>{ general.title(campaign) }</bdi> }
            if campaign.affairs().company == Some(banner.id) { { ", with the Free Company" } }
        </>
    }
}

fn banner(banner: &Banner) -> String {
    let parts = [
        Some(format!("banner {}", banner.id.number)),
        banner.fortified.then(|| "behind field works".into()),
        banner.train.then(|| "with a baggage train".into()),
        banner.pursuit.map(|to| format!("pursuing to {to}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// What the map shows at this hex, in words.
pub fn describe(scene: &Scene, overlay: &Overlay, hex: Hex) -> String {
    let Some(tile) = scene.map.tiles.get(&hex) else { return String::new() };
    let mut parts = vec![hex.to_string(), tile.name.clone(), features(tile).join(", ")];
    parts.extend(tile.owner.map(|owner| format!("Held by {}", scene.name(owner))));
    let banners = scene.banners.iter().filter(|it| it.at == hex);
    parts.extend(banners.map(|it| format!("{}'s {}", scene.name(it.id.realm), banner(it))));
    parts.extend(scene.scouts.iter().filter(|it| it.at == hex).map(|it| format!("{}'s scout", scene.name(it.realm))));
    parts.extend(scene.spells.iter().filter(|it| it.hex == hex).map(|it| it.spell.name().to_owned()));
    parts.extend(scene.battles.contains(&hex).then(|| "A battle".into()));
    parts.extend(overlay.target(hex).map(|it| format!("May be picked {} {}", it.roll, it.odds).trim().to_owned()));
    parts.extend(overlay.marks.iter().filter(|mark| mark.hex == hex).map(|mark| mark.text.clone()));
    parts.retain(|part| !part.is_empty());
    parts.join(". ")
}
