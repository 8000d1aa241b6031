//! Word that reaches players whose apps are closed.

use serde::{Deserialize, Serialize};

/// A browser's Web Push subscription, with the key that lets friends' apps use it. Keys are in unpadded Base64url.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// The VAPID key pair: an uncompressed point, and its scalar.
    pub public_key: String,
    pub private_key: String,
    /// The page's origin, which a push service is given as the sender.
    pub origin: String,
}

/// This device's webhook for one campaign. Its address is a secret, and is not shown again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Webhook {
    /// Such as "Discord, at discord.com".
    pub service: String,
    /// Why the last post failed, if it did.
    pub trouble: Option<String>,
}
