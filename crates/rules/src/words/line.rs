//! Reading a typed line, word by word.

use std::str::FromStr;

use crate::{Campaign, Hex, RealmId, Refusal, text};

/// What is left of a typed line. Case, commas and extra spaces do not matter.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(&'a str);

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

impl<'a> Words<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self(text.trim_start_matches(is_gap).trim_end())
    }

    pub(super) fn is_done(self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn peek(self) -> &'a str {
        self.0.split(is_gap).next().unwrap_or_default()
    }

    /// Takes the next word if `read` makes something of it.
    pub(super) fn take<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = self.peek();
        let value = read(word)?;
        *self = Self::new(self.0.strip_prefix(word)?);
        Some(value)
    }

    /// Takes a word, or a phrase, if it comes next.
    pub(super) fn eat(&mut self, word: &str) -> bool {
        let mut rest = *self;
        let matched = word
            .split(' ')
            .all(|part| rest.take(|it| (it.to_lowercase() == part.to_lowercase()).then_some(())).is_some());
        *self = if matched { rest } else { *self };
        matched
    }

    /// Takes a word if it is all that is left.
    pub(super) fn eat_last(&mut self, word: &str) -> bool {
        self.peek().len() == self.0.len() && self.eat(word)
    }

    /// A battle by its hex; or `raid` and then, unless there is only one, either of its realms.
    pub(super) fn game(&mut self, campaign: &Campaign) -> Result<Hex, Refusal> {
        if campaign.affairs.is_none() || !self.eat("raid") {
            return self.hex();
        }
        let raids = &campaign.affairs().raids;
        let mut ahead = *self;
        let named = self.realm(campaign).ok().or_else(|| {
            ahead.take(|_| Some(()));
            ahead.realm(campaign).ok()
        });
        let raid = named.map_or(raids.first().filter(|_| raids.len() == 1), |realm| campaign.raid_of(realm));
        raid.map(|raid| raid.hex)
            .ok_or_else(|| Refusal::new("B12", "Name a realm that has a raid, as in: raid Anna draw"))
    }

    pub(super) fn wanted(self, what: &str) -> Refusal {
        let shown: String = self.peek().chars().take(40).collect();
        let found =
            if self.is_done() { "nothing follows".into() } else { format!("found \"{}\"", text::plain(&shown)) };
        Refusal::new("C4", format!("Expected {what}, but {found}"))
    }

    pub(super) fn parse<T: FromStr>(&mut self, what: &str) -> Result<T, Refusal> {
        self.take(|word| word.parse().ok()).ok_or_else(|| self.wanted(what))
    }

    /// A figure that may be large enough to be written as "1,500".
    pub(super) fn figure(&mut self, what: &str) -> Result<u32, Refusal> {
        let digits = self.0.split(|c: char| !c.is_ascii_digit() && c != ',').next().unwrap_or_default();
        let digits = digits.trim_end_matches(',');
        if !digits.contains(',') {
            return self.parse(what);
        }
        let unclear = || Refusal::new("C4", format!("Expected {what}, but \"{digits:.40}\" is not a whole number"));
        let figure = text::whole_number(digits).ok_or_else(unclear)?;
        *self = Self::new(self.0.strip_prefix(digits).unwrap_or_default());
        Ok(figure)
    }

    pub(super) fn hex(&mut self) -> Result<Hex, Refusal> {
        self.parse("a grid reference such as C3")
    }

    /// One of `choices`, by its name.
    pub(crate) fn one_of<T: Copy>(&mut self, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T, Refusal> {
        let found = choices.iter().copied().find(|choice| self.eat(name(*choice)));
        found.ok_or_else(|| self.wanted(&text::list(choices.iter().map(|it| name(*it).to_lowercase()), "or")))
    }

    /// One or more of something, to the end of the line.
    pub(super) fn several<T>(&mut self, read: impl Fn(&mut Self) -> Result<T, Refusal>) -> Result<Vec<T>, Refusal> {
        let mut all = vec![read(self)?];
        while !self.is_done() {
            all.push(read(self)?);
        }
        Ok(all)
    }

    /// A ruler's whole name, the longest that fits, or `#2` for the second realm.
    pub(super) fn realm(&mut self, campaign: &Campaign) -> Result<RealmId, Refusal> {
        let after = |name: String| {
            let mut rest = *self;
            let matched = name.split(is_gap).filter(|word| !word.is_empty()).all(|word| rest.eat(word));
            (matched && rest.0.len() < self.0.len()).then_some(rest)
        };
        let numbered = campaign.realm_ids().map(|realm| (realm, format!("#{}", realm.index() + 1)));
        let named = campaign.realm_ids().map(|realm| (realm, campaign.name(realm)));
        let fits = numbered.chain(named).filter_map(|(realm, name)| Some((realm, after(name)?)));
        let Some((realm, rest)) = fits.min_by_key(|(_, rest)| rest.0.len()) else {
            return Err(self.wanted(&text::list(campaign.realm_ids().map(|realm| campaign.name(realm)), "or")));
        };
        *self = rest;
        Ok(realm)
    }

    /// The rest of the line, as it was typed.
    pub(crate) fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0)
    }

    pub(super) fn end(self) -> Result<(), Refusal> {
        if self.is_done() { Ok(()) } else { Err(self.wanted("the end of the line")) }
    }
}
