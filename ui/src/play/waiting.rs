//! The bar that always says what waits on the player, and whom the table waits for.

use gloo::timers::callback::Interval;
use warmoot_api::{Awaited, Proposal, SeatState, SeatView, Task, query};
use warmoot_rules::{Ask, Campaign, RealmId};
use yew::prelude::*;

use crate::{
    game::Game,
    heraldry::shield,
    sitting::{Sitting, use_sitting},
    upkeep::Reminder,
    widgets::{Dialog, Icon, Tone, notice, set},
    words::{ago, count, local, names, now, span},
};

const WAX: &str = "M38.6 17.0Q40.6 20.0 38.6 23.0Q36.5 26.0 35.8 29.3Q35.0 32.6 31.7 33.5Q28.3 34.4 26.0 37.6\
    Q23.7 40.8 20.3 39.3Q16.9 37.8 13.5 37.5Q10.1 37.2 8.6 34.0Q7.1 30.9 3.8 29.0Q0.5 27.1 1.3 23.6\
    Q2.2 20.0 1.9 16.6Q1.6 13.3 4.4 11.3Q7.3 9.3 8.4 5.6Q9.5 1.8 13.2 2.0Q16.9 2.3 20.2 1.2\
    Q23.5 0.2 26.0 2.7Q28.5 5.2 32.2 6.0Q35.8 6.8 36.2 10.4Q36.5 14.0 38.6 17.0Z";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// What the player has yet to see on the map before they decide anything.
    pub news: Option<&'static str>,
    pub on_review: Callback<()>,
}

#[component]
pub fn WaitingBar(Props { game, news, on_review }: &Props) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(20_000, move || redraw.force_update()));
    let (listing, going_on) = (use_state(|| false), use_state(|| None));
    let (play, sitting) = (&game.play, use_sitting());
    let (headline, detail) = status(game, &sitting, *news);
    let is_asked = sitting.briefing.has(Task::GoOn);
    let is_stopped = matches!(play.awaited, Awaited::Halted(_)) && !sitting.view.recovering && !sitting.view.moved_away;
    let now = now();
    let clock = match play.deadline.map(|deadline| deadline.checked_sub(now)) {
        _ if play.paused => Some("Paused".into()),
        Some(Some(left)) if sitting.briefing.schedule.is_some() || sitting.briefing.is_deadline_moved => {
            Some(format!("Due {}", local(now + left)))
        }
        Some(Some(left)) => Some(format!("Due in {}", span(left))),
        Some(None) => Some("The deadline has passed".into()),
        None => None,
    };
    let is_ruling = sitting.briefing.may_hurry && game.asked().is_none();
    let go_on = match is_ruling {
        true => game.frame.sender(game.here(query::Propose(Proposal::GoOn { round: play.round }))),
        false => game.act(query::GoOn { round: play.round }),
    };
    let close = set(&going_on, None);
    let go_on = Callback::from(move |event: MouseEvent| [&go_on, &close].iter().for_each(|it| it.emit(event.clone())));
    let seats = html! { <ul class={classes!("seats", (play.seats.len() > 8).then_some("many"))} aria-label="Players">{ for play.seats.iter().map(|it| seat(game, &sitting, it)) }</ul> };
    html! {
        <footer class={classes!("waiting", is_stopped.then_some("halted"))}>
            <div class="status" role="status">
                <strong>{ headline }</strong>
                <small>{ detail }</small>
                if let Some(clock) = clock {
                    <small class="row due">{ Icon::Clock.html() }{ clock }</small>
                }
            </div>
            { seats.clone() }
            <Reminder />
            <span class="more">{ Icon::Info.button("List the players", set(&listing, true)) }</span>
            if is_ruling {
                <button onclick={set(&going_on, Some(play.round))}>{ "Go on for everyone" }</button>
            } else if sitting.briefing.offers_go_on {
                <button class={classes!(is_asked.then_some("primary"))} onclick={set(&going_on, Some(play.round))}>{ "Go on without them" }</button>
            }
            if game.asked().is_some() && news.is_none() {
                <button class="primary" onclick={on_review.reform(|_| ())}>{ Icon::Lock.html() }{ "Review and seal" }</button>
            }
            if *listing {
                <Dialog title="The players" on_close={set(&listing, false)}>{ seats }</Dialog>
            }
            if *going_on == Some(play.round) && (play.may_go_on || is_ruling) {
                <Dialog title="Go on without them?" on_close={set(&going_on, None)} footer={html! {
                    <>
                        <button onclick={set(&going_on, None)}>{ "Keep waiting" }</button>
                        <button class="primary" onclick={go_on}>{ "Go on" }</button>
                    </>
                }}>
                    if game.asked().is_some() {
                        if game.campaign.edition() == 1 {
                            <p>{ "You can then seal without your opponent's countersign, and the dice will settle that battle." }</p>
                        } else {
                            <p>{ "You can then seal without your opponent's countersign." }</p>
                            { for sitting.briefing.battle_notes(play).into_iter().map(|text| notice(Tone::Plain, text)) }
                        }
                    } else if is_ruling {
                        <p>{ "Every app stops waiting for " }{ names(&game.campaign, &awaited(game)) }{ ". It goes in the chronicle under your name." }</p>
                        { for sitting.briefing.battle_notes(play).into_iter().map(|text| notice(Tone::Bad, text)) }
                    } else {
                        <p>{ "Your app stops waiting for " }{ names(&game.campaign, &awaited(game)) }{ ". Once enough players have done the same, the round opens." }</p>
                        { sitting.briefing.going_on(play).map(|text| html! { <p>{ text }</p> }) }
                        { for sitting.briefing.battle_notes(play).into_iter().map(|text| notice(Tone::Bad, text)) }
                    }
                    <p class="soft">{ "Anyone who has not sealed by then gets the defaults: banners Hold and nothing is bought. \
                        They play on as usual in the next round." }</p>
                </Dialog>
            }
        </footer>
    }
}

