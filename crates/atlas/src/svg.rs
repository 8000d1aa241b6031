//! Writing SVG.

use std::fmt::{self, Write};

use crate::Spot;

pub(crate) const INK: &str = "#3b2d1e";
pub(crate) const PAPER: &str = "#f6edd3";
pub(crate) const SERIF: &str = "Alegreya, Georgia, serif";
pub(crate) const CAPITALS: &str = "Cinzel, Alegreya, Georgia, serif";

/// Appends formatted text to a `String`.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        // Writing to a String cannot fail.
        let _ = std::fmt::Write::write_fmt(&mut $out, format_args!($($format)*));
    }};
}
pub(crate) use put;

/// The `<defs>` that every layer refers to.
pub fn sprites() -> &'static str {
    include_str!("../art/sprites.svg")
}

/// A sprite standing at a spot. It must be inside something [`inked`].
pub(crate) fn sprite(name: &str, spot: Spot, scale: f32, attributes: &str) -> String {
    format!(r##"<use href="#{name}" transform="translate({spot}) scale({scale:.2})" {attributes}/>"##)
}

/// Gives the art inside the ink line that sprites are drawn with.
pub(crate) fn inked(art: &str) -> String {
    format!(r#"<g stroke="{INK}" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">{art}</g>"#)
}

/// Path data through these spots.
pub(crate) fn line(spots: impl IntoIterator<Item = Spot>) -> String {
    let mut data = String::new();
    for spot in spots {
        let command = if data.is_empty() { 'M' } else { ' ' };
        put!(data, "{command}{spot}");
    }
    data
}

pub(crate) fn ring(spots: impl IntoIterator<Item = Spot>) -> String {
    line(spots) + "Z"
}

/// Whether XML forbids a character, or it would break or reorder a line.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A player's words as XML text. Unprintable characters become spaces.
pub(crate) struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            c if is_unprintable(c) => f.write_char(' '),
            c => f.write_char(c),
        })
    }
}

/// The words and the type size, no more than `size`, that fit in `width` where a letter takes `em` of the size.
pub(crate) fn fit(words: &str, size: f32, em: f32, width: f32) -> (String, f32) {
    let most = (width / (size * 0.66 * em)) as usize;
    let mut shown: String = words.chars().take(most).collect();
    if shown.len() < words.len() {
        shown.pop();
        shown.push('…');
    }
    let size = size.min(width / (shown.chars().count().max(1) as f32 * em));
    (Text(&shown).to_string(), size)
}
