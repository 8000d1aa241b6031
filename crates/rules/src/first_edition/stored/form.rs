//! How a frozen type is declared, read and written.
//!
//! The writer is our own, so that it cannot fail and no library's release can move a byte. It writes straight from the
//! working value.

use std::collections::{BTreeMap, BTreeSet};

/// The stored form of a working type.
pub(crate) trait Form {
    type Working;

    fn read(self) -> Self::Working;
}

/// A form that is part of the state.
pub(crate) trait Written: Form {
    fn write(value: &Self::Working, json: &mut String);
}

/// Declares a struct that is only read, with the working struct's path after `as`, and after `without` a field of it
/// that belongs to a later edition.
macro_rules! read_struct {
    (
        $(#[$about:meta])* $name:ident as $working:path { $($(#[$note:meta])* $field:ident: $form:ty,)* }
        $(without $later:ident)?
    ) => {
        #[derive(serde::Deserialize)]
        $(#[$about])*
        pub(crate) struct $name {
            $($(#[$note])* $field: $form,)*
        }

        impl super::form::Form for $name {
            type Working = $working;

            fn read(self) -> Self::Working {
                Self::Working { $($field: super::form::Form::read(self.$field),)* $($later: None)? }
            }
        }
    };
}
pub(super) use read_struct;

/// As `read_struct`, for one that is written too, in this order. A field is left out where its JSON would be the text
/// after `where`.
macro_rules! stored_struct {
    (
        $(#[$about:meta])* $name:ident as $working:path {
            $($(#[$note:meta])* $field:ident: $form:ty $(where $unsaid:literal)?,)*
        }
        $(without $later:ident)?
    ) => {
        super::form::read_struct!($(#[$about])* $name as $working { $($(#[$note])* $field: $form,)* } $(without $later)?);

        impl super::form::Written for $name {
            fn write(value: &Self::Working, json: &mut String) {
                json.push('{');
                $(
                    let key = concat!("\"", stringify!($field), "\":");
                    super::form::field::<$form>(key, &value.$field, &[$($unsaid)?], json);
                )*
                super::form::close('}', json);
            }
        }
    };
}
pub(super) use stored_struct;

/// Declares an enum whose variants are each stored as one word.
macro_rules! stored_words {
    ($(#[$about:meta])* $name:ident as $working:path { $($(#[$note:meta])* $variant:ident = $word:literal,)* }) => {
        #[derive(PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
        $(#[$about])*
        pub enum $name {
            $($(#[$note])* #[serde(rename = $word)] $variant,)*
        }

        impl super::form::Form for $name {
            type Working = $working;

            fn read(self) -> Self::Working {
                match self {
                    $(Self::$variant => Self::Working::$variant,)*
                }
            }
        }

        impl super::form::Written for $name {
            fn write(value: &Self::Working, json: &mut String) {
                json.push_str(match value {
                    $(Self::Working::$variant => concat!("\"", $word, "\""),)*
                });
            }
        }
    };
}
pub(super) use stored_words;

/// Writes a struct's field and a comma, unless its JSON is among the `unsaid`.
#[inline]
pub(crate) fn field<F: Written>(key: &str, value: &F::Working, unsaid: &[&str], json: &mut String) {
    let before = json.len();
    json.push_str(key);
    F::write(value, json);
    if unsaid.iter().any(|text| json.get(before + key.len()..) == Some(text)) {
        json.truncate(before);
    } else {
        json.push(',');
    }
}

/// Puts a closing bracket in place of the last comma.
pub fn close(bracket: char, json: &mut String) {
    if json.ends_with(',') {
        json.pop();
    }
    json.push(bracket);
}

/// Writes an enum's variant that holds something.
pub(crate) fn variant<F: Written>(name: &str, value: &F::Working, json: &mut String) {
    json.extend(["{\"", name, "\":"]);
    F::write(value, json);
    json.push('}');
}

fn list<'a, F: Written<Working: 'a>>(values: impl IntoIterator<Item = &'a F::Working>, json: &mut String) {
    json.push('[');
    for value in values {
        F::write(value, json);
        json.push(',');
    }
    close(']', json);
}

fn digits(number: u64, json: &mut String) {
    if number >= 10 {
        digits(number / 10, json);
    }
    json.push(char::from(b'0' + (number % 10) as u8));
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Form for $number {
            type Working = Self;

            fn read(self) -> Self {
                self
            }
        }

        impl Written for $number {
            fn write(value: &Self, json: &mut String) {
                let value = i64::from(*value);
                if value < 0 {
                    json.push('-');
                }
                digits(value.unsigned_abs(), json);
            }
        }
    )*};
}

numbers!(u8, u32, i64);

impl Form for bool {
    type Working = Self;

    fn read(self) -> Self {
        self
    }
}

impl Written for bool {
    fn write(value: &Self, json: &mut String) {
        json.push_str(if *value { "true" } else { "false" });
    }
}

impl Form for String {
    type Working = Self;

    fn read(self) -> Self {
        self
    }
}

impl Written for String {
    fn write(value: &Self, json: &mut String) {
        json.push('"');
        // With no early exit, many bytes are tested at a time.
        let is_awkward = |byte: u8| (byte < b' ') | (byte == b'"') | (byte == b'\\');
        if value.bytes().fold(false, |found, byte| found | is_awkward(byte)) {
            value.chars().for_each(|c| escape(c, json));
        } else {
            json.push_str(value);
        }
        json.push('"');
    }
}

fn escape(c: char, json: &mut String) {
    match c {
        '"' => json.push_str("\\\""),
        '\\' => json.push_str("\\\\"),
        '\u{8}' => json.push_str("\\b"),
        '\t' => json.push_str("\\t"),
        '\n' => json.push_str("\\n"),
        '\u{c}' => json.push_str("\\f"),
        '\r' => json.push_str("\\r"),
        ..' ' => json.push_str(&format!("\\u{:04x}", u32::from(c))),
        _ => json.push(c),
    }
}

impl<F: Form> Form for Option<F> {
    type Working = Option<F::Working>;

    fn read(self) -> Self::Working {
        self.map(F::read)
    }
}

impl<F: Written> Written for Option<F> {
    fn write(value: &Self::Working, json: &mut String) {
        match value {
            Some(value) => F::write(value, json),
            None => json.push_str("null"),
        }
    }
}

impl<F: Form> Form for Vec<F> {
    type Working = Vec<F::Working>;

    fn read(self) -> Self::Working {
        self.into_iter().map(F::read).collect()
    }
}

impl<F: Written> Written for Vec<F> {
    fn write(values: &Self::Working, json: &mut String) {
        list::<F>(values, json);
    }
}

impl<F: Form> Form for [F; 2] {
    type Working = [F::Working; 2];

    fn read(self) -> Self::Working {
        self.map(F::read)
    }
}

impl<F: Written> Written for [F; 2] {
    fn write(values: &Self::Working, json: &mut String) {
        list::<F>(values, json);
    }
}

impl<A: Form, B: Form> Form for (A, B) {
    type Working = (A::Working, B::Working);

    fn read(self) -> Self::Working {
        (self.0.read(), self.1.read())
    }
}

impl<A: Written, B: Written> Written for (A, B) {
    fn write((a, b): &Self::Working, json: &mut String) {
        json.push('[');
        A::write(a, json);
        json.push(',');
        B::write(b, json);
        json.push(']');
    }
}

impl<F: Form<Working: Ord>> Form for BTreeSet<F> {
    type Working = BTreeSet<F::Working>;

    fn read(self) -> Self::Working {
        self.into_iter().map(F::read).collect()
    }
}

impl<F: Written<Working: Ord>> Written for BTreeSet<F> {
    fn write(values: &Self::Working, json: &mut String) {
        list::<F>(values, json);
    }
}

impl<K: Form<Working: Ord>, V: Form> Form for BTreeMap<K, V> {
    type Working = BTreeMap<K::Working, V::Working>;

    fn read(self) -> Self::Working {
        // Most maps of most decisions are empty, and collecting nothing is not free.
        if self.is_empty() {
            return BTreeMap::new();
        }
        self.into_iter().map(|(key, value)| (key.read(), value.read())).collect()
    }
}

impl<K: Written<Working: Ord>, V: Written> Written for BTreeMap<K, V> {
    fn write(entries: &Self::Working, json: &mut String) {
        json.push('{');
        for (key, value) in entries {
            let start = json.len();
            K::write(key, json);
            // A number, as a key, stands in quotes.
            if !json.ends_with('"') {
                json.insert(start, '"');
                json.push('"');
            }
            json.push(':');
            V::write(value, json);
            json.push(',');
        }
        close('}', json);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_in_full() {
        for number in [i64::MIN, -10, -1, 0, 9, 10, 100, i64::MAX] {
            let mut json = String::new();
            i64::write(&number, &mut json);
            assert_eq!(json, number.to_string());
        }
    }

    #[test]
    fn text_is_escaped_as_serde_json_escapes_it() {
        let awkward = ('\0'..='\u{a0}').chain(['é', '\u{2028}', '\u{feff}', '🪓']);
        for text in awkward.map(|c| format!("a{c}é")).chain([String::new()]) {
            let mut json = String::new();
            String::write(&text, &mut json);
            assert_eq!(json, serde_json::to_string(&text).unwrap());
        }
    }
}
