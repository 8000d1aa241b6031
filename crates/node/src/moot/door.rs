//! Whom this campaign calls, whom it lets in, and what it remembers of them.

use warmoot_api::Warning;
use warmoot_table::{Author, Device, Player, Record};

use super::{
    Moot,
    lobby::{checked, same_name},
};
use crate::{
    audit::{name_of, ruler},
    error::{Result, refusal, require},
    game::to_json,
    net::{Answer, Hello, Whereabouts},
};

const MAX_KNOCKS: usize = 16;
const MAX_WARNINGS: usize = 100;

impl Moot {
    /// A practice campaign, or one that is only watched, has no need of the network.
    pub fn needs_network(&self) -> bool {
        self.hosting().is_ok() || !self.peers().is_empty()
    }

    /// The other devices that this one syncs with.
    pub fn peers(&self) -> Vec<Device> {
        if let Some(me) = self.me() {
            return self.table.members().iter().map(|it| it.device).filter(|device| *device != me.device).collect();
        }
        if self.notes.restored {
            return self.notes.addresses.keys().filter_map(|device| device.parse().ok()).collect();
        }
        let knocking = self.notes.knocking.iter().filter(|knocking| knocking.refusal.is_none());
        knocking.map(|knocking| knocking.invitation.founder).collect()
    }

    pub fn hello(&self, device: Device) -> Hello {
        let campaign = self.table.campaign();
        let (papers, secret) = match (self.me(), &self.keys, &self.notes.knocking) {
            (Some(me), ..) => (self.table.papers(&me), None),
            (None, Some(keys), Some(knocking)) => {
                (vec![Player::join(keys, campaign, device, to_json(&knocking.ruler))], Some(knocking.invitation.secret))
            }
            _ => (Vec::new(), None),
        };
        Hello { campaign, papers: papers.iter().map(|record| record.bytes().to_vec()).collect(), secret }
    }

    pub fn answer(&mut self, caller: Device, hello: &Hello) -> Answer {
        let papers: Vec<_> = hello.papers.iter().filter_map(|bytes| Record::parse(bytes).ok()).collect();
        let join = papers.iter().find(|record| Player::of(record).is_some_and(|player| player.device == caller));
        // The table keeps only what the founder has admitted, so a stranger's papers change nothing.
        if !self.peers().contains(&caller) && join.is_some() && self.commit(&papers, None).is_err() {
            return Answer::Wait;
        }
        if self.peers().contains(&caller) {
            return Answer::Welcome;
        }
        match self.knock(join, hello.secret) {
            Ok(()) | Err(crate::Error::File { .. }) => Answer::Wait,
            Err(reason) => Answer::No(reason.to_string()),
        }
    }

    fn knock(&mut self, join: Option<&Record>, secret: Option<[u8; 16]>) -> Result<()> {
        let (join, secret) = join.zip(secret).ok_or_else(|| refusal("this campaign is for its members only"))?;
        let hosting = self.hosting()?;
        // Hashes compare in constant time.
        let invited =
            blake3::hash(&secret) == blake3::hash(&hosting.secret) && join.campaign() == self.table.campaign();
        require(invited, "this invitation is not the founder's")?;
        if hosting.turned_away.contains(&join.author()) {
            self.host(|hosting| _ = hosting.turned_away.remove(&join.author()))?;
            return Err(refusal("the founder did not admit you"));
        }
        let stated = Player::of(join).as_ref().and_then(ruler);
        let ruler = stated.filter(|it| checked(it.clone()).is_ok_and(|checked| checked == *it));
        let name = ruler.ok_or_else(|| refusal("your name or faction cannot be read"))?.name;
        let (mut knocks, mut rulers): (Vec<_>, Vec<_>) = hosting.waiting().unzip();
        match knocks.iter().position(|knock| knock.author() == join.author()) {
            Some(place) => {
                knocks.splice(place..=place, [join.clone()]);
                rulers.remove(place);
            }
            None => knocks.push(join.clone()),
        }
        require(knocks.len() <= MAX_KNOCKS, "too many players are waiting to join")?;
        let taken = rulers.iter().chain(&self.rulers()).any(|other| same_name(&other.name, &name));
        require(!taken, format!("another player is already called {name}: join again under another name"))?;
        self.host(|hosting| hosting.knocks = knocks.iter().map(|knock| knock.bytes().to_vec()).collect())
    }

    /// What the founder's app said to our knock.
    pub fn answered(&mut self, answer: &Answer) -> Result<()> {
        if self.me().is_some() {
            return Ok(());
        }
        self.note(|notes| {
            if let Some(knocking) = &mut notes.knocking {
                knocking.heard = true;
                knocking.refusal = if let Answer::No(reason) = answer { Some(reason.clone()) } else { None };
            }
        })
    }

    pub fn is_online(&self, device: Device) -> bool {
        self.online.get(&device).is_some_and(|connections| *connections > 0)
    }

    /// Counts a connection in or out.
    pub fn connected(&mut self, device: Device, change: isize) -> Result<()> {
        let connections = self.online.entry(device).or_default();
        *connections = connections.saturating_add_signed(change);
        self.changed = true;
        let author = self.author_at(device);
        self.note(|notes| author.into_iter().for_each(|author| notes.hear(author)))
    }

    pub fn connections(&self, device: Device) -> usize {
        self.online.get(&device).copied().unwrap_or_default()
    }

    /// Every address at which a device has been said to be.
    pub fn whereabouts(&self, device: Device) -> impl Iterator<Item = &Whereabouts> {
        [&self.notes.addresses, &self.notes.hearsay].into_iter().filter_map(move |book| book.get(&device.to_string()))
    }

    /// Only what each device said of itself, so that old news cannot go round and round.
    pub fn address_book(&self) -> Vec<(Device, Whereabouts)> {
        self.notes.addresses.iter().filter_map(|(device, at)| Some((device.parse().ok()?, at.clone()))).collect()
    }

    pub fn learn_addresses(&mut self, teller: Device, book: &[(Device, Whereabouts)]) -> Result<()> {
        let peers = self.peers();
        self.note(|notes| {
            for (device, whereabouts) in book.iter().filter(|(device, at)| peers.contains(device) && at.is_modest()) {
                let book = if *device == teller { &mut notes.addresses } else { &mut notes.hearsay };
                book.insert(device.to_string(), whereabouts.clone());
            }
        })
    }

    pub fn author_at(&self, device: Device) -> Option<Author> {
        self.table.members().iter().find(|member| member.device == device).map(|member| member.author)
    }

    /// Reports misconduct by name. The fault reads on from the name.
    pub fn blame(&mut self, culprit: Option<Author>, fault: String) -> Result<()> {
        let warning = Warning { player: name_of(&self.table, culprit.unwrap_or_default()), fault };
        self.note(|notes| {
            if notes.warnings.len() < MAX_WARNINGS {
                notes.warnings.insert(warning);
            }
        })
    }
}
