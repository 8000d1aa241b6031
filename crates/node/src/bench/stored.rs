//! Work on a campaign that is on disk.

use std::fs;

use automerge::Automerge;
use warmoot_table::Record;

use super::{
    Report,
    floor::Cryptography,
    group::{Group, document},
    in_turns, median, milliseconds,
};
use crate::{moot::Moot, turn_file::turn_file, verify};

pub fn reopening(report: &mut Report, group: &Group) {
    let bare =
        || milliseconds(|| Automerge::load(&fs::read(group.campaign(0).join("records.automerge")).unwrap()).unwrap());
    let [cached, floor] = in_turns(31, || [milliseconds(|| group.open(0)), bare()]);
    // The aim is 3. `docs/speed.md` says what stands in the way, and this limit keeps it from slipping.
    report.ratio("Reopening, to a bare Automerge load (the aim is 3)", cached, floor, "ms", 5.0);
    let [uncached, floor] = in_turns(9, || {
        fs::remove_file(group.campaign(0).join("checked.cache")).unwrap();
        [milliseconds(|| group.open(0)), bare()]
    });
    report.ratio("  with the cache deleted", uncached, floor, "ms", f64::INFINITY);
}

/// The steps of a commit, timed apart: all but the save, and the save.
fn take_in(moot: &mut Moot, record: &Record) -> [f64; 2] {
    let mut new = Vec::new();
    let taking = milliseconds(|| {
        new.push(Record::parse(record.bytes()).unwrap());
        assert!(moot.table.vet(record.author(), &new)[0].1.is_ok());
        moot.table.take(&new);
        new.extend(moot.sign_what_follows());
        moot.take_stock(&new).unwrap();
    });
    [taking, milliseconds(|| moot.archive.save(moot.archive.doc().clone(), &new).unwrap())]
}

/// Each record that the others sign in the first year and in the last.
pub fn taking_in(report: &mut Report, group: &Group, years: &[Vec<Record>]) {
    let mut homes = [1, 30].map(|year| {
        let moot = group.store_in(&group.path(format!("year-{year}")), 0, document(&years[..year].concat()));
        (moot, years[year].iter(), Vec::new())
    });
    // In turns, so that other work on the machine slows both alike.
    for _ in 0..years[1].len().max(years[30].len()) {
        for (moot, records, times) in &mut homes {
            times.extend(records.find(|it| !moot.table.holds(it.id())).map(|record| take_in(moot, record)));
        }
    }
    let [first, last] = homes.map(|(_, _, times)| [0, 1].map(|step| median(times.iter().map(|it| it[step]))));
    report.ratio("Taking in a record at year 30, to year 1", last[0], first[0], "ms", 1.5);
    report.ratio("  its Automerge clone and save", last[1], first[1], "ms", f64::INFINITY);
}

pub fn verifying(report: &mut Report, short: &Group, long: &Group) {
    let [(short_file, short_rounds, records), (long_file, long_rounds, _)] = [short, long].map(|group| {
        let (table, file) = (group.open(0).table, group.path("turn.warmoot"));
        fs::write(&file, turn_file(&table).unwrap()).unwrap();
        println!("A campaign of {} rounds and {} records", table.rounds().len() - 1, table.size());
        (file, (table.rounds().len() - 1) as f64, table.records().cloned().collect::<Vec<_>>())
    });
    let verify = |file| milliseconds(|| assert!(verify(file).unwrap().refused.is_empty()));
    let bare = Cryptography::of(&records);
    let [whole, floor] = in_turns(15, || [verify(&short_file), milliseconds(|| bare.check())]);
    report.ratio("Verifying, to its signatures and seal openings", whole, floor, "ms", 2.0);
    let [long, short] = in_turns(5, || [verify(&long_file) / long_rounds, verify(&short_file) / short_rounds]);
    report.ratio("Verifying a round at 30 years, to 3 years", long, short, "ms", 1.5);

    let [short, long] = [short_file, long_file].map(|file| fs::metadata(file).unwrap().len() as f64 / 1e6);
    report.megabytes("A turn file at 3 years", short, 5.0);
    report.megabytes("  at 30 years", long, f64::INFINITY);
    report.ratio("  a round at 30 years, to 3 years", long * 1e3 / long_rounds, short * 1e3 / short_rounds, "kB", 1.0);
}
