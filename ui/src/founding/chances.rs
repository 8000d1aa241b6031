//! Each realm's chances on the map in hand, and the search for an even map. The node's bots play the campaigns.

use std::{
    rc::{Rc, Weak},
    time::Duration,
};

use warmoot_api::{Refusal, query};
use warmoot_atlas::Scene;
use warmoot_rules::{
    RealmId,
    fairness::{Chances, FairSearch, Trial},
    mapmaking,
};
use wasm_bindgen_futures::spawn_local;
use yew::{platform::time::sleep, prelude::*};

use super::{draft::Origin, replacing::Successor};
use crate::{
    host::{Host, host},
    map::ShieldIcon,
    widgets::{Icon, set},
    words::{percent, refused},
};

/// As `warmoot balance` plays by default, so that the two agree.
const PLAYS: u32 = 400;
pub const SEED: u64 = 1;
/// Few, so that the node is soon free for the founder's next stroke.
const BATCH: u32 = 10;
/// A map that is being painted changes many times a second.
const SETTLING: Duration = Duration::from_millis(700);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// `None` while the map cannot be played.
    pub trial: Option<Rc<Trial>>,
    pub replace: Callback<Successor>,
}

#[component]
pub fn Balance(Props { scene, trial, replace }: &Props) -> Html {
    let tried = use_state(|| Ok(Chances::default()));
    // How far a search has come, in plays.
    let search = use_state(|| None::<(u32, u32)>);
    use_effect_with((trial.clone(), search.is_some()), {
        let (tried, search, replace) = (tried.setter(), search.setter(), replace.clone());
        move |(trial, is_searching)| {
            let (alive, trial, is_searching) = (Rc::new(()), trial.clone(), *is_searching);
            let wanted = Rc::downgrade(&alive);
            tried.set(Ok(Chances::default()));
            spawn_local(async move {
                let done = match trial {
                    Some(trial) if is_searching => find(&trial, &wanted, &search, &replace).await,
                    Some(trial) => play(&trial, &wanted, &tried).await,
                    None => Ok(()),
                };
                if wanted.strong_count() > 0 {
                    search.set(None);
                    done.err().into_iter().for_each(|why| tried.set(Err(why)));
                }
            });
            move || drop(alive)
        }
    });
    if trial.is_none() {
        return Html::default();
    }
    let bar = |label: &'static str, done: u32, all: u32| {
        html! { <div><small>{ label }</small><progress aria-label={label} max={all.to_string()} value={done.to_string()} /></div> }
    };
    html! {
        <section class="stack tight chances" aria-label="Each realm's chances">
            <div class="row">
                <strong class="grow">{ "Chances" }</strong>
                if search.is_some() {
                    <button class="small" onclick={set(&search, None)}>{ "Stop looking" }</button>
                } else {
                    <button class="small" onclick={set(&search, Some((0, 1)))}>{ Icon::Chart.html() }{ "Find a fair map" }</button>
                }
            </div>
            { match (*search, &*tried) {
                (Some((done, all)), _) => bar("Bots are trying many maps", done, all),
                (None, Err(why)) => refused(why),
                (None, Ok(chances)) => html! {
                    <>
                        { table(scene, chances) }
                        if chances.plays < PLAYS {
                            { bar("Bots are playing this map", chances.plays, PLAYS) }
                        } else {
                            <small>{ format!(
                                "Wins in {PLAYS} campaigns between equal bots. {} each would be even.",
                                percent(1000 / chances.wins().len().max(1) as u32),
                            ) }</small>
                        }
                    </>
                },
            } }
        </section>
    }
}

/// Every realm has its place from the first, so that nothing below moves as the figures come.
fn table(scene: &Scene, chances: &Chances) -> Html {
    let wins = chances.wins();
    html! {
        <ul>
            for realm in (0..mapmaking::realms(&scene.map)).map(RealmId) {
                <li title={scene.name(realm)}>
                    <ShieldIcon arms={scene.arms(realm)} size={24} /><span class="unseen">{ scene.name(realm) }</span>
                    <strong>{ wins.get(realm.index()).map_or("…".into(), |wins| percent(*wins)) }</strong>
                </li>
            }
        </ul>
    }
}

async fn play(
    trial: &Trial,
    wanted: &Weak<()>,
    tried: &UseStateSetter<Result<Chances, Refusal>>,
) -> Result<(), Refusal> {
    sleep(SETTLING).await;
    let mut chances = Chances::default();
    while chances.plays < PLAYS && wanted.strong_count() > 0 {
        let plays = chances.plays..chances.plays + BATCH;
        chances.add(&host().ask(query::TryMap { trial: Box::new(trial.clone()), plays }).await?);
        if wanted.strong_count() > 0 {
            tried.set(Ok(chances.clone()));
        }
    }
    Ok(())
}

async fn find(
    like: &Trial,
    wanted: &Weak<()>,
    progress: &UseStateSetter<Option<(u32, u32)>>,
    replace: &Callback<Successor>,
) -> Result<(), Refusal> {
    let mut search =
        FairSearch::new(mapmaking::realms(&like.map), like.rules.clone(), js_sys::Math::random().to_bits());
    while let Some(errand) = search.errand() {
        search.hear(&host().ask(query::TryMap { trial: Box::new(errand.trial), plays: errand.plays }).await?);
        if wanted.strong_count() == 0 {
            return Ok(());
        }
        progress.set(Some(search.progress()));
    }
    search.found().into_iter().for_each(|map| replace.emit(Successor::Ready(map.into(), Origin::default())));
    Ok(())
}
