//! The Orders round: pick up a banner or a scout, and say what it does.

use std::{cmp::Reverse, collections::BTreeMap};

use gloo::utils::document;
use warmoot_rules::{
    Banner, BannerId, BannerOffer, Decisions, Hex, Order, OrderOffer, OrdersAsk, RealmId, ScoutOffer, Season, Settings,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    generals, hirelings, magic,
    pacts::Pacts,
    panel::{explanation, hint, title},
    raids,
    sketch::{lit, sketch, sketch_pursuits, verb},
};
use crate::{
    game::{Board, Pen},
    heraldry::shield,
    map::{Mark, Overlay, Target},
    widgets::{Icon, choose_bare, maybe, set, toggle},
    words::percent,
};

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Banner(u8),
    Scout(u8),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pen: Pen,
    pub ask: OrdersAsk,
    pub footer: Html,
    #[prop_or_default]
    pub sandbox: Option<Trial>,
}

/// What the sandbox adds to the screen.
#[derive(Clone, PartialEq)]
pub struct Trial {
    pub header: Html,
    pub ribbon: Html,
    /// The other realms' guessed orders.
    pub overlay: Overlay,
    /// A banner was picked up, whoever's it is.
    pub on_banner: Callback<BannerId>,
}

#[component]
pub fn Orders(Props { pen, ask, footer, sandbox }: &Props) -> Html {
    let (campaign, realm) = (&pen.game.campaign, pen.realm);
    let hand = use_state(|| None);
    let held = hand.filter(|(owner, _)| *owner == realm).map(|(_, piece)| piece);
    let banner = ask.banners.iter().find(|it| held == Some(Piece::Banner(it.number)));
    let scout = ask.scouts.iter().find(|it| held == Some(Piece::Scout(it.number)));

    // A piece is put down once it has an order.
    let command = {
        let (pen, hand) = (pen.clone(), hand.clone());
        Callback::from(move |order: Order| {
            let done = pen.write(|decisions| match (held, order) {
                (Some(Piece::Banner(number)), order) => give(decisions, number, order),
                (Some(Piece::Scout(number)), Order::Move(to)) => drop(decisions.scout_moves.insert(number, to)),
                _ => {}
            });
            if done {
                keep_focus();
                hand.set(None);
            }
        })
    };

    let routes = banner.map(best_routes).unwrap_or_default();
    let mut overlay = sandbox.as_ref().map(|trial| trial.overlay.clone()).unwrap_or_default();
    sketch(&mut overlay, campaign, realm, &pen.decisions, sandbox.is_some());
    sketch_pursuits(&mut overlay, campaign);
    let stalked = pen.dealings.shadow.and_then(|id| campaign.banner(id));
    overlay.marks.extend(stalked.map(|banner| Mark { hex: banner.at, text: "The Shadow".into() }));
    overlay.targets.extend(routes.iter().map(|(hex, offer)| target(*hex, offer)));
    overlay.targets.extend(scout.iter().flat_map(|scout| scout.moves.iter().copied().map(lit)));
    let on_hex = {
        let (at, hand) = (banner.map(|banner| banner.at), hand.clone());
        let routes: BTreeMap<_, _> = routes.iter().map(|(hex, offer)| (*hex, offer.order)).collect();
        maybe(&command, move |hex| {
            if at == Some(hex) {
                hand.set(None);
                return None;
            }
            Some(routes.get(&hex).copied().unwrap_or(Order::Move(hex)))
        })
    };
    let on_banner = {
        let (hand, then) = (hand.clone(), sandbox.as_ref().map(|trial| trial.on_banner.clone()).unwrap_or_default());
        move |id: BannerId| {
            hand.set(Some((id.realm, Piece::Banner(id.number))));
            then.emit(id);
        }
    };
    let free = campaign.banners.iter().filter(|it| it.pursuit.is_none() && !campaign.is_engaged(it));
    let movable = free.filter(|it| sandbox.is_some() || it.id.realm == realm);

    let card = |piece: Piece, at: Hex, given: Option<String>, choices: &dyn Fn() -> Html| {
        let open = held == Some(piece);
        let (icon, name) = match piece {
            Piece::Banner(number) => (Icon::Banner, format!("Banner {number}")),
            Piece::Scout(number) => (Icon::Eye, format!("Scout {number}")),
        };
        let general = match piece {
            Piece::Banner(number) => campaign.general(BannerId { realm, number }),
            Piece::Scout(_) => None,
        };
        html! {
            <li class={classes!("piece", open.then_some("open"))}>
                <button class="tile" aria-expanded={open.to_string()} onclick={set(&hand, (!open).then_some((realm, piece)))}>
                    <span class="badge">{ icon.html() }</span>
                    <span class="grow">
                        <strong>{ name }</strong>
                        { general.map(|it| html! { <small class="clip"><bdi>{ it.title(campaign) }</bdi></small> }) }
                        <small class="clip">{ campaign.place(at) }</small>
                    </span>
                    <span class={classes!("chip", given.is_some().then_some("good"))}>{ given.unwrap_or("No order".into()) }</span>
                </button>
                if open {
                    <div class="stack tight choices">{ choices() }</div>
                }
            </li>
        }
    };
    let banners = ask.banners.iter().map(|offer| {
        let given = pen.decisions.orders.get(&offer.number).map(|order| brief(*order));
        let given = offer.pursuit.map(|to| format!("Pursues to {to}")).or(given);
        card(Piece::Banner(offer.number), offer.at, given, &|| banner_choices(pen, offer, &command))
    });
    let engaged = campaign.banners_of(realm).filter(|banner| campaign.is_engaged(banner)).map(|banner| {
        let why = || html! { <small>{ "Its battle is still open, so it takes no order." }</small> };
        card(Piece::Banner(banner.id.number), banner.at, Some("In battle".into()), &why)
    });
    let scouts = ask.scouts.iter().map(|offer| {
        let to = pen.decisions.scout_moves.get(&offer.number);
        let given = to.map(|to| if *to == offer.at { "Stay".into() } else { brief(Order::Move(*to)) });
        card(Piece::Scout(offer.number), offer.at, given, &|| scout_choices(offer, to.copied(), &command))
    });
    let guidance = match (held, pen.decisions.orders.len()) {
        (Some(_), _) if banner.is_some() || scout.is_some() => {
            "Now pick a lit hex. It shows the roll needed to get there, and your odds."
        }
        (_, 0) => "Pick one of your banners to see where it can go.",
        (_, _) => "That is a draft, which only you can see. Order the others, then review and seal.",
    };
    html! {
        <Board {campaign} scene={&pen.game.scene} {overlay} {on_hex} {on_banner} aiming={banner.is_some() || scout.is_some()}
            held={banner.map(|it| BannerId { realm, number: it.number })} movable={movable.map(|it| it.id).collect::<Vec<_>>()}
            on_escape={set(&hand, None)} ribbon={sandbox.as_ref().map(|trial| trial.ribbon.clone())}>
            if let Some(trial) = sandbox {
                { trial.header.clone() }
            } else {
                { title(&pen.game, "Your orders") }
                { hint(campaign, guidance).filter(|_| campaign.date.season == Season::Spring) }
            }
            for text in ask.banners.iter().flat_map(|banner| campaign.describe_pursuers(banner.at)) {
                { explanation(&pen.game, text, "B9") }
            }
            <ul class="stack tight">{ for banners }{ for engaged }{ for scouts }</ul>
            if sandbox.is_none() && !ask.casters.is_empty() {
                { magic::casting(pen, ask) }
            }
            if sandbox.is_none() {
                { hirelings::shadow(pen) }
                <Pacts pen={pen.clone()} />
                { raids::challenge(pen) }
                { generals::naming(pen) }
            }
            { footer.clone() }
        </Board>
    }
}

