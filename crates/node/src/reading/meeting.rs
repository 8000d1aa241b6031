//! Who meets under a bill, and the topic on which they post.

use warmoot_api::tabletop::Bill;
use warmoot_mire::{Both, Side};
use warmoot_rules::{Campaign, Espionage, Hex, RealmId};
use warmoot_table::Id;

use crate::game::Table;

pub struct Meeting<'a> {
    pub bill: Bill,
    pub topic: Id,
    pub campaign: &'a Campaign,
    pub realms: Both<RealmId>,
    /// Whose list the other's Spy has won.
    pub spied: Both<bool>,
    /// The campaign has yet to settle it.
    pub is_open: bool,
}

impl<'a> Meeting<'a> {
    /// `None` unless it is between two players.
    pub fn of(table: &'a Table, bill: Bill) -> Option<Self> {
        let (round, subject) = match bill {
            Bill::Battle { round, hex } => (table.rounds().get(round as usize)?, format!("battle {round} {hex}")),
            Bill::Friendly { realms: [a, b], number } => {
                (table.open_round()?, format!("friendly {} {} {number}", a.0, b.0))
            }
        };
        let campaign = &round.amended().campaign;
        let (realms, spied) = match bill {
            Bill::Battle { hex, .. } => {
                let battle = campaign.battle_at(hex)?;
                let [left, right] = battle.sides.each_ref().map(|side| side.spy == Some(Espionage::Revealed));
                (battle.realms(), [right, left])
            }
            Bill::Friendly { realms, .. } => (realms, [false; 2]),
        };
        let are_players =
            realms.is_sorted_by(|a, b| a < b) && realms.iter().all(|it| round.roster().player(it.0).is_some());
        are_players.then(|| Self {
            bill,
            topic: Id(blake3::derive_key("warmoot 1 tabletop topic", subject.as_bytes())),
            campaign,
            realms: Both(realms),
            spied: Both(spied),
            is_open: round.close().is_none() || has_stayed_open(table, bill),
        })
    }

    /// The battles and raids that wait for a result in this round.
    pub fn battles(table: &'a Table, round: usize) -> impl Iterator<Item = Self> {
        let games = table.rounds().get(round).into_iter().flat_map(|round| round.amended().campaign.games());
        games.filter_map(move |game| {
            Self::of(table, Bill::Battle { round: first_round(table, round, game.hex), hex: game.hex })
        })
    }

    /// The friendly between these two that follows all that have begun, and the one before it.
    pub fn friendlies(table: &'a Table, a: RealmId, b: RealmId) -> (Option<Self>, Option<Self>) {
        let numbered = |number| Self::of(table, Bill::Friendly { realms: [a.min(b), a.max(b)], number });
        let begun = |it: &Self| table.posts(it.topic, None).iter().any(|post| it.side_of(RealmId(post.from)).is_some());
        let count = (0..=u32::MAX).map_while(numbered).take_while(begun).count() as u32;
        (numbered(count), count.checked_sub(1).and_then(numbered))
    }

    pub fn side_of(&self, realm: RealmId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.realms[*side] == realm)
    }
}

/// The Aftermath in which a battle of this round first came up. It keeps that bill for as long as it stays open.
pub fn first_round(table: &Table, round: usize, hex: Hex) -> u32 {
    let fixture = |round: usize| table.rounds().get(round)?.state().campaign.fixture(hex);
    let open = fixture(round).filter(|fixture| fixture.is_open);
    let is_first =
        |before: &usize| fixture(*before).zip(open).is_some_and(|(it, open)| !it.is_open && it.drawn == open.drawn);
    let since = if open.is_some() { 0 } else { round };
    (since..round).rfind(is_first).unwrap_or(round) as u32
}

fn has_stayed_open(table: &Table, bill: Bill) -> bool {
    let (Bill::Battle { round, hex }, Some(now)) = (bill, table.open_round()) else { return false };
    now.amended().campaign.is_open(hex) && first_round(table, now.number(), hex) == round
}
