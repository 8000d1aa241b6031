//! The set-up, the state and its realms.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{
    economy::Economy,
    form::{Form, Written, close, field, read_struct, stored_struct, stored_words, variant},
    ground::{Hex, Map, RealmId},
    settings::Settings,
    war::{Banner, BannerId, Battle, BattleReport, Casting, Date, Enchantment, Scout},
};

read_struct! {
    Setup as crate::Setup {
        settings: Settings,
        map: Map,
        rulers: Vec<Ruler>,
    }
}

stored_struct! {
    Campaign as crate::Campaign {
        settings: Settings,
        map: Map,
        date: Date,
        phase: Phase,
        realms: Vec<Realm>,
        banners: Vec<Banner>,
        scouts: Vec<Scout>,
        battles: Vec<Battle>,
        castings: Vec<Casting>,
        spells: Vec<Enchantment>,
        winners: Vec<RealmId>,
        #[serde(default)]
        pending: Pending where r#"{"results":[],"excused":[]}"#,
        #[serde(default)]
        economy: Option<Economy> where "null",
    }
    without affairs
}

stored_words! {
    Phase as crate::Phase {
        Orders = "Orders",
        Aftermath = "Aftermath",
        Backfire = "Backfire",
        Agents = "Agents",
        Spending = "Spending",
        Over = "Over",
    }
}

stored_struct! {
    #[derive(Default)]
    Pending as crate::ruling::Pending {
        results: Vec<BattleReport>,
        excused: BTreeSet<BannerId>,
    }
}

stored_struct! {
    Realm as crate::Realm {
        ruler: Ruler,
        capital: Hex,
        hq: Option<Hex>,
        removed: bool,
        scattered: BTreeSet<u8>,
        battles_won: u32,
        gold: u32,
        debt: u32,
        windfalls: u32,
        banked: u32,
        ledger: Option<Ledger>,
        sage: bool,
        spies: Vec<Spy>,
        assassin: Option<RealmId>,
        armoury: Vec<Item>,
        commission: Option<Commission>,
    }
}

stored_struct! {
    Ruler as crate::Ruler {
        name: String,
        faction: Faction,
        shield: Shield,
    }
}

stored_struct! {
    Shield as crate::Shield {
        tincture: Tincture,
        pattern: Pattern,
    }
}

stored_words! {
    Tincture as crate::Tincture {
        Red = "red",
        Blue = "blue",
        Gold = "gold",
        Green = "green",
        Purple = "purple",
        Black = "black",
        Orange = "orange",
        Teal = "teal",
    }
}

stored_words! {
    Pattern as crate::Pattern {
        Chevron = "chevron",
        Cross = "cross",
        Bend = "bend",
        Quarters = "quarters",
        Saltire = "saltire",
        Bars = "bars",
        Roundel = "roundel",
        Pale = "pale",
    }
}

stored_struct! {
    Ledger as crate::Ledger {
        harvest: u32,
        windfalls: u32,
        banked: u32,
        #[serde(default)]
        estates: u32 where "0",
        old_debt: u32,
        agents: u32,
        purse: u32,
        debt: u32,
    }
}

stored_struct! {
    Spy as crate::Spy {
        rival: RealmId,
        safe: bool,
    }
}

stored_struct! {
    Commission as crate::Commission {
        artefact: Artefact,
        empowered: bool,
    }
}

stored_struct! {
    Artefact as crate::Artefact {
        kind: ArtefactKind,
        name: String,
    }
}

stored_words! {
    ArtefactKind as crate::ArtefactKind {
        Weapon = "weapon",
        Armour = "armour",
        Arcane = "arcane",
        Talisman = "talisman",
    }
}

stored_words! {
    Tier as crate::Tier {
        Minor = "minor",
        Lesser = "lesser",
        Greater = "greater",
    }
}

#[derive(Deserialize)]
pub struct Faction(String);

impl Form for Faction {
    type Working = crate::Faction;

    fn read(self) -> Self::Working {
        crate::Faction(self.0)
    }
}

impl Written for Faction {
    fn write(value: &Self::Working, json: &mut String) {
        String::write(&value.0, json);
    }
}

#[derive(Deserialize)]
pub enum Item {
    Magic { tier: Tier, name: String },
    Artefact(Artefact),
}

impl Form for Item {
    type Working = crate::Item;

    fn read(self) -> Self::Working {
        match self {
            Self::Magic { tier, name } => crate::Item::Magic { tier: tier.read(), name },
            Self::Artefact(artefact) => crate::Item::Artefact(artefact.read()),
        }
    }
}

impl Written for Item {
    fn write(value: &Self::Working, json: &mut String) {
        match value {
            crate::Item::Magic { tier, name } => {
                json.push_str(r#"{"Magic":{"#);
                field::<Tier>(r#""tier":"#, tier, &[], json);
                field::<String>(r#""name":"#, name, &[], json);
                close('}', json);
                json.push('}');
            }
            crate::Item::Artefact(artefact) => variant::<Artefact>("Artefact", artefact, json),
        }
    }
}
