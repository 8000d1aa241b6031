//! Keeping a campaign going through real life: motions, connections, turn files, guests, devices, nudges and seats.

mod away;
mod choices;
mod computer;
mod connection;
mod devices;
mod diagnosis;
mod fields;
mod guests;
mod motions;
mod notices;
mod nudges;
mod post;
mod preview;
mod proposal;
mod propose;
mod reminder;
mod seats;
mod ways;

use yew::prelude::*;

use crate::widgets::{Icon, set};
pub use notices::Notices;
pub use post::{Postbox, SaveButton};
pub use propose::SettleButton;
pub use reminder::Reminder;
pub use ways::OtherWays;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Motions,
    Connection,
    Post,
    Guests,
    Devices,
    Nudges,
    Seats,
}

/// The tab called "The table".
#[component]
pub fn TablePage() -> Html {
    let section = use_state_eq(|| Section::Motions);
    let link = |(to, icon, name): (Section, Icon, &'static str)| {
        html! {
            <button class="quiet" aria-current={(*section == to).then_some("page")} onclick={set(&section, to)}>{ icon.html() }{ name }</button>
        }
    };
    let sections = [
        (Section::Motions, Icon::Scroll, "Motions"),
        (Section::Connection, Icon::Signal, "Connection"),
        (Section::Post, Icon::Letter, "Play by file"),
        (Section::Guests, Icon::Eye, "Guests"),
        (Section::Devices, Icon::Phone, "Devices"),
        (Section::Nudges, Icon::Bell, "Nudges"),
        (Section::Seats, Icon::Shield, "This device"),
    ];
    html! {
        <div class="page upkeep" tabindex="0" role="region" aria-label="The table">
            <nav aria-label="The table">{ for sections.map(link) }</nav>
            <div class="stack">
                { match *section {
                    Section::Motions => html! { <motions::Motions /> },
                    Section::Connection => html! { <><h2>{ "Connection" }</h2><connection::Connection /></> },
                    Section::Post => html! { <><h2>{ "Play by file" }</h2><post::PlayByFile /></> },
                    Section::Guests => html! { <guests::Guests /> },
                    Section::Devices => html! { <devices::DevicesPage /> },
                    Section::Nudges => html! { <nudges::Nudges /> },
                    Section::Seats => html! { <><seats::Seats /><computer::WhileAway /></> },
                } }
            </div>
        </div>
    }
}
