//! Whose keys are here, and whether they may sign.

use warmoot_api::Cause;
use warmoot_table::{Author, Device, Player, SeatKeys};

use super::keyring::Keyring;
use crate::{
    error::{Result, refusal, require},
    formats::notes::Notes,
    game::Table,
    reading::{
        audit,
        links::{self, Links},
        people::{member, players},
    },
};

const RECOVERING: &str = "This seat was moved here or recovered from an earlier copy, so it may have sealed since. It \
                          waits until it has synced with other players, or you say that it is up to date.";
const MOVED: &str = "This seat now lives on another device. To play here instead, move it back.";

/// Whether this device may sign for the player at the screen, and if not, why.
#[derive(Clone, Debug, PartialEq)]
pub enum Warrant {
    Granted,
    /// The table has stopped, for this reason.
    Halted(String),
    /// Rule 7: a restored seat may have signed things that it no longer holds.
    Recovering,
    MovedAway,
    ReadOnly(String),
}

/// What is to be signed, from the least demanding to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Deed {
    /// A recovering seat may still let in the guest from whom it will catch up.
    Welcome,
    /// What stands outside the rounds, and so may go on at a table that has halted.
    Speak,
    Play,
}

impl Warrant {
    pub fn is_granted(&self) -> bool {
        *self == Self::Granted
    }

    /// For the bar that says what the table waits for. That a folder is read-only is a warning instead.
    pub fn hindrance(&self) -> Option<String> {
        match self {
            Self::Granted | Self::ReadOnly(_) => None,
            Self::Halted(reason) => Some(reason.clone()),
            Self::Recovering => Some(RECOVERING.into()),
            Self::MovedAway => Some(MOVED.into()),
        }
    }

    pub fn require(&self) -> Result<()> {
        match (self, self.hindrance()) {
            (Self::ReadOnly(why), _) => Err(refusal(Cause::ReadOnly, why)),
            (_, Some(reason)) => Err(refusal(Cause::CannotSign, reason)),
            (_, None) => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Signer<'a> {
    pub table: &'a Table,
    pub keyring: &'a Keyring,
    /// The keys of the seats that this machine keeps for others. Nobody plays them here.
    pub wards: &'a [SeatKeys],
    pub notes: &'a Notes,
    pub device: Device,
    pub read_only: Option<&'a str>,
}

impl<'a> Signer<'a> {
    pub fn warrant(&self, deed: Deed) -> Warrant {
        self.warrant_of(self.me().as_ref(), deed)
    }

    fn warrant_of(&self, player: Option<&Player>, deed: Deed) -> Warrant {
        if deed >= Deed::Play
            && let Some(reason) = audit::halt(self.table)
        {
            Warrant::Halted(reason)
        } else if deed >= Deed::Speak && self.is_recovering() {
            Warrant::Recovering
        } else if player.is_some_and(|player| !self.plays_here(player)) {
            Warrant::MovedAway
        } else {
            self.read_only.map_or(Warrant::Granted, |why| Warrant::ReadOnly(why.into()))
        }
    }

    /// The keys with which the app may sign by itself. A table that has halted asks for little, and says so itself.
    pub fn signers(&self) -> Vec<&'a SeatKeys> {
        let own = self.ours().into_iter().filter(|player| self.lives_here(player));
        let own = own.filter_map(|player| self.keyring.get(player.author));
        let is_kept =
            |seat| member(self.table, seat).is_some_and(|it| self.lives_here(&it)) && self.table.is_handed_over(seat);
        let wards = self.wards.iter().filter(|keys| is_kept(keys.author()));
        own.chain(wards).filter(|_| self.may_speak()).collect()
    }

    /// The keys for which this device answers in Mire battles.
    pub fn companions(&self) -> Vec<&'a SeatKeys> {
        let is_companion = |player: Player| Links::of(self.table, &player).companion() == self.device;
        let held = self.keyring.all().iter().chain(self.wards);
        held.filter(|keys| self.may_speak() && member(self.table, keys.author()).is_some_and(is_companion)).collect()
    }

    fn may_speak(&self) -> bool {
        self.warrant_of(None, Deed::Speak).is_granted()
    }

    /// A player's at this device, or a ward's.
    pub fn keys_of(&self, seat: Author) -> Option<&'a SeatKeys> {
        self.keyring.get(seat).or_else(|| self.wards.iter().find(|keys| keys.author() == seat))
    }

    /// The keys of the player at the screen: the chosen ones, or else the first with a seat.
    pub fn keys(&self) -> Result<&'a SeatKeys> {
        let all = self.keyring.all();
        let chosen = self.notes.playing_as.and_then(|author| self.keyring.get(author));
        let seated = || all.iter().find(|keys| self.table.seat_of(keys.author()).is_some());
        let keys = chosen.or_else(seated).or(all.last());
        keys.ok_or_else(|| refusal(Cause::NotYours, "you are watching this campaign, and have no seat in it"))
    }

    /// The founder's keys, until the start.
    pub fn founder(&self) -> Result<&'a SeatKeys> {
        require(self.table.open_round().is_none(), Cause::NotNow, "the campaign has already started")?;
        // On two devices, they could start it twice.
        let is_second = |founder| {
            links::are_any(self.table, founder) && member(self.table, founder).is_some_and(|it| !self.lives_here(&it))
        };
        let keys =
            self.table.founding().and_then(|(founder, _)| self.keyring.get(founder).filter(|_| !is_second(founder)));
        keys.ok_or_else(|| refusal(Cause::NotYours, "only the founder can do that"))
    }

    /// The player at the screen, once let in.
    pub fn me(&self) -> Option<Player> {
        let author = self.keys().ok()?.author();
        self.table.everyone().into_iter().find(|player| player.author == author)
    }

    /// Those who have been let in and whose keys are on this device.
    pub fn ours(&self) -> Vec<Player> {
        self.table.everyone().into_iter().filter(|player| self.keyring.holds(player.author)).collect()
    }

    /// The players who are not on this device.
    pub fn rivals(&self) -> Vec<Author> {
        players(self.table).into_iter().filter(|author| !self.keyring.holds(*author)).collect()
    }

    /// Whether this device is the seat's keeper, or is linked to it.
    pub fn plays_here(&self, player: &Player) -> bool {
        Links::of(self.table, player).devices().contains(&self.device)
    }

    /// Whether this device is the seat's keeper.
    pub fn lives_here(&self, player: &Player) -> bool {
        self.table.devices(player).first() == Some(&self.device)
    }

    pub fn has_moved_away(&self) -> bool {
        self.warrant(Deed::Welcome) == Warrant::MovedAway
    }

    fn is_recovering(&self) -> bool {
        self.notes.restored && (self.table.founding().is_none() || self.shares_the_table())
    }

    /// Whether there are players both here and elsewhere, if only the same one.
    pub fn shares_the_table(&self) -> bool {
        let is_linked = |keys: &SeatKeys| links::are_any(self.table, keys.author());
        (1..players(self.table).len()).contains(&self.rivals().len())
            || !self.wards.is_empty()
            || self.keyring.all().iter().any(is_linked)
    }
}
