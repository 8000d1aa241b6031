//! A picture that is in memory, at an address that an image can show.

use web_sys::{Blob, BlobPropertyBag, Url};

/// The address lasts as long as this does.
#[derive(PartialEq)]
pub struct Picture(String);

impl Picture {
    pub fn of(blob: &Blob) -> Option<Self> {
        Url::create_object_url_with_blob(blob).ok().map(Self)
    }

    pub fn of_drawing(svg: &[u8]) -> Option<Self> {
        let kind = BlobPropertyBag::new();
        kind.set_type("image/svg+xml");
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(svg));
        Self::of(&Blob::new_with_u8_array_sequence_and_options(&parts, &kind).ok()?)
    }

    pub fn address(&self) -> String {
        self.0.clone()
    }
}

impl Drop for Picture {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}