/// Moves the keyboard's focus out of the open piece's choices, which are about to close.
fn keep_focus() {
    if let Ok(Some(tile)) = document().query_selector(".piece.open:focus-within > button") {
        _ = tile.unchecked_into::<HtmlElement>().focus();
    }
}

/// A caster who is told to do anything but Hold casts no more.
fn give(decisions: &mut Decisions, banner: u8, order: Order) {
    decisions.orders.insert(banner, order);
    decisions.cast.take_if(|cast| cast.banner == banner && order != Order::Hold);
}

/// For each hex in reach, the order that a click on it gives: a plain Move if there is one, else the likeliest march.
fn best_routes(banner: &BannerOffer) -> BTreeMap<Hex, &OrderOffer> {
    let mut offers: Vec<_> = banner.orders.iter().collect();
    offers.sort_by_key(|offer| (Reverse(offer.order.path().len()), offer.odds));
    let ends = offers.into_iter().filter_map(|offer| Some((*offer.order.path().last()?, offer)));
    ends.filter(|(hex, _)| *hex != banner.at).collect()
}

fn target(hex: Hex, offer: &OrderOffer) -> Target {
    let needs: Vec<_> = offer.tests.iter().map(|test| format!("{}+", test.need)).collect();
    Target { hex, roll: needs.join(" "), odds: if needs.is_empty() { String::new() } else { percent(offer.odds) } }
}

