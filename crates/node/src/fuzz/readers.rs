//! The readers, and a sound input for each.

use std::{collections::BTreeMap, sync::LazyLock};

use data_encoding::BASE32_NOPAD;
use warmoot_api::{
    Action, Parcel, Reply, Request,
    tabletop::{Answer, Ask, Venue},
};
use warmoot_table::{Device, Id, Record, SeatKeys, Subject};

use super::sample::{Files, Sample};
use crate::{
    formats::{
        Whereabouts,
        confidences::{CONFIDANT, Confidences, SeatWord},
        envelope,
        filing::{Entry, Filing},
        invitation::{Invitation, checksum},
        journal::page,
        seat_file::SeatFile,
        to_json, to_postcard,
        turn_file::{self, Contents},
        wire::{Frame, Gossip, Hello},
    },
    reading::replay,
    sync::{Exchange, Member},
};

const HOME_FILES: [&str; 5] = ["device.json", "notes.json", "drafts.json", "keys.json", "battles"];

/// A campaign in the middle of a round.
struct Campaign {
    id: Id,
    records: Vec<Record>,
    /// The founder's.
    device: Device,
    /// A spectator's home that holds only the lobby's records.
    lobby: Files,
}

static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    let anna = Sample::saved("mid-round/Anna");
    let (records, device) = (anna.records(), anna.with(|moot| moot.chair().signer.device));
    let lobby: Vec<_> = records.iter().filter(|record| record.subject() == Subject::Members).cloned().collect();
    Campaign { id: anna.id, records, device, lobby: Sample::watching(&lobby).store.contents() }
});

static MIRE: LazyLock<(Files, Id)> = LazyLock::new(|| {
    let anna = Sample::saved("mire/Anna");
    (anna.store.contents(), anna.id)
});

fn spectator() -> Sample {
    Sample::of(CAMPAIGN.lobby.clone(), CAMPAIGN.id).unwrap()
}

/// Whatever was let in is one of the campaign's own records, Automerge takes it, and it loads again.
fn assert_sound(home: &Sample) {
    let held = home.ids();
    assert!(held.iter().all(|id| CAMPAIGN.records.iter().any(|record| record.id() == *id)), "a forgery was kept");
    assert_eq!(home.reopened().ids(), held);
    home.with(|moot| moot.compact()).unwrap();
    let again = home.reopened();
    assert_eq!(again.ids(), held);
    assert_eq!(again.view().unwrap().warnings, home.view().unwrap().warnings);
}

/// As pasted text, and as the bytes within one.
pub fn invitation(data: &[u8]) -> bool {
    let summed = BASE32_NOPAD.encode(&[data, &checksum(data)].concat());
    let read = [String::from_utf8_lossy(data).into_owned(), summed].map(|text| text.parse::<Invitation>().ok());
    for invitation in read.iter().flatten() {
        assert_eq!(invitation.to_string().parse::<Invitation>().ok().as_ref(), Some(invitation));
    }
    read.iter().any(Option::is_some)
}

/// As a JSON backup, and as the body of a turn file.
pub fn turn_file(data: &[u8]) -> bool {
    let bytes = if data.starts_with(b"{") { data.to_vec() } else { envelope::wrap(turn_file::MAGIC, data) };
    if turn_file::read(&bytes).is_err() {
        return false;
    }
    let home = spectator();
    let imported = home.core.answer(Request::ImportParcel(Parcel::new("file", bytes)));
    assert_sound(&home);
    imported.is_ok()
}

/// As a file, and as what one decrypts to.
pub fn seat_file(data: &[u8]) -> bool {
    assert!(SeatFile::unlock(&Parcel::new("file", data.to_vec()), "not its passphrase").is_err());
    let Ok(SeatFile { seed, addresses, campaign }) = postcard::from_bytes(data) else { return false };
    let Ok(replay) = replay::replay(&campaign) else { return false };
    let (home, records) = (spectator(), replay::Batch::from(replay).records);
    home.with(|moot| moot.restore_seat(seed, &addresses, &records)).unwrap();
    assert!(
        home.with(|moot| moot.chair().signer.keyring.all().len() == 1 && moot.peers().is_none_or(|it| !it.is_empty()))
    );
    assert_eq!(home.reopened().ids(), home.ids());
    true
}

/// A greeting and then frames, from a member.
pub fn frames(data: &[u8]) -> bool {
    let Ok((relabel, hello, mut frames)) = postcard::from_bytes::<(bool, Hello, Vec<Frame>)>(data) else {
        return false;
    };
    if relabel {
        rehash(
            frames
                .iter_mut()
                .flat_map(|it| if let Frame::Sync(gossip) = it { &mut gossip.changes[..] } else { &mut [] }),
        );
    }
    let (home, mut exchange) = (spectator(), Exchange::new(CAMPAIGN.device));
    home.with(|moot| {
        moot.answer(Device([9; 32]), &hello);
        for frame in frames {
            exchange.incoming(moot, frame).unwrap();
            exchange.outgoing(moot, (Device([1; 32]), Whereabouts::default())).unwrap();
        }
    });
    assert_sound(&home);
    home.ids().len() == CAMPAIGN.records.len() && home.view().unwrap().warnings.is_empty()
}

