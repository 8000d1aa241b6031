//! Telling whose JSON a file is.

use serde_json::Value;

use super::refusal::{FROM_EITHER, game_data, wrong};
use crate::{BadList, List, builder, entry::Entry, recruit};

const FROM_BUILDER: &str = "In Old World Builder, export the list as a file (.owb.json).";

pub fn read(json: &Value) -> Result<List, BadList> {
    if let Some(fields) = json.as_object() {
        let file = Entry::root(fields);
        if let Some(roster) = file.get("roster").and_then(Value::as_object) {
            return recruit::read(&Entry::root(roster));
        } else if builder::recognises(fields) {
            return builder::read(&file);
        } else if file.get("gameSystem").or(file.get("catalogue")).is_some() {
            return Err(game_data());
        }
    }
    let backup = json.get("lists").unwrap_or(json).as_array().into_iter().flatten();
    match backup.filter(|it| it.as_object().is_some_and(builder::recognises)).collect::<Vec<_>>().as_slice() {
        [] => Err(wrong("JSON, but not an army list", FROM_EITHER)),
        [only] => read(only),
        several => Err(wrong(&format!("a backup of {} lists", several.len()), FROM_BUILDER)),
    }
}
