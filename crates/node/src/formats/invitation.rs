//! The one line that a member sends to friends.

use std::{fmt, str::FromStr};

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use warmoot_api::Cause;
use warmoot_table::{Device, Id};

use super::whereabouts::Whereabouts;
use crate::error::{Failure, refusal};

const PREFIX: &str = "warmoot://join/";
const LINK_PREFIX: &str = "warmoot://link/";
const VERSION: u8 = 1;
/// Of a whole message.
const MAX_CHARACTERS: usize = 20_000;
/// In letters. The longest that is ever written has about 1,100.
const LONGEST: usize = 1600;
/// Fewer letters than this are not taken for a part of one.
const TELLING: usize = 40;
/// How many times a link may have been wrapped in another.
const MAX_WRAPPINGS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub campaign: Id,
    /// Empty in a line that links a device.
    pub name: String,
    /// Lets its holder knock; only the host lets them in.
    pub secret: [u8; 16],
    pub host: Device,
    pub whereabouts: Whereabouts,
}

pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    let [a, b, c, d, ..] = blake3::derive_key("warmoot 1 invitation", bytes);
    [a, b, c, d]
}

impl Invitation {
    pub fn is_link(&self) -> bool {
        self.name.is_empty()
    }

    fn prefix(&self) -> &'static str {
        if self.is_link() { LINK_PREFIX } else { PREFIX }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_extend(self, vec![VERSION]).map_err(|_| fmt::Error)?;
        bytes.extend(checksum(&bytes));
        write!(f, "{}{}", self.prefix(), BASE32.encode(&bytes).to_ascii_lowercase())
    }
}

impl FromStr for Invitation {
    type Err = Failure;

    /// Finds the invitation in pasted text. It is known by its checksum and not by its prefix, which chat and mail
    /// shorten, break and rewrite.
    fn from_str(pasted: &str) -> Result<Self, Failure> {
        let readings = readings(pasted);
        let letters = || readings.iter().map(|text| letters(text));
        if let Some(invitation) = letters().find_map(|it| (0..it.len()).find_map(|at| starting(it.get(at..)?))) {
            return Ok(invitation);
        }
        Err(if letters().any(|letters| holds_newer(&letters)) {
            refusal(Cause::Upgrade, "this invitation is from a newer Warmoot: upgrade to use it")
        } else if readings.iter().any(|text| holds_part(text)) {
            refusal(Cause::Damaged, "this invitation is cut short or mistyped: copy the whole line again")
        } else {
            refusal(Cause::BadInput, format!("this is not an invitation: one starts with {PREFIX}"))
        })
    }
}

/// The invitation in a text; or the text itself, if it holds only one that cannot be used.
pub fn tidied(text: &str) -> Option<String> {
    let spoiled = || readings(text).iter().any(|it| holds_part(it)).then(|| text.to_owned());
    text.parse::<Invitation>().ok().map(|invitation| invitation.to_string()).or_else(spoiled)
}

