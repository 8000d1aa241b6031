//! Every public item of the libraries, by the paths that a caller may write.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

/// Of rustdoc's JSON, as Rust 1.95 writes it.
const FORMAT: u64 = 57;
const PRELUDE: &str = "AsRef Box Clone Copy Default Eq From Into IntoIterator Iterator Fn FnMut FnOnce Option Ord \
    PartialEq PartialOrd Result Send Sized String Sync TryFrom Unpin Vec";

pub struct Catalogue<'a> {
    pub entries: Vec<Entry<'a>>,
    /// From the path where an item is defined to the first that is public.
    public_paths: BTreeMap<String, String>,
}

pub struct Entry<'a> {
    pub path: String,
    /// Rustdoc's description of the crate.
    pub library: &'a Value,
    /// Null for another crate's item, which is only passed on.
    pub item: &'a Value,
}

impl<'a> Catalogue<'a> {
    pub fn new(libraries: &'a [Value]) -> Result<Self> {
        let mut catalogue = Self { entries: Vec::new(), public_paths: BTreeMap::new() };
        for library in libraries {
            let format = &library["format_version"];
            ensure!(*format == FORMAT, "rustdoc wrote format {format}, and this reads {FORMAT}");
            let root = item(library, &library["root"]);
            catalogue.add(library, text(&root["name"]).to_owned(), root)?;
        }
        catalogue.entries.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(catalogue)
    }

    fn add(&mut self, library: &'a Value, path: String, added: &'a Value) -> Result<()> {
        match tagged(&added["inner"]) {
            ("module", module) => self.add_members(library, &path, module),
            _ => {
                if !added.is_null() {
                    let defined = defined_at(library, &added["id"]).join("::");
                    self.public_paths.entry(defined).or_insert_with(|| path.clone());
                }
                self.entries.push(Entry { path, library, item: added });
                Ok(())
            }
        }
    }

    fn add_members(&mut self, library: &'a Value, path: &str, module: &'a Value) -> Result<()> {
        for member in list(&module["items"]).iter().map(|id| item(library, id)) {
            match tagged(&member["inner"]) {
                ("use", import) if import["is_glob"] == true => match tagged(&item(library, &import["id"])["inner"]) {
                    ("module", source) => self.add_members(library, path, source)?,
                    _ => bail!("{path} passes on all of {}, which is not a module of its own", import["source"]),
                },
                ("use", import) => {
                    self.add(library, format!("{path}::{}", text(&import["name"])), item(library, &import["id"]))?;
                }
                _ => self.add(library, format!("{path}::{}", text(&member["name"])), member)?,
            }
        }
        Ok(())
    }

    /// How a caller writes a type or a trait. Fails for one of ours that no public path leads to.
    pub fn path_of(&self, library: &Value, id: &Value) -> Result<String> {
        let defined = defined_at(library, id);
        if let Some(public) = self.public_paths.get(&defined.join("::")) {
            return Ok(public.clone());
        }
        // Rustdoc gives the private modules of other crates too. Theirs are public one level down.
        Ok(match defined[..] {
            ["core" | "alloc" | "std", module, .., name] => {
                let is_in_prelude = module != "fmt" && module != "io" && PRELUDE.split(' ').any(|it| it == name);
                if is_in_prelude { name.to_owned() } else { format!("std::{module}::{name}") }
            }
            ["serde_core", module, .., name] => format!("serde::{module}::{name}"),
            ["iroh_base", .., name] => format!("iroh::{name}"),
            ["futures_lite", .., "Boxed"] => "n0_future::boxed::BoxFuture".into(),
            [library, ..] if !library.starts_with("warmoot") => defined.join("::"),
            _ => bail!("{} has no public path", defined.join("::")),
        })
    }
}

fn defined_at<'a>(library: &'a Value, id: &Value) -> Vec<&'a str> {
    list(&library["paths"][id.to_string()]["path"]).iter().map(text).collect()
}

pub fn item<'a>(library: &'a Value, id: &Value) -> &'a Value {
    &library["index"][id.to_string()]
}

/// An enum as JSON: its variant, and what that holds.
pub fn tagged(value: &Value) -> (&str, &Value) {
    match value.as_object().and_then(|object| object.iter().next()) {
        Some((tag, held)) => (tag, held),
        None => (text(value), &Value::Null),
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
