//! The Aftermath: battle results, what each banner does next, and the spell's target.

use warmoot_rules::{AftermathAsk, BattleOffer, Decisions, Hex, RAID, TrainChoice, postponing_terms};
use yew::prelude::*;

use super::{
    battle::BattleCard,
    magic,
    panel::{hint, title},
    resting::other_battles,
    sketch::{lit, sketch},
};
use crate::{
    game::{Board, Pen},
    map::Overlay,
    widgets::{Check, Icon, set, toggle},
    words::percent,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
    pub ask: AftermathAsk,
    pub footer: Html,
}

#[component]
pub fn Aftermath(Props { pen, ask, footer }: &Props) -> Html {
    let (game, campaign) = (&pen.game, &pen.game.campaign);
    // The battle that the map is picking for; with none, it aims the spell.
    let focus = use_state(|| ask.battles.first().map(|battle| battle.hex));
    let battle = ask.battles.iter().find(|battle| Some(battle.hex) == *focus);
    let spell = ask.spell.as_ref().filter(|_| battle.is_none());
    let tool = |hex: Option<Hex>, name: &str| {
        let several = ask.battles.len() + ask.spell.iter().len() > 1;
        several.then(|| toggle(html! { <>{ Icon::Map.html() }{ name }</> }, *focus == hex, set(&focus, hex)))
    };

    let mut overlay = Overlay { rings: spell.map(magic::rings).unwrap_or_default(), ..Overlay::default() };
    sketch(&mut overlay, campaign, pen.realm, &pen.decisions, false);
    if let Some(battle) = battle {
        let pursuit = battle.may_pursue.then_some(battle.hex);
        overlay.targets.extend(battle.retreats.iter().map(|retreat| retreat.hex).chain(pursuit).map(lit));
    }
    let on_hex = match battle.map(|battle| (battle.hex, battle.banner)) {
        Some((field, banner)) => pen.on(move |decisions, hex| {
            if hex == field {
                *decisions.pursue.entry(banner).or_default() ^= true;
            } else {
                rank(decisions, banner, hex);
            }
        }),
        None => pen.on(|decisions, hex| decisions.target = Some(hex)),
    };
    let ribbon = match (battle, spell) {
        (Some(battle), _) if battle.retreats.is_empty() => {
            battle.may_pursue.then(|| "Pick the battle to pursue.".into())
        }
        (Some(battle), _) if battle.may_pursue => {
            Some("Pick lit hexes to rank retreats, and the battle to pursue.".into())
        }
        (Some(_), _) => Some("Pick lit hexes to rank retreats.".into()),
        (None, spell) => spell.map(|offer| {
            let (name, aim) =
                (offer.spell.name(), offer.targets.iter().find(|it| Some(it.hex) == pen.decisions.target));
            Html::from(match aim {
                Some(aim) => format!("{name} at {}: {} to land.", campaign.place(aim.hex), percent(aim.odds)),
                None => format!("Pick a hex to aim {name}."),
            })
        }),
    };
    let unsettled: Vec<_> = ask.battles.iter().filter(|battle| !game.is_settled(battle.hex)).collect();
    html! {
        <Board {campaign} scene={&game.scene} {overlay} {on_hex} aiming={spell.is_some()} {ribbon}>
            { title(game, "The aftermath") }
            if unsettled.iter().any(|battle| !game.is_bot(battle.enemy)) {
                { hint(campaign, match campaign.affairs().rules.open_battles && campaign.edition() > 1 {
                    true => "Fight at the tabletop and agree the result before you seal. If you cannot meet yet, postpone it; or else the dice decide.",
                    false => "Fight at the tabletop and agree the result before you seal, or seal now and let the dice decide.",
                }) }
            } else if !unsettled.is_empty() {
                { hint(campaign, "The dice settle a battle against a bot. Plan for either result, then seal.") }
            }
            for offer in &ask.battles {
                <BattleCard game={game.clone()} hex={offer.hex}>
                    { postponing(pen, offer.banner, offer.hex) }
                    { plans(pen, offer, tool(Some(offer.hex), "Pick on the map")) }
                </BattleCard>
            }
            if let Some(raid) = campaign.raid_of(pen.realm) {
                <BattleCard game={game.clone()} hex={raid.hex}>{ postponing(pen, RAID, raid.hex) }</BattleCard>
            }
            if let Some(offer) = &ask.spell {
                { magic::aiming(pen, offer, tool(None, "Aim on the map")) }
            }
            { other_battles(game) }
            { footer.clone() }
        </Board>
    }
}

