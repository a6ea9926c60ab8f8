//! What every parser does to typed text before it reads it.

/// Without a byte order mark or surrounding space.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Trimmed, and in lower case.
pub(crate) fn clean(text: &str) -> String {
    trim(text).to_lowercase()
}

/// Whether the line opens or closes a block of code in a chat or in Markdown.
pub(crate) fn is_fence(line: &str) -> bool {
    let Some(tag) = trim(line).strip_prefix("```") else { return false };
    // Single letters may be columns.
    let is_words = !tag.trim().contains(' ') || tag.split_whitespace().all(|word| word.len() > 1);
    is_words && tag.chars().all(|c| c.is_alphabetic() || "+# ".contains(c))
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Enough of the input to recognise it in an error message, with no control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(SHOWN).map(|_| '…')).collect()
}
