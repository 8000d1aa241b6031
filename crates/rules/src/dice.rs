//! Dice that every app rolls alike.

use std::collections::{BTreeMap, VecDeque};

/// Rolls drawn from a shared seed. Each roll is keyed by its purpose and subject, such as `terrain red1`,
/// so one roll never shifts another; rolling a key again gives that key's next roll.
#[derive(Clone, Debug)]
pub struct Dice {
    seed: [u8; 32],
    rolled: BTreeMap<String, u32>,
    scripted: BTreeMap<String, VecDeque<u32>>,
}

impl Dice {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, rolled: BTreeMap::new(), scripted: BTreeMap::new() }
    }

    /// Dice for a seed that a person can type.
    pub fn from_number(seed: u64) -> Self {
        Self::new(blake3::derive_key("warmoot 1 numbered seed", &seed.to_le_bytes()))
    }

    /// Fixes a key's first rolls, for scenarios.
    pub fn script(&mut self, key: &str, rolls: impl IntoIterator<Item = u32>) {
        self.scripted.entry(key.to_owned()).or_default().extend(rolls);
    }

    pub fn d6(&mut self, key: &str) -> u8 {
        self.roll(key, 6) as u8
    }

    /// One of 1 to `sides`, each as likely; 1 for a die with no sides.
    pub fn roll(&mut self, key: &str, sides: u32) -> u32 {
        let sides = sides.max(1);
        if let Some(roll) = self.scripted.get_mut(key).and_then(VecDeque::pop_front) {
            return roll.clamp(1, sides);
        }
        let count = self.rolled.entry(key.to_owned()).or_default();
        let mut stream =
            blake3::Hasher::new_keyed(&self.seed).update(&count.to_le_bytes()).update(key.as_bytes()).finalize_xof();
        *count += 1;
        // Draws past the last whole multiple of `sides` would favour the low faces.
        let fair = u32::MAX - u32::MAX % sides;
        loop {
            let mut draw = [0; 4];
            stream.fill(&mut draw);
            if u32::from_le_bytes(draw) < fair {
                return u32::from_le_bytes(draw) % sides + 1;
            }
        }
    }

    /// One of `choices`, each as likely.
    pub fn pick<'a, T>(&mut self, key: &str, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.roll(key, u32::try_from(choices.len()).ok()?) as usize - 1)
    }
}
