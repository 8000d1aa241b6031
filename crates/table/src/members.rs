//! Who belongs to a campaign, seated or not, and which computers are theirs.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::{Author, Device, Game, Player, Record, SeatKeys, Table, body::Body, held::Shelf};

/// How many of a member's computers stay known.
const DEVICES: usize = 4;

impl<G: Game> Table<G> {
    /// Those to whom the founder gave a seat, in the order of their admission.
    pub fn members(&self) -> Vec<Player> {
        self.joined(|body| if let Body::Admit { place, join, .. } = body { Some((*place, *join)) } else { None })
    }

    /// The members, and then the guests for whom any of them has vouched.
    pub fn everyone(&self) -> Vec<Player> {
        self.joined(|body| match body {
            Body::Admit { place, join, .. } => Some((*place, *join)),
            Body::Vouch { join, .. } => Some((u8::MAX, *join)),
            _ => None,
        })
    }

    fn joined(&self, welcome: impl Fn(&Body) -> Option<(u8, crate::Id)>) -> Vec<Player> {
        let welcomed = self.held.bodies(Shelf::Lobby).filter_map(|(_, body)| {
            let (place, join) = welcome(body)?;
            let player = Player::of(self.held.records.get(&join)?)?;
            (body.welcomes() == Some(player.author)).then_some((place, player))
        });
        let mut welcomed: Vec<_> = welcomed.collect();
        welcomed.sort_by_key(|(place, _)| *place);
        let mut seen = BTreeSet::new();
        welcomed.into_iter().map(|(_, player)| player).filter(|player| seen.insert(player.author)).collect()
    }

    /// The founder's `Admit`, to be taken together with the `Join`.
    pub fn admit(&self, founder: &SeatKeys, joiner: &Player) -> Record {
        let place = u8::try_from(self.members().len()).unwrap_or(u8::MAX);
        self.sign(founder, Body::Admit { place, author: joiner.author, join: joiner.join })
    }

    /// Lets a guest in to read and forward, with no share and no vote. To be taken together with the `Join`.
    pub fn vouch(&self, host: &SeatKeys, guest: &Player) -> Record {
        self.sign(host, Body::Vouch { author: guest.author, join: guest.join })
    }

    /// Says that this key now lives on `device`, and no longer on any other.
    pub fn move_to(&self, keys: &SeatKeys, device: Device) -> Record {
        let count = self.moves(keys.author()).last().map_or(0, |(count, ..)| count.saturating_add(1));
        self.sign(keys, Body::Moved { count, device })
    }

    /// A member's computers, starting with the one on which their key lives.
    pub fn devices(&self, member: &Player) -> Vec<Device> {
        let moved = self.moves(member.author).into_iter().rev().map(|(_, device, _)| device);
        let mut seen = BTreeSet::new();
        moved.chain([member.device]).filter(|device| seen.insert(*device)).take(DEVICES).collect()
    }

    /// Oldest first.
    fn moves(&self, author: Author) -> Vec<(u32, Device, &Record)> {
        let moves = self.held.bodies(Shelf::Lobby).filter_map(|(record, body)| match body {
            Body::Moved { count, device } if record.author() == author => Some((*count, *device, record)),
            _ => None,
        });
        let mut moves: Vec<_> = moves.collect();
        moves.sort_by_key(|(count, ..)| *count);
        moves
    }

    /// The records that prove to an app that has not heard of it that a member belongs, and where they are.
    pub fn papers(&self, member: &Player) -> Vec<Record> {
        let mut papers = Vec::from_iter(self.moves(member.author).last().map(|(.., record)| (*record).clone()));
        papers.extend(self.held.records.get(&member.join).cloned());
        let own =
            |body: &Body| matches!(body, Body::Admit { join, .. } | Body::Vouch { join, .. } if *join == member.join);
        papers.extend(self.held.bodies(Shelf::Lobby).find(|(_, body)| own(body)).map(|(record, _)| record.clone()));
        let lobby = || self.held.bodies(Shelf::Lobby);
        let Some((found, _)) = lobby().find(|(_, body)| matches!(body, Body::Found { .. })) else { return papers };
        // Outwards from the founder, so that each member's welcome is the one with the shortest chain behind it.
        let (mut welcomes, mut hosts) = (BTreeMap::from([(found.author(), found)]), VecDeque::from([found.author()]));
        while let Some(host) = hosts.pop_front() {
            for (record, body) in lobby().filter(|(record, _)| record.author() == host) {
                if let Some(guest) = body.welcomes().filter(|guest| !welcomes.contains_key(guest)) {
                    welcomes.insert(guest, record);
                    hosts.push_back(guest);
                }
            }
        }
        let mut guest = member.author;
        while let Some(welcome) = welcomes.remove(&guest) {
            papers.push(welcome.clone());
            guest = welcome.author();
        }
        papers
    }
}
