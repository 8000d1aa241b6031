//! A running campaign: the frame of tabs and the waiting bar round whichever screen is open.

mod seal;
mod tabs;
mod waiting;

use std::rc::Rc;

use warmoot_api::{Play, Warning, query};
use warmoot_rules::Dealings;
use yew::prelude::*;

use crate::{
    economy::{EconomyPage, OpenEconomy},
    files::ExportDialog,
    game::use_game,
    records::{AuditPage, History, Realms, Reference, TableTalk, use_unread},
    reveal::Reveal,
    rounds::{Harvest, RoundScreen, use_harvest, use_sandbox},
    top_bar::TopBar,
    upkeep::TablePage,
    widgets::{Tone, bind, set, use_back},
};
use seal::SealDialog;
use tabs::{Tab, ThumbTabs, TopTabs};
use waiting::WaitingBar;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub name: AttrValue,
    pub warnings: Vec<Warning>,
    pub play: Rc<Play>,
    pub dealings: Dealings,
    pub my_move: bool,
}

#[component]
pub fn PlayScreen(Props { id, name, warnings, play, dealings, my_move }: &Props) -> Html {
    let game = use_game(id, play, dealings, *my_move);
    let tab = use_state(|| Tab::Map);
    let exporting = use_state(|| false);
    // The round whose decisions are being reviewed, so that the dialog goes if that round closes under it.
    let sealing = use_state(|| None);
    let sandbox = use_sandbox(&game);
    let unread = use_unread(&game, *tab == Tab::Talk);

    // Nothing moves in the muster, so it is not played out.
    let watched = use_state(|| 1);
    let replay = use_state(|| None);
    let news = Some(play.watched.max(*watched)).filter(|from| *from < play.round);
    let showing = replay.or(news).map(|from| (from, play.round));
    let harvest = use_harvest(&game);
    let unseen = news.map(|_| "The seals are opened").or(harvest.as_ref().map(|_| "Roll your income"));
    let on_done = {
        let (watched, replay, note) =
            (watched.clone(), replay.clone(), game.act(query::Watched { rounds: play.round }));
        let round = play.round;
        Callback::from(move |()| {
            watched.set(round);
            replay.set(None);
            note.emit(());
        })
    };
    let on_replay = {
        let (replay, tab) = (replay.clone(), tab.clone());
        Callback::from(move |round| {
            replay.set(Some(round));
            tab.set(Tab::Map);
        })
    };

    use_back(*tab != Tab::Map, set(&tab, Tab::Map));
    let tabs = tabs::Props {
        current: *tab,
        has_economy: game.campaign.estates().is_some(),
        unread,
        on_pick: bind(&tab),
        on_export: set(&exporting, true),
    };
    let review = {
        let (sealing, tab, round) = (sealing.clone(), tab.clone(), play.round);
        let (frame, trying, leave) = (game.frame.clone(), sandbox.is_open(), sandbox.set_open(false));
        Callback::from(move |()| {
            // The moves on the screen are not the ones that would be sealed, so the real ones are shown first.
            if trying {
                leave.emit(());
                frame
                    .tell(Tone::Hint, "Sandbox moves are not orders. These are your real ones: check them, then seal.");
            } else {
                sealing.set(Some(round));
            }
            tab.set(Tab::Map);
        })
    };
    let open_economy = OpenEconomy(set(&tab, Tab::Economy));
    let title = game.campaign.title();
    html! {
        <div class="screen">
            <TopBar {id} {name} standing={title.clone()} warnings={warnings.clone()}>
                <TopTabs ..tabs.clone() />
            </TopBar>
            <main class="stage">
                { match (*tab, showing) {
                    (Tab::Map, Some((from, to))) => html! { <Reveal campaign={id} {from} {to} me={play.me} {on_done} /> },
                    (Tab::Map, None) if let Some(harvest) = harvest => html! { <Harvest key={play.round} ..harvest /> },
                    (Tab::Map, None) => html! {
                        <ContextProvider<OpenEconomy> context={open_economy}>
                            <RoundScreen key={format!("{} {:?}", play.round, play.me)} game={game.clone()} {sandbox} {on_replay} />
                        </ContextProvider<OpenEconomy>>
                    },
                    (Tab::Economy, _) => html! { <EconomyPage game={game.clone()} /> },
                    (Tab::Realms, _) => html! { <Realms game={game.clone()} /> },
                    (Tab::Armies, _) => html! { <crate::tabletop::Armies game={game.clone()} /> },
                    (Tab::History, _) => html! { <History game={game.clone()} {on_replay} /> },
                    (Tab::Talk, _) => html! { <TableTalk game={game.clone()} /> },
                    (Tab::Table, _) => html! { <TablePage /> },
                    (Tab::Rules, _) => html! { <Reference game={game.clone()} /> },
                    (Tab::Audit, _) => html! { <AuditPage game={game.clone()} /> },
                } }
            </main>
            <WaitingBar game={game.clone()} news={unseen} on_review={review} />
            <ThumbTabs ..tabs />
            if *sealing == Some(play.round) && game.asked().is_some() {
                <SealDialog game={game.clone()} on_close={set(&sealing, None)} />
            }
            if *exporting {
                <ExportDialog {id} name={format!("{name} {}", game.campaign.date)} on_close={set(&exporting, false)} />
            }
        </div>
    }
}
