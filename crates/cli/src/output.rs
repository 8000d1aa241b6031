//! What a command prints. Every line passes through here, so that no player's text can steer a terminal.

use std::io::{ErrorKind, IsTerminal, Write};

use serde_json::Value;
use warmoot_rules::plain;

/// A failure reads as one line.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub struct Output {
    pub lines: Vec<String>,
    /// An object.
    pub json: Value,
}

impl Output {
    pub fn line(line: impl Into<String>, json: Value) -> Self {
        Self { lines: vec![line.into()], json }
    }

    pub fn print(self, json: bool) -> Outcome<()> {
        let text =
            if json { escaped(&self.json) + "\n" } else { self.lines.iter().map(|it| plain(it) + "\n").collect() };
        match std::io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot print: {error}").into()),
            _ => Ok(()),
        }
    }
}

/// JSON escapes only the first 32 controls. The others can steer a terminal too, and occur only inside strings.
fn escaped(json: &Value) -> String {
    let escape = |letter: char| {
        let text = letter.to_string();
        // These marks set a direction for what is beside them.
        let is_mark = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}');
        if is_mark || plain(&text) != text { format!("\\u{:04x}", u32::from(letter)) } else { text }
    };
    json.to_string().chars().map(escape).collect()
}

/// Progress and refusals go to standard error.
pub fn aside(line: &str) {
    _ = writeln!(std::io::stderr(), "{}", plain(line));
}

/// Tells a person what the wait is for. A script's standard error holds only its refusal.
pub fn progress(line: &str) {
    if std::io::stderr().is_terminal() {
        aside(line);
    }
}

/// A progress bar, for a person alone. It clears itself once `done` reaches `all`.
pub fn meter(label: &str, done: u32, all: u32) {
    const WIDTH: usize = 30;
    if std::io::stderr().is_terminal() {
        let filled = "#".repeat(done as usize * WIDTH / all.max(1) as usize);
        let bar = format!("{label} [{filled:<WIDTH$}]");
        let shown = if done < all { bar } else { " ".repeat(bar.len()) };
        _ = write!(std::io::stderr(), "{shown}\r");
    }
}
