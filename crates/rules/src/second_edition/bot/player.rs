//! A bot at its turn: what it sees, and how it chooses.

use crate::{Banner, Campaign, Dice, Dispatch, Hex, RealmId, Skill, dice::Roll};

pub(super) struct Bot<'a> {
    pub campaign: &'a Campaign,
    pub realm: RealmId,
    pub temper: Temper,
    pub dice: &'a mut Dice,
    pub dispatch: Dispatch,
    /// Those that are free to move.
    pub enemies: Vec<&'a Banner>,
}

#[derive(Clone, Copy)]
pub(super) struct Temper {
    /// How many of its banners may court a battle in one season.
    pub battles: usize,
    /// How many steps it looks beyond this season's.
    pub foresight: u32,
    /// By how many per cent its judgement of a choice varies.
    pub whim: u32,
    /// It spends on its armies first, strikes at the leader, and may betray.
    pub is_shrewd: bool,
}

impl Temper {
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { battles: 1, foresight: 1, whim: 150, is_shrewd: false },
            Skill::Normal => Self { battles: usize::MAX, foresight: 1, whim: 100, is_shrewd: false },
            Skill::Hard => Self { battles: usize::MAX, foresight: 3, whim: 8, is_shrewd: true },
        }
    }
}

impl<'a> Bot<'a> {
    pub fn new(campaign: &'a Campaign, realm: RealmId, temper: Temper, dice: &'a mut Dice) -> Self {
        let is_enemy = |it: &&Banner| !campaign.are_friends(realm, it.id.realm) && !campaign.is_engaged(it);
        let enemies = campaign.banners.iter().filter(is_enemy).collect();
        Self { campaign, realm, temper, dice, dispatch: Dispatch::default(), enemies }
    }

    pub fn roll(&mut self, sides: u32) -> u32 {
        self.dice.throw(Roll::Bot(self.realm), sides)
    }

    /// The choice of most merit. Ties are drawn by lot, so that no bot favours one side of the map.
    pub fn best<T: Copy, M: Ord>(&mut self, choices: impl IntoIterator<Item = (M, T)>) -> Option<T> {
        let choices: Vec<_> = choices.into_iter().collect();
        let most = choices.iter().map(|(merit, _)| merit).max()?;
        let tied: Vec<_> = choices.iter().filter(|(merit, _)| merit == most).map(|(_, choice)| *choice).collect();
        let place = if tied.len() > 1 { self.roll(tied.len() as u32) } else { 1 };
        tied.get(place as usize - 1).copied()
    }

    /// How far off the nearest enemy is.
    pub fn gap(&self, hex: Hex) -> u32 {
        self.enemies.iter().map(|enemy| enemy.at.distance(hex)).min().unwrap_or(u32::MAX)
    }
}