/// The text, and then the same with each layer of percent-encoding undone.
fn readings(pasted: &str) -> Vec<String> {
    let unwrapped =
        |text: &String| Some(percent_decode_str(text).decode_utf8_lossy().into_owned()).filter(|it| it != text);
    let layers = std::iter::successors(Some(pasted.chars().take(MAX_CHARACTERS).collect()), unwrapped);
    layers.take(1 + MAX_WRAPPINGS).map(|text| text.to_ascii_lowercase()).collect()
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// Whether these letters begin as our version byte does in Base32.
fn has_our_version(letters: &str) -> bool {
    matches!(letters.as_bytes(), [b'a', b'e'..=b'h', ..])
}

/// As much of the start as could be an invitation's.
fn code(letters: &str) -> &str {
    let length = letters.bytes().take(LONGEST).take_while(|letter| matches!(letter, b'a'..=b'z' | b'2'..=b'7')).count();
    letters.get(..length).unwrap_or_default()
}

/// The invitation with which these letters start, whatever follows it.
fn starting(letters: &str) -> Option<Invitation> {
    let code = has_our_version(letters).then(|| code(letters))?;
    let bytes = BASE32.decode(format!("{code:a<0$}", code.len().next_multiple_of(8)).as_bytes()).ok()?;
    let invitation: Invitation = postcard::from_bytes(bytes.get(1..)?).ok()?;
    // Written again, it has the right checksum.
    code.starts_with(invitation.to_string().strip_prefix(invitation.prefix())?).then_some(invitation)
}

/// Another version's length is not known, so each is tried, after the first few prefixes.
fn holds_newer(text: &str) -> bool {
    let is_whole = |code: &str| {
        let bytes = BASE32.decode(code.as_bytes()).unwrap_or_default();
        bytes.split_last_chunk().is_some_and(|(body, sum)| body.first() > Some(&VERSION) && checksum(body) == *sum)
    };
    let prefix = letters(PREFIX);
    let mut codes = text.split(&prefix).skip(1).take(4).filter(|rest| !has_our_version(rest)).map(code);
    codes.any(|code| (0..=code.len()).filter_map(|end| code.get(..end)).any(is_whole))
}

fn holds_part(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    text.split_whitespace().collect::<String>().contains(PREFIX)
        || words.any(|word| has_our_version(word) && code(word).len() >= TELLING)
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    use super::*;

    fn sample() -> Invitation {
        let whereabouts = Whereabouts::loopback(20_001);
        Invitation { campaign: Id([1; 32]), name: "Æther".into(), secret: [2; 16], host: Device([3; 32]), whereabouts }
    }

    #[test]
    fn it_survives_chat_and_mail() {
        let line = sample().to_string();
        let wrapped = format!("> {}\r\n> {}", &line[..70], &line[70..]);
        for pasted in
            [format!("\u{feff} {line}\n"), format!("Join us: <{line}>. See you"), line.to_uppercase(), wrapped]
        {
            assert_eq!(pasted.parse::<Invitation>().unwrap(), sample());
        }
    }

    #[test]
    fn it_survives_scanners_previews_and_the_loss_of_its_prefix() {
        let line = sample().to_string();
        let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        let code = &line[PREFIX.len()..];
        let scanned = |link: &str| format!("https://scanner.example/?url={}&data=05%7C02&reserved=0", encoded(link));
        for pasted in [
            encoded(&line),
            encoded(&format!("{}\n{}", &line[..70], &line[70..])),
            scanned(&line),
            scanned(&scanned(&line)),
            format!("https://scanner.example/v2/url?u=warmoot-3A__join_{code}&d=DwMFaQ"),
            format!("https://scanner.example/v3/__{line}__;!!Ab3$"),
            code.into(),
            format!("I am 100%{code}thanks"),
            format!("> warmoot://jo\r\n> in/{code}"),
            format!("war\u{ad}moot:/\u{200b}/join/{code}"),
            format!("{}… <{line}>", &line[..40]),
            format!("[{}...]({line})", &line[..70]),
            format!("{} {line}", "A long letter comes first. ".repeat(300)),
        ] {
            assert_eq!(pasted.parse::<Invitation>().ok(), Some(sample()), "{pasted}");
            assert_eq!(tidied(&pasted).as_ref(), Some(&line));
        }
        for cut in [encoded(&line[..60]), scanned(&line[..20]), code[..90].into()] {
            assert!(cut.parse::<Invitation>().unwrap_err().to_string().contains("cut short or mistyped"), "{cut}");
            assert_eq!(tidied(&cut), Some(cut));
        }
        assert_eq!(tidied("warmoot/joined.warmoot"), None);
    }

    #[test]
    fn one_from_a_newer_release_is_named() {
        let body = [VERSION + 1, 7, 7, 7];
        let code = BASE32.encode(&[body, checksum(&body)].concat());
        let refusal = format!("See warmoot%3A%2F%2Fjoin%2F{code} today").parse::<Invitation>().unwrap_err();
        assert!(refusal.to_string().contains("from a newer Warmoot"));
    }

    #[test]
    fn any_slip_or_cut_is_caught() {
        let line = sample().to_string();
        for at in PREFIX.len()..line.len() {
            let slip = format!("{}{}{}", &line[..at], if &line[at..=at] == "a" { 'q' } else { 'a' }, &line[at + 1..]);
            for pasted in [&slip, &line[..at]] {
                assert!(pasted.parse::<Invitation>().unwrap_err().to_string().contains("cut short or mistyped"));
            }
        }
        assert!("hello".parse::<Invitation>().unwrap_err().to_string().contains("not an invitation"));
    }
}
