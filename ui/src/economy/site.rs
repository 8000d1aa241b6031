//! One hex: its crew, its herd and what may be built there.

use warmoot_rules::{
    Campaign, Hex, RealmId,
    economy::{Building, Estates, Flock, Plan, Project, Ware, Work, crowns},
};
use yew::prelude::*;

use super::{
    holdings::price_of,
    layer::Sign,
    office::{Office, amount, most_allowed},
};
use crate::{
    widgets::{Check, Icon, Stepper, choose_bare},
    words::{capital, sentence},
};

pub fn card(office: &Office, estates: Estates, hex: Hex, on_close: Callback<MouseEvent>) -> Html {
    let (site, ours) = (estates.site(hex), estates.campaign.owner(hex) == Some(office.realm));
    let open = ours && office.is_open();
    // With every crew at work, the one that earns least is moved.
    let posts = estates.posts(office.realm);
    let all_busy = site.crew.is_none() && posts.len() >= estates.crews(office.realm);
    let donor = posts.into_iter().filter(|_| all_busy).min_by_key(|(at, work)| estates.prospect(*at, *work).worth);
    let choice = |work: Work| {
        let (campaign, realm) = (office.game.campaign.clone(), office.realm);
        let onclick = office.on(move |plan, _| {
            donor.into_iter().for_each(|(from, _)| assign(plan, &campaign, realm, from, None));
            assign(plan, &campaign, realm, hex, Some(work));
        });
        let words = html! {
            <>
                <span class="badge">{ Sign::of(work).icon() }</span>
                <span class="grow lines">
                    <strong>{ work.name() }</strong><small>{ sentence(&estates.prospect(hex, work).describe(estates)) }</small>
                </span>
            </>
        };
        match (open, site.crew == Some(work)) {
            (true, at_work) => {
                html! { <button class="tile post" aria-pressed={at_work.to_string()} {onclick}>{ words }</button> }
            }
            (false, at_work) => {
                html! { <div class="row">{ words } if at_work { <span class="chip good">{ "At work" }</span> }</div> }
            }
        }
    };
    let (campaign, realm) = (office.game.campaign.clone(), office.realm);
    html! {
        <section class="card chosen stack tight" aria-label={format!("The estate at {hex}")}>
            <header class="row">
                <h3 class="grow" dir="auto">{ estates.campaign.place(hex) }</h3>
                <button class="small" onclick={on_close}>{ Icon::Tick.html() }{ "Done" }</button>
            </header>
            <small>{ sentence(&estates.facts(hex).join("; ")) }</small>
            { for estates.works(hex).into_iter().map(choice) }
            if let Some((from, work)) = donor.filter(|_| open) {
                <small>{ format!("Every crew is busy, so this takes the one at {from} ({}).", work.name().to_lowercase()) }</small>
            }
            if open && site.crew.is_some() {
                <button class="link" onclick={office.on(move |plan, _| assign(plan, &campaign, realm, hex, None))}>{ "Call the crew home" }</button>
            }
            if open {
                if site.crew == Some(Work::Herd) || site.herd.is_some() || office.plan.herds.contains_key(&hex) {
                    { herd(office, estates, hex) }
                }
                { buildings(office, hex) }
            }
        </section>
    }
}

/// Animals are bought only for a crew to tend, so the two change together.
fn assign(plan: &mut Plan, campaign: &Campaign, realm: RealmId, hex: Hex, work: Option<Work>) {
    let has_herd = campaign.estates().is_some_and(|estates| estates.site(hex).herd.is_some());
    if plan.crews.insert(hex, work) != Some(work) {
        plan.herds.remove(&hex);
    }
    if work == Some(Work::Herd) && !has_herd && !plan.herds.contains_key(&hex) {
        fill(plan, campaign, realm, hex, Ware::Sheep);
    }
}

/// With as many of these animals as the grazing and the steward's means allow.
fn fill(plan: &mut Plan, campaign: &Campaign, realm: RealmId, hex: Hex, animal: Ware) {
    let room = campaign.estates().map_or(0, |estates| estates.pasture(hex, animal));
    let with = |head| {
        let mut plan = plan.clone();
        plan.herds.insert(hex, Flock { animal, head });
        plan
    };
    let head = most_allowed(campaign, realm, room as u32, with);
    plan.herds.insert(hex, Flock { animal, head });
}

