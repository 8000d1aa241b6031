//! Every released JSON key is still there, with the same type: in what the commands print, and in the requests and
//! replies that pass between two programs. `steps.txt` says what is asked, and `keys.txt` what the release answered.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpStream},
    path::Path,
};

use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;
use warmoot_api::Request;
use warmoot_rules::Hex;

use super::{
    help::commands_beside,
    kept::{kept, recorded_at, tests, to_record},
};
use crate::harness::{Cli, Running, copy_files, until};

const STEPS: &str = "steps.txt";
const KEYS: &str = "keys.txt";
/// What a command reads from standard input.
const PASSPHRASE: &str = "a saved campaign\n";

/// The path of each value within, and its type. A list's members share a path, as do those of a table by hex or number.
type Keys = BTreeSet<(String, &'static str)>;

fn keys(path: &str, value: &Value) -> Keys {
    let mut found = Keys::new();
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(members) => {
            found.extend(members.iter().flat_map(|member| keys(&format!("{path}[]"), member)));
            "array"
        }
        Value::Object(members) => {
            for (key, member) in members {
                let is_index = key.parse::<Hex>().is_ok() || key.parse::<u64>().is_ok();
                found.extend(keys(&format!("{path}.{}", if is_index { "*" } else { key }), member));
            }
            "object"
        }
    };
    found.insert((path.to_owned(), kind));
    found
}

/// The lines of a record that are not true of this value.
fn broken<'a>(recorded: &'a str, now: &Value) -> Vec<&'a str> {
    let now: BTreeSet<_> = keys("", now).into_iter().map(|(path, kind)| format!("{path} {kind}")).collect();
    recorded.lines().filter(|line| !now.contains(*line)).collect()
}

/// Leaves out an array or an object that its members' lines imply.
fn record(value: &Value) -> String {
    let all = keys("", value);
    let is_implied = |path: &str, kind: &str| {
        let within = format!("{path}{}", if kind == "array" { "[" } else { "." });
        matches!(kind, "array" | "object") && all.iter().any(|(other, _)| other.starts_with(&within))
    };
    all.iter().filter(|(path, kind)| !is_implied(path, kind)).map(|(path, kind)| format!("{path} {kind}\n")).collect()
}

/// A copy of one saved campaign's folder, and the homes in it that are open to requests.
struct Scene {
    serving: BTreeMap<String, Running>,
    folder: TempDir,
    campaign: String,
    /// The plan in the last answer that had one.
    plan: Value,
    program: fn(&Path) -> Cli,
}

#[derive(Deserialize)]
struct Desk {
    port: u16,
    token: [u8; 32],
}

impl Scene {
    fn new(saved: &str, program: fn(&Path) -> Cli) -> Self {
        let folder = TempDir::new().unwrap();
        copy_files(&tests().join("saved").join(saved), folder.path(), |_| true);
        let campaign = fs::read_dir(folder.path().join("Anna/campaigns")).unwrap().next().unwrap().unwrap();
        let campaign = campaign.file_name().into_string().unwrap();
        Self { serving: BTreeMap::new(), folder, campaign, plan: Value::Null, program }
    }

    fn cli(&self, home: &str) -> Cli {
        Cli { network: "off", ..(self.program)(&self.folder.path().join(home)) }
    }

    /// Forward slashes need no quoting, in a command or in JSON.
    fn filled(&self, text: &str) -> String {
        let plain = |path: &Path| path.to_str().unwrap().replace('\\', "/");
        let invitation = fs::read_to_string(self.folder.path().join("invitation.txt")).unwrap_or_default();
        let text = text.replace("$HERE", &plain(self.folder.path())).replace("$TESTS", &plain(&tests()));
        text.replace("$CAMPAIGN", &self.campaign)
            .replace("$INVITATION", &invitation)
            .replace("$PLAN", &self.plan.to_string())
    }

    fn take(&mut self, step: &str) -> Value {
        let (home, rest) = step.split_once(' ').unwrap();
        let (how, text) = rest.split_once(' ').unwrap();
        let text = self.filled(text);
        match how {
            "runs" => self.run(home, &text),
            "tries" => emptied(self.run(home, &text)),
            "asks" => self.ask(home, serde_json::from_str(&text).unwrap()),
            "acts" => {
                let action: Value = serde_json::from_str(&text).unwrap();
                let answer = self.ask(home, json!({ "In": { "campaign": self.campaign, "action": action } }));
                if let Some(plan) = answer.pointer("/Ok/View/stage/Lobby/plan") {
                    self.plan = plan.clone();
                }
                answer
            }
            _ => panic!("cannot read the step {step:?}"),
        }
    }

