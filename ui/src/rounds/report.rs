//! Entering a tabletop result.

use std::collections::BTreeSet;

use warmoot_api::query;
use warmoot_rules::{Battle, BattleReport, Campaign, Finish, RealmId, Verdict, Victory, gazette::Story, whole_number};
use yew::prelude::*;

use crate::{
    errand::use_errand,
    game::Game,
    records::story_field,
    widgets::{Check, Dialog, TextField, Tone, bind, choose, notice},
    words::{figure, names, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub battle: Battle,
    /// The side that we sign for, if we have none of our own.
    pub stand_in: Option<RealmId>,
    /// Our story so far.
    pub told: Option<String>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ReportDialog(Props { game, battle, stand_in, told, on_close }: &Props) -> Html {
    let (campaign, errand) = (&game.campaign, use_errand());
    // `None` counts victory points.
    let ending = use_state(|| None::<Finish>);
    let points = [use_state(String::new), use_state(String::new)];
    let fallen = use_state(BTreeSet::new);
    let story = use_state(|| told.clone().unwrap_or_default());

    let mut endings =
        vec![(None, "Count victory points".into()), (Some(Finish::Agreed(Verdict::Draw)), "A draw".into())];
    for realm in battle.realms() {
        let name = campaign.name(realm);
        let won =
            |level: Victory| (Some(Finish::Agreed(Verdict::Won(realm, level))), format!("{} for {name}", level.name()));
        endings.extend(Victory::ALL.map(won));
        endings.push((Some(Finish::Conceded(realm)), format!("{name} conceded")));
        endings.push((Some(Finish::WipedOut(realm)), format!("{name} was wiped out")));
    }
    let finish = match (*ending, points.each_ref().map(|text| whole_number(text))) {
        (Some(finish), _) => Ok(finish),
        (None, [Some(first), Some(second)]) => Ok(Finish::Points([first, second])),
        (None, _) => Err("Enter each side's victory points as a whole number.".to_owned()),
    };
    let report = finish.and_then(|finish| {
        let report = BattleReport { hex: battle.hex, finish, fallen: (*fallen).clone() };
        campaign.check_report(&report).map(|_| report).map_err(|refusal| sentence(&refusal.reason))
    });

    let side = |(realm, points): (_, &UseStateHandle<String>)| {
        let (name, fell) = (campaign.name(realm), fallen.clone());
        let on_change = move |on: bool| {
            fell.set(fell.iter().copied().filter(|it| *it != realm).chain(on.then_some(realm)).collect());
        };
        html! {
            <div class="stack tight">
                if ending.is_none() {
                    <TextField label={format!("Victory points for {name}")} value={(**points).clone()} on_change={bind(points)} />
                }
                if !battle.hex.is_for_raid() {
                    <Check label={format!("{name}'s General fell")} checked={fallen.contains(&realm)} {on_change} />
                }
            </div>
        }
    };
    let title = if battle.hex.is_for_raid() {
        "Result of the raid".into()
    } else {
        format!("Result at {}", campaign.place(battle.hex))
    };
    let (round, on_signed) = (game.play.round, on_close.clone());
    let is_news = story.trim() != told.as_deref().unwrap_or_default();
    let tell = is_news.then(|| game.act(query::Tell { round, hex: battle.hex, story: (*story).clone() }));
    let on_signed = Callback::from(move |()| tell.iter().chain([&on_signed]).for_each(|then| then.emit(())));
    let send = report.clone().ok().filter(|_| story.chars().count() <= Story::MAX_TEXT).map(|report| match *stand_in {
        Some(realm) => errand.runner(game.here(query::StandIn { round, realm, report }), on_signed),
        None => errand.runner(game.here(query::Report { round, report }), on_signed),
    });
    let footer = html! {
        <>
            { errand.refusal() }
            if let Some(send) = send {
                { errand.button("Sign and send", send) }
            } else {
                <button class="primary" disabled=true>{ "Sign and send" }</button>
            }
        </>
    };
    html! {
        <Dialog {title} {on_close} {footer}>
            if let Some(realm) = stand_in {
                <p class="soft">{ "Sign this if you played " }{ names(campaign, &[*realm]) }{ "'s side on the tabletop. It counts once the other side signs the same." }</p>
            }
            { choose("How it ended", endings, &ending, bind(&ending)) }
            <div class="pair">{ for battle.realms().into_iter().zip(&points).map(side) }</div>
            <div role="status">
                { match &report {
                    Ok(report) => notice(Tone::Good, result(campaign, battle, report)),
                    Err(why) => notice(Tone::Plain, why.as_str()),
                } }
            </div>
            { story_field((*story).clone(), bind(&story)) }
        </Dialog>
    }
}

/// A report in few words, for a place that already says who fought where.
pub fn result(campaign: &Campaign, battle: &Battle, report: &BattleReport) -> Html {
    let name = |realm| names(campaign, &[realm]);
    let verdict = match campaign.verdict(report) {
        Ok(Verdict::Won(realm, level)) => html! { <>{ level.name() }{ " for " }{ name(realm) }</> },
        Ok(Verdict::Draw) => "A draw".into(),
        Err(refusal) => return sentence(&refusal.reason).into(),
    };
    let [first, second] = battle.realms();
    let how = match report.finish {
        Finish::Points([a, b]) => {
            html! { <>{ " (" }{ name(first) }{ format!(" {}, ", figure(a)) }{ name(second) }{ format!(" {})", figure(b)) }</> }
        }
        Finish::WipedOut(realm) => html! { <>{ ": " }{ name(realm) }{ " was wiped out" }</> },
        Finish::Conceded(realm) => html! { <>{ ": " }{ name(realm) }{ " conceded" }</> },
        Finish::Agreed(_) => Html::default(),
    };
    html! { <>{ verdict }{ how }{ "." } for realm in &report.fallen { { " " }{ name(*realm) }{ "'s General fell." } }</> }
}
