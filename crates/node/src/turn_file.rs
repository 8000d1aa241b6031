//! The files that people pass around: a turn file, and a JSON backup. Both are bounded lists of public records,
//! never Automerge saves, whose loading is not safe for a stranger's bytes.

use std::path::Path;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::json;
use warmoot_table::{Id, Record};

use crate::{
    error::{Result, refusal, require},
    files,
    game::{Round, Table},
};

const MAGIC: &[u8] = b"warmoot turn file\n";
const VERSION: u8 = 1;
const MAX_MEGABYTES: usize = 128;

/// A file's records, replayed from nothing.
pub struct Replay {
    pub table: Table,
    /// Why each record that was left out was left out.
    pub refused: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    campaign: Id,
    records: Vec<Vec<u8>>,
}

/// The keys of a backup that restore it; the rest are for people and other programs.
#[derive(Deserialize)]
struct Backup {
    warmoot_backup: u8,
    campaign: String,
    state_hash: Option<String>,
    records: Vec<String>,
}

pub fn turn_file(table: &Table) -> Result<Vec<u8>> {
    let records = table.records().map(|record| record.bytes().to_vec()).collect();
    let contents = Contents { campaign: table.campaign(), records };
    let mut bytes = postcard::to_extend(&contents, [MAGIC, &[VERSION]].concat()).map_err(refusal)?;
    bytes.extend(*blake3::hash(&bytes).as_bytes());
    Ok(bytes)
}

pub fn backup(table: &Table) -> Result<Vec<u8>> {
    let rounds = table
        .rounds()
        .iter()
        .filter_map(|round| Some(json!({ "title": round.state().campaign.title(), "events": round.close()?.events })));
    let backup = json!({
        "warmoot_backup": VERSION,
        "campaign": table.campaign().to_string(),
        "name": table.founding().map(|(_, name)| name),
        "state_hash": state_hash(table),
        "state": table.open_round().map(|round| &round.state().campaign),
        "rounds": rounds.collect::<Vec<_>>(),
        "records": table.records().map(|record| BASE64.encode(record.bytes())).collect::<Vec<_>>(),
    });
    serde_json::to_vec_pretty(&backup).map_err(refusal)
}

pub fn state_hash(table: &Table) -> Option<String> {
    table.open_round().map(Round::state_hash).map(|hash| hash.to_string())
}

/// Reads either kind of file, told apart by content.
pub fn replay(path: &Path) -> Result<Replay> {
    let bytes = files::read_at_most(path, MAX_MEGABYTES)?;
    let read = if bytes.starts_with(MAGIC) { read_turn_file(&bytes) } else { read_backup(&bytes) };
    read.map_err(|reason| refusal(format!("{} {reason}", path.display())))
}

const DAMAGED: &str = "is damaged or cut short: ask for it again";
const NEWER: &str = "is from a newer Warmoot: upgrade to read it";

fn read_turn_file(bytes: &[u8]) -> Result<Replay> {
    let summed = bytes.split_last_chunk().filter(|(body, sum)| blake3::hash(body) == **sum);
    let body = summed.and_then(|(body, _)| body.strip_prefix(MAGIC)?.split_first());
    let (version, body) = body.ok_or_else(|| refusal(DAMAGED))?;
    require(*version == VERSION, NEWER)?;
    postcard::from_bytes::<Contents>(body).map_err(|_| refusal(DAMAGED))?.replay()
}

fn read_backup(bytes: &[u8]) -> Result<Replay> {
    let backup: Backup = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
        .map_err(|error| refusal(format!("is not a whole Warmoot turn file or backup ({error})")))?;
    require(backup.warmoot_backup == VERSION, NEWER)?;
    let records = backup.records.iter().map(|record| BASE64.decode(record.as_bytes()).ok()).collect();
    let (campaign, records) = backup.campaign.parse().ok().zip(records).ok_or_else(|| refusal(DAMAGED))?;
    let replay = Contents { campaign, records }.replay()?;
    require(
        state_hash(&replay.table) == backup.state_hash,
        "is damaged: its records do not lead to the state it names",
    )?;
    Ok(replay)
}

impl Contents {
    fn replay(self) -> Result<Replay> {
        let (mut records, mut refused) = (Vec::new(), Vec::new());
        for (number, bytes) in (1..).zip(&self.records) {
            match Record::parse(bytes) {
                Ok(record) => records.push(record),
                Err(bad) => refused.push(format!("record {number} {bad}")),
            }
            require(refused.len() <= 1000, DAMAGED)?;
        }
        let mut table = Table::new(self.campaign);
        refused.extend(refusals(table.take(&records)));
        require(table.founding().is_some(), "holds no campaign")?;
        Ok(Replay { table, refused })
    }
}

pub fn refusals(verdicts: Vec<(Record, Result<(), warmoot_table::BadRecord>)>) -> impl Iterator<Item = String> {
    verdicts.into_iter().filter_map(|(record, verdict)| Some(format!("record {:.8} {}", record.id(), verdict.err()?)))
}
