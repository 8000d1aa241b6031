//! Files as people save them, and files of the wrong kind.

use serde_json::{Value, json};

use crate::{fixture, read, read_text, recruit::roster, refusal};

fn built() -> Value {
    json!({
        "name": "Armée du marais", "game": "the-old-world", "army": "empire-of-man", "points": 500,
        "core": [{ "name_en": "Eelers", "points": 5, "strength": 20, "options": [
            { "name_en": "Nets", "points": 1, "perModel": true, "active": true },
            { "name_en": "Punts", "points": 9, "active": false },
        ] }],
    })
}

/// Every number and flag as text, and a null and an unknown field in every object.
fn roughened(value: &Value) -> Value {
    match value {
        Value::Number(_) | Value::Bool(_) => json!(value.to_string()),
        Value::Array(values) => values.iter().map(roughened).chain([Value::Null]).collect(),
        Value::Object(fields) => {
            let extra = [("mounts".into(), Value::Null), ("colour".into(), json!({ "points": 900 }))];
            Value::Object(fields.iter().map(|(key, it)| (key.clone(), roughened(it))).chain(extra).collect())
        }
        _ => value.clone(),
    }
}

#[test]
fn rough_files_read_like_clean_ones() {
    assert_eq!(read(&built()).total(), 120.into());
    for file in [built(), roster()] {
        let windows = format!("\u{feff}{file:#}\n").replace('\n', "\r\n");
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [windows.into_bytes(), wide, roughened(&file).to_string().into_bytes()] {
            assert_eq!(warmoot_lists::read(&bytes).unwrap(), read(&file));
        }
    }
    assert_eq!(read(&json!({ "lists": [built()] })), read(&built()));
}

const EXPORTS: [&str; 7] = [
    "fen-host.plain.txt",
    "fen-host.compact.txt",
    "fen-host.markdown.txt",
    "fen-host.minimalist.txt",
    "hill-clans.recruit.txt",
    "hill-clans.ros",
    "hill-clans.json",
];

#[test]
fn every_format_reads_the_same_however_it_was_saved_or_pasted() {
    for name in EXPORTS {
        let clean = fixture(name);
        let windows = format!("\u{feff}{clean}").replace('\n', "\r\n");
        let texts = [
            windows.clone(),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \n\n"),
            clean.replace(' ', "\u{a0}"),
            format!("\n  \u{200b}{clean}"),
            format!("```text\r\n{clean}```\n"),
            format!("```{}```", clean.trim()),
        ];
        let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| windows.encode_utf16().flat_map(order).collect());
        for (number, bytes) in texts.map(String::into_bytes).into_iter().chain(wide).enumerate() {
            assert_eq!(warmoot_lists::read(&bytes), Ok(read_text(&clean)), "{name}, way {number}");
        }
    }
}

#[test]
fn a_file_cut_anywhere_never_passes_for_a_smaller_list() {
    // The compact form states no total of its own.
    for name in EXPORTS.into_iter().filter(|name| !name.contains("compact")) {
        let whole = fixture(name);
        let total = read_text(&whole).total();
        for end in 0..whole.len() {
            if let Ok(list) = warmoot_lists::read(&whole.as_bytes()[..end]) {
                let is_said = list.doubts.iter().any(|it| it.contains("add up to"));
                assert!(list.total() == total || is_said, "{name} cut at {end}");
            }
        }
    }
}

#[test]
fn a_file_in_an_old_encoding_keeps_its_total_and_says_what_it_lost() {
    let latin: Vec<u8> = built().to_string().chars().map(|letter| letter as u8).collect();
    let list = warmoot_lists::read(&latin).unwrap();
    assert_eq!((list.total(), list.doubts[0].contains("save it as UTF-8")), (120.into(), true));
}

#[test]
fn a_figure_that_cannot_be_read_is_refused_with_its_place() {
    let with = |place: &str, value: Value| {
        let mut file = built();
        *file.pointer_mut(place).unwrap() = value;
        refusal(file.to_string())
    };
    assert_eq!(
        with("/core/0/options/0/points", json!("1,5")),
        "In Eelers, Nets, \"points\" is \"1,5\", and should be a number such as 120 or 4.5. Export the list again."
    );
    assert!(with("/core/0/strength", json!(-3)).contains("a whole number"));
    assert!(with("/core/0/options/1/active", json!("perhaps")).contains("true or false"));
    assert!(with("/core", json!({ "points": 5 })).contains("a list of objects"));
    assert!(with("/core/0/points", json!(90_000_000_000_000_000_i64)).contains("a unit costs 0 to"));
}

#[test]
fn a_wrong_kind_of_file_is_told_what_it_is_and_what_to_do() {
    let two = json!([built(), built()]).to_string();
    let deep = "{\"roster\":".repeat(10_000);
    for (bytes, kind) in [
        (&b" \r\n"[..], "empty"),
        (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        (b"PK\x03\x04\x14\0", "a zip archive that is damaged"),
        (b"<?xml version=\"1.0\"?>\n<roster name=\"x\">", "cut short"),
        (b"<!DOCTYPE html>", "a web page"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"===\nFen host [500 pts]\n===", "exported as text"),
        (b"name,points\nEelers,120", "plain text"),
        (b"{\"game\": \"the-old", "cut short"),
        (b"{\"game\": 1,,}", "line 1 column 12"),
        (b"{\"core\": [], \"rare\": []}", "not an army list"),
        (b"// mine\n{}", "other text before it"),
        (b"{\"gameSystem\": {}}", "a game's data"),
        (two.as_bytes(), "a backup of 2 lists"),
        (deep.as_bytes(), "damaged"),
    ] {
        let told = refusal(bytes);
        assert!(told.contains(kind) && told.to_lowercase().contains("export "), "{told}");
    }
}
