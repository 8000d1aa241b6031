//! Why something was not done, in words for a player.

use std::{fmt::Display, io, path::PathBuf};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{0}")]
    Refused(String),
    #[error("cannot {action} {}: {cause}", path.display())]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("another Warmoot is using {}", .0.display())]
    Busy(PathBuf),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

pub(crate) fn refusal(reason: impl Display) -> Error {
    Error::Refused(reason.to_string())
}

/// For the arm that a match on one of the API's open enums must have.
pub(crate) fn unknown() -> Error {
    refusal("this version of Warmoot cannot do that")
}

/// Refuses for this reason unless the condition holds.
pub(crate) fn require(condition: bool, reason: impl Display) -> Result<()> {
    if condition { Ok(()) } else { Err(refusal(reason)) }
}

/// Trimmed text of at least one character and at most `most`.
pub(crate) fn text<'a>(what: &str, text: &'a str, most: usize) -> Result<&'a str> {
    let text = text.trim();
    require((1..=most).contains(&text.chars().count()), format!("{what} needs 1 to {most} characters"))?;
    Ok(text)
}
