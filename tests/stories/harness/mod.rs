//! Friends with homes of their own, and ways for them to meet.

mod app;
mod command;
mod friend;
mod letterbox;
mod linking;
mod recipe;
pub mod signing;

use std::{
    thread,
    time::{Duration, Instant},
};

pub use app::{in_memory, instant, sundial};
#[cfg(target_os = "linux")]
pub use command::WriteProtected;
pub use command::{Cli, Running};
pub use friend::{Friend, copy_files};
pub use letterbox::{Letter, Letterbox};
pub use linking::{attic, keep_with, link, until_level};
pub use recipe::{Readers, headings_with_examples, manual, recipes};
use warmoot_api::{Action, Awaited, Fate, Proposal, Request, Stage};
use warmoot_rules::{Faction, Ruler, Shield, Terrain};

pub const NAMES: [&str; 8] = ["Anna", "Ben", "Cleo", "Dev", "Edda", "Finn", "Gus", "Hana"];

/// The value in a reply of the expected kind.
macro_rules! reply {
    ($kind:ident, $reply:expr) => {
        match $reply {
            warmoot_api::Reply::$kind(value) => value,
            other => panic!("unexpected reply: {other:?}"),
        }
    };
}
pub(crate) use reply;

pub fn ruler(name: &str) -> Ruler {
    Ruler { name: name.into(), faction: Faction::named("empire-of-man"), shield: Shield::default() }
}

/// How many times to do something: few, unless this variable asks for more.
pub fn times(variable: &str, few: u32) -> u32 {
    std::env::var(variable).map_or(few, |count| count.parse().unwrap())
}

#[track_caller]
pub fn until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < patience(), "waited in vain for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A lobby for one year on open ground, where every move succeeds.
pub fn founder(realms: usize) -> Friend {
    let founder = Friend::new();
    founder.call(Request::Found { name: "The Grey Marches".into(), ruler: ruler(NAMES[0]), realms: realms as u8 });
    let Stage::Lobby(lobby) = founder.view().stage else { panic!("no lobby") };
    let mut plan = lobby.plan.unwrap();
    plan.map.rivers.clear();
    for tile in plan.map.tiles.values_mut().filter(|tile| tile.terrain != Terrain::Sea) {
        (tile.terrain, tile.river, tile.bridge) = (Terrain::Lowland, false, false);
    }
    (plan.settings.years, plan.settings.instant_win) = (1, false);
    founder.act(Action::SavePlan(Box::new(plan)));
    founder
}

/// A started campaign whose players joined over the network, and are still online.
pub fn online_table(players: usize) -> Vec<Friend> {
    let mut friends = vec![founder(players)];
    friends[0].go_online();
    for name in &NAMES[1..players] {
        let mut friend = Friend::new();
        friend.call(Request::Join { invitation: friends[0].invitation(), ruler: ruler(name) });
        friend.go_online();
        friends[0].admit(name);
        friends.push(friend);
    }
    friends[0].act(Action::Start);
    until("everyone to meet", || friends.iter().all(|it| it.view().online.len() == players - 1 && it.has_started()));
    friends
}

/// Someone who has asked to join by file, and been let in.
pub fn let_in(host: &Friend, name: &str) -> Friend {
    let friend = Friend::new();
    friend.call(Request::Join { invitation: host.invitation(), ruler: ruler(name) });
    host.import(&friend.post());
    host.admit(name);
    friend.import(&host.post());
    friend
}

/// A started campaign whose players have never touched the network.
pub fn postal_table(players: usize) -> Vec<Friend> {
    let mut friends = vec![founder(players)];
    for name in &NAMES[1..players] {
        friends.push(let_in(&friends[0], name));
    }
    friends[0].act(Action::Start);
    swap_files(&friends);
    friends
}

/// Passes a turn file round the group until a whole circuit brings nothing new.
pub fn swap_files(friends: &[Friend]) {
    let (mut file, mut quiet) = (friends[0].post(), 0);
    for friend in friends.iter().cycle().skip(1) {
        let (new_records, post_back) = friend.import(&file);
        let next = friend.post();
        let same = std::fs::read(&next).unwrap() == std::fs::read(&file).unwrap();
        quiet = if new_records == 0 && !post_back && same { quiet + 1 } else { 0 };
        if quiet + 1 >= friends.len() {
            return;
        }
        file = next;
    }
}

/// These friends seal as bots would, and swap files.
pub fn postal_round(friends: &[Friend]) {
    friends.iter().for_each(Friend::play_as_bot);
    swap_files(friends);
}

/// The first friend proposes, and the others vote aye while that is needed.
pub fn carry(friends: &[Friend], proposal: Proposal) {
    friends[0].act(Action::Propose(proposal));
    for (teller, voter) in friends.iter().zip(&friends[1..]) {
        voter.import(&teller.post());
        for motion in voter.motions().into_iter().filter(|motion| motion.fate == Fate::Open) {
            voter.act(Action::Vote { motion: motion.id, aye: true });
        }
    }
    swap_files(friends);
}

pub fn is_over(friend: &Friend) -> bool {
    friend.play().awaited == Awaited::Nobody
}

#[track_caller]
pub fn assert_agree(friends: &[Friend]) {
    let hashes: Vec<_> = friends.iter().map(|friend| friend.play().state_hash).collect();
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:#?}");
}

/// How long a wait may last before its test fails.
fn patience() -> Duration {
    Duration::from_secs(times("WARMOOT_PATIENCE", 240).into())
}
