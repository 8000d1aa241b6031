//! The founder's table: the map as it will be, and beside it the players, the editor and the house rules.

mod chances;
mod deadlines;
mod draft;
mod inscription;
mod palette;
mod position;
mod replacing;
mod rules;
mod shortcuts;
mod sources;
mod teams;
mod tracing;

use std::rc::Rc;

use warmoot_api::{Plan, Prospectus, Ruleset, Stage, query};
use warmoot_atlas::{Brush, Scene};
use warmoot_rules::{
    Hex, HouseRules, Position, RealmId, Ruler,
    fairness::Trial,
    mapmaking::{self, CLUB_REALMS},
};
use yew::prelude::*;

use crate::{
    files::ExportDialog,
    map::{MapView, Mark, Overlay},
    prefs,
    sitting::{Sitting, use_sitting},
    widgets::{Grip, Icon, Tone, bind, notice, set},
    words::count,
};
pub use deadlines::Deadlines;
use deadlines::PlannedDeadlines;
use draft::{Draft, Edit, Origin, Tool};
use inscription::Inscription;
use palette::Palette;
use position::{Hand, PositionForm, Setter, use_position};
use replacing::{Replacing, Successor, use_replacing};
pub use rules::RulesForm;
use shortcuts::use_shortcuts;
use sources::Sources;
use teams::Teams;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Players,
    Map,
    Position,
    Rules,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub plan: Rc<Plan>,
    pub players: Vec<Ruler>,
    pub on_change: Callback<Plan>,
    /// The first tab: inviting, admitting and starting.
    pub children: Html,
}

/// A campaign that continues another keeps its map and its rules, so only the deadlines are left to set.
#[component]
pub fn Founding(props: &Props) -> Html {
    let sitting = use_sitting();
    let earlier = use_memo(sitting, |sitting| match &sitting.view.stage {
        Stage::Lobby(lobby) => lobby.continues.as_deref().map(|it| (Rc::new(Scene::of(it)), it.title())),
        _ => None,
    });
    let Some((scene, title)) = &*earlier else { return html! { <Editor ..props.clone() /> } };
    let plan = props.plan.clone();
    html! {
        <div class="board">
            <div class="ground"><MapView {scene} /></div>
            <Grip />
            <aside class="panel stack" aria-label="Panel">
                { notice(Tone::Plain, format!("Play goes on from {title}. Whoever joins under an old name gets that realm.")) }
                { props.children.clone() }
                <PlannedDeadlines pace={plan.pace} on_change={props.on_change.reform(move |pace| Plan { pace, ..(*plan).clone() })} />
            </aside>
        </div>
    }
}

