//! How long a round waits.

use warmoot_api::{Pace, Schedule, query};
use yew::prelude::*;

use crate::{
    schedule::{self, ScheduleForm},
    sitting::use_sitting,
    widgets::choose,
    words::count,
};

const DAYS: [u16; 7] = [1, 2, 3, 5, 7, 14, 28];

pub fn period(hours: u16) -> String {
    if hours.is_multiple_of(24) { count((hours / 24).into(), "day") } else { count(hours.into(), "hour") }
}

#[derive(PartialEq, Properties)]
pub struct DeadlineProps {
    pub pace: Pace,
    pub on_change: Callback<Pace>,
    /// In place of the time for a round.
    pub schedule: Option<Schedule>,
    pub on_schedule: Callback<Option<Schedule>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Due {
    After(Option<u16>),
    OnSchedule,
}

#[component]
pub fn Deadlines(DeadlineProps { pace, on_change, schedule, on_schedule }: &DeadlineProps) -> Html {
    let periods = |value: Option<u16>| {
        let mut hours: Vec<_> = DAYS.map(|days| Some(days * 24)).into_iter().chain([None, value]).collect();
        hours.sort();
        hours.dedup();
        hours.into_iter().map(|it| (it, it.map_or("No deadline".into(), period)))
    };
    let (pace, is_scheduled) = (*pace, schedule.is_some());
    let dues = periods(pace.hours.filter(|_| !is_scheduled)).map(|(hours, name)| (Due::After(hours), name));
    let dues: Vec<_> = dues.chain([(Due::OnSchedule, "On a schedule".into())]).collect();
    let on_due = {
        let (on_change, on_schedule) = (on_change.clone(), on_schedule.clone());
        move |due| match due {
            Due::OnSchedule => on_schedule.emit(Some(schedule::usual())),
            Due::After(hours) => {
                if is_scheduled {
                    on_schedule.emit(None);
                }
                on_change.emit(Pace { hours, ..pace });
            }
        }
    };
    html! {
        <div class="stack tight">
            <div class="pair">
                { choose("Time for a round", dues, &if is_scheduled { Due::OnSchedule } else { Due::After(pace.hours) }, on_due.into()) }
                { choose("Time for battles", Vec::from_iter(periods(pace.aftermath_hours)), &pace.aftermath_hours,
                    on_change.reform(move |aftermath_hours| Pace { aftermath_hours, ..pace })) }
            </div>
            if let Some(schedule) = schedule.clone() {
                <ScheduleForm {schedule} on_change={on_schedule.reform(Some)} />
            }
            <small>{ "Past a deadline, an absent player's banners hold, and dice settle an unfought battle. \
                With none, the table can still choose to go on." }</small>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PlannedProps {
    pub pace: Pace,
    pub on_change: Callback<Pace>,
}

/// In the lobby, where the schedule is kept apart from the plan.
#[component]
pub fn PlannedDeadlines(PlannedProps { pace, on_change }: &PlannedProps) -> Html {
    let sitting = use_sitting();
    // The form runs ahead of what is saved.
    let edited = use_state(|| None::<Option<Schedule>>);
    let schedule = (*edited).clone().unwrap_or_else(|| sitting.briefing.schedule.clone());
    let on_schedule = move |schedule: Option<Schedule>| {
        edited.set(Some(schedule.clone()));
        sitting.act(query::PlanSchedule(schedule)).emit(());
    };
    html! { <Deadlines pace={*pace} {on_change} {schedule} {on_schedule} /> }
}
