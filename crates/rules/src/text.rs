//! Small helps for writing sentences.

/// A fault in a TOML text, on one line and with its line number.
pub(crate) fn toml_fault(text: &str, error: &toml::de::Error) -> String {
    let message = plain(&error.message().trim().replace('\n', "; "));
    let Some(before) = error.span().filter(|span| *span != (0..0)).and_then(|span| text.get(..span.start)) else {
        return message;
    };
    let index = before.matches('\n').count();
    // Quoted with escapes, so that a character that cannot be seen is shown.
    let line: String = text.lines().nth(index).unwrap_or_default().trim().chars().take(60).collect();
    format!("line {}: {message}, in {line:?}", index + 1)
}

/// Whether a character could break a line, move a terminal's cursor or turn the text after it round.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player's text, made safe to set inside a sentence.
pub fn plain(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub(crate) fn join<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(joint)
}

/// "1 hex", "2 hexes".
pub(crate) fn count(number: u32, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// An error's message, with a capital letter.
pub(crate) fn sentence(error: &impl ToString) -> String {
    let mut text = plain(&error.to_string());
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