/// Nothing once the game has a result, unless it is ticked already.
fn postponing(pen: &Pen, number: u8, hex: Hex) -> Option<Html> {
    let (game, checked) = (&pen.game, pen.dealings.postpone.contains(&number));
    let on_change =
        pen.deal(move |it, on| _ = if on { it.postpone.insert(number) } else { it.postpone.remove(&number) });
    (game.dealings_ask.postpone.contains(&number) && (checked || !game.is_settled(hex))).then(|| html! {
        <div class="lines">
            <Check label={format!("Postpone {}", game.campaign.game_name(hex))} {checked} {on_change} />
            <small>{ format!("Leave it open until the next Aftermath, {}.", postponing_terms(&game.campaign, pen.realm)) }</small>
        </div>
    })
}

/// Puts a hex last in a banner's ranking, or takes it out.
fn rank(decisions: &mut Decisions, banner: u8, hex: Hex) {
    let mut ranking = decisions.retreats.remove(&banner).unwrap_or_default();
    match ranking.iter().position(|ranked| *ranked == hex) {
        Some(place) => drop(ranking.remove(place)),
        None => ranking.push(hex),
    }
    if !ranking.is_empty() {
        decisions.retreats.insert(banner, ranking);
    }
}

/// What the banner does with its train, if it loses, and if it wins.
fn plans(pen: &Pen, offer: &BattleOffer, tool: Option<Html>) -> Html {
    let (decisions, banner) = (&pen.decisions, offer.banner);
    let retreats = offer.retreats.iter().map(|retreat| {
        let hex = retreat.hex;
        let place = decisions.retreats.get(&banner).and_then(|ranking| ranking.iter().position(|it| *it == hex));
        let prefix = place.map_or(String::new(), |place| format!("{}. ", place + 1));
        let name = format!("{prefix}{hex}{}", if retreat.occupied { " (occupied)" } else { "" });
        toggle(name, place.is_some(), pen.on(move |decisions, _| rank(decisions, banner, hex)))
    });
    let [win, draw, lose] = offer.auto_odds.map(percent);
    html! {
        <>
            if pen.game.campaign.ruled_result(offer.hex).is_some() {
                <small>{ "The table's ruling stands, so no dice are rolled." }</small>
            } else if !pen.game.is_settled(offer.hex) {
                <small>{ format!("By dice: {win} win, {draw} draw, {lose} lose.") }</small>
            }
            <hr />
            if offer.train {
                <fieldset>
                    <legend>{ "Your baggage train gives" }</legend>
                    <div class="stack tight train">
                        for choice in TrainChoice::ALL {
                            { toggle(choice.effect(), decisions.train_choices.get(&banner).copied().unwrap_or_default() == choice,
                                pen.on(move |decisions, _| _ = decisions.train_choices.insert(banner, choice))) }
                        }
                    </div>
                </fieldset>
            }
            <fieldset>
                <legend>{ "If you must retreat, best first" }</legend>
                <div class="row wrap">{ for retreats }</div>
                if offer.retreats.is_empty() {
                    <small>{ "No hex of yours is next to it. A beaten banner would scatter." }</small>
                } else if offer.retreats.iter().any(|retreat| retreat.occupied) {
                    <small>{ "An occupied hex is used only if it empties, or no other is free." }</small>
                }
            </fieldset>
            if offer.may_pursue {
                <Check label="Pursue if you win" checked={decisions.pursue.get(&banner) == Some(&true)}
                    on_change={pen.on(move |decisions, on| _ = decisions.pursue.insert(banner, on))} />
            }
            { tool }
        </>
    }
}