/// What an order that stays put is for.
fn purpose(order: Order, settings: &Settings) -> Option<String> {
    Some(match order {
        Order::Hold => "Stays where it is.".into(),
        Order::Fortify => format!("Digs in: +{} points to defend here, until it leaves.", settings.fort_points),
        Order::Raze => "Ruins this hex, so that it pays and scores nothing for anyone.".into(),
        Order::Recover => "Rolls to restore razed ground. It gets easier each season.".into(),
        Order::Move(_) | Order::March(..) => return None,
    })
}

fn brief(order: Order) -> String {
    match order {
        Order::Move(to) => format!("Move to {to}"),
        Order::March(via, to) => format!("March by {via} to {to}"),
        order => verb(order).into(),
    }
}

fn hazards(offer: &OrderOffer) -> String {
    let tests = offer.tests.iter().map(|test| {
        format!("{} {}+{}", test.hazard.name(), test.need, if test.reroll { " with a re-roll" } else { "" })
    });
    if offer.tests.is_empty() { "no roll".into() } else { tests.collect::<Vec<_>>().join(", ") }
}

fn banner_choices(pen: &Pen, banner: &BannerOffer, command: &Callback<Order>) -> Html {
    if banner.pursuit.is_some() {
        return html! { <small>{ "It chose to pursue, and takes no other order this season." }</small> };
    }
    let (campaign, given) = (&pen.game.campaign, pen.decisions.orders.get(&banner.number).copied());
    // An order that is not on offer can still be clicked, to learn why.
    let standing = [Order::Hold, Order::Fortify, Order::Raze, Order::Recover].map(|order| {
        let offer = banner.orders.iter().find(|offer| offer.order == order);
        html! {
            <button class={classes!("small", offer.is_none().then_some("barred"))} aria-pressed={(given == Some(order)).to_string()}
                title={purpose(order, &campaign.settings)} onclick={command.reform(move |_| order)}>
                { verb(order) }{ for offer.iter().flat_map(|it| &it.tests).map(|test| format!(" {}+", test.need)) }
            </button>
        }
    });
    let moves = banner.orders.iter().filter(|offer| matches!(offer.order, Order::Move(_))).map(|offer| {
        let order = offer.order;
        let held = |banner: &&Banner| banner.id.realm != pen.realm && order.path().contains(&banner.at);
        let is_enemy = |realm: &RealmId| !campaign.are_allies(pen.realm, *realm) || pen.dealings.breaks.contains(realm);
        let enemy = campaign.banners.iter().find(held).map(|banner| banner.id.realm).filter(is_enemy);
        html! {
            <button class="quiet small route" aria-pressed={(given == Some(order)).to_string()} onclick={command.reform(move |_| order)}>
                <span>{ brief(order) }</span><span class="grow">{ hazards(offer) }</span>
                if let Some(enemy) = enemy {
                    <span class="row" role="img" aria-label={format!("{} stands there", campaign.name(enemy))}>
                        { Icon::Swords.html() }{ shield(campaign, enemy, 18) }
                    </span>
                }
                <span>{ percent(offer.odds) }</span>
            </button>
        }
    });
    let marches = banner.orders.iter().filter(|offer| matches!(offer.order, Order::March(..)));
    let marches =
        marches.map(|it| (Some(it.order), format!("{}: {} ({})", brief(it.order), percent(it.odds), hazards(it))));
    let marches: Vec<_> = [(None, "Force a march…".into())].into_iter().chain(marches).collect();
    html! {
        <>
            <div class="row standing">{ for standing }</div>
            { given.and_then(|order| purpose(order, &campaign.settings)).map(|text| html! { <small>{ text }</small> }) }
            <div>{ for moves }</div>
            if marches.len() > 1 {
                { choose_bare("Forced march", marches, &given.filter(|order| matches!(order, Order::March(..))),
                    maybe(command, |order| order)) }
            }
        </>
    }
}

fn scout_choices(scout: &ScoutOffer, given: Option<Hex>, command: &Callback<Order>) -> Html {
    let choice = |&to: &Hex| {
        let name = if to == scout.at { "Stay".into() } else { format!("To {to}") };
        toggle(name, given == Some(to), command.reform(move |_| Order::Move(to)))
    };
    html! { <div class="row wrap">{ for scout.moves.iter().map(choice) }</div> }
}
