//! Conveniences that the window remembers. Losing them loses nothing of a campaign.

use gloo::utils::window;
use serde::{Serialize, de::DeserializeOwned};

pub const DARK: &str = "dark";
pub const PUT_AWAY: &str = "put away";
pub const RULER: &str = "ruler";

pub fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&window().local_storage().ok()??.get_item(key).ok()??).ok()
}

pub fn set(key: &str, value: &impl Serialize) {
    if let (Ok(Some(storage)), Ok(text)) = (window().local_storage(), serde_json::to_string(value)) {
        let _ = storage.set_item(key, &text);
    }
}
