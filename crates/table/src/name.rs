use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// What a player calls themselves: one short line of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const MAX_CHARS: usize = 24;

    /// The name as text. It may hold markup characters, so escape it where that matters.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Tidies spaces, and drops characters that are invisible or would reorder the text around them.
impl FromStr for Name {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Name, Refusal> {
        let hidden = |c: char| {
            (c.is_control() && !c.is_whitespace())
                || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
                || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name = typed.replace(hidden, "").split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(Refusal::NameEmpty),
            1..=Name::MAX_CHARS => Ok(Name(name)),
            _ => Err(Refusal::NameTooLong),
        }
    }
}
