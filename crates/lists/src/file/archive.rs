//! A zip archive that holds one list, as a `.rosz` does.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord};

use super::refusal::{AGAIN, FROM_EITHER, wrong};
use crate::BadList;

const UNPACK: &str = "Unpack it, and use the list inside.";

/// Its one `.ros` roster, or else its one file. Never makes more than `most` bytes, whatever size the archive states.
pub fn unpack(bytes: &[u8], most: usize) -> Result<Vec<u8>, BadList> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| damaged())?;
    let file = chosen(archive.entries().collect::<Result<_, _>>().map_err(|_| damaged())?)?;
    let too_large = || {
        wrong(&format!("a zip archive that unpacks to over {} MB, too large for an army list", most >> 20), FROM_EITHER)
    };
    if file.flags().is_encrypted() {
        return Err(wrong("a zip archive with a password", UNPACK));
    } else if file.uncompressed_size_hint() > most as u64 {
        return Err(too_large());
    }
    let packed = archive.get_entry(file.wayfinder()).map_err(|_| damaged())?.data();
    let content = match file.compression_method() {
        CompressionMethod::STORE => packed.to_vec(),
        CompressionMethod::DEFLATE => decompress_to_vec_with_limit(packed, most)
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?,
        _ => return Err(wrong("a zip archive that is packed in a way that Warmoot does not read", UNPACK)),
    };
    if checksum(&content) == file.crc32() { Ok(content) } else { Err(damaged()) }
}

fn chosen(mut files: Vec<ZipFileHeaderRecord<'_>>) -> Result<ZipFileHeaderRecord<'_>, BadList> {
    // macOS adds a twin of each file that it packs.
    files.retain(|it| !it.is_dir() && !it.file_path().as_bytes().starts_with(b"__MACOSX/"));
    let is_roster = |it: &ZipFileHeaderRecord| it.file_path().as_bytes().to_ascii_lowercase().ends_with(b".ros");
    if files.iter().any(is_roster) {
        files.retain(is_roster);
    }
    match (files.len(), files.pop()) {
        (1, Some(only)) => Ok(only),
        (0, _) => Err(wrong("a zip archive with no file in it", AGAIN)),
        (count, _) => Err(wrong(&format!("a zip archive of {count} files"), UNPACK)),
    }
}

/// CRC-32, a bit at a time: the tables of `rawzip::crc32` would add 16 KB to the site.
fn checksum(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !bytes.iter().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(*byte), shift))
}

fn damaged() -> BadList {
    wrong("a zip archive that is damaged or cut short", "Download or export it again.")
}
