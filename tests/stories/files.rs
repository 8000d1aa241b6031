//! Playing by file.

use std::{collections::BTreeMap, fs};

use warmoot_api::{Action, Export, Reply, Request};

use crate::harness::{signing::*, *};

#[test]
pub fn six_players_finish_a_year_by_files_alone() {
    let friends = postal_table(6);
    let postbag = |friend: &Friend| reply!(Postbag, friend.act(Action::Postbag));
    let (mut chat, mut read, mut posts) = (Vec::new(), [0; 6], BTreeMap::<u32, usize>::new());
    let (mut turn, mut idle) = (0, 0);
    while !friends.iter().all(is_over) {
        let friend = &friends[turn];
        // Each file holds all that its poster had, so the newest is enough.
        if let Some(newest) = chat[read[turn]..].last() {
            friend.import(std::path::Path::new(newest));
        }
        friend.play_as_bot();
        let advice = postbag(friend);
        if advice.needed {
            chat.push(friend.post());
            *posts.entry(friend.play().round).or_default() += 1;
            assert!(!postbag(friend).needed, "{}", postbag(friend).advice);
        }
        idle = if advice.needed { 0 } else { idle + 1 };
        assert!(
            idle < 12,
            "nobody posts: {:#?}",
            Vec::from_iter(friends.iter().map(|it| (it.play().round, postbag(it))))
        );
        read[turn] = chat.len();
        turn = advice.next.first().map_or((turn + 1) % 6, |realm| realm.0.into());
    }
    assert_agree(&friends);
    let rounds = friends[0].play().round as usize;
    println!("{} posts closed {rounds} rounds: {posts:?}", chat.len());
    assert!(posts.values().all(|posts| *posts <= 11));

    let spectator = Friend::new();
    for file in chat.iter().rev().step_by(17).chain(&chat[..2]) {
        spectator.import(file);
    }
    assert_eq!((spectator.play().state_hash, spectator.play().me), (friends[0].play().state_hash, None));
}

/// Six seals, the last with the first witness; three more witnesses, the last with the first confirm; three more confirms.
#[test]
fn one_round_of_six_seals_takes_twelve_files_and_a_player_who_is_not_needed_is_told_so() {
    let friends = postal_table(6);
    let postbag = |friend: &Friend| reply!(Postbag, friend.act(Action::Postbag));
    assert!(postbag(&friends[0]).advice.starts_with("Seal first"));
    let (mut posters, mut next) = (Vec::new(), 0);
    while friends.iter().any(|friend| friend.play().round == 0) {
        friends[next].play_as_bot();
        let advice = postbag(&friends[next]);
        assert!(advice.needed, "{posters:?}: {}", advice.advice);
        let file = friends[next].post();
        posters.push(next);
        next = advice.next[0].0.into();
        // As in a group chat, the others may look too. It is still not their turn.
        for (seat, friend) in friends.iter().enumerate() {
            friend.import(&file);
            assert!(seat == next || !postbag(friend).needed, "{seat} after {posters:?}");
        }
    }
    assert!(posters.len() <= 12, "{posters:?}");
}

fn news(friend: &Friend, file: &std::path::Path) -> (Vec<String>, bool) {
    let Reply::Imported { news, post_back, .. } = friend.call(Request::Import { file: file.into() }) else { panic!() };
    (news, post_back)
}

#[test]
pub fn the_app_says_what_a_file_brought_and_whether_to_post_one_back() {
    let friends = postal_table(2);
    friends[0].seal();
    let first = friends[0].post();
    assert_eq!(news(&friends[1], &first), (vec!["Anna has sealed.".into()], false));
    friends[1].seal();
    assert_eq!(news(&friends[1], &first), (vec!["You had everything in it already.".into()], true));
    assert!(news(&friends[0], &friends[1].post()).1);
    assert!(news(&friends[1], &friends[0].post()).0[0].ends_with("Spending has closed."));

    let other = founder(2);
    assert!(news(&friends[0], &other.post()).0[0].starts_with("This file is from another campaign"));
}

#[test]
fn a_damaged_file_is_refused_or_its_damage_listed_and_never_harms_a_home() {
    let friends = postal_table(2);
    postal_round(&friends);
    let (good, bad) = (friends[0].post(), friends[0].path("bad.warmoot"));
    let (bytes, store) = (fs::read(&good).unwrap(), friends[1].stored_records());
    let refusal = |bytes: &[u8]| {
        fs::write(&bad, bytes).unwrap();
        friends[1].try_call(Request::Import { file: bad.clone() }).unwrap_err()
    };
    for bit in (0..bytes.len() * 8).filter(|bit| *bit < 512 || bit % 61 == 0) {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        for reason in [refusal(&flipped), refusal(&bytes[..bit / 8])] {
            let causes = ["damaged or cut short", "is not a whole Warmoot", "is empty"];
            assert!(causes.iter().any(|cause| reason.contains(cause)), "{reason}");
        }
    }
    let mut newer = bytes[..bytes.len() - 32].to_vec();
    newer["warmoot turn file\n".len()] = 2;
    assert!(refusal(&summed(newer)).ends_with("is from a newer Warmoot: upgrade to read it"));
    assert!(refusal(&vec![0; 65 << 20]).contains("over the limit of 64 MB"));

    // Damage from before the checksum was made.
    let mut contents = read_turn_file(&good);
    let seal = contents.1.iter_mut().find(|record| record[BODY] == SEAL).unwrap();
    seal[200] ^= 1;
    write_turn_file(&bad, &contents);
    let audit = warmoot_node::verify(&bad).unwrap();
    assert!(audit.rounds.is_empty() && audit.refused[0].contains("forged or damaged signature"));
    friends[1].call(Request::Import { file: bad });
    assert_eq!(friends[1].stored_records(), store);
}

#[test]
pub fn a_json_backup_restores_the_same_state_however_an_editor_has_saved_it() {
    let friends = postal_table(2);
    postal_round(&friends);
    let file = friends[0].path("backup.json");
    friends[0].act(Action::Export { what: Export::Backup, file: file.clone() });
    let text = fs::read_to_string(&file).unwrap();
    for saved in [text.clone(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))] {
        fs::write(&file, saved).unwrap();
        let reader = Friend::new();
        reader.import(&file);
        assert_eq!(reader.play().state_hash, friends[0].play().state_hash);
    }
    let mut edited: serde_json::Value = serde_json::from_str(&text).unwrap();
    edited["records"].as_array_mut().unwrap().truncate(8);
    fs::write(&file, edited.to_string()).unwrap();
    assert!(warmoot_node::verify(&file).unwrap_err().to_string().contains("do not lead to the state it names"));
}
