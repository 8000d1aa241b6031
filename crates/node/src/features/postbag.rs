//! Playing by file: whether ours is needed now, and whose is next.

use std::collections::BTreeSet;

use warmoot_api::Postbag;
use warmoot_rules::RealmId;
use warmoot_table::{Id, Postage, Record, Subject};

use super::{chair::Chair, timetable};
use crate::{formats::notes::InFiles, game::Round};

/// What of ours is among these records.
pub fn in_file<'a>(chair: &Chair, records: impl Iterator<Item = &'a Record>) -> InFiles {
    let ours = records.filter(|record| chair.signer.keyring.holds(record.author()) && chair.table.holds(record.id()));
    let (mut recent, mut words) = (BTreeSet::new(), BTreeSet::new());
    let lately: BTreeSet<_> = chair.table.recent().map(Record::id).collect();
    for record in ours {
        recent.extend(lately.get(&record.id()));
        words.extend((record.subject() != Subject::Round).then(|| record.id()));
    }
    timetable::all_claims(chair.table).for_each(|claim| _ = words.remove(&claim));
    let known = &chair.notes.in_files;
    recent.extend(known.recent.intersection(&lately));
    InFiles { recent, words: words.len().max(known.words) }
}

/// `has_signed` says whether this device has signed anything since its last file.
pub fn postbag(chair: &Chair, has_signed: bool) -> Postbag {
    let known = &chair.notes.in_files;
    let all = if has_signed { in_file(chair, chair.table.records()) } else { InFiles::default() };
    let unposted: BTreeSet<Id> = &all.recent - &known.recent;
    let mut postbag = Postbag::default();
    postbag.needed = all.words > known.words || chair.table.is_urgent(&unposted);
    let (mut next, mut to_seal, mut is_turn) = (String::new(), false, false);
    if let Some((round, postage)) = chair.table.open_round().zip(chair.table.postage(&unposted)) {
        let is_ours = |seat: &u8| round.roster().player(*seat).is_some_and(|it| chair.signer.keyring.holds(it.author));
        let is_sealing = matches!(postage, Postage::Seals(_));
        let named = match postage {
            Postage::Seals(seats) => seats,
            Postage::Part(seats) => seats.into_iter().take(1).collect(),
            _ => Vec::new(),
        };
        let (ours, others): (Vec<_>, Vec<_>) = named.into_iter().partition(is_ours);
        to_seal = is_sealing && ours.iter().any(|seat| round.seals_by(*seat) == 0);
        is_turn = !ours.is_empty();
        postbag.needed |= is_turn && !to_seal && !unposted.is_empty();
        // Once ours is posted, the others see what we see.
        let after = postbag.needed.then(|| chair.table.postage(&BTreeSet::new()));
        (postbag.next, next) = match after {
            None => whose(round, is_sealing, others),
            Some(Some(Postage::Seals(seats))) => {
                whose(round, true, seats.into_iter().filter(|it| !is_ours(it)).collect())
            }
            Some(Some(Postage::Part(seats))) => {
                whose(round, false, seats.into_iter().filter(|it| !is_ours(it)).take(1).collect())
            }
            Some(_) => Default::default(),
        };
    }
    let ours = match (postbag.needed, to_seal) {
        (true, _) => "The others need a turn file from you now.",
        (false, true) => "Seal first, and then post a turn file.",
        (false, false) if is_turn && chair.signer.signers().is_empty() => {
            "The others need a file from your seat's keeper: open the newest file there."
        }
        (false, false) if is_turn => {
            "Another player has stopped waiting. If you go on too, the others need a file from you."
        }
        (false, false) => "Your file is not needed now.",
    };
    postbag.advice = format!("{ours}{next}");
    postbag
}

fn whose(round: &Round, is_sealing: bool, seats: Vec<u8>) -> (Vec<RealmId>, String) {
    let realms: Vec<_> = seats.into_iter().map(RealmId).collect();
    let names = realms.iter().map(|realm| round.state().campaign.name(*realm)).collect::<Vec<_>>().join(", ");
    let sentence = match (realms.is_empty(), is_sealing) {
        (true, _) => String::new(),
        (false, true) => format!(" Still to seal and post, each after opening the newest file: {names}."),
        (false, false) => format!(" {names} should open the newest file and post next. If they are away, anyone can."),
    };
    (realms, sentence)
}
