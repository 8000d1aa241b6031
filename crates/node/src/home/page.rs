//! Where the group keeps its copy of the page, so that invitations can be links to it.

use url::Url;
use warmoot_api::{Cause, Part};

use super::house::Home;
use crate::error::{Result, refusal};

const FILE: &str = "page.txt";
const MAX_ADDRESS: usize = 200;

pub fn get(home: &Home) -> Option<String> {
    address(str::from_utf8(&home.folder.read(FILE).ok()??).ok()?).ok()
}

/// An empty text clears it.
pub fn set(home: &Home, text: &str) -> Result<()> {
    let page = Some(text).filter(|text| !text.trim().is_empty()).map(address).transpose()?;
    if page != get(home) {
        home.folder.save(FILE, page.unwrap_or_default().as_bytes())?;
        home.bell.ring(None, [Part::Network]);
    }
    Ok(())
}

/// From an invitation that came as a link, if none is known.
pub fn learn(home: &Home, pasted: &str) {
    if let Some(page) = linked(pasted).filter(|_| get(home).is_none()) {
        // Invitations work without it.
        _ = set(home, page);
    }
}

fn linked(pasted: &str) -> Option<&str> {
    let (before, _) = pasted.split_once("#join/").or_else(|| pasted.split_once("#link/"))?;
    let word = before.rsplit(char::is_whitespace).next()?;
    word.get(word.rfind("https://").or_else(|| word.rfind("http://"))?..)
}

/// Browsers run the page only over https, or from their own device.
fn address(text: &str) -> Result<String> {
    let is_near = |url: &Url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let is_secure = |url: &Url| url.scheme() == "https" || url.scheme() == "http" && is_near(url);
    let url = Url::parse(text.trim()).ok().filter(|url| is_secure(url) && url.as_str().len() <= MAX_ADDRESS);
    let reason = format!("a page's address starts with https:// and has at most {MAX_ADDRESS} characters");
    let mut url = url.ok_or_else(|| refusal(Cause::BadInput, reason))?;
    url.set_fragment(None);
    Ok(url.into())
}

#[test]
fn a_page_is_found_in_a_link_however_a_chat_has_dressed_it() {
    for pasted in [
        "https://club.invalid/moot/#join/ae",
        "Tap <https://club.invalid/moot/#join/ae>",
        "[x](https://club.invalid/moot/#join/ae)",
    ] {
        assert_eq!(linked(pasted), Some("https://club.invalid/moot/"), "{pasted}");
    }
    assert_eq!(linked("See https://club.invalid/ and warmoot://join/ae"), None);
    assert_eq!(address(" https://Club.invalid#join/ae\n").ok().as_deref(), Some("https://club.invalid/"));
    for refused in
        ["http://club.invalid/", "club.invalid", "javascript:alert(1)", &format!("https://a.invalid/{:200}a", "")]
    {
        assert!(address(refused).is_err(), "{refused}");
    }
}
