//! Standing orders, for a player who is going away.

use std::rc::Rc;

use warmoot_api::{Devices, StandingOrders, query};
use yew::prelude::*;

use crate::{
    errand::use_errand,
    sitting::use_sitting,
    widgets::{Tone, bind, choose, notice},
    words::{local, now},
};

const DAYS: [u64; 8] = [3, 7, 10, 14, 21, 28, 56, 91];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub devices: Rc<Devices>,
}

#[component]
pub fn Away(Props { devices }: &Props) -> Html {
    let (sitting, errand, today) = (use_sitting(), use_errand(), *use_memo((), |()| now()));
    let after = |days: u64| today + days * 24 * 3600;
    let (until, takes_advice) = (use_state(|| after(14)), use_state(|| true));
    let leave = |orders| errand.runner(sitting.here(query::LeaveOrders(orders)), Callback::noop());
    let otherwise = |takes_advice| if takes_advice { "A bot's advice" } else { "The defaults" };
    let keeper = devices.devices.first().map_or("", |keeper| &keeper.name);
    html! {
        <section class="card stack tight">
            <h3>{ "Going away" }</h3>
            if let Some(orders) = devices.standing_orders {
                <p>
                    { format!("Until {}, ", local(orders.until)) }<bdi>{ keeper }</bdi>
                    { format!(" seals for you at each deadline: your draft, or else {}.", otherwise(orders.takes_advice).to_lowercase()) }
                </p>
                if devices.devices.first().is_some_and(|keeper| !keeper.is_guests) {
                    <small>{ "It can do that only while Warmoot runs there." }</small>
                }
                <div class="row"><button onclick={leave(None)}>{ "I am back" }</button></div>
            } else {
                <p class="soft">{ "Your keeper can seal your saved draft at each deadline, so that nobody waits for you." }</p>
                <div class="pair">
                    { choose("Until", Vec::from(DAYS.map(|days| (after(days), local(after(days))))), &until, bind(&until)) }
                    { choose("With no draft, seal", Vec::from([true, false].map(|it| (it, otherwise(it).into()))), &takes_advice,
                        bind(&takes_advice)) }
                </div>
                <div class="row"><button onclick={leave(Some(StandingOrders::new(*takes_advice, *until)))}>{ "Leave standing orders" }</button></div>
            }
            if !devices.keeper_has_orders {
                { notice(Tone::Hint, html! { <><bdi>{ keeper }</bdi>{ " has yet to hear of this. Keep Warmoot open until it has." }</> }) }
            }
            { errand.refusal() }
        </section>
    }
}
