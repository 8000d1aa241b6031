//! The simulator's seats with several devices. Each device follows the rule that the node does: it signs by itself only
//! while the seat's last move names it, and after a move only once its wait is over.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    party::{copy, records},
    promises::Broken,
    simulator::{App, History},
};
use crate::{Author, Device, Id};

pub struct Keeping {
    pub device: Device,
    last_move: Option<Id>,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Linked,
    Waiting,
    Keeper,
}

impl Keeping {
    pub fn first(seat: usize) -> Self {
        Self { device: Device([seat as u8; 32]), last_move: None, state: State::Keeper }
    }
}

impl History {
    /// Gives some seats up to three more devices.
    pub fn link_devices(&mut self) {
        for index in 0..self.apps.len() {
            for _ in 0..*[0, 0, 1, 1, 3].choose(&mut self.rng).unwrap() {
                let (keys, table) = (self.apps[index].keys.clone(), copy(&self.apps[index].table));
                let keeping = Keeping { device: Device(self.rng.random()), last_move: None, state: State::Linked };
                self.umpire.linked.insert(keys.author());
                self.apps.push(App { keys, table, deadline: 0, side: true, keeping });
            }
        }
    }

    /// What a device does on hearing that its seat has moved, before it signs anything else.
    pub fn follow_move(&mut self, index: usize) -> Result<(), Broken> {
        let App { keys, table, keeping, .. } = &mut self.apps[index];
        let (seat, mut handover) = (keys.author(), None);
        if keeping.last_move != table.last_move(seat) {
            let player = table.everyone().into_iter().find(|member| member.author == seat).unwrap();
            let lives_here = table.devices(&player)[0] == keeping.device;
            handover =
                table.hand_over(keys, keeping.last_move).filter(|_| !lives_here && keeping.state == State::Keeper);
            keeping.last_move = table.last_move(seat);
            keeping.state = if lives_here { State::Waiting } else { State::Linked };
        }
        if keeping.state == State::Waiting && table.is_handed_over(seat) {
            keeping.state = State::Keeper;
            self.umpire.sights.insert("a keeper that handed over");
        }
        self.sign(index, handover.as_slice()).map(drop)
    }

    /// Something happens to this device, or its player presses a button on it.
    pub fn mishap_or_move(&mut self, index: usize) -> Result<(), Broken> {
        self.follow_move(index)?;
        let seat = self.apps[index].keys.author();
        let fellows: Vec<_> = self.devices_of(seat).filter(|other| *other != index).collect();
        let Some(fellow) = fellows.choose(&mut self.rng).copied() else { return Ok(()) };
        match (self.apps[index].keeping.state, self.rng.random_range(0..3)) {
            (State::Keeper, 0) => {
                self.move_keeper(fellow, fellow)?;
                self.apps.remove(index);
                self.umpire.sights.insert("a keeper that died");
            }
            (State::Keeper, 1) => self.move_keeper(index, fellow)?,
            (State::Linked, 0) => self.move_keeper(index, index)?,
            (State::Waiting, _) => self.catch_up(index)?,
            // The player is asked, and answers wrongly.
            _ => _ = self.seal_regardless(index)?,
        }
        Ok(())
    }

    pub fn move_keeper(&mut self, from: usize, to: usize) -> Result<(), Broken> {
        let App { keys, table, .. } = &self.apps[from];
        self.sign(from, &[table.move_to(keys, self.apps[to].keeping.device)])?;
        self.follow_move(from)
    }

    /// With no handover, the wait ends on drawing level with two other players. Neither need have heard the last keeper
    /// out, and it may still be signing, so this seat is then the one that the protocol allows to be at fault.
    fn catch_up(&mut self, index: usize) -> Result<(), Broken> {
        let seat = self.apps[index].keys.author();
        let rivals: BTreeSet<_> = self.apps.iter().map(|app| app.keys.author()).filter(|it| *it != seat).collect();
        if self.cheat.is_some() || self.umpire.hasty.is_some_and(|hasty| hasty != seat) {
            return Ok(());
        }
        for rival in Vec::from_iter(rivals).sample(&mut self.rng, 2) {
            let held = records(&self.apps[self.devices_of(*rival).next().unwrap()].table);
            self.apps[index].table.take(&held);
        }
        self.follow_move(index)?;
        if self.apps[index].keeping.state == State::Waiting {
            (self.apps[index].keeping.state, self.umpire.hasty) = (State::Keeper, Some(seat));
            self.umpire.sights.insert("a keeper replaced with no handover");
        }
        Ok(())
    }

    /// Once all are in touch, each seat that has no keeper gets one, who has heard all that the seat ever signed.
    pub fn replace_lost_keepers(&mut self) -> Result<(), Broken> {
        for seat in self.umpire.linked.clone() {
            let devices: Vec<_> = self.devices_of(seat).collect();
            devices.iter().try_for_each(|index| self.follow_move(*index))?;
            if devices.iter().all(|index| self.apps[*index].keeping.state != State::Keeper) {
                let all = records(&self.umpire.all);
                self.apps[devices[0]].table.take(&all);
                self.move_keeper(devices[0], devices[0])?;
                self.apps[devices[0]].keeping.state = State::Keeper;
            }
        }
        Ok(())
    }

    fn devices_of(&self, seat: Author) -> impl Iterator<Item = usize> {
        (0..self.apps.len()).filter(move |index| self.apps[*index].keys.author() == seat)
    }
}
