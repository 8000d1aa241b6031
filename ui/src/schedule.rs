//! Choosing the days and the hour at which rounds are due.

use js_sys::{Array, Intl, Object, Reflect};
use warmoot_api::Schedule;
use yew::prelude::*;

use crate::widgets::{choose, toggle};

/// Sunday evening, in this device's zone.
pub fn usual() -> Schedule {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let zone = Reflect::get(&options, &"timeZone".into()).ok().and_then(|zone| zone.as_string());
    Schedule::new([6], 20, 0, zone.unwrap_or_else(|| "UTC".into()))
}

/// All that this browser knows, and the one in use.
fn zones(chosen: &str) -> Vec<(String, String)> {
    let known =
        Intl::supported_values_of(Intl::SupportedValuesKey::TimeZone).into_iter().filter_map(|zone| zone.as_string());
    let mut zones: Vec<_> = known.chain([chosen.into(), "UTC".into()]).collect();
    zones.sort();
    zones.dedup();
    zones.into_iter().map(|zone| (zone.clone(), zone.replace('_', " ").replace('/', ": "))).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub schedule: Schedule,
    /// Only ever given one with a day in it.
    pub on_change: Callback<Schedule>,
}

#[component]
pub fn ScheduleForm(Props { schedule, on_change }: &Props) -> Html {
    let zones = use_memo(schedule.zone.clone(), |zone| zones(zone));
    let day = |(day, name): (u8, &'static str)| {
        let mut toggled = schedule.clone();
        if !toggled.days.insert(day) && toggled.days.len() > 1 {
            toggled.days.remove(&day);
        }
        let (short, rest) = name.split_at(3);
        toggle(
            html! { <>{ short }<span class="unseen">{ rest }</span></> },
            schedule.days.contains(&day),
            on_change.reform(move |_| toggled.clone()),
        )
    };
    let mut times: Vec<_> =
        (0..24).flat_map(|hour| [(hour, 0), (hour, 30)]).chain([(schedule.hour, schedule.minute)]).collect();
    times.sort_unstable();
    times.dedup();
    let times: Vec<_> =
        times.into_iter().map(|(hour, minute)| ((hour, minute), format!("{hour:02}:{minute:02}"))).collect();
    let Schedule { days, hour, minute, zone, .. } = schedule.clone();
    let on_time = on_change.reform({
        let (days, zone) = (days.clone(), zone.clone());
        move |(hour, minute)| Schedule::new(days.clone(), hour, minute, &zone)
    });
    let on_zone = on_change.reform(move |zone: String| Schedule::new(days.clone(), hour, minute, zone));
    html! {
        <div class="stack tight">
            <div class="days" role="group" aria-label="Days">{ for (0..).zip(Schedule::DAYS).map(day) }</div>
            <div class="pair">
                { choose("At", times, &(hour, minute), on_time) }
                { choose("By the clocks of", (*zones).clone(), &zone, on_zone) }
            </div>
            <small>{ format!("Everyone sees it in their own time. A round that opens with under {} hours to go gets until the next.", Schedule::NOTICE_HOURS) }</small>
        </div>
    }
}
