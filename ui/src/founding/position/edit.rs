//! The position in hand, and the parts that its forms share.

use std::rc::Rc;

use warmoot_atlas::Scene;
use warmoot_rules::{Date, Position, RealmId, Season, mapmaking};
use yew::prelude::*;

use crate::widgets::{Stepper, choose};

#[derive(Clone, PartialEq)]
pub struct Setter {
    pub now: Rc<Position>,
    pub scene: Rc<Scene>,
    pub years: u32,
    /// `None` goes back to the muster.
    pub keep: Callback<Option<Position>>,
}

impl Setter {
    pub fn on<In>(&self, change: impl Fn(&mut Position, In) + 'static) -> Callback<In> {
        let (now, scene) = (self.now.clone(), self.scene.clone());
        self.keep.reform(move |input| {
            let mut position = (*now).clone();
            change(&mut position, input);
            // The map may have been drowned or cut since.
            position.banners.retain(|banner| scene.map.is_land(banner.at));
            Some(position)
        })
    }

    pub fn realms(&self) -> Vec<(RealmId, String)> {
        (0..mapmaking::realms(&self.scene.map)).map(RealmId).map(|realm| (realm, self.scene.name(realm))).collect()
    }
}

pub fn date(label: &str, years: &'static str, date: Date, most: u32, on_change: &Callback<Date>) -> Html {
    let seasons =
        [Season::Spring, Season::Summer, Season::Autumn, Season::Winter].map(|it| (it, format!("{it:?}, year")));
    html! {
        <div class="row dated">
            <div class="grow">{ choose(label, seasons.into(), &date.season, on_change.reform(move |season| Date { season, ..date })) }</div>
            <Stepper label={years} value={date.year} min={1} max={most} on_change={on_change.reform(move |year| Date { year, ..date })} />
        </div>
    }
}
