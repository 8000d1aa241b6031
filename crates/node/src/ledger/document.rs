//! A campaign's Automerge document, as it was last written whole: each record's bytes under its id.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
};

use automerge::{Automerge, ROOT, ReadDoc, ScalarValueRef, ValueRef};
use warmoot_api::Cause;
use warmoot_table::{Id, Record};

use super::{lineage::Lineage, reader::Reader};
use crate::{
    error::{Result, refusal},
    formats::filing::{Entry, Filing, Hash},
    storage::Folder,
};

const CURRENT: &str = "records.automerge";
const PREVIOUS: &str = "records.previous";
/// The first release, cut off between two renames, leaves no current copy and a whole next one.
const NEXT: &str = "records.next";

#[derive(Default)]
pub struct Document {
    doc: Automerge,
    /// Of its file.
    pub bytes: usize,
}

/// A document and what is in it.
#[derive(Default)]
pub struct Loaded {
    pub document: Document,
    pub lineage: Lineage,
    pub records: Vec<Record>,
    /// How many changes have filed each record.
    pub copies: BTreeMap<Id, usize>,
}

impl Document {
    /// The newest copy that reads. `losing` is called before a damaged one is set aside.
    pub fn load(folder: &Folder, reader: &Reader, losing: &mut impl FnMut() -> Result<()>) -> Result<Loaded> {
        for name in [CURRENT, NEXT, PREVIOUS] {
            let Some(bytes) = folder.read(name)? else { continue };
            if name == PREVIOUS {
                losing()?;
            }
            if let Some(loaded) = parse(&bytes, reader) {
                if folder.is_writable() && name != CURRENT {
                    folder.save(CURRENT, &bytes)?;
                }
                return Ok(loaded);
            }
            losing()?;
            if folder.is_writable() {
                folder.set_aside(name)?;
            }
        }
        Ok(Loaded::default())
    }

    /// Every change, by its hash. This takes about as long as loading.
    pub fn filings(&self) -> Option<BTreeMap<Hash, Filing>> {
        self.doc.get_changes(&[]).iter().map(|change| Some((change.hash().0, Filing::of(change)?))).collect()
    }

    /// Writes it again, twice, with these changes, which must lead to these heads. After a failure it is as it was.
    pub fn extend(&mut self, folder: &Folder, entries: &[Entry], heads: &[Hash]) -> Result<()> {
        let merge = || {
            let doc = with_changes(&self.doc, entries)?;
            // Records are mostly ciphertext and signatures, which do not compress.
            let bytes = doc.save_nocompress();
            // Automerge holds back, in silence, a change that it cannot place.
            let is_whole = doc.get_heads().iter().map(|head| &head.0).eq(heads);
            is_whole.then_some((doc, bytes))
        };
        let merged = catch_unwind(AssertUnwindSafe(merge)).ok().flatten();
        let (doc, bytes) = merged.ok_or_else(|| refusal(Cause::Other, "Automerge did not take the journal"))?;
        folder.save(CURRENT, &bytes)?;
        folder.save(PREVIOUS, &bytes)?;
        // It would now be older than the previous one, and is read before it.
        _ = folder.remove(NEXT);
        *self = Self { doc, bytes: bytes.len() };
        Ok(())
    }
}

/// Made afresh. In a document that has values, each put cuts a block in two and the first piece keeps all the block's
/// memory, so that many puts at once can take gigabytes.
fn with_changes(doc: &Automerge, entries: &[Entry]) -> Option<Automerge> {
    let (mut merged, added) = (Automerge::new(), entries.iter().map(Entry::change).collect::<Option<Vec<_>>>()?);
    merged.apply_changes(doc.get_changes(&[]).into_iter().chain(added)).ok()?;
    Some(merged)
}

fn parse(bytes: &[u8], reader: &Reader) -> Option<Loaded> {
    // Automerge reads an empty file as an empty document, and may panic on a damaged one.
    let doc = catch_unwind(|| Automerge::load(bytes)).ok()?.ok().filter(|_| !bytes.is_empty())?;
    let items: Vec<_> = doc.map_range(ROOT, ..).collect();
    let packets = items.iter().map(|item| match &item.value {
        ValueRef::Scalar(ScalarValueRef::Bytes(bytes)) => Some((item.key.parse().unwrap_or_default(), bytes.as_ref())),
        _ => None,
    });
    let parsed = reader.parse_all(&packets.collect::<Option<Vec<_>>>()?);
    let records: Vec<_> = parsed.into_iter().collect::<Result<_, _>>().ok()?;
    let mut copies = Vec::new();
    for (item, record) in items.into_iter().zip(&records) {
        let count = if item.conflict { doc.get_all(ROOT, item.key.as_ref()).ok()?.len() } else { 1 };
        copies.push((record.id(), count));
    }
    let (lineage, copies) = (Lineage::of(&doc)?, copies.into_iter().collect());
    Some(Loaded { document: Document { doc, bytes: bytes.len() }, lineage, records, copies })
}
