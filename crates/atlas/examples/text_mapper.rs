//! Prints what Warmoot makes of a Text Mapper file: `text_mapper FILE`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args().nth(1).ok_or("usage: text_mapper FILE")?;
    let imported = warmoot_atlas::from_text_mapper(&std::fs::read_to_string(file)?, 2)?;
    imported.map.tiles.iter().for_each(|(hex, tile)| println!("{hex} {tile:?}"));
    println!("roads {:?}\nrivers {:?}\n{}", imported.map.roads, imported.map.rivers, imported.notes.join("\n"));
    Ok(())
}
