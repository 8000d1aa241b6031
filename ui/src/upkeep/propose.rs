//! The dialog in which a motion is drawn up, with what it would do beside it.

use warmoot_api::{Edition, Pace, Play, Proposal, query};
use warmoot_atlas::Scene;
use warmoot_rules::{Decree, Hex, RealmId, Ruling};
use yew::prelude::*;

use super::{
    preview::preview,
    proposal::{self, BannerChange, Choices, Form, Heir, Kind},
};
use crate::{
    answer::{show, use_answer, use_answer_as},
    errand::use_errand,
    founding::{Deadlines, RulesForm},
    map::MapView,
    sitting::{Sitting, use_sitting},
    widgets::{Check, Dialog, Select, Stepper, TextField, Tone, notice},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    pub on_close: Callback<()>,
}

#[component]
pub fn Propose(Props { kind, on_close }: &Props) -> Html {
    let (sitting, errand) = (use_sitting(), use_errand());
    let form = use_state(|| sitting.play().map(|play| Form::new(*kind, play)));
    let newer_rules = use_newer_rules(&sitting);
    let Some((play, now)) = sitting.play().zip((*form).clone()) else { return Html::default() };
    let editor = Editor { now: &now, keep: form.setter() };
    let proposal = now.proposal(play);

    let propose = proposal.clone().map(|it| errand.runner(sitting.here(query::Propose(it)), on_close.clone()));
    let footer = html! {
        <>
            { errand.refusal() }
            <small class="grow">{ if play.me.is_some() { "Proposing counts as your vote, and a vote for is final." } else { "The players vote on it." } }</small>
            if let Some(propose) = propose {
                { errand.button("Put it to the table", propose) }
            } else {
                <button class="primary" disabled=true>{ "Put it to the table" }</button>
            }
        </>
    };
    let ruling = if let Some(Proposal::Rule(ruling)) = &proposal { Some(ruling.clone()) } else { None };
    let selected = match now.kind {
        Kind::Hex | Kind::Banner => now.hex,
        Kind::Battle => now.battle.map(|(hex, _)| hex).filter(|hex| !hex.is_for_raid()),
        _ => None,
    };
    html! {
        <Dialog title="Propose a motion" class="proposing" {on_close} {footer}>
            <div class="halves">
                <div class="stack">
                    <Select<Kind> label="The table should" options={proposal::kinds(&now, &play.campaign, newer_rules)} value={now.kind}
                        on_change={editor.on(|form, kind| form.kind = kind)} />
                    { fields(&editor, play, &sitting) }
                </div>
                <div class="stack tight">
                    <Afterwards {ruling} {selected} on_hex={editor.on(|form, hex| form.hex = Some(hex))} />
                    <div class="outcome stack tight" role="status">
                        if let Some(proposal) = proposal {
                            <Effects {proposal} />
                        } else {
                            <p class="soft">{ "Fill in the motion, and what it would do appears here." }</p>
                        }
                    </div>
                </div>
            </div>
        </Dialog>
    }
}

/// Whether this release has later rules than the campaign, which its table has not adopted already.
#[hook]
fn use_newer_rules(sitting: &Sitting) -> bool {
    // The node previews only what may be proposed.
    let preview = use_answer(sitting.here(query::Preview(Proposal::Rules(Edition::NEWEST))), sitting.changes);
    let is_later = sitting.play().is_some_and(|play| Edition::NEWEST.rules > play.edition.rules);
    is_later && matches!(preview, Some(Ok(_)))
}

struct Editor<'a> {
    now: &'a Form,
    keep: UseStateSetter<Option<Form>>,
}

impl Editor<'_> {
    fn on<In>(&self, change: impl Fn(&mut Form, In) + 'static) -> Callback<In> {
        let (now, keep) = (self.now.clone(), self.keep.clone());
        Callback::from(move |input| {
            let mut form = now.clone();
            change(&mut form, input);
            keep.set(Some(form));
        })
    }

    /// A list that starts with nothing picked.
    fn pick<T>(&self, label: &'static str, choices: Choices<T>, field: fn(&mut Form) -> &mut Option<T>) -> Html
    where
        T: Clone + PartialEq + 'static,
    {
        let choices = choices.into_iter().map(|(it, name)| (Some(it), name));
        let options: Vec<_> = [(None, "Choose…".into())].into_iter().chain(choices).collect();
        let value = field(&mut self.now.clone()).take();
        html! { <Select<Option<T>> {label} {options} {value} on_change={self.on(move |form, it| *field(form) = it)} /> }
    }
}

