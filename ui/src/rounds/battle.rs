//! A battle in the panel: who fights at how many points, and how its result stands.

use warmoot_api::{Awaited, Report, Standing, query};
use warmoot_rules::{Hex, Phase, Side};
use yew::prelude::*;

use super::{
    report::{ReportDialog, result},
    sheet::SheetDialog,
};
use crate::{
    game::{Game, RuleLink, heading},
    heraldry::shield,
    sitting::use_sitting,
    widgets::{Icon, Tone, notice, set},
    words::{figure, names},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub hex: Hex,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn BattleCard(Props { game, hex, children }: &Props) -> Html {
    let (showing_sheet, reporting) = (use_state(|| false), use_state(|| false));
    let (campaign, play, sitting) = (&game.campaign, &game.play, use_sitting());
    let Some(battle) = campaign.battle_at(*hex) else { return Html::default() };
    // A bot signs no result, so the dice settle its battles.
    let fighting = play.me.and_then(|me| battle.sides_for(me)).filter(|[_, enemy]| !game.is_bot(enemy.banner.realm));
    let (reports, standing): (Vec<_>, _) = (play.reports_of(*hex).collect(), play.standing(battle));
    let agreed = reports.iter().any(|it| it.countersigned);
    let concur = !agreed && matches!(standing, Standing::Agreed(_));
    let may_sign =
        fighting.is_some() && !matches!(standing, Standing::Ruled(_)) && !matches!(play.awaited, Awaited::Halted(_));

    let side = |side: &Side| {
        html! {
            <div>
                { shield(campaign, side.banner.realm, 34) }
                <bdi class="clip">{ campaign.name(side.banner.realm) }</bdi>
                <strong>{ figure(side.points) }<small>{ " points" }</small></strong>
                { campaign.general(side.banner).map(|it| html! { <small><bdi>{ it.title(campaign) }</bdi></small> }) }
            </div>
        }
    };
    let signed = |Report { report, by, countersigned }: &Report| {
        let result = result(campaign, battle, report);
        if *countersigned {
            return notice(Tone::Good, html! { <><strong>{ "Signed by both. " }</strong>{ result }</> });
        }
        let mine = Some(*by) == play.me;
        let verb = match (agreed, mine) {
            (true, _) => " would amend it to: ",
            (false, true) => " report: ",
            (false, false) => " reports: ",
        };
        let is_claim = campaign.edition() > 1
            && campaign.affairs().rules.open_battles
            && matches!(standing, Standing::Unanswered(_));
        let unanswered = is_claim.then_some(" If they never answer, it stands in the end.");
        let is_mine_too = reports.iter().any(|it| Some(it.by) == play.me && it.report == *report && !it.countersigned);
        let countersign = game.act(query::Countersign { round: play.round, report: report.clone() });
        notice(
            Tone::Plain,
            html! {
                <div class="stack tight">
                    <p>
                        <strong>if mine { { "You" } } else { { names(campaign, &[*by]) } }{ verb }</strong>
                        { result }
                    </p>
                    if mine && !concur {
                        <small>{ "It counts once your opponent countersigns." }{ unanswered }</small>
                    } else if !mine && may_sign && !is_mine_too {
                        <button class="primary small" onclick={countersign}>{ "Countersign" }</button>
                    }
                </div>
            },
        )
    };
    let [first, second] = &battle.sides;
    html! {
        <section class="card stack tight battle">
            if hex.is_for_raid() {
                { heading(campaign, Icon::Swords, "A raid", "B12") }
            } else {
                { heading(campaign, Icon::Swords, &format!("Battle at {}", campaign.place(*hex)), "B5") }
            }
            if let Some(fixture) = campaign.fixture(*hex).filter(|fixture| fixture.is_open) {
                <small>
                    { format!("Open since {}. ", fixture.drawn) }
                    { if campaign.phase() == Phase::Aftermath { "It is settled in this round. " } else { "Play it before the next Aftermath ends. " } }
                    <RuleLink {campaign} rule="B11" />
                </small>
            }
            <div class="versus">{ side(first) }<span class="soft">{ "against" }</span>{ side(second) }</div>
            if let (Standing::Ruled(ruled), false) = (standing, agreed) {
                { notice(Tone::Good, html! { <><strong>{ "The table has ruled. " }</strong>{ result(campaign, battle, ruled) }</> }) }
            }
            { for reports.iter().copied().map(signed) }
            if concur {
                <small>{ "Both reports give the same result, so it stands." }</small>
            }
            if standing == Standing::Disputed {
                <small>{ format!("The two reports differ. Unless one is countersigned or the table rules, {}.", play.outlook(battle)) }</small>
            }
            if sitting.briefing.motions_on.contains(hex) {
                <small>{ "A motion about this battle is open: see The table." }</small>
            }
            <div class="row wrap">
                <button class="small grow" onclick={set(&showing_sheet, true)}>{ "Battle sheet" }</button>
                if may_sign {
                    <button class="small grow" onclick={set(&reporting, true)}>
                        { if agreed { "Amend the result" } else if reports.is_empty() { "Report the result" } else { "Report otherwise" } }
                    </button>
                }
                <crate::tabletop::BattleButton game={game.clone()} hex={*hex} />
            </div>
            { children.clone() }
            if *showing_sheet {
                <SheetDialog game={game.clone()} battle={battle.clone()} on_close={set(&showing_sheet, false)} />
            }
            if *reporting {
                <ReportDialog game={game.clone()} battle={battle.clone()} on_close={set(&reporting, false)} />
            }
        </section>
    }
}
