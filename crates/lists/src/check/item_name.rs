//! A magic item's name, reduced to what two players who mean the same item would both write.

use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

/// In a shorter word, one letter too often makes another name.
const LEAST_TO_MISTYPE: usize = 5;

pub struct ItemName {
    words: Vec<String>,
    sorted: Vec<String>,
    joined: String,
}

impl ItemName {
    /// Drops case, accents, punctuation, small words, plurals, and a remark, count or cost beside the name.
    pub fn new(name: &str) -> Self {
        let letters = name.nfd().filter(|it| canonical_combining_class(*it) == 0 && !['\'', '’', '`'].contains(it));
        let name = letters.collect::<String>().to_lowercase();
        let unremarked = name.split(['(', '[', '{']).next().filter(|it| !it.trim().is_empty()).unwrap_or(&name);
        let mut words: Vec<_> =
            unremarked.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        if let [.., cost, "pts" | "points"] = words.as_slice()
            && is_number(cost)
        {
            words.truncate(words.len() - 2);
        }
        let mut words: Vec<_> = words.into_iter().filter_map(stem).collect();
        if words.is_empty() {
            words.extend(name.split_whitespace().map(String::from));
        }
        let mut sorted = words.clone();
        sorted.sort_unstable();
        Self { joined: words.concat(), sorted, words }
    }

    /// The same words in any order, or the same letters however they are spaced. A blank name is like no other.
    pub fn is_same(&self, other: &Self) -> bool {
        !self.words.is_empty() && (self.sorted == other.sorted || self.joined == other.joined)
    }

    /// The same but for one slip in one long word. Its first letter must be right, or Might would be Light.
    pub fn is_near(&self, other: &Self) -> bool {
        let mut differing = self.words.iter().zip(&other.words).filter(|(ours, theirs)| ours != theirs);
        let (Some((ours, theirs)), None) = (differing.next(), differing.next()) else { return false };
        self.words.len() == other.words.len()
            && ours.chars().count().max(theirs.chars().count()) >= LEAST_TO_MISTYPE
            && ours.chars().next() == theirs.chars().next()
            && strsim::osa_distance(ours, theirs) == 1
    }
}

/// `None` for a word that tells no item from another.
fn stem(word: &str) -> Option<String> {
    let figures = [word.strip_prefix('x'), word.strip_suffix('x'), word.strip_suffix("pts")];
    if ["the", "of", "a", "an", "and"].contains(&word) || figures.into_iter().flatten().any(is_number) {
        return None;
    }
    Some(word.strip_suffix('s').unwrap_or(word).replace("our", "or"))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}
