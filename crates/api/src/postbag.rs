//! Whose turn file the table needs.

use serde::{Deserialize, Serialize};
use warmoot_rules::RealmId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Postbag {
    /// The others need our file now.
    pub needed: bool,
    /// Who should post next, after us if we are needed.
    pub next: Vec<RealmId>,
    /// The same, in sentences.
    pub advice: String,
}
