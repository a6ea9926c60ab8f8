use misere_rules::tidy_name;

use crate::Refusal;

/// The most characters in the title of a class or a tournament.
pub const MAX_TITLE_CHARS: usize = 60;

/// Cleans a typed title. A blank one is `None`.
pub fn read(typed: &str) -> Result<Option<String>, Refusal> {
    match tidy_name(typed) {
        Some(title) if title.chars().count() > MAX_TITLE_CHARS => Err(Refusal::TitleTooLong),
        title => Ok(title),
    }
}
