//! A battle in the panel: who fights at how many points, and how its result stands.

use warmoot_api::{Awaited, Report, Standing, Vacancy, query};
use warmoot_rules::{Hex, Phase, Side};
use yew::prelude::*;

use super::{
    report::{ReportDialog, result},
    sheet::SheetDialog,
};
use crate::{
    game::{Game, RuleLink, heading},
    heraldry::shield,
    records::StoryButton,
    sitting::use_sitting,
    upkeep::SettleButton,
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
    let (showing_sheet, reporting) = (use_state(|| false), use_state(|| None));
    let (campaign, play, sitting) = (&game.campaign, &game.play, use_sitting());
    let Some(battle) = campaign.battle_at(*hex) else { return Html::default() };
    let vacancies: Vec<_> = sitting.briefing.vacancies.iter().filter(|it| it.hex == *hex).collect();
    let vacancy = |realm| vacancies.iter().find(|it| it.realm == realm);
    // A bot signs no result, so the dice settle its battles unless somebody stands in.
    let is_played = |realm| !game.is_bot(realm) || vacancy(realm).is_some_and(|it| it.stand_in.is_some());
    let fighting = play.me.and_then(|me| battle.sides_for(me)).filter(|[_, enemy]| is_played(enemy.banner.realm));
    let is_ours = |it: &Vacancy| it.is_offered && it.stand_in.as_ref() == sitting.view.me().map(|me| &me.name);
    let stood_in_for = vacancies.iter().find(|it| is_ours(it)).map(|it| it.realm);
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
        let mine =
            stood_in_for == Some(*by) || Some(*by) == play.me && vacancy(*by).is_none_or(|it| it.stand_in.is_none());
        let verb = match (agreed, mine) {
            (true, _) => " would amend it to: ",
            (false, true) => " report: ",
            (false, false) => " reports: ",
        };
        let is_claim = campaign.edition() > 1
            && campaign.affairs().rules.open_battles
            && matches!(standing, Standing::Unanswered(_))
            && stood_in_for.is_none();
        let unanswered = is_claim.then_some(" If they never answer, it stands in the end.");
        let is_mine_too = reports.iter().any(|it| Some(it.by) == play.me && it.report == *report && !it.countersigned);
        let countersign = match stood_in_for {
            Some(realm) => game.act(query::StandIn { round: play.round, realm, report: report.clone() }),
            None => game.act(query::Countersign { round: play.round, report: report.clone() }),
        };
        notice(
            Tone::Plain,
            html! {
                <div class="stack tight">
                    <p>
                        <strong>if mine { { "You" } } else { <bdi>{ sitting.briefing.signer(campaign, *hex, *by) }</bdi> }{ verb }</strong>
                        { result }
                    </p>
                    if mine && !concur {
                        <small>{ "It counts once your opponent countersigns." }{ unanswered }</small>
                    } else if !mine && (may_sign || stood_in_for.is_some()) && !is_mine_too {
                        <button class="primary small" onclick={countersign}>{ "Countersign" }</button>
                    }
                </div>
            },
        )
    };
    let offer = |it: &&Vacancy| {
        html! {
            <button class="quiet small" onclick={set(&reporting, Some(Some(it.realm)))}>
                if stood_in_for == Some(it.realm) { { "Report otherwise" } } else { <span>{ "Stand in for " }{ names(campaign, &[it.realm]) }</span> }
            </button>
        }
    };
    let has_company =
        !sitting.view.guests.is_empty() || play.seats.iter().filter(|it| !game.is_bot(it.realm)).count() > 2;
    let is_left = play.me.and_then(vacancy).is_some();
    let may_leave = may_sign && reports.is_empty() && has_company && !is_left;
    let may_accept = may_sign && play.me.and_then(vacancy).is_some_and(|it| !it.is_asked_for);
    let told = sitting.briefing.stories.iter().find(|it| it.hex == *hex).map(|it| it.text.clone());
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
            for it in vacancies.iter().filter(|it| agreed && it.stand_in.is_some()) {
                <small>{ "Played by " }<bdi>{ sitting.briefing.signer(campaign, *hex, it.realm) }</bdi></small>
            }
            if is_left && reports.is_empty() {
                <small>{ "Any other member may play your side, and sign for it." }</small>
            }
            if concur {
                <small>{ "Both reports give the same result, so it stands." }</small>
            }
            if standing == Standing::Disputed {
                <small>{ format!("The two reports differ. Unless one is countersigned or the table rules, {}.", sitting.briefing.outlook(play, battle)) }</small>
            }
            if sitting.briefing.motions_on.contains(hex) {
                <small>{ "A motion about this battle is open: see The table." }</small>
            }
            <div class="row wrap">
                <button class="small grow" onclick={set(&showing_sheet, true)}>{ "Battle sheet" }</button>
                if may_sign {
                    <button class="small grow" onclick={set(&reporting, Some(None))}>
                        { if agreed { "Amend the result" } else if reports.is_empty() { "Report the result" } else { "Report otherwise" } }
                    </button>
                }
                <crate::tabletop::BattleButton game={game.clone()} hex={*hex} />
                if (fighting.is_some() || stood_in_for.is_some()) && !reports.is_empty() {
                    <StoryButton game={game.clone()} round={play.round} hex={*hex} told={told.clone()} />
                }
                { for vacancies.iter().filter(|it| it.is_offered && !agreed).map(offer) }
                if may_leave || may_accept {
                    <button class={classes!("small", if may_accept { "primary" } else { "quiet" })} onclick={game.act(query::AskForStandIn { round: play.round, hex: *hex })}>
                        { if may_accept { "Accept the stand-in" } else { "Ask for a stand-in" } }
                    </button>
                }
                if sitting.briefing.has_powers && !matches!(standing, Standing::Ruled(_)) {
                    <SettleButton hex={*hex} />
                }
            </div>
            { children.clone() }
            if *showing_sheet {
                <SheetDialog game={game.clone()} battle={battle.clone()} on_close={set(&showing_sheet, false)} />
            }
            if let Some(stand_in) = *reporting {
                <ReportDialog game={game.clone()} battle={battle.clone()} {stand_in} {told} on_close={set(&reporting, None)} />
            }
        </section>
    }
}