fn fields(editor: &Editor, play: &Play, sitting: &Sitting) -> Html {
    let (form, campaign) = (editor.now, &play.campaign);
    let hex = |label| {
        let land = campaign.map.land().map(|(hex, tile)| (hex, format!("{hex} {}", tile.name))).collect();
        editor.pick(label, land, |form| &mut form.hex)
    };
    let realm = || editor.pick("Realm", proposal::realms(campaign), |form| &mut form.realm);
    let general = |realm: RealmId| {
        let on_change =
            editor.on(move |form, fell| _ = if fell { form.fallen.insert(realm) } else { form.fallen.remove(&realm) });
        html! { <Check label={format!("{}'s General fell", campaign.name(realm))} checked={form.fallen.contains(&realm)} {on_change} /> }
    };
    let amount = |label: &'static str, value: u32, max: u32, on_change: Callback<u32>| {
        let options = vec![(true, format!("Give {label}")), (false, format!("Take {label}"))];
        html! {
            <div class="row">
                <div class="grow">
                    <Select<bool> label="Give or take" bare=true {options} value={form.giving} on_change={editor.on(|form, giving| form.giving = giving)} />
                </div>
                <Stepper {label} {value} min={1} {max} {on_change} />
            </div>
        }
    };
    match form.kind {
        Kind::Hex => html! {
            <>{ hex("Hex, from this list or the map") }{ editor.pick("Correction", proposal::corrections(campaign), |form| &mut form.correction) }</>
        },
        Kind::Banner => html! {
            <>
                { editor.pick("Banner", proposal::banner_changes(campaign), |form| &mut form.banner) }
                if !matches!(form.banner, Some(BannerChange::Remove(_))) {
                    { hex("Where to, from this list or the map") }
                }
            </>
        },
        Kind::Gold => html! {
            <>{ realm() }{ amount("gold", form.gold, Ruling::MAX_GOLD, editor.on(|form, gold| form.gold = gold)) }</>
        },
        Kind::Score => html! {
            <>
                { realm() }
                { amount("score", form.score, Decree::MAX_SCORE, editor.on(|form, score| form.score = score)) }
                <TextField label="What for" placeholder="A painted army" value={form.reason.clone()} on_change={editor.on(|form, reason| form.reason = reason)} />
            </>
        },
        Kind::Result if campaign.affairs().results.is_empty() => notice(Tone::Plain, "No battle is over yet."),
        Kind::Result => editor.pick("After all", proposal::amendments(campaign), |form| &mut form.result),
        Kind::Battle if campaign.games().next().is_none() => {
            notice(Tone::Plain, "No battle is waiting. To undo one that is already settled, rewind to its round.")
        }
        Kind::Battle => {
            let fought = form
                .battle
                .and_then(|(hex, verdict)| verdict.and(campaign.battle_at(hex)))
                .filter(|it| !it.hex.is_for_raid());
            html! {
                <>
                    { editor.pick("Battle and result", proposal::outcomes(campaign), |form| &mut form.battle) }
                    { for fought.into_iter().flat_map(|battle| battle.realms()).map(general) }
                </>
            }
        }
        Kind::Rewind => html! { <Rounds value={form.round} on_change={editor.on(|form, round| form.round = round)} /> },
        Kind::Settings => {
            let now = campaign.house_rules_to_come();
            let (rules, in_force) = (form.rules(&now), now.clone());
            html! { <RulesForm {rules} {in_force} on_change={editor.on(move |form, wanted| form.change_rules(&now, &wanted))} /> }
        }
        Kind::Pace => {
            let now = play.pace;
            let schedule = form.schedule.clone().unwrap_or_else(|| sitting.briefing.schedule.clone());
            // A motion sets a schedule or the hours, and so each choice undoes the other.
            let on_change = editor.on(move |form, wanted: Pace| {
                form.schedule = (wanted.hours != form.pace(now).hours || form.schedule == Some(None)).then_some(None);
                form.change_pace(now, wanted);
            });
            let on_schedule = editor.on(move |form, schedule| {
                form.change_pace(now, now);
                form.schedule = Some(schedule);
            });
            html! { <Deadlines pace={form.pace(now)} {on_change} {schedule} {on_schedule} /> }
        }
        Kind::Hosting => html! {
            <Select<bool> label="One machine may keep" value={form.allows_hosting} on_change={editor.on(|form, allows| form.allows_hosting = allows)}
                options={vec![(true, "Any number of seats".into()), (false, "Fewer than a quorum".into())]} />
        },
        Kind::Pause | Kind::Rules => Html::default(),
        Kind::Seat => html! {
            <>
                { realm() }
                <Select<Heir> label="Who rules it next" options={proposal::heirs(&sitting.view.guests)} value={form.heir.clone()} on_change={editor.on(|form, heir| form.heir = heir)} />
                <small>{ "A new player, or one who has lost their device, first joins as a guest: invite them under Guests." }</small>
            </>
        },
    }
}

#[derive(PartialEq, Properties)]
struct RoundsProps {
    value: Option<u32>,
    on_change: Callback<Option<u32>>,
}

#[component]
fn Rounds(RoundsProps { value, on_change }: &RoundsProps) -> Html {
    let sitting = use_sitting();
    let open = sitting.play().map(|play| (Some(play.round), format!("{} (this round)", play.campaign.title())));
    let titles = use_answer_as(sitting.here(query::History { from: 0 }), open.clone(), |rounds| {
        rounds.into_iter().rev().map(|it| (Some(it.round), it.title)).collect::<Vec<_>>()
    });
    show(&titles, "Reading the chronicle", |titles| {
        let options: Vec<_> =
            [(None, "Choose…".into())].into_iter().chain(open).chain(titles.iter().cloned()).collect();
        html! { <Select<Option<u32>> label="Play again from" {options} value={*value} {on_change} /> }
    })
}

#[derive(PartialEq, Properties)]
struct EffectsProps {
    proposal: Proposal,
}

#[component]
fn Effects(EffectsProps { proposal }: &EffectsProps) -> Html {
    let sitting = use_sitting();
    let answer = use_answer(sitting.here(query::Preview(proposal.clone())), sitting.changes);
    show(&answer, "Working out what it would do", |answer| preview(answer))
}

#[derive(PartialEq, Properties)]
struct AfterwardsProps {
    ruling: Option<Ruling>,
    selected: Option<Hex>,
    on_hex: Callback<Hex>,
}

/// The map as the ruling would leave it.
#[component]
fn Afterwards(AfterwardsProps { ruling, selected, on_hex }: &AfterwardsProps) -> Html {
    let sitting = use_sitting();
    let scene = use_memo((sitting, ruling.clone()), |(sitting, ruling)| {
        sitting.play().map(|play| Scene::of(&play.campaign.ruled(ruling.as_slice()).0)).unwrap_or_default()
    });
    html! { <div class="afterwards"><MapView {scene} selected={*selected} spotlight={*selected} {on_hex} /></div> }
}
