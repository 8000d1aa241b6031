//! The summary that comes before the seal.

use warmoot_api::{Briefing, Standing, query};
use yew::prelude::*;

use crate::{
    errand::use_errand,
    game::Game,
    rounds::summary,
    sitting::use_sitting,
    widgets::{Dialog, Icon, Tone, notice},
    words::{capital, sentence},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub on_close: Callback<()>,
}

#[component]
pub fn SealDialog(Props { game, on_close }: &Props) -> Html {
    let (errand, sitting) = (use_errand(), use_sitting());
    let (round, doubt) = (game.play.round, sitting.briefing.may_have_sealed.clone());
    let mut seal = errand.runner(game.here(query::Seal { round }), on_close.clone());
    if doubt.is_some() {
        let (game, then) = (game.clone(), seal);
        seal = Callback::from(move |event| {
            let then = then.clone();
            game.frame.ask(game.here(query::NotSealedElsewhere { round }), move |_| then.emit(event));
        });
    }
    let footer = html! {
        <>{ errand.refusal() }<button onclick={on_close.reform(|_| ())}>{ "Keep drafting" }</button>{ errand.button(if doubt.is_some() { "Seal here" } else { "Seal" }, seal) }</>
    };
    html! {
        <Dialog title={game.campaign.title()} {on_close} {footer}>
            { summary(game) }
            { for oversights(game, &sitting.briefing).into_iter().map(|text| notice(Tone::Hint, text)) }
            { doubt.map(|doubt| notice(Tone::Hint, sentence(&doubt))) }
            <p class="row soft">{ Icon::Lock.html() }{ "A seal is final. It stays secret until the round is opened." }</p>
        </Dialog>
    }
}

/// The rules cannot know what has been signed, so the warning about that is added here.
fn oversights(game: &Game, briefing: &Briefing) -> Vec<String> {
    let Some((realm, _)) = game.asked() else { return Vec::new() };
    let unsettled = game.play.open_battles().filter(|battle| battle.realms().contains(&realm)).map(|battle| {
        let place = game.campaign.place(battle.hex);
        match game.play.standing(battle) {
            _ if game.campaign.edition() > 1 => {
                let postpones = battle
                    .sides_for(realm)
                    .is_some_and(|[own, _]| game.draft.dealings.postpone.contains(&own.banner.number));
                let outlook = match game.play.standing(battle) {
                    Standing::Unreported if postpones => "you ask to postpone it",
                    _ => briefing.outlook(&game.play, battle),
                };
                format!(
                    "{} has no agreed result. As things stand, {outlook}.",
                    capital(&game.campaign.game_title(battle.hex))
                )
            }
            Standing::Unanswered(report) if report.by == realm => {
                format!("Your report of {place} counts only if your opponent countersigns before the round closes.")
            }
            Standing::Disputed => format!("The result at {place} is disputed. As it stands, the dice will settle it."),
            _ => {
                format!("The battle at {place} has no agreed result. Seal now only if you want the dice to settle it.")
            }
        }
    });
    unsettled.chain(game.draft.oversights(&game.campaign, realm)).collect()
}