/// As a journal's file, and as the changes on one sound page.
pub fn journal(data: &[u8]) -> bool {
    let paged = postcard::from_bytes::<Vec<Filing>>(data).map(|mut filings| {
        rehash(filings.iter_mut());
        page(0, &filings).unwrap()
    });
    let mut files = CAMPAIGN.lobby.clone();
    files.insert(format!("campaigns/{}/records.journal", CAMPAIGN.id), paged.unwrap_or_else(|_| data.to_vec()));
    let home = Sample::of(files, CAMPAIGN.id).unwrap();
    assert_sound(&home);
    home.ids().len() == CAMPAIGN.records.len()
}

/// In place of the home's file that the first byte picks. None may cost a record.
pub fn home_file(data: &[u8]) -> bool {
    let Some((pick, bytes)) = data.split_first() else { return false };
    let (mut files, id) = MIRE.clone();
    let name = home_file_name(&files, usize::from(*pick) % HOME_FILES.len());
    files.insert(name.clone(), bytes.to_vec());
    let Some(home) = Sample::of(files, id) else {
        assert_eq!(name, "device.json", "only a newer format may keep a home shut");
        return false;
    };
    static HELD: LazyLock<Vec<Id>> = LazyLock::new(|| Sample::saved("mire/Anna").ids());
    let held = home.ids();
    assert!(HELD.iter().all(|id| held.contains(id)));
    let Ok(Reply::Tabletop(Answer::Saved(saved))) = home.core.answer(Request::Tabletop(Ask::Saved)) else { panic!() };
    let battle = home.core.answer(Request::Tabletop(Ask::Sitting(Venue::Here(saved[0].id.clone()))));
    home.core.answer(Request::In { campaign: id.to_string(), action: Action::Connections }).unwrap();
    home.view().unwrap().warnings.is_empty() && battle.is_ok()
}

fn home_file_name(files: &Files, pick: usize) -> String {
    files.keys().find(|name| name.contains(HOME_FILES[pick]) && !name.contains("backups")).unwrap().clone()
}

/// Gives each change the hash that its numbers make, and mends the names of it in those that follow.
fn rehash<'a>(filings: impl Iterator<Item = &'a mut Filing>) {
    let mut renamed = BTreeMap::new();
    for filing in filings {
        filing.label.deps.iter_mut().for_each(|dep| *dep = renamed.get(dep).copied().unwrap_or(*dep));
        let known = |bytes: &[u8]| CAMPAIGN.records.iter().find(|record| record.bytes() == bytes).cloned();
        let records = filing.packets().filter_map(known).collect();
        if let Some(entry) = Entry::new(filing.label.clone(), records) {
            renamed.insert(filing.label.hash, entry.label.hash);
            filing.label = entry.label;
        }
    }
}

/// Inputs that the reader of this name accepts.
pub fn seeds(reader: &str) -> Vec<Vec<u8>> {
    all_seeds().into_iter().filter(|(name, _)| *name == reader).map(|(_, seed)| seed).collect()
}

fn all_seeds() -> Vec<(&'static str, Vec<u8>)> {
    let anna = Sample::saved("mid-round/Anna");
    let line = anna.with(|moot| moot.invite(Whereabouts::loopback(7000))).unwrap();
    let within = BASE32_NOPAD.decode(line.rsplit('/').next().unwrap().to_uppercase().as_bytes()).unwrap();
    let mut seeds = vec![("invitation", within[..within.len() - 4].to_vec()), ("invitation", line.into_bytes())];
    anna.with(|moot| {
        let (ledger, table) = (moot.ledger(), moot.ledger().table());
        seeds.push(("turn_file", to_postcard(&Contents::of(table)).unwrap()));
        seeds.push(("turn_file", turn_file::backup(table).unwrap()));
        let seat = SeatFile { seed: [7; 32], addresses: moot.address_book(), campaign: Contents::of(table) };
        seeds.push(("seat_file", to_postcard(&seat).unwrap()));
        let changes = ledger.filings(&Vec::from_iter(0..ledger.lineage().links().len())).unwrap();
        seeds.push(("journal", to_postcard(&changes).unwrap()));
        let gossip =
            Gossip { heads: ledger.lineage().heads(), need: Vec::new(), have: Some(Default::default()), changes };
        let addresses = || Frame::Addresses(vec![(CAMPAIGN.device, Whereabouts::loopback(1))]);
        let bare = vec![addresses(), Frame::Have(Vec::new()), Frame::Records(Contents::of(table).records)];
        let word = SeatWord { seed: Some([7; 32]), seat: SeatKeys::from_seed([7; 32]).author(), ..SeatWord::default() };
        let confided = Confidences { seats: vec![word], link: Some([5; 16]), ..Confidences::default() };
        let private = vec![
            Frame::Addresses(vec![(CONFIDANT, Whereabouts::default())]),
            Frame::Confidences(to_json(&confided).unwrap()),
            Frame::Records(Contents::of(table).records),
        ];
        for frames in [vec![addresses(), Frame::Sync(gossip)], bare, private] {
            seeds.push(("frames", to_postcard(&(true, moot.hello(CAMPAIGN.device), frames)).unwrap()));
        }
    });
    for pick in 0..HOME_FILES.len() {
        let bytes = MIRE.0.get(&home_file_name(&MIRE.0, pick)).unwrap();
        seeds.push(("home_file", [&[pick as u8], bytes.as_slice()].concat()));
    }
    seeds
}
