//! The one line that a member sends to friends.

use std::{fmt, str::FromStr};

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use serde::{Deserialize, Serialize};
use warmoot_table::{Device, Id};

use crate::{
    error::{Error, refusal},
    net::Whereabouts,
};

const PREFIX: &str = "warmoot://join/";
const VERSION: u8 = 1;
const MAX_CHARACTERS: usize = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub campaign: Id,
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

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_extend(self, vec![VERSION]).map_err(|_| fmt::Error)?;
        bytes.extend(checksum(&bytes));
        write!(f, "{PREFIX}{}", BASE32.encode(&bytes).to_ascii_lowercase())
    }
}

impl FromStr for Invitation {
    type Err = Error;

    /// Finds the invitation in pasted text, with words around it or broken over lines.
    fn from_str(pasted: &str) -> Result<Self, Error> {
        let pasted = pasted.chars().take(MAX_CHARACTERS).collect::<String>().to_ascii_lowercase();
        let (_, rest) = pasted
            .split_once(PREFIX)
            .ok_or_else(|| refusal(format!("this is not an invitation: one starts with {PREFIX}")))?;
        let mut code = String::new();
        let whole = rest.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|piece| {
            code.push_str(piece);
            let bytes = BASE32.decode(code.as_bytes()).ok()?;
            let (body, sum) = bytes.split_last_chunk()?;
            (checksum(body) == *sum).then(|| body.to_vec())
        });
        let damaged = || refusal("this invitation is cut short or mistyped: copy the whole line again");
        match whole.ok_or_else(damaged)?.split_first() {
            Some((&VERSION, body)) => postcard::from_bytes(body).map_err(|_| damaged()),
            _ => Err(refusal("this invitation is from a newer Warmoot: upgrade to use it")),
        }
    }
}

#[cfg(test)]
mod tests {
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
