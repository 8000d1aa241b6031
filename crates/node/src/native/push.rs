//! A Web Push request: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292.
//!
//! It has no `Topic`, which Apple's service refuses. The notification's tag does that job.

use data_encoding::BASE64URL_NOPAD as BASE64;
use ring::{
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair},
};
use serde_json::json;
use url::Url;
use warmoot_api::Subscription;
use web_push_native::p256::PublicKey;

/// How long the service holds it for a phone that is off.
const LIFE_SECONDS: u64 = 3 * 24 * 3600;
/// The limit is a day, and a clock may be wrong.
const TOKEN_SECONDS: u64 = 12 * 3600;

pub struct Push {
    pub headers: [(&'static str, String); 4],
    pub body: Vec<u8>,
}

/// `None` if one of the subscription's keys is not a key.
pub fn push(subscription: &Subscription, address: &Url, tag: &str, text: &str, now: u64) -> Option<Push> {
    let bytes = |text: &str| BASE64.decode(text.as_bytes()).ok();
    let reader = PublicKey::from_sec1_bytes(&bytes(&subscription.p256dh)?).ok()?;
    let auth: [u8; 16] = bytes(&subscription.auth)?.try_into().ok()?;
    let message = json!({ "tag": tag, "text": text }).to_string().into_bytes();
    let body = web_push_native::encrypt(message, &reader, &auth.into()).ok()?;

    let (random, private, public) =
        (SystemRandom::new(), bytes(&subscription.private_key)?, bytes(&subscription.public_key)?);
    let key =
        EcdsaKeyPair::from_private_key_and_public_key(&ECDSA_P256_SHA256_FIXED_SIGNING, &private, &public, &random)
            .ok()?;
    let claims = json!({ "aud": address.origin().ascii_serialization(), "exp": now + TOKEN_SECONDS, "sub": subscription.origin });
    let token = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
        .map(|part| BASE64.encode(part.to_string().as_bytes()))
        .join(".");
    let signature = BASE64.encode(key.sign(&random, token.as_bytes()).ok()?.as_ref());
    let headers = [
        ("Authorization", format!("vapid t={token}.{signature}, k={}", subscription.public_key)),
        ("Content-Encoding", "aes128gcm".into()),
        ("Content-Type", "application/octet-stream".into()),
        ("TTL", LIFE_SECONDS.to_string()),
    ];
    Some(Push { headers, body })
}
