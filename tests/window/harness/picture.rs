//! Screenshots. The DOM exists even in a blank window, so tests look at pixels too.

use std::{collections::BTreeSet, fs, io::Cursor};

pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// The screen as Xvfb keeps it: a header, a colour table, and then four bytes a pixel.
    pub fn from_xwd(bytes: &[u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(bytes.as_chunks().0[index]) as usize;
        let (header, width, colours) = (field(0), field(4), field(19));
        let pixels = bytes[header + 12 * colours..].as_chunks().0.iter();
        Self { width, pixels: pixels.map(|&[blue, green, red, _]| [red, green, blue]).collect() }
    }

    pub fn from_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut buffer).unwrap();
        let pixels = buffer.chunks(frame.color_type.samples()).map(|it| [it[0], it[1], it[2]]).collect();
        Self { width: frame.width as usize, pixels }
    }

    pub fn crop(&self, [left, top, width, height]: [usize; 4]) -> Self {
        let rows = self.pixels.chunks(self.width).skip(top).take(height);
        Self { width, pixels: rows.flat_map(|row| &row[left..left + width]).copied().collect() }
    }

    /// How many different colours there are: one in a blank window, thousands in a drawn map.
    pub fn colours(&self) -> usize {
        self.pixels.iter().collect::<BTreeSet<_>>().len()
    }

    /// The share of pixels, from 0 to 1, that plainly differ from those of a picture of the same size.
    pub fn difference(&self, other: &Self) -> f64 {
        assert_eq!((self.width, self.pixels.len()), (other.width, other.pixels.len()), "the sizes differ");
        let differs = |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 16);
        self.pixels.iter().zip(&other.pixels).filter(differs).count() as f64 / self.pixels.len() as f64
    }

    /// Writes `target/screenshots/NAME.png`.
    pub fn save(&self, name: &str) {
        fs::create_dir_all(super::screenshots()).unwrap();
        let file = fs::File::create(super::screenshots().join(format!("{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }
}
