//! Giving a friend's seat further devices, and a keeper.

use std::fs;

use warmoot_api::{Action, Request};

use super::{Friend, reply, until};

/// A new device of this friend's seat, online as they must be.
pub fn link(friend: &Friend, name: &str) -> Friend {
    let line = reply!(Invitation, friend.act(Action::OfferLink { name: "Desk".into() }));
    let mut device = Friend::new();
    device.call(Request::Link { line, name: name.into() });
    device.go_online();
    until("the link", || device.has_started() && friend.devices().devices.iter().any(|it| it.name == name));
    device
}

/// A guest's machine that is online and offers to keep seats. The first friend, who must be online, runs it.
pub fn attic(friends: &[Friend]) -> Friend {
    let mut attic = Friend::new();
    attic.call(Request::Watch { invitation: friends[0].invitation(), name: "Attic".into() });
    attic.go_online();
    attic.call(Request::OfferKeeping { owner: Some("Anna".into()) });
    friends[0].admit("Attic");
    until("the attic to be met", || friends.iter().all(|friend| friend.view().online.contains(&"Attic".into())));
    attic
}

/// Gives the reason, if the attic will not keep the seat.
pub fn keep_with(friend: &Friend, attic: &Friend) -> Option<String> {
    let guest = friend.view().guests.into_iter().find(|guest| guest.name == "Attic").unwrap().key;
    friend.act(Action::KeepWith { guest });
    until("an answer", || friend.devices().passing_to.is_none());
    until_level(friend, attic);
    friend.devices().refusal
}

/// Until two who are online hold the same records.
pub fn until_level(one: &Friend, other: &Friend) {
    until("two to draw level", || fs::read(one.post()).unwrap() == fs::read(other.post()).unwrap());
}