/// The other players whom the round waits for.
fn awaited(game: &Game) -> Vec<RealmId> {
    match &game.play.awaited {
        Awaited::Seals(realms) | Awaited::Apps(realms) => {
            realms.iter().copied().filter(|it| Some(*it) != game.play.me).collect()
        }
        Awaited::Nobody | Awaited::Halted(_) => Vec::new(),
    }
}

/// The bar's headline, and the line beneath it.
fn status(game: &Game, sitting: &Sitting, news: Option<&'static str>) -> (Html, Html) {
    let (play, campaign, briefing, others) = (&game.play, &game.campaign, &sitting.briefing, awaited(game));
    let about =
        |before: &str, realms: &[RealmId], after: &str| html! { <>{ before }{ names(campaign, realms) }{ after }</> };
    let to_answer = play.reports_to_answer().next().filter(|_| briefing.has(Task::AnswerReport));
    match (&play.awaited, game.asked()) {
        (Awaited::Halted(_), _) if sitting.view.recovering => {
            ("Catching up with the table".into(), "You play on once this copy is up to date.".into())
        }
        (Awaited::Halted(_), _) if sitting.view.moved_away => {
            ("Your seat is on another device".into(), "Here you can only watch.".into())
        }
        (Awaited::Halted(why), _) => ("The campaign has stopped".into(), why.as_str().into()),
        _ if let Some(news) = news => (news.into(), "It waits for you on the map.".into()),
        (Awaited::Seals(_), _) if let Some(report) = to_answer => {
            ("Answer a battle report".into(), about("", &[report.by], " waits for you to countersign"))
        }
        (Awaited::Nobody, _) => ("The campaign is over".into(), about("Won by ", campaign.winners(), "")),
        (_, Some((_, ask))) if !briefing.gone_on.is_empty() => {
            (task(game, ask).into(), about("Seal soon: ", &briefing.gone_on, " would go on without you"))
        }
        (_, Some((_, ask))) if others.is_empty() => (task(game, ask).into(), "Only you are awaited.".into()),
        (_, Some((_, ask))) => (task(game, ask).into(), about("Also waiting for ", &others, "")),
        _ if others.is_empty() => ("Opening the seals".into(), "Nothing waits on you.".into()),
        (Awaited::Apps(_), _) => {
            let is_away = |realm: &RealmId| play.seats.iter().any(|seat| seat.realm == *realm && !seat.online);
            let away: Vec<_> = others.iter().copied().filter(is_away).collect();
            let detail = match sitting.by_file {
                true => about("Waiting for turn files from ", &others, ""),
                false if away.is_empty() => "Nothing waits on you.".into(),
                false => about("Waiting for ", &away, " to come online"),
            };
            ("Opening the seals".into(), detail)
        }
        (Awaited::Seals(_), _) if briefing.has(Task::GoOn) => {
            let more = format!(" stopped waiting. It takes {} more of you.", briefing.more_to_go_on);
            (about("Go on without ", &others, "?"), about("", &briefing.gone_on, &more))
        }
        (Awaited::Seals(_), _) => {
            let detail = match briefing.more_to_go_on {
                0 if sitting.by_file => "Their seals come by turn file.".into(),
                0 => "Nothing waits on you.".into(),
                more => format!("Or for {} to go on without them", count(more, "more player")),
            };
            (about("Waiting for ", &others, ""), detail.into())
        }
    }
}

