//! What a bot makes of each hex, and of the paths through them. A plain hex has a merit of about 100.

use super::player::Bot;
use crate::{Campaign, Hex, RealmId, Terrain, odds};

/// What each further season leaves of a prize, in per cent.
const PATIENCE: u32 = 45;
/// What a starting Capital is worth, beyond its score.
const CROWN: u32 = 150;

#[derive(Clone, Copy, Default)]
struct Spot {
    is_passable: bool,
    /// Whether a step into it may be tested.
    is_rough: bool,
    /// What taking it would gain; 0 for a friend's.
    prize: u32,
}

/// The map as a flat table, since weighing paths looks at each hex many times.
pub(super) struct Outlook<'a> {
    campaign: &'a Campaign,
    realm: RealmId,
    spots: Vec<Spot>,
    /// Each realm's, in order.
    scores: Vec<u32>,
}

/// The best way on from a hex.
#[derive(Clone, Copy, Default)]
pub(super) struct Onward {
    pub merit: u32,
    pub next: Option<Hex>,
}

impl<'a> Outlook<'a> {
    pub fn new(bot: &Bot<'a>) -> Self {
        let (campaign, realm) = (bot.campaign, bot.realm);
        let scores = campaign.tallies().iter().map(|tally| tally.score).collect();
        let spots = vec![Spot::default(); usize::from(campaign.map.columns) * usize::from(campaign.map.rows)];
        let mut outlook = Self { campaign, realm, spots, scores };
        let best_rival = campaign.rivals(realm).map(|rival| outlook.score(rival)).max().unwrap_or(0);
        // In per cent: to a shrewd bot, land counts for most if its owner could win.
        let spite = |owner| match best_rival.saturating_sub(outlook.score(owner)) {
            _ if campaign.are_friends(realm, owner) => 0,
            behind if bot.temper.is_shrewd => 110 + 20 * 6u32.saturating_sub(behind),
            _ => 110,
        };
        let spites: Vec<_> = campaign.realm_ids().map(spite).collect();
        for (hex, tile) in campaign.map.land() {
            let spite = tile.owner.map_or(115, |owner| spites.get(owner.index()).copied().unwrap_or(0));
            let is_open_ground = matches!(tile.terrain, Terrain::Lowland | Terrain::Coast) && !tile.river;
            let prize = land(campaign, hex, campaign.worth_of(hex, tile)) * spite / 100;
            if let Some(spot) = outlook.spot_mut(hex) {
                *spot = Spot { is_passable: true, is_rough: !is_open_ground, prize };
            }
        }
        let hqs = campaign.allies(realm).filter_map(|ally| campaign.hq(ally));
        for hex in hqs.chain(campaign.battles.iter().map(|battle| battle.hex)) {
            outlook.spot_mut(hex).into_iter().for_each(|spot| *spot = Spot::default());
        }
        outlook
    }

    fn place(&self, hex: Hex) -> Option<usize> {
        let rows = self.campaign.map.rows;
        (hex.row < rows).then(|| usize::from(hex.column) * usize::from(rows) + usize::from(hex.row))
    }

    fn spot(&self, hex: Hex) -> Spot {
        self.place(hex).and_then(|place| self.spots.get(place)).copied().unwrap_or_default()
    }

    fn spot_mut(&mut self, hex: Hex) -> Option<&mut Spot> {
        self.place(hex).and_then(|place| self.spots.get_mut(place))
    }

    pub fn score(&self, realm: RealmId) -> u32 {
        self.scores.get(realm.index()).copied().unwrap_or(0)
    }

    pub fn is_passable(&self, hex: Hex) -> bool {
        self.spot(hex).is_passable
    }

    pub fn prize(&self, hex: Hex) -> u32 {
        self.spot(hex).prize
    }

    /// Leaves so many per cent of a prize, and gives what it was.
    pub fn discount(&mut self, hex: Hex, percent: u32) -> u32 {
        let prize = self.prize(hex);
        self.set_prize(hex, prize * percent / 100);
        prize
    }

    fn set_prize(&mut self, hex: Hex, prize: u32) {
        self.spot_mut(hex).into_iter().for_each(|spot| spot.prize = prize);
    }

    /// What a banner that has taken `from` could gain in so many further steps, seen from the season before them.
    pub fn onward(&mut self, from: Hex, steps: u32) -> Onward {
        let mut best = Onward::default();
        if steps == 0 {
            return best;
        }
        let taken = self.discount(from, 0);
        for next in from.neighbours() {
            let spot = self.spot(next);
            let gain = if spot.is_passable { spot.prize + self.onward(next, steps - 1).merit } else { 0 };
            let merit = gain * PATIENCE / 100;
            // The test is the dear part, and can only lower the merit.
            if merit > best.merit {
                let test = spot.is_rough.then(|| self.campaign.test(self.realm, from, next)).flatten();
                let merit = merit * odds::of_tests(test.as_slice()) / 1000;
                if merit > best.merit {
                    best = Onward { merit, next: Some(next) };
                }
            }
        }
        self.set_prize(from, taken);
        best
    }
}

/// The merit of owning a hex that scores `worth`.
pub(super) fn land(campaign: &Campaign, hex: Hex, worth: u32) -> u32 {
    let is_capital = campaign.realms.iter().any(|realm| realm.capital == hex);
    10 + worth * 90 + if is_capital { CROWN } else { 0 }
}
