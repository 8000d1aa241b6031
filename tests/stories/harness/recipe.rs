//! The manual's examples, read from its pages and given to the real program.

use std::{collections::BTreeMap, fs, io::Write, path::Path, process::Stdio};

use tempfile::TempDir;

use super::{Cli, Running, until};

const EXAMPLE: &str = "```sh\n";
const INVITATION: &str = "warmoot://join/...";
const LINE: &str = "warmoot://link/...";
const MOTION: &str = "3f2a";

pub fn manual(page: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page)).unwrap()
}

/// Each heading, with the examples that stand between it and the next.
fn sections(page: &str) -> Vec<(String, Vec<String>)> {
    let section = |text: &str| {
        let examples = text.split(EXAMPLE).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned());
        (text.lines().next().unwrap().trim_start_matches(['#', ' ']).to_owned(), examples.collect())
    };
    manual(page).split("\n#").map(section).collect()
}

pub fn headings_with_examples(page: &str) -> Vec<String> {
    sections(page).into_iter().filter(|(_, examples)| !examples.is_empty()).map(|(heading, _)| heading).collect()
}

/// All the examples under a heading, so that a new one cannot go untried.
#[track_caller]
pub fn recipes<const N: usize>(page: &str, heading: &str) -> [String; N] {
    sections(page).into_iter().find(|(found, _)| found == heading).unwrap().1.try_into().unwrap()
}

/// People who follow the manual, by the names that its comments give them. They work in one folder, as if every file
/// were posted in their group chat.
pub struct Readers {
    computers: BTreeMap<String, Cli>,
    folder: TempDir,
    invitation: String,
    /// Who waits to be admitted, and their command if it is one that ends by itself.
    knocking: Option<(Cli, Option<Running>)>,
    pub serving: Vec<Running>,
}

impl Readers {
    pub fn new<'a>(computers: impl IntoIterator<Item = (&'a str, Cli)>) -> Self {
        let computers = computers.into_iter().map(|(name, cli)| (name.to_owned(), cli)).collect();
        Self {
            computers,
            folder: TempDir::new().unwrap(),
            invitation: String::new(),
            knocking: None,
            serving: Vec::new(),
        }
    }

    pub fn file(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    /// Gives all that was printed.
    pub fn follow(&mut self, recipe: &str) -> String {
        self.follow_with(recipe, || {})
    }

    /// As [`Self::follow`], with a pause after each command in which its news can spread.
    pub fn follow_with(&mut self, recipe: &str, pause: impl Fn()) -> String {
        let mut printed = String::new();
        for line in recipe.lines() {
            let (command, names) = line.split_once(" # ").unwrap();
            for name in names.split(", ") {
                printed += &self.give(self.computers[name].clone(), command);
                pause();
            }
        }
        printed
    }

    fn give(&mut self, mut cli: Cli, line: &str) -> String {
        let words = shlex::split(line.strip_prefix("warmoot ").unwrap()).unwrap();
        let words: Vec<_> = words.into_iter().map(|word| self.fill_in(&cli, word)).collect();
        let mut words: Vec<_> = words.iter().map(String::as_str).collect();
        if let ["--home", home, ..] = words[..] {
            cli.home = home.into();
            words.drain(..2);
        }
        match words[..] {
            ["serve", ..] => {
                _ = fs::remove_file(cli.home.join("desk.json"));
                self.serving.push(cli.start(&words));
                until("serve to start", || cli.home.join("desk.json").exists());
                self.knocking = (words.len() > 1).then_some((cli, None));
                String::new()
            }
            ["join" | "watch", ..] if cli.json(&["network"])["reach"] != "off" => {
                self.knocking = Some((cli.clone(), Some(cli.start(&words))));
                String::new()
            }
            [.., "admit", name] => {
                let status = [&words[..words.len() - 2], &["status"]].concat();
                until("a knock", || cli.json(&status)["knocking"][0] == name);
                let printed = self.run(&cli, &words);
                if let Some((guest, joining)) = self.knocking.take() {
                    assert!(joining.is_none_or(|mut joining| joining.0.wait().unwrap().success()));
                    until("the welcome", || !guest.says(&["campaigns"]).contains("to be admitted"));
                }
                printed
            }
            [.., "invite"] | ["link", "--as", _] => {
                self.invitation = self.run(&cli, &words);
                self.invitation.clone()
            }
            _ => self.run(&cli, &words),
        }
    }

    fn fill_in(&self, cli: &Cli, word: String) -> String {
        match word.as_str() {
            INVITATION | LINE => self.invitation.trim().into(),
            MOTION => {
                let motions = cli.json(&["motions"])["motions"].take();
                motions.as_array().unwrap().last().unwrap()["id"].as_str().unwrap()[..MOTION.len()].into()
            }
            _ => word,
        }
    }

    fn run(&self, cli: &Cli, words: &[&str]) -> String {
        let (typed, mut keyboard) = std::io::pipe().unwrap();
        keyboard.write_all(b"correct horse battery\n").unwrap();
        let output = cli.command(words).current_dir(self.folder.path()).stdin(Stdio::from(typed)).output().unwrap();
        assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
