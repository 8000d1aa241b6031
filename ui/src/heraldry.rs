//! A realm's shield, beside its name or alone.

use warmoot_atlas::Arms;
use warmoot_rules::{Campaign, RealmId};
use yew::prelude::*;

use crate::map::ShieldIcon;

pub fn shield(campaign: &Campaign, realm: RealmId, size: u32) -> Html {
    Arms::of(campaign, realm).map(|arms| html! { <ShieldIcon {arms} {size} /> }).unwrap_or_default()
}

/// The ruler's shield and name.
pub fn who(campaign: &Campaign, realm: RealmId) -> Html {
    html! { <span class="who">{ shield(campaign, realm, 20) }<bdi class="clip">{ campaign.name(realm) }</bdi></span> }
}
