//! A closed round as a run of pictures, for playing it out on the map.

use warmoot_rules::{
    Affair, Banner, BannerId, Campaign, Correction, Decree, Effect, Enchantment, Event, Fallback, Gait, Hex, Phase,
    Ruling, Scout, Settlement, Spell, Terrain, Tile, Topic, What,
    economy::{Building, Cause},
};

use crate::Scene;

/// Events that belong together, and the map once they have happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub title: String,
    pub events: Vec<Event>,
    pub scene: Scene,
}

/// Every event of a round, in order, starting from the campaign as it stood when the round opened.
pub fn beats(before: &Campaign, events: &[Event]) -> Vec<Beat> {
    let mut scene = Scene::of(before);
    if before.phase() == Phase::Spending {
        // W7: those that are kept are bought again.
        scene.scouts.clear();
        scene.banners.iter_mut().for_each(|banner| banner.train = false);
    }
    let mut groups: Vec<(String, Vec<Event>)> = Vec::new();
    for event in events {
        match (title(before, event), groups.last_mut()) {
            (title, Some((last, group))) if title.as_ref().is_none_or(|title| title == last) => {
                group.push(event.clone());
            }
            (title, _) => groups.push((title.unwrap_or_else(|| "The seals are broken".into()), vec![event.clone()])),
        }
    }
    let beat = |(title, events): (String, Vec<Event>)| {
        events.iter().for_each(|event| _ = scene.apply(event));
        Beat { title, events, scene: scene.clone() }
    };
    groups.into_iter().map(beat).collect()
}

/// `None` for an event that goes with whatever came before it.
fn title(campaign: &Campaign, event: &Event) -> Option<String> {
    let battle = || Some(event.hex.map_or("The raids".into(), |hex| format!("The battle of {}", campaign.place(hex))));
    let title = match &event.what {
        What::Minuted(_) if event.realm.is_some() => return None,
        What::Ruled { .. } | What::SetAside { .. } | What::Minuted(_) => "The table has ruled",
        What::Affair(Affair::Edict { .. }) => "The game master has ruled",
        _ if event.rule == "C7" && !matches!(event.what, What::Judged(_)) => return None,
        What::Affair(affair) => match affair {
            Affair::Decreed { .. } => "The table has ruled",
            Affair::Founded => "A new realm",
            Affair::EconomyBegins => "The estates",
            Affair::Offered | Affair::Allied | Affair::Barred(_) | Affair::Parted => "Oaths and offers",
            Affair::Betrayed => {
                return Some(format!("{} betrays {}", campaign.name(event.realm?), campaign.name(event.rival?)));
            }
            Affair::Shadowed(_) => "The Shadow goes out",
            Affair::RaidArranged { .. } | Affair::RaidUnmatched => "Raiders ride out",
            Affair::RaidWon { .. } | Affair::RaidDrawn | Affair::RaidLapsed => "The raids",
            Affair::LeftOpen(_) | Affair::NotPostponed | Affair::Unanswered(_) => return battle(),
            Affair::Bid { .. } | Affair::Hired { .. } => "The bids turn over",
            Affair::Gave(_) => "Agents at work",
            _ => return None,
        },
        What::Ordered(_) | What::Defaulted { to: Fallback::Hold, .. } => "The seals are broken",
        What::ForcedMarch { .. } | What::Tested { .. } => "Hard going",
        What::Swap { .. } | What::Ranked | What::Blocked { .. } => "Right of way",
        What::Moved(Gait::Retreat | Gait::Pushed) | What::Scattered { .. } | What::Pursues => "Retreat and pursuit",
        What::Defaulted { to: Fallback::Retreat, .. } => "Retreat and pursuit",
        What::Moved(Gait::SecondStep) => "The second step",
        What::Moved(_) | What::ScoutMoved { .. } => "The banners march",
        What::BattleDrawn(_) => "Battle is joined",
        What::Judged(_)
        | What::TrainUsed(_)
        | What::Reported(_)
        | What::AutoResolved { .. }
        | What::Won(_)
        | What::Drawn => {
            return battle();
        }
        What::Defaulted { to: Fallback::AutoResolve | Fallback::TrainChoice, .. } => return battle(),
        What::Fortified | What::Razed { .. } | What::Recovery { .. } => "Spade and torch",
        What::Raised { .. } | What::Disbanded | What::Scores(_) => "The season ends",
        What::Returned => "Back from exile",
        What::CampaignWon { .. } => "The war is over",
        What::SpellStruck { .. } => "The spells take hold",
        What::Income { .. } | What::Accounts(_) => "The harvest",
        What::Estate(entry) if matches!(entry.cause, Cause::Captured | Cause::Razed) => return None,
        What::Estate(_) => "The estates",
        What::SpellFaded(_) | What::Spied(_) | What::Empowered(_) | What::AgentLeft(_) => return None,
        _ => match event.topic() {
            Topic::Magic => "Equinox magic",
            Topic::Winter if campaign.phase() == Phase::Agents => "Agents at work",
            Topic::Winter => "The coffers open",
            _ => return None,
        },
    };
    Some(title.into())
}

