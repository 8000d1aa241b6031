//! `.rosz` rosters, and other zip archives.

use std::io::Write;

use miniz_oxide::deflate::compress_to_vec;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use warmoot_lists::MAX_FILE_BYTES;

use crate::{fixture, read_text, refusal};

const ROSZ: &[u8] = include_bytes!("../../../../tests/lists/hill-clans.rosz");

/// Where a field is in a file's record in the archive's directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const SIZE: usize = 24;

fn stored(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, content) in files {
        let (mut entry, config) = archive.new_file(*name).compression_method(CompressionMethod::STORE).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(content).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn with(archive: &[u8], field: usize, value: &[u8]) -> Vec<u8> {
    let start = archive.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + field;
    [&archive[..start], value, &archive[start + value.len()..]].concat()
}

#[test]
fn an_archive_reads_as_the_list_in_it() {
    let (ros, json) = (fixture("hill-clans.ros"), fixture("hill-clans.json"));
    for archive in [
        ROSZ.to_vec(),
        stored(&[("notes.txt", b"Friday"), ("lists/Clans.ROS", ros.as_bytes()), ("__MACOSX/._Clans.ros", b"\0")]),
        stored(&[("clans.json", json.as_bytes())]),
    ] {
        assert_eq!(warmoot_lists::read(&archive), Ok(read_text(&ros)));
    }
}

#[test]
fn an_archive_that_unpacks_to_too_much_is_refused_whatever_size_it_states() {
    let size = MAX_FILE_BYTES + 1;
    let bomb = with(&stored(&[("bomb.ros", &compress_to_vec(&vec![b' '; size], 1))]), METHOD, &[8]);
    assert!(bomb.len() < size / 100);
    for stated in [size as u32, 100] {
        assert!(refusal(with(&bomb, SIZE, &stated.to_le_bytes())).contains("unpacks to over 16 MB"), "{stated}");
    }
}

#[test]
fn an_archive_that_cannot_be_read_is_told_why() {
    for (archive, why) in [
        (ROSZ[..ROSZ.len() - 30].to_vec(), "damaged or cut short"),
        (with(ROSZ, FLAGS, &[1]), "with a password"),
        (with(ROSZ, METHOD, &[14]), "packed in a way"),
        (stored(&[("a.ros", b""), ("b.ros", b"")]), "a zip archive of 2 files"),
        (stored(&[("__MACOSX/a", b"")]), "no file in it"),
        (stored(&[("a.rosz", ROSZ)]), "inside another"),
        (stored(&[("a.cat", b"<catalogue/>")]), "a game's data"),
    ] {
        assert!(refusal(&archive).contains(why), "{why}: {}", refusal(&archive));
    }
}

#[test]
fn a_changed_byte_never_changes_the_list() {
    let clean = warmoot_lists::read(ROSZ).unwrap();
    for (index, bits) in (0..ROSZ.len()).flat_map(|index| [(index, 1), (index, 0xff)]) {
        let mut changed = ROSZ.to_vec();
        changed[index] ^= bits;
        assert!(warmoot_lists::read(&changed).ok().is_none_or(|list| list == clean), "byte {index}");
    }
}
