//! What a host must do for the page.

use std::fmt;

use warmoot_api::{Changes, Export, Imported, Query, Receipt, Refusal, Reply, Request};
use warmoot_lists::List;

/// The player picks every file, and the page never names a path. A `name` only suggests what to call a file.
/// Each method that has the player pick gives `None` if they cancel, and one that saves says where the file went.
///
/// A campaign's files pass between the host and the node, by path or as parcels. What the page itself has written
/// crosses as bytes.
pub trait Host {
    async fn call(&self, request: &Request) -> Result<Reply, Refusal>;

    async fn ask<Q: Query>(&self, query: Q) -> Result<Q::Reply, Refusal> {
        Q::read(self.call(&query.request()).await?)
    }

    /// Waits until something has changed since this [`Changes::count`]. With none, anything may have.
    async fn next_changes(&self, seen: Option<u64>) -> Result<Changes, Refusal>;

    async fn export(&self, campaign: &str, what: Export, name: &str) -> Result<Option<Saved>, Refusal>;

    /// Saves these bytes as a text file.
    async fn save_text(&self, name: &str, bytes: &[u8]) -> Result<Option<Saved>, Refusal>;

    /// Opens a turn file or a backup.
    async fn import(&self) -> Result<Option<Imported>, Refusal>;

    async fn back_up_seat(&self, campaign: &str, name: &str, passphrase: &str) -> Result<Option<Saved>, Refusal>;

    /// Gives the campaign's id. With a name it links this device under that, and does not move the seat.
    async fn restore_seat(&self, passphrase: &str, link_as: Option<&str>) -> Result<Option<String>, Refusal>;

    /// Waits for a file or a link from outside. After a refusal no more will come.
    async fn next_arrival(&self) -> Result<Arrival, Refusal>;

    async fn pick_list(&self) -> Result<Option<List>, Refusal>;

    /// A place for an army list has appeared, or gone. While there is one, a dropped file is read as a list.
    async fn show_list_slot(&self, shown: bool) -> Result<(), Refusal>;

    /// Waits for such a file.
    async fn next_list(&self) -> Result<DroppedList, Refusal>;

    async fn print(&self) -> Result<(), Refusal>;

    /// As it is after `at_login` is set, if that is given.
    async fn presence(&self, at_login: Option<bool>) -> Result<Presence, Refusal>;
}

/// Where a file went. It reads as a sentence, with no full stop.
pub enum Saved {
    As(String),
    /// To an app that the player chose.
    Shared,
    /// A browser never says whether a download arrived. The receipt is handed in once the player has seen it.
    Unconfirmed(String, Receipt),
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::As(file) | Self::Unconfirmed(file, _) => write!(f, "Saved as {file}"),
            Self::Shared => write!(f, "Shared"),
        }
    }
}

pub enum Arrival {
    /// The host has imported it, or tried to.
    File(Result<Imported, Refusal>),
    /// An invitation, on which only the player may act.
    Link(String),
}

pub struct DroppedList {
    /// Where on the page it fell.
    pub place: [f32; 2],
    pub list: Result<List, Refusal>,
}

/// Whether Warmoot runs while its window is shut.
#[derive(Clone, Copy)]
pub struct Presence {
    pub has_tray: bool,
    pub starts_at_login: bool,
}