impl Scene {
    /// Shows what the event changed. One that lacks the realm or hex that it should have changes nothing.
    fn apply(&mut self, event: &Event) -> Option<()> {
        if let Some((decree, _)) = event.decree() {
            decree.parts().iter().for_each(|part| _ = self.obey(part));
            return Some(());
        }
        let realm = event.realm?;
        if event.what == What::Removed {
            self.map.tiles.values_mut().for_each(|tile| _ = tile.owner.take_if(|owner| *owner == realm));
            self.banners.retain(|banner| banner.id.realm != realm);
            self.scouts.retain(|scout| scout.realm != realm);
            self.battles.retain(|hex| self.banners.iter().filter(|banner| banner.at == *hex).count() > 1);
        }
        let (hex, id) = (event.hex?, event.banner.map(|number| BannerId { realm, number }));
        match &event.what {
            What::Moved(_) => {
                let banner = self.banner(id?)?;
                (banner.at, banner.fortified) = (hex, false);
            }
            What::Affair(Affair::Founded) => {
                self.tile(hex).map(|tile| (tile.settlement, tile.fort) = (Some(Settlement::Capital), true))?;
            }
            What::Claimed => self.tile(hex)?.owner = Some(realm),
            What::Fortified => self.banner(id?)?.fortified = true,
            What::Razed { .. } => self.raze(hex)?,
            What::Recovery { restored: true, .. } => self.tile(hex)?.razed = false,
            What::BattleDrawn(_) => self.battles.push(hex),
            What::Won(_) | What::Drawn => self.battles.retain(|battle| *battle != hex),
            What::TrainBought { .. } => self.banner(id?)?.train = true,
            What::TrainCaptured { .. } => {
                self.banners.iter_mut().find(|it| it.at == hex && it.id.realm != realm)?.train = false;
            }
            What::Scattered { .. } | What::Disbanded => self.banners.retain(|banner| Some(banner.id) != id),
            What::Raised { .. } => {
                self.banners.retain(|banner| Some(banner.id) != id);
                self.banners.push(Banner::new(id?, hex));
                self.banners.sort_by_key(|banner| banner.id);
            }
            What::ScoutPlaced { scout, .. } => self.scouts.push(Scout { realm, number: *scout, at: hex }),
            What::ScoutMoved { scout } => {
                self.scouts.iter_mut().find(|it| (it.realm, it.number) == (realm, *scout))?.at = hex;
            }
            What::ScoutLost { scout } => self.scouts.retain(|it| (it.realm, it.number) != (realm, *scout)),
            What::SpellFaded(spell) => self.spells.retain(|it| (it.spell, it.hex) != (*spell, hex)),
            What::SpellStruck { effect: Effect::Restored, .. } => self.tile(hex)?.razed = false,
            What::SpellStruck { effect: Effect::Razed, .. } => self.raze(hex)?,
            What::SpellStruck { spell, effect: effect @ (Effect::Lingers | Effect::Collapsed | Effect::Blighted) } => {
                let spell = if *effect == Effect::Blighted { Spell::BlightCrop } else { *spell };
                if *effect == Effect::Collapsed {
                    self.level_works(hex);
                }
                if !self.spells.iter().any(|it| (it.spell, it.hex) == (spell, hex)) {
                    self.spells.push(Enchantment { spell, hex, caster: realm, until: event.date });
                }
            }
            What::Estate(entry) => match entry.cause {
                Cause::Deforested => self.tile(hex)?.terrain = Terrain::Lowland,
                Cause::Village => self.tile(hex)?.settlement = Some(Settlement::Village),
                Cause::Built { building: Building::Bridge, .. } => self.tile(hex)?.bridge = true,
                Cause::Built { building: Building::Fort, .. } => self.tile(hex)?.fort = true,
                _ => {}
            },
            _ => {}
        }
        Some(())
    }

    /// The part of a decree that no later event tells.
    fn obey(&mut self, decree: &Decree) -> Option<()> {
        let Decree::Ruling(ruling) = decree else { return None };
        match *ruling {
            Ruling::Hex { hex, to: Correction::Owner(owner) } => self.tile(hex)?.owner = owner,
            Ruling::Hex { hex, to: Correction::Razed(true) } => self.raze(hex)?,
            Ruling::Hex { hex, to: Correction::Razed(false) } => self.tile(hex)?.razed = false,
            Ruling::Hex { hex, to: Correction::Fort(fort) } => self.tile(hex)?.fort = fort,
            Ruling::Hex { hex, to: Correction::Settlement(kind) } => self.tile(hex)?.settlement = kind,
            Ruling::RemoveBanner(id) => self.banners.retain(|banner| banner.id != id),
            Ruling::VoidBattle(hex) => self.battles.retain(|battle| *battle != hex),
            _ => {}
        }
        Some(())
    }

    fn banner(&mut self, id: BannerId) -> Option<&mut Banner> {
        self.banners.iter_mut().find(|banner| banner.id == id)
    }

    fn tile(&mut self, hex: Hex) -> Option<&mut Tile> {
        self.map.tiles.get_mut(&hex)
    }

    fn raze(&mut self, hex: Hex) -> Option<()> {
        self.level_works(hex);
        self.tile(hex).map(|tile| (tile.razed, tile.fort) = (true, false))
    }

    fn level_works(&mut self, hex: Hex) {
        self.banners.iter_mut().filter(|banner| banner.at == hex).for_each(|banner| banner.fortified = false);
    }
}
