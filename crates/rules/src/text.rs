//! What every parser does to typed text before it reads it.

/// Without a byte order mark or surrounding space.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Trimmed, and in lower case.
pub(crate) fn clean(text: &str) -> String {
    trim(text).to_lowercase()
}

/// Enough of the input to recognise it in an error message, with no control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(SHOWN).map(|_| '…')).collect()
}
