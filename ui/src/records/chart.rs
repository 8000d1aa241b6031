//! Each realm's score, season by season.

use warmoot_api::ClosedRound;
use warmoot_rules::{Campaign, Date, What};
use yew::prelude::*;

use crate::{
    heraldry::shield,
    widgets::{Icon, empty},
};

const LEFT: f64 = 34.0;
const RIGHT: f64 = 420.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = 234.0;
/// Between the shields that end the lines, unless there are too many.
const GAP: f64 = 24.0;

pub fn chart<'a>(campaign: &Campaign, rounds: impl Iterator<Item = &'a ClosedRound>) -> Html {
    let events = rounds.flat_map(|round| &round.events);
    let seasons: Vec<(Date, &[u32])> = events
        .filter_map(|event| if let What::Scores(scores) = &event.what { Some((event.date, &scores[..])) } else { None })
        .collect();
    let Some((_, latest)) = seasons.last() else {
        return empty(Icon::Chart, "No season has ended yet", "The scores are charted after each marching season.");
    };
    let scores = || seasons.iter().flat_map(|(_, scores)| scores.iter().copied());
    let (least, most) = (scores().min().unwrap_or(0), scores().max().unwrap_or(0));
    let step = (most - least).div_ceil(4).max(1);
    let step = if step > 2 { step.next_multiple_of(5) } else { step };
    let floor = least / step * step;
    let ceiling = most.next_multiple_of(step).max(floor + step);
    let y = |score: u32| BOTTOM - f64::from(score - floor) / f64::from(ceiling - floor) * (BOTTOM - TOP);
    let x = |season: usize| LEFT + (season as f64 + 0.5) / (seasons.len() as f64 - 0.5) * (RIGHT - LEFT);

    let mut ends: Vec<_> = campaign.realm_ids().zip(latest.iter().map(|score| y(*score))).collect();
    ends.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let heights = spread(&ends.iter().map(|(_, y)| *y).collect::<Vec<_>>());
    let lines = ends.iter().zip(heights).map(|(&(realm, end), height)| {
        let colour = warmoot_atlas::Arms::of(campaign, realm).unwrap_or_default().colour();
        let own = seasons.iter().enumerate().filter_map(|(at, (_, scores))| Some((x(at), y(*scores.get(realm.index())?))));
        let points = own.clone().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect::<String>();
        html! {
            <g>
                <polyline class="casing" points={points.clone()} />
                <polyline class="score" {points} stroke={colour} />
                { for own.map(|(x, y)| html! { <circle cx={x.to_string()} cy={y.to_string()} r="3.5" fill={colour} /> }) }
                <path class="leader" d={format!("M{} {end}L{} {height}", RIGHT + 6.0, RIGHT + 22.0)} />
                <g transform={format!("translate({} {})", RIGHT + 24.0, height - 10.0)}>{ shield(campaign, realm, 20) }</g>
                <text class="name" x={(RIGHT + 50.0).to_string()} y={(height + 4.0).to_string()}>{ campaign.name(realm) }</text>
            </g>
        }
    });
    let told = seasons.iter().map(|(date, scores)| {
        let scores =
            campaign.realm_ids().zip(*scores).map(|(realm, score)| format!("{} {score}", campaign.name(realm)));
        format!("{date}: {}. ", scores.collect::<Vec<_>>().join(", "))
    });
    html! {
        <svg class="chart" viewBox="0 0 580 272" role="img" aria-label={told.collect::<String>()}>
            for score in (floor..=ceiling).step_by(step as usize) {
                <path class="rule-line" d={format!("M{LEFT} {}H{RIGHT}", y(score))} />
                <text x={(LEFT - 8.0).to_string()} y={(y(score) + 4.0).to_string()} text-anchor="end">{ score }</text>
            }
            for (at, (date, _)) in seasons.iter().enumerate().step_by(seasons.len().div_ceil(9)) {
                <text x={x(at).to_string()} y="252" text-anchor="middle">{ format!("{:.3}", format!("{:?}", date.season)) }</text>
                <text x={x(at).to_string()} y="267" text-anchor="middle">{ format!("Y{}", date.year) }</text>
            }
            { for lines }
        </svg>
    }
}

/// Moves heights, given from the top down, until each is clear of the next and none is below the chart.
fn spread(heights: &[f64]) -> Vec<f64> {
    let gap = GAP.min((BOTTOM - TOP) / (heights.len() as f64 - 1.0));
    let mut placed: Vec<f64> = Vec::new();
    for (index, height) in heights.iter().enumerate() {
        let lowest = BOTTOM - gap * (heights.len() - 1 - index) as f64;
        placed.push(height.min(lowest).max(placed.last().map_or(TOP, |above| above + gap)));
    }
    placed
}

#[test]
fn tied_realms_do_not_hide_each_other() {
    assert_eq!(spread(&[TOP, TOP, BOTTOM, BOTTOM]), [TOP, TOP + GAP, BOTTOM - GAP, BOTTOM]);
    assert_eq!(spread(&[TOP; 12]).last(), Some(&BOTTOM));
}