    #[track_caller]
    fn run(&self, home: &str, command: &str) -> Value {
        let words = shlex::split(&format!("--json {command}")).unwrap();
        let input = if command.ends_with(".seat") { PASSPHRASE } else { "" };
        let output = self.cli(home).fed(&Vec::from_iter(words.iter().map(String::as_str)), input);
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// As a released command line passes a request to the app that has the home.
    fn ask(&mut self, home: &str, request: Value) -> Value {
        let read: Request = serde_json::from_value(request.clone()).unwrap();
        assert_eq!(broken(&record(&request), &json!(read)), [""; 0], "no longer read from {request}");

        let cli = self.cli(home);
        let notice = cli.home.join("desk.json");
        self.serving.entry(home.into()).or_insert_with(|| cli.start(&["serve"]));
        until("serve to start", || notice.exists());
        let desk: Desk = serde_json::from_slice(&fs::read(notice).unwrap()).unwrap();
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, desk.port)).unwrap();
        stream.write_all(&[&desk.token, format!("{request}\n").as_bytes()].concat()).unwrap();
        serde_json::from_str(&BufReader::new(stream).lines().next().unwrap().unwrap()).unwrap()
    }
}

/// Only the outer keys, where what is within them is left to chance.
fn emptied(mut answer: Value) -> Value {
    for member in answer.as_object_mut().unwrap().values_mut() {
        match member {
            Value::Array(within) => within.clear(),
            Value::Object(within) => within.clear(),
            _ => {}
        }
    }
    answer
}

/// Each step, and its answer.
fn answers(steps: &str, program: fn(&Path) -> Cli) -> Vec<(&str, Value)> {
    let (mut scene, mut answers) = (None, Vec::new());
    for line in steps.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix("In ") {
            Some(saved) => scene = Some(Scene::new(saved, program)),
            None => answers.push((line, scene.as_mut().unwrap().take(line))),
        }
    }
    answers
}

#[test]
fn every_released_key_is_still_there() {
    let every_step: String = kept(STEPS).into_iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    for file in kept(KEYS) {
        let steps = fs::read_to_string(file.with_file_name(STEPS)).unwrap();
        let recorded = fs::read_to_string(&file).unwrap();
        let records: Vec<_> = recorded.split_terminator("\n\n").map(|it| it.split_once('\n').unwrap()).collect();
        let answers = answers(&steps, |home| Cli::at(home));
        assert!(answers.iter().map(|(step, _)| step).eq(records.iter().map(|(step, _)| step)));

        let mut lost = Vec::new();
        for ((step, now), (_, then)) in answers.iter().zip(records) {
            lost.extend(broken(then, now).into_iter().map(|key| format!("{step}: {key}")));
        }
        assert!(lost.is_empty(), "gone, or of another type:\n{}", lost.join("\n"));

        // It prints no key, and only when it is interrupted.
        for command in commands_beside(&file).into_iter().filter(|command| command != "serve") {
            assert!(every_step.lines().any(|step| step.split(' ').nth(2) == Some(&command)), "no step runs {command}");
        }
    }
}

#[test]
fn a_key_that_goes_or_changes_type_is_noticed_and_a_new_one_is_not() {
    let then = record(&json!({ "name": "Anna", "none": [], "tiles": { "C3": { "roads": [1] } } }));
    let with_more = json!({ "name": "Ben", "none": [1], "tiles": { "D4": { "roads": [2], "new": true } } });
    assert_eq!(broken(&then, &with_more), [""; 0]);
    let changed = json!({ "title": "Anna", "none": {}, "tiles": { "C3": { "roads": ["1"] } } });
    assert_eq!(broken(&then, &changed), [".name string", ".none array", ".tiles.*.roads[] number"]);
}

#[test]
#[ignore = "for a new release: WARMOOT_RECORD is its number"]
fn record_keys() {
    let Some(file) = to_record(KEYS) else { return };
    assert!(!file.exists(), "a release's promises are never rewritten");
    let steps = fs::read_to_string(file.with_file_name(STEPS)).unwrap();
    let records =
        answers(&steps, recorded_at).into_iter().map(|(step, answer)| format!("{step}\n{}\n", record(&answer)));
    fs::write(file, records.collect::<String>()).unwrap();
}