#[component]
fn Editor(Props { plan, players, on_change, children }: &Props) -> Html {
    let (sitting, tab, exporting) = (use_sitting(), use_state_eq(|| Tab::Players), use_state(|| false));
    let (is_scheduled, opening) =
        (sitting.briefing.schedule.is_some(), sitting.briefing.prospectus.as_ref().and_then(|it| it.opening.as_ref()));
    let ((position, on_position), hand) =
        (use_position(), use_state_eq(|| Hand { realm: RealmId(0), has_banner: false }));
    let tool = use_state_eq(|| None);
    let selected = use_state_eq(|| None::<Hex>);
    let draft = use_draft(plan);
    let Replacing { replace, rolling, question } = use_replacing(&draft);
    let chosen = use_chosen_realms(&draft);
    let edit = use_callback(draft.dispatcher(), |edit, draft| draft.dispatch(edit));
    use_effect_with(draft.saves, {
        let (draft, plan, on_change) = (draft.clone(), plan.clone(), on_change.clone());
        move |_| {
            if *draft.map() != plan.map {
                on_change.emit(Plan { map: draft.map().clone(), ..(*plan).clone() });
            }
        }
    });
    use_shortcuts(&edit, *tab != Tab::Rules);
    // A position says who sits where.
    let seated =
        opening.filter(|_| position.is_some()).map(|it| it.realms.iter().map(|realm| realm.ruler.clone()).collect());
    let scene = use_memo((draft.changes, seated.unwrap_or_else(|| players.clone())), |(_, rulers)| {
        Scene::bare(draft.map(), rulers)
    });
    let shown = use_memo((scene.clone(), position.clone().filter(|_| *tab != Tab::Map)), |(scene, position)| {
        position.as_ref().map_or(scene.clone(), |position| position::scene(&scene.map, &scene.rulers, position).into())
    });
    let (layer, tracing) = tracing::use_tracing(draft.map());
    let setter = position.clone().map(|now| Setter {
        now,
        scene: scene.clone(),
        years: plan.settings.years,
        keep: on_position.clone(),
    });
    let setter = setter.filter(|_| *tab == Tab::Position);
    let set_out = opening.filter(|_| position.is_none()).map(|opening| {
        let (position, show) = (Position::after_muster(opening), set(&tab, Tab::Position));
        on_position.reform(move |_| {
            show.emit(());
            Some(position.clone())
        })
    });
    use_effect_with((position.is_none() && *tab == Tab::Position, tab.setter()), |(is_gone, tab)| {
        is_gone.then(|| tab.set(Tab::Players));
    });
    let flaws = use_memo(draft.changes, |_| mapmaking::survey(draft.map()));

    let (ruleset, on_ruleset) = use_ruleset();
    let rules = plan.house_rules(&ruleset);
    let trial = use_memo((draft.changes, rules.clone(), ruleset.teams.clone()), |(_, rules, teams)| {
        Trial::new(draft.map().clone(), rules.clone(), chances::SEED).with_teams(teams.clone())
    });

    let painting = match &setter {
        Some(_) => (!hand.has_banner).then_some(Tool::Brush(Brush::Owner(Some(hand.realm)))),
        None => tool.filter(|_| *tab == Tab::Map),
    };
    let on_hex = match (&setter, hand.realm) {
        (Some(setter), realm) => setter.on(move |position, hex| position.toggle_banner(realm, hex)),
        (None, _) => bind(&selected).reform(Some),
    };
    let on_stroke = painting.map(|tool| edit.reform(move |stroke| Edit::Stroke(tool, stroke)));
    let on_escape = {
        let (tool, selected) = (tool.clone(), selected.clone());
        move |()| {
            tool.set(None);
            selected.set(None);
        }
    };
    let marks = flaws.iter().flat_map(|flaw| flaw.hexes()).map(|hex| Mark { hex: *hex, text: "!".into() }).collect();
    let realms = mapmaking::realms(&scene.map);
    let fewest = (players.len() as u8).clamp(*CLUB_REALMS.start(), *CLUB_REALMS.end());
    let wanted = fewest.max(*chosen);
    let reroll = Successor::Roll(if realms < fewest { wanted } else { realms });
    let crowded = (players.len() > realms.into() && flaws.is_empty())
        .then(|| format!("There are {}, and the map has only {realms} realms.", count(players.len(), "player")));
    let problems: Vec<_> = flaws.iter().map(ToString::to_string).chain(crowded).collect();
    let inspected = selected.filter(|hex| {
        painting.is_none() && [Tab::Players, Tab::Map].contains(&tab) && scene.map.tiles.contains_key(hex)
    });

    let tabs = [
        (Tab::Players, Icon::Crown, "Players"),
        (Tab::Map, Icon::Map, "Map"),
        (Tab::Position, Icon::Banner, "Position"),
        (Tab::Rules, Icon::Book, "Rules"),
    ];
    let tabs = tabs.into_iter().filter(|(tab, ..)| *tab != Tab::Position || position.is_some());
    let link = |(to, icon, name): (Tab, Icon, &'static str)| {
        html! {
            <button class="quiet" aria-current={(*tab == to).then_some("page")} onclick={set(&tab, to)}>{ icon.html() }{ name }</button>
        }
    };
    let step = |name: &'static str, possible: bool, action: fn() -> Edit| {
        html! {
            <button class={classes!("quiet", name.to_lowercase())} data-repeats="" aria-label={name} title={name}
                aria-disabled={(!possible).to_string()} onclick={edit.reform(move |_| action())}>{ Icon::Undo.html() }</button>
        }
    };
    let on_rules = {
        let (plan, ruleset, on_change, on_ruleset) =
            (plan.clone(), ruleset.clone(), on_change.clone(), on_ruleset.clone());
        move |rules: HouseRules| {
            if rules.club != ruleset.club {
                on_ruleset.emit(Ruleset::new(rules.club.clone(), ruleset.teams.clone()));
            }
            on_change.emit(Plan { settings: Plan::settings_for(rules), ..(*plan).clone() });
        }
    };
    let on_teams = on_ruleset.reform({
        let club = ruleset.club.clone();
        move |teams| Ruleset::new(club.clone(), teams)
    });
    let on_pace = on_change.reform({
        let plan = plan.clone();
        move |pace| Plan { pace, ..(*plan).clone() }
    });
    html! {
        <div class="board founding">
            <div class="ground">
                <MapView scene={&*shown} selected={inspected} overlay={Overlay { marks, layer, ..Overlay::default() }}
                    whole={*tab == Tab::Map} {on_stroke} {on_hex} {on_escape} />
                <div class="drafting" role="group" aria-label="The whole map">
                    <button class="quiet" aria-disabled={rolling.to_string()} onclick={replace.reform(move |_| reroll.clone())}>
                        if rolling { <span class="spinner" /> } else { { Icon::Die.html() } }
                        { "Re-roll the map" }
                    </button>
                    { step("Undo", draft.can_undo(), || Edit::Undo) }
                    { step("Redo", draft.can_redo(), || Edit::Redo) }
                    { Icon::Export.button("Export the map", set(&exporting, true)) }
                </div>
                if let Some(hex) = inspected {
                    <Inscription scene={&scene} {hex} edit={&edit} on_close={set(&selected, None)} />
                }
                <div class="remarks">
                    if !problems.is_empty() {
                        { notice(Tone::Bad, html! {
                            <><strong>{ "This map cannot be played yet" }</strong>for problem in problems { <p>{ problem }</p> }</>
                        }) }
                    }
                    if *tab == Tab::Map && painting.is_none() && inspected.is_none() {
                        { notice(Tone::Plain, "Choose a brush, or pick a hex to write its name and lore.") }
                    }
                    if setter.is_some() && hand.has_banner {
                        { notice(Tone::Plain, "Pick a hex to place a banner, and again to take it away.") }
                    }
                    if let Some(tool) = painting {
                        { match &draft.refusal {
                            Some((by, why)) if *by == tool => notice(Tone::Bad, why.as_str()),
                            _ => notice(Tone::Plain, palette::advice(tool)),
                        } }
                    }
                </div>
            </div>
            <Grip />
            <aside class="panel stack" aria-label="Panel">
                <nav class="tabs" aria-label="Founding">
                    { for tabs.map(link) }
                </nav>
                <div hidden={*tab != Tab::Players}>{ children.clone() }</div>
                if *tab == Tab::Players {
                    <p class="soft">{ rules::in_brief(&rules, plan.pace, is_scheduled) }{ " " }<button class="link" onclick={set(&tab, Tab::Rules)}>{ "Change" }</button></p>
                    if let Some(onclick) = set_out {
                        <p class="soft">{ "Already under way on paper? " }<button class="link" {onclick}>{ "Set out the position" }</button></p>
                    }
                }
                if *tab == Tab::Map {
                    <Sources scene={&scene} origin={draft.origin().clone()} {fewest} {wanted} on_wanted={bind(&chosen)}
                        {rolling} replace={&replace} edit={&edit} />
                    { tracing }
                    <chances::Balance scene={&scene} trial={flaws.is_empty().then_some(trial)} {replace} />
                    <Palette scene={&scene} tool={*tool} on_change={bind(&tool)} />
                    // Last, since it comes and goes a moment after a stroke.
                    { unevenness(&sitting) }
                }
                if let Some(setter) = setter {
                    <PositionForm {setter} hand={*hand} on_hand={bind(&hand)} />
                }
                if *tab == Tab::Rules {
                    <RulesForm {rules} on_change={on_rules}>
                        <PlannedDeadlines pace={plan.pace} on_change={on_pace} />
                        if ruleset.club.is_some() && (realms > 2 || !ruleset.teams.is_empty()) {
                            <Teams scene={&scene} teams={ruleset.teams.clone()} on_change={on_teams} />
                        }
                    </RulesForm>
                }
            </aside>
            { question }
            if *exporting {
                <ExportDialog id={sitting.view.id.clone()} name={sitting.view.name.clone()} in_lobby=true on_close={set(&exporting, false)} />
            }
        </div>
    }
}

