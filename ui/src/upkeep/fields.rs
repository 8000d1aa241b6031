//! The fields of each kind of motion.

use warmoot_api::{Member, Pace, Play, query};
use warmoot_rules::{Decree, RealmId, Ruling};
use yew::prelude::*;

use super::{
    choices::{self, Choices},
    proposal::{BannerChange, EFFECTS, Form, Heir, Kind},
};
use crate::{
    answer::{show, use_answer_as},
    founding::{Deadlines, RulesForm},
    ruler::armies,
    sitting::{Sitting, use_sitting},
    widgets::{Check, Icon, Stepper, TextField, Tone, choose, choose_bare, notice},
    words::local,
};

pub struct Editor<'a> {
    pub now: &'a Form,
    pub keep: UseStateSetter<Option<Form>>,
    pub members: &'a [Member],
}

impl Editor<'_> {
    pub fn on<In>(&self, change: impl Fn(&mut Form, In) + 'static) -> Callback<In> {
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
        choose(label, options, &value, self.on(move |form, it| *field(form) = it))
    }
}

pub fn fields(editor: &Editor, kind: Kind, play: &Play, sitting: &Sitting) -> Html {
    let (form, campaign) = (editor.now, &play.campaign);
    let hex = |label| {
        let land = campaign.map.land().map(|(hex, tile)| (hex, format!("{hex} {}", tile.name))).collect();
        editor.pick(label, land, |form| &mut form.hex)
    };
    let realm = || editor.pick("Realm", choices::realms(campaign), |form| &mut form.realm);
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
                    { choose_bare("Give or take", options, &form.giving, editor.on(|form, giving| form.giving = giving)) }
                </div>
                <Stepper {label} {value} min={1} {max} {on_change} />
            </div>
        }
    };
    match kind {
        Kind::Hex => html! {
            <>{ hex("Hex, from this list or the map") }{ editor.pick("Correction", choices::corrections(campaign), |form| &mut form.correction) }</>
        },
        Kind::Banner => html! {
            <>
                { editor.pick("Banner", choices::banner_changes(campaign), |form| &mut form.banner) }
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
        Kind::Result => editor.pick("After all", choices::amendments(campaign), |form| &mut form.result),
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
                    { editor.pick("Battle and result", choices::outcomes(campaign), |form| &mut form.battle) }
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
            { choose("One machine may keep", vec![(true, "Any number of seats".into()), (false, "Fewer than a quorum".into())], &form.allows_hosting,
                editor.on(|form, allows| form.allows_hosting = allows)) }
        },
        Kind::Pause | Kind::Rules | Kind::GoOn => Html::default(),
        Kind::Seat => html! {
            <>
                { realm() }
                { choose("Who rules it next", choices::heirs(&sitting.view.guests), &form.heir, editor.on(|form, heir| form.heir = heir)) }
                if let Heir::Guest(key) = &form.heir && campaign.edition() > 1 {
                    { army(editor, "The realm's own", editor.members.iter().find(|member| member.key == *key)) }
                }
                <small>{ "A new player, or one who has lost their device, first joins as a guest: invite them under Guests." }</small>
            </>
        },
        Kind::Realm => {
            let guests =
                editor.members.iter().filter(|member| sitting.view.guests.iter().any(|guest| guest.key == member.key));
            let guests = guests.map(|it| (Some(it.clone()), format!("{} (key {:.16})", it.name, it.key)));
            let land = campaign.map.land().map(|(hex, tile)| (Some(hex), format!("{hex} {}", tile.name)));
            let sites = [(None, "Wherever there is most room".into())].into_iter().chain(land).collect();
            html! {
                <>
                    { choose("Who rules it", guests.chain([(None, "A bot".into())]).collect(), &form.newcomer, editor.on(|form, it| form.newcomer = it)) }
                    if form.newcomer.is_some() {
                        { army(editor, "The one that they joined with", None) }
                    }
                    { choose("Its Capital, from this list or the map", sites, &form.hex, editor.on(|form, hex| form.hex = hex)) }
                    <small>{ "A new player first joins as a guest: invite them under Guests." }</small>
                </>
            }
        }
        Kind::Master => {
            let nobody = sitting.briefing.master.as_ref().map(|_| (None, "Nobody".into()));
            let members = editor.members.iter().map(|member| (Some(member.key.clone()), member.name.clone()));
            editor.pick("Game master", nobody.into_iter().chain(members).collect(), |form| &mut form.master)
        }
        Kind::Page => html! {
            <TextField label="The club's own rules" lines={14} value={form.page.clone()} on_change={editor.on(|form, page| form.page = page)} />
        },
        Kind::Due => html! {
            <div class="row">
                <p class="grow lines"><strong>{ "Days more" }</strong><small>{ format!("Until {}", local(form.due.0 + u64::from(form.due.1) * 24 * 3600)) }</small></p>
                <Stepper label="days" value={form.due.1} min={1} max={90} on_change={editor.on(|form, days| form.due.1 = days)} />
            </div>
        },
        Kind::Event => event(editor, play, sitting),
    }
}

/// With the home-made army of this member too, if that is what they joined with.
fn army(editor: &Editor, none: &str, member: Option<&Member>) -> Html {
    let own = member.and_then(|it| it.ruler.as_ref()).map(|ruler| &ruler.faction).filter(|army| army.is_home_made());
    let armies = armies(none).into_iter().chain(own.map(|army| (Some(army.clone()), army.name().into())));
    choose("Their army", armies.collect(), &editor.now.army, editor.on(|form, army| form.army = army))
}

fn event(editor: &Editor, play: &Play, sitting: &Sitting) -> Html {
    let form = editor.now;
    let kinds = choices::kinds(form, &play.campaign, false).into_iter().filter(|(kind, _)| EFFECTS.contains(kind));
    let whole = form.effect(play);
    let another = {
        let (whole, blank) = (whole.clone(), Form::new(Kind::Event, None, play));
        editor.on(move |form, _| {
            let (words, mut effects) = (form.words.clone(), form.effects.clone());
            effects.extend(whole.clone());
            *form = blank.clone();
            (form.words, form.effects) = (words, effects);
        })
    };
    html! {
        <>
            <TextField label="What happens" lines={2} placeholder="The river floods" value={form.words.clone()} on_change={editor.on(|form, words| form.words = words)} />
            for (place, text) in form.effects.iter().map(|effect| effect.describe(&play.campaign)).enumerate() {
                <p class="row">
                    <span class="grow">{ &text }</span>
                    { Icon::Close.button(&format!("Leave out: {text}"), editor.on(move |form, _| _ = form.effects.remove(place))) }
                </p>
            }
            { editor.pick("An effect", kinds.collect(), |form| &mut form.effect) }
            { form.effect.map(|kind| fields(editor, kind, play, sitting)) }
            if whole.is_some() {
                <button class="small" onclick={another}>{ Icon::Plus.html() }{ "Add another effect" }</button>
            }
        </>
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
        choose("Play again from", options, value, on_change.clone())
    })
}
