//! What a list is checked against.

use warmoot_lists::{List, typed_size};
use warmoot_rules::{Campaign, Limit, RealmId, Settings};
use yew::prelude::*;

use crate::widgets::{TextField, Tone, bind, notice};

#[derive(Clone, PartialEq)]
pub struct Size {
    pub points: u32,
    /// The campaign's, before a list's composition has its say.
    pub limits: Vec<Limit>,
    /// `None` outside a campaign.
    pub armoury: Option<Armoury>,
}

#[derive(Clone, PartialEq)]
pub struct Armoury {
    pub names: Vec<String>,
    /// By a house rule, any other magic item is a problem.
    pub is_binding: bool,
}

impl Size {
    /// The total that the player typed, or with none the one that the list was written for.
    /// `None` if what they typed cannot be read.
    pub fn typed(settings: &Settings, text: &str, list: Option<&List>) -> Option<Self> {
        let points = if text.trim().is_empty() { list?.own_size() } else { typed_size(text).ok()? };
        Some(Self { points, limits: settings.limits(points), armoury: None })
    }

    /// For a list of this realm's.
    pub fn with_armoury(self, campaign: &Campaign, realm: Option<RealmId>) -> Self {
        let armoury = realm.and_then(|realm| campaign.realm(realm)).map(|realm| Armoury {
            names: realm.armoury.iter().map(|item| item.name().into()).collect(),
            is_binding: campaign.affairs().rules.armoury_only,
        });
        Self { armoury, ..self }
    }
}

/// The field that [`Size::typed`] reads.
pub fn size_field(text: &UseStateHandle<String>, placeholder: &'static str) -> Html {
    html! {
        <>
            <TextField label="Points allowed" {placeholder} value={(**text).clone()} on_change={bind(text)} />
            if let Some(why) = typed_size(text).err().filter(|_| !text.trim().is_empty()) {
                { notice(Tone::Bad, why.to_string()) }
            }
        </>
    }
}
