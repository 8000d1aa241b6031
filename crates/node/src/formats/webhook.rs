//! A post to a group's chat, in which names stay text and ping nobody.
#![cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser posts none"))]

use serde_json::json;
use url::Url;
use warmoot_api::Cause;

use super::nudges::MAX_ADDRESS;
use crate::error::{Result, refusal};

/// Discord takes 2,000 UTF-16 units and ntfy 4,096 bytes, and a character may be two of the one or four of the other.
const MAX_CHARACTERS: usize = 900;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Service {
    Discord,
    Slack,
    Ntfy,
}

pub fn address(text: &str) -> Result<Url> {
    let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() != "/");
    let reason = "that is not a webhook: copy its whole address from Discord or Slack, or give an ntfy topic's";
    url.filter(|url| url.as_str().len() <= MAX_ADDRESS).ok_or_else(|| refusal(Cause::BadInput, reason))
}

impl Service {
    /// By the path, since ntfy may be on any host.
    pub fn at(url: &Url) -> Self {
        match url.path() {
            path if path.starts_with("/api/") && path.contains("/webhooks/") => Self::Discord,
            path if path.starts_with("/services/") => Self::Slack,
            _ => Self::Ntfy,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Discord => "Discord",
            Self::Slack => "Slack",
            Self::Ntfy => "ntfy",
        }
    }

    /// The media type, and the body.
    pub fn post(self, text: &str) -> (&'static str, Vec<u8>) {
        let text: String = text.chars().take(MAX_CHARACTERS).collect();
        let body = match self {
            Self::Discord => {
                // A backslash before any punctuation makes it plain, and the flag stops previews of links.
                let escape = |letter: char| letter.is_ascii_punctuation().then_some('\\').into_iter().chain([letter]);
                let content: String = text.chars().flat_map(escape).collect();
                json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": 4 })
            }
            Self::Slack => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                json!({ "text": text, "mrkdwn": false, "parse": "none", "unfurl_links": false, "unfurl_media": false })
            }
            Self::Ntfy => return ("text/plain; charset=utf-8", text.into_bytes()),
        };
        ("application/json", body.to_string().into_bytes())
    }
}

#[test]
fn the_longest_post_is_within_each_services_limit() {
    for letter in ["🐉", "*", "<"] {
        let text = letter.repeat(5000);
        let discord: serde_json::Value = serde_json::from_slice(&Service::Discord.post(&text).1).unwrap();
        assert!(discord["content"].as_str().unwrap().encode_utf16().count() <= 2000);
        assert!(Service::Ntfy.post(&text).1.len() <= 4096);
    }
}