fn task(game: &Game, ask: &Ask) -> &'static str {
    let has_raid = game.play.me.is_some_and(|me| game.campaign.raid_of(me).is_some());
    match ask {
        Ask::Orders(_) => "Give your orders",
        Ask::Aftermath(_) if has_raid => "Settle your raid",
        Ask::Aftermath(ask) if ask.battles.is_empty() => "Aim your spell",
        Ask::Aftermath(_) => "Settle your battles",
        Ask::Backfire(_) => "Turn a spell on its caster",
        Ask::Agents(_) => "Hire your agents",
        Ask::Spending(_) => "Spend your gold",
    }
}

fn seat(game: &Game, sitting: &Sitting, seat: &SeatView) -> Html {
    let campaign: &Campaign = &game.campaign;
    let over = game.play.awaited == Awaited::Nobody;
    let changes_hands = sitting.briefing.changing_hands.contains(&seat.realm);
    let (sealed, state) = match seat.state {
        _ if over => (true, "Finished"),
        _ if changes_hands => (false, "Changing hands"),
        SeatState::Bot => (true, "Ready"),
        SeatState::Drafting => (false, "Drafting"),
        SeatState::Idle => (false, "Nothing to do"),
        SeatState::Sealed => (true, "Sealed"),
        SeatState::SealedTwice => (true, "Sealed twice"),
    };
    let heard = match seat.last_heard {
        _ if seat.state == SeatState::Bot || changes_hands => None,
        _ if Some(seat.realm) == game.play.me => Some("you".into()),
        _ if seat.online => Some("online".into()),
        Some(time) => Some(format!("heard {}", ago(time))),
        None => Some("not heard yet".into()),
    };
    let title = format!(
        "{}: {state}{}",
        campaign.name(seat.realm),
        heard.as_ref().map_or(String::new(), |it| format!(", {it}"))
    );
    html! {
        <li class={classes!("seat", (seat.state == SeatState::Bot).then_some("bot"), sealed.then_some("sealed"), (seat.online && !changes_hands).then_some("online"))} {title}>
            <span class="wax">
                <svg class="blob" viewBox="0 0 40 40" aria-hidden="true"><path d={WAX} /><circle cx="20" cy="20" r="15" /></svg>
                { shield(campaign, seat.realm, 20) }
            </span>
            <span class="lines">
                <strong class="clip"><bdi>{ campaign.name(seat.realm) }</bdi></strong>
                <small class="clip">{ state }</small>
                if let Some(heard) = heard {
                    <small class="clip">{ heard.trim_start_matches("heard ") }</small>
                }
            </span>
        </li>
    }
}
