//! The poster and the Gazette as pictures. This is the crate's only I/O: it may read the system's fonts.

use resvg::{tiny_skia, usvg};
use warmoot_rules::{Campaign, gazette::Gazette};

use crate::{broadsheet, poster, poster::FONTS};

/// [`poster`] as a PNG: 2,400 pixels wide, and up to 4,800 where a large map needs them.
pub fn poster_png(campaign: &Campaign, title: &str) -> Result<Vec<u8>, String> {
    paint(&poster(campaign, title), (100 * u32::from(campaign.map.columns.max(campaign.map.rows))).clamp(2400, 4800))
}

/// [`broadsheet`] as a PNG, 1,620 pixels wide.
pub fn broadsheet_png(gazette: &Gazette, campaign: &Campaign) -> Result<Vec<u8>, String> {
    paint(&broadsheet(gazette, campaign), 1620)
}

fn paint(drawing: &str, width: u32) -> Result<Vec<u8>, String> {
    let failed = |error: &dyn std::fmt::Display| format!("the map could not be drawn: {error}");
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        for (.., file) in FONTS {
            fonts.load_font_data(file.to_vec());
        }
        // For names in scripts that the bundled fonts lack.
        fonts.load_system_fonts();
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(drawing, &Default::default(), &resolvers);
    let tree = tree.map_err(|error| failed(&error))?;

    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale) as u32;
    let mut picture = tiny_skia::Pixmap::new(width, height).ok_or_else(|| failed(&"it has no size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());
    picture.encode_png().map_err(|error| failed(&error))
}
