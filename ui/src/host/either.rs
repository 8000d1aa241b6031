//! One build of the page serves both hosts.

use warmoot_api::{Changes, Export, Imported, Refusal, Reply, Request};
use warmoot_lists::List;

use super::{
    browser::Browser,
    contract::{Arrival, DroppedList, Host, Presence, Saved},
    desktop::Desktop,
};

/// The browser, or else the desktop app.
pub struct Either(pub Option<Browser>);

macro_rules! pass_on {
    ($($method:ident ($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {$(
        async fn $method(&self, $($argument: $type),*) -> Result<$reply, Refusal> {
            match self.0 {
                Some(browser) => browser.$method($($argument),*).await,
                None => Desktop.$method($($argument),*).await,
            }
        }
    )*};
}

impl Host for Either {
    pass_on! {
        call(request: &Request) -> Reply;
        next_changes(seen: Option<u64>) -> Changes;
        export(campaign: &str, what: Export, name: &str) -> Option<Saved>;
        save_text(name: &str, bytes: &[u8]) -> Option<Saved>;
        import() -> Option<Imported>;
        back_up_seat(campaign: &str, name: &str, passphrase: &str) -> Option<Saved>;
        restore_seat(passphrase: &str, link_as: Option<&str>) -> Option<String>;
        next_arrival() -> Arrival;
        pick_list() -> Option<List>;
        show_list_slot(shown: bool) -> ();
        next_list() -> DroppedList;
        print() -> ();
        presence(at_login: Option<bool>) -> Presence;
    }
}
