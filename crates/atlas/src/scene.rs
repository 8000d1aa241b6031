//! What a map shows.

use warmoot_rules::{Banner, Campaign, Enchantment, Hex, Map, RealmId, Ruler, Scout, Shield, mapmaking};

use crate::Arms;

/// A map and all that stands on it.
// Being `Eq` lets an `Rc<Scene>` be compared by its address first, so a render need not walk the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub map: Map,
    /// By realm. A map that is still being planned may have more realms than rulers.
    pub rulers: Vec<Ruler>,
    pub banners: Vec<Banner>,
    pub scouts: Vec<Scout>,
    pub spells: Vec<Enchantment>,
    pub battles: Vec<Hex>,
}

impl Scene {
    pub fn of(campaign: &Campaign) -> Self {
        Self {
            map: campaign.map.clone(),
            rulers: campaign.realms.iter().map(|realm| realm.ruler.clone()).collect(),
            banners: campaign.banners.clone(),
            scouts: campaign.scouts.clone(),
            spells: campaign.spells.clone(),
            battles: campaign.battles.iter().map(|battle| battle.hex).collect(),
        }
    }

    /// A map before its campaign starts.
    pub fn bare(map: &Map, rulers: &[Ruler]) -> Self {
        Self { map: map.clone(), rulers: rulers.to_vec(), ..Self::default() }
    }

    /// A realm with no ruler yet bears the first arms that are free.
    pub fn shield(&self, realm: RealmId) -> Shield {
        let mut shields: Vec<_> = self.rulers.iter().map(|ruler| ruler.shield).collect();
        while shields.len() <= realm.index().min(usize::from(*mapmaking::CLUB_REALMS.end())) {
            shields.push(Shield::default().apart_from(&shields));
        }
        shields.get(realm.index()).copied().unwrap_or_default()
    }

    pub fn arms(&self, realm: RealmId) -> Arms {
        Arms::new(self.shield(realm), realm)
    }

    pub fn name(&self, realm: RealmId) -> String {
        self.rulers.get(realm.index()).map_or_else(|| format!("Realm {}", realm.index() + 1), |it| it.name.clone())
    }
}
