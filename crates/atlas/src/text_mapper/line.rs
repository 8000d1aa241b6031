//! One line of a Text Mapper file.

/// Column and row as written, where `0101` is the usual top left.
pub type Place = (i32, i32);

pub enum Line {
    /// With one place it describes a hex, and with more a path.
    Drawn {
        places: Vec<Place>,
        words: Vec<String>,
        label: String,
    },
    /// A blank, a comment, or an instruction on how Text Mapper should draw.
    Style,
    Unread,
}

const INSTRUCTIONS: [&str; 8] = ["include", "license", "text", "glow", "label", "option", "url", "other"];
const DEFINITIONS: [&str; 4] = ["attributes", "path", "lib", "xml"];

pub fn read(line: &str) -> Line {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if let Some(places) = places(first) {
        let mut parts = rest.split(['"', '“', '”']);
        let (before, label) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let after = parts.step_by(2).flat_map(str::split_whitespace);
        let words = before.split_whitespace().chain(after).take_while(|word| !word.starts_with('#'));
        // A label may be tagged `name=`, and followed by its size, its side and a transform.
        let meant = |word: &&str| word.starts_with(char::is_alphabetic) && !word.contains(['=', '(']);
        let words = words.filter(meant).map(str::to_lowercase).collect();
        return Line::Drawn { places, words, label: label.trim().into() };
    }
    let defines = rest.split_whitespace().next().is_some_and(|second| DEFINITIONS.contains(&second));
    if line.is_empty() || line.starts_with(['#', '<']) || defines || INSTRUCTIONS.contains(&&*first.to_lowercase()) {
        Line::Style
    } else {
        Line::Unread
    }
}

/// `0304`, `-0102` or `103.04`, or several joined by hyphens.
fn places(mut text: &str) -> Option<Vec<Place>> {
    let dotted = text.contains('.');
    let number = |text: &mut &str| {
        let sign = usize::from(text.starts_with('-'));
        let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = text.split_at(sign + if dotted { digits } else { digits.min(2) });
        *text = rest;
        number.parse::<i16>().ok().filter(|_| digits >= 2).map(i32::from)
    };
    let mut places = Vec::new();
    loop {
        let column = number(&mut text)?;
        if dotted {
            text = text.strip_prefix('.')?;
        }
        places.push((column, number(&mut text)?));
        if text.is_empty() {
            return Some(places);
        }
        text = text.strip_prefix(['-', '–'])?;
    }
}