/// Nothing for a start that is even.
pub fn unevenness(sitting: &Sitting) -> Html {
    let notes = sitting.briefing.prospectus.as_ref().map(Prospectus::unevenness).unwrap_or_default();
    html! { if !notes.is_empty() { { notice(Tone::Hint, format!("An uneven start. {}", notes.join(" "))) } } }
}

/// The edition, its rules and the teams; and how to change them. What the founder has chosen runs ahead of what is saved.
#[hook]
fn use_ruleset() -> (Ruleset, Callback<Ruleset>) {
    let (sitting, chosen) = (use_sitting(), use_state(|| None));
    let saved = sitting.briefing.prospectus.as_ref().map(|it| it.ruleset.clone()).unwrap_or_default();
    let ruleset = (*chosen).clone().unwrap_or(saved);
    let choose = Callback::from(move |ruleset: Ruleset| {
        sitting.frame.send(sitting.here(query::PlanRules(Box::new(ruleset.clone()))));
        chosen.set(Some(ruleset));
    });
    (ruleset, choose)
}

/// The map in hand. The window remembers whether it is the founder's own work, which the plan does not say.
#[hook]
fn use_draft(plan: &Plan) -> UseReducerHandle<Draft> {
    let sitting = use_sitting();
    let key = format!("painted {}", sitting.view.id);
    let origin = || Origin { file: None, painted: prefs::get(&key) == Some(true) };
    let draft = use_reducer(|| Draft::new(plan.map.clone(), origin()));
    use_effect_with(*draft.origin() != Origin::default(), move |painted| prefs::set(&key, painted));
    draft
}

/// The number of realms that the founder last chose. An import may have had room for fewer, and a blank map has none.
#[hook]
fn use_chosen_realms(draft: &Draft) -> UseStateHandle<u8> {
    let playable = Some(mapmaking::realms(draft.map())).filter(|realms| CLUB_REALMS.contains(realms));
    let chosen = use_state_eq(|| playable.unwrap_or(6));
    let setter = chosen.setter();
    use_effect_with(playable.filter(|_| draft.origin().file.is_none()), move |realms| {
        realms.iter().for_each(|realms| setter.set(*realms));
    });
    chosen
}