fn herd(office: &Office, estates: Estates, hex: Hex) -> Html {
    let (f, standing) = (estates.figures, estates.site(hex).herd);
    let flock =
        office.plan.herds.get(&hex).copied().or(standing.map(|it| Flock { animal: it.animal, head: it.head as u32 }));
    let Flock { animal, head } = flock.unwrap_or(Flock { animal: Ware::Sheep, head: 0 });
    let options = Ware::ANIMALS.map(|it| (it, capital(it.name()))).to_vec();
    let (campaign, realm) = (office.game.campaign.clone(), office.realm);
    let stock = office.on(move |plan, animal| fill(plan, &campaign, realm, hex, animal));
    let slaughter = office.on(move |plan, head| {
        plan.slaughter.insert(hex, head);
        plan.slaughter.retain(|_, head| *head > 0);
    });
    let feed = match f.feed(animal, head.into()) {
        (0, money) => crowns(money),
        (crops, _) => Ware::Crops.counted(crops),
    };
    html! {
        <fieldset class="stack tight">
            <legend>{ "The herd" }</legend>
            <div class="row">
                <div class="grow">{ choose_bare("Animals", options, &animal, stock.clone()) }</div>
                { amount("Head".into(), head, office.on(move |plan, head| _ = plan.herds.insert(hex, Flock { animal, head }))) }
                <button title="As many as you can graze and afford" onclick={stock.reform(move |_| animal)}>{ "Most" }</button>
            </div>
            <small>{ format!(
                "They cost {} each, and there is grazing for {}. A Winter's feed comes to {feed}. Animals bought now breed in their second Spring.",
                crowns(f.price(animal)), estates.pasture(hex, animal),
            ) }</small>
            if office.game.campaign.estates().is_some_and(|before| before.site(hex).herd.is_some()) {
                <div class="row">
                    <span class="grow">{ "Slaughter for food" }</span>
                    { amount("Slaughter".into(), office.plan.slaughter.get(&hex).copied().unwrap_or(0), slaughter) }
                </div>
            }
        </fieldset>
    }
}

fn buildings(office: &Office, hex: Hex) -> Html {
    let Some(before) = office.game.campaign.estates() else { return Html::default() };
    let offer = |building: Building| {
        let (at, f) = (Some(hex), before.figures);
        let project = Project { building, at, count: before.room_for(office.realm, building, at).ok()? };
        let is_this = move |it: &Project| (it.building, it.at) == (building, at);
        let on_change = office.on(move |plan, wanted: bool| {
            plan.projects.retain(|it| !is_this(it));
            plan.projects.extend(wanted.then_some(project));
        });
        let planned = office.plan.projects.iter().find(|it| is_this(it));
        let count = planned.unwrap_or(&project).count;
        let recount = office.on(move |plan, count| {
            plan.projects.retain(|it| !is_this(it));
            plan.projects.extend((count > 0).then_some(Project { count, ..project }));
        });
        Some(html! {
            <li>
                <div class="row offer">
                    <Check label={format!("Build {}", building.counted(count.into()))} checked={planned.is_some()} {on_change} />
                    { price_of(f, building, count) }
                </div>
                if project.count > 1 {
                    <div class="row">
                        <span class="grow">{ "This Winter" }</span>
                        <Stepper label={format!("{}s", building.name())} value={planned.map_or(0, |it| it.count)} max={project.count} on_change={recount} />
                    </div>
                }
                <small>{ sentence(&building.effect(f)) }</small>
            </li>
        })
    };
    let offers: Vec<_> = Building::ON_LAND.into_iter().filter_map(offer).collect();
    html! {
        if !offers.is_empty() {
            <fieldset class="stack tight">
                <legend>{ "Building" }</legend>
                <ul class="stack tight">{ for offers }</ul>
                <small>{ format!("What the stores lack is bought at {}% of its price.", before.figures.buying_percent) }</small>
            </fieldset>
        }
    }
}
