//! Telling what a file is by its content.

mod archive;
mod json;
mod refusal;
mod text;
mod xml;

use warmoot_rules::file::{Kind, decode};

use self::refusal::{AGAIN, FROM_EITHER, cut_short, damaged_at, wrong};
use crate::{BadList, List};

/// Of a file, and of what a zip archive unpacks to.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// Reads Old World Builder's or New Recruit's JSON or text, a `.ros` roster, or a zip archive of one, such as a `.rosz`.
pub fn read(bytes: &[u8]) -> Result<List, BadList> {
    if bytes.len() > MAX_FILE_BYTES {
        Err(wrong(&format!("over {} MB, too large for an army list", MAX_FILE_BYTES >> 20), FROM_EITHER))
    } else if Kind::of(bytes) == Some(Kind::Zip) {
        unpacked(&archive::unpack(bytes, MAX_FILE_BYTES)?)
    } else {
        unpacked(bytes)
    }
}

fn unpacked(bytes: &[u8]) -> Result<List, BadList> {
    let (text, garbled) = decode(bytes);
    // Chats and word processors put these in, unseen.
    let text = text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "");
    let mut list = list(unfenced(&text))?;
    let lost = "The file is not UTF-8, so accents in its names are lost: save it as UTF-8.";
    list.doubts.extend(garbled.then(|| lost.into()));
    list.tidied()
}

/// Without a chat's code fence around it.
fn unfenced(text: &str) -> &str {
    let Some(inside) = text.trim().strip_prefix("```") else { return text };
    let is_language = |line: &str| line.trim().chars().all(|it| it.is_ascii_alphanumeric());
    inside.split_once('\n').filter(|(first, _)| is_language(first)).map_or(inside, |it| it.1).trim_end_matches('`')
}

fn list(text: &str) -> Result<List, BadList> {
    let error = match serde_json::from_str(text) {
        Ok(json) => return json::read(&json),
        Err(error) => error,
    };
    match Kind::of(text.as_bytes()) {
        Some(Kind::Xml) => xml::read(text),
        Some(Kind::Json) if error.is_eof() => Err(cut_short()),
        Some(Kind::Json) => Err(damaged_at(error.line(), error.column())),
        Some(Kind::Zip) => Err(wrong("a zip archive inside another", "Unpack it, and use the file inside.")),
        Some(kind) => Err(wrong(&kind.to_string(), FROM_EITHER)),
        None => text::read(text)?.ok_or_else(|| not_a_list(text)),
    }
}

fn not_a_list(text: &str) -> BadList {
    let start: String = text.chars().take(2000).collect::<String>().to_lowercase();
    if start.contains("\n{") {
        wrong("JSON with other text before it", AGAIN)
    } else if start.contains("<roster") {
        wrong("a .ros roster with other text before it", AGAIN)
    } else if ["pts]", "pts)", "++ ", "old world"].iter().any(|mark| start.contains(mark)) {
        let advice = "Export the whole list with its points shown, in the builder's usual form.";
        wrong("a list exported as text, but no unit in it has points such as [120 pts] under a heading", advice)
    } else {
        wrong("plain text, not a builder's list", FROM_EITHER)
    }
}
