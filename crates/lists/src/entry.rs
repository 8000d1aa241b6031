//! One object of a builder's JSON. A missing, null or blank field is absent, and a number or flag may be written as
//! text. Anything else that could change a total is refused, with its place.

use serde_json::{Map, Value};

use crate::{BadList, Points};

pub type Read<T> = Result<T, BadList>;

pub struct Entry<'a> {
    fields: &'a Map<String, Value>,
    /// Such as "Spearmen, Shields".
    place: String,
}

impl<'a> Entry<'a> {
    pub fn root(fields: &'a Map<String, Value>) -> Self {
        Self { fields, place: String::new() }
    }

    pub fn get(&self, key: &str) -> Option<&'a Value> {
        self.fields.get(key).filter(|value| !value.is_null() && value.as_str().is_none_or(|it| !it.trim().is_empty()))
    }

    /// Empty if absent.
    pub fn text(&self, key: &str) -> &'a str {
        self.get(key).and_then(Value::as_str).unwrap_or_default().trim()
    }

    /// What the player called it, or else the builder.
    pub fn name(&self) -> String {
        match self.get("name") {
            Some(Value::Number(number)) => number.to_string(),
            Some(Value::String(name)) => name.trim().into(),
            _ => self.text("name_en").into(),
        }
    }

    pub fn points(&self, key: &str) -> Read<Points> {
        let text = match self.get(key) {
            None => return Ok(Points::ZERO),
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.to_string(),
        };
        text.parse().map_err(|wanted| self.refuse(key, wanted))
    }

    /// `None` if absent or zero.
    pub fn count(&self, key: &str) -> Read<Option<u32>> {
        let count = self.points(key).ok().and_then(Points::whole).ok_or_else(|| self.refuse(key, "a whole number"))?;
        Ok(Some(count).filter(|count| *count > 0))
    }

    pub fn flag(&self, key: &str) -> Read<bool> {
        let text = self.get(key).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_lowercase));
        match text.as_deref().map(str::trim) {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(_) => Err(self.refuse(key, "true or false")),
        }
    }

    pub fn entry(&self, key: &str) -> Read<Option<Self>> {
        self.get(key).map(|value| self.child(value).ok_or_else(|| self.refuse(key, "an object"))).transpose()
    }

    pub fn entries(&self, key: &str) -> Read<Vec<Self>> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let all = |values: &'a Vec<Value>| values.iter().filter(|it| !it.is_null()).map(|it| self.child(it)).collect();
        value.as_array().and_then(all).ok_or_else(|| self.refuse(key, "a list of objects"))
    }

    /// Those of [`Self::entries`] that have this flag.
    pub(crate) fn flagged(&self, key: &str, flag: &str) -> Read<Vec<Self>> {
        let keep = |entry: Self| entry.flag(flag).map(|set| set.then_some(entry)).transpose();
        self.entries(key)?.into_iter().filter_map(keep).collect()
    }

    fn child(&self, value: &'a Value) -> Option<Self> {
        let child = Self::root(value.as_object()?);
        let names = [self.place.clone(), child.name().chars().take(60).collect()];
        Some(Self { place: names.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", "), ..child })
    }

    fn refuse(&self, key: &str, wanted: &str) -> BadList {
        let found: String = self.get(key).map(Value::to_string).unwrap_or_default().chars().take(40).collect();
        let place = if self.place.is_empty() { "the list" } else { &self.place };
        let fault = format!("In {place}, \"{key}\" is {found}, and should be {wanted}. Export the list again.");
        BadList(warmoot_rules::plain(&fault))
    }
}

/// The sum of what each entry costs.
pub fn sum<'a>(entries: &[Entry<'a>], cost: impl FnMut(&Entry<'a>) -> Read<Points>) -> Read<Points> {
    entries.iter().map(cost).sum()
}
