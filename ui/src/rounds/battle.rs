//! A battle in the panel: who fights at how many points, and how its result stands.

use warmoot_api::{Action, Report};
use warmoot_rules::{Hex, Side};
use yew::prelude::*;

use super::{
    report::{ReportDialog, result},
    sheet::SheetDialog,
};
use crate::{
    play::{Game, heading},
    widgets::{Icon, Tone, notice, set},
    words::{figure, names, shield},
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
    let (campaign, play) = (&game.campaign, &game.play);
    let Some(battle) = campaign.battle_at(*hex) else { return Html::default() };
    // A bot signs no result, so the dice settle its battles.
    let fighting = play.me.and_then(|me| battle.sides_for(me)).filter(|[_, enemy]| !game.is_bot(enemy.banner.realm));
    let reports: Vec<_> = play.reports.iter().filter(|it| it.report.hex == *hex).collect();
    let agreed = game.is_agreed(*hex);

    let side = |side: &Side| {
        html! {
            <div>
                { shield(campaign, side.banner.realm, 34) }
                <bdi class="clip">{ campaign.name(side.banner.realm) }</bdi>
                <strong>{ figure(side.points) }<small>{ " points" }</small></strong>
            </div>
        }
    };
    let standing = |Report { report, by, countersigned }: &Report| {
        let result = result(campaign, battle, report);
        if *countersigned {
            return notice(Tone::Good, html! { <><strong>{ "Signed by both. " }</strong>{ result }</> });
        }
        let mine = Some(*by) == play.me;
        let countersign = game.act(Action::Countersign { round: play.round, report: report.clone() });
        notice(
            Tone::Plain,
            html! {
                <div class="stack tight">
                    <p>
                        <strong>if mine { { "You report: " } } else { { names(campaign, &[*by]) }{ " reports: " } }</strong>
                        { result }
                    </p>
                    if mine {
                        <small>{ "It counts once your opponent countersigns." }</small>
                    } else if fighting.is_some() {
                        <button class="primary small" onclick={countersign}>{ "Countersign" }</button>
                    }
                </div>
            },
        )
    };
    let [first, second] = &battle.sides;
    html! {
        <section class="card stack tight battle">
            { heading(campaign, Icon::Swords, &format!("Battle at {}", campaign.place(*hex)), "B5") }
            <div class="versus">{ side(first) }<span class="soft">{ "against" }</span>{ side(second) }</div>
            { for reports.iter().copied().map(standing) }
            <div class="row wrap">
                <button class="small grow" onclick={set(&showing_sheet, true)}>{ "Battle sheet" }</button>
                if fighting.is_some() && !agreed {
                    <button class="small grow" onclick={set(&reporting, true)}>
                        { if reports.is_empty() { "Report the result" } else { "Report otherwise" } }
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
