/// A language that Misère speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`, the default.
    English,
    /// `fi`.
    Finnish,
}

impl Language {
    /// Every language, in the order of the variants.
    pub const ALL: &[Language] = &[Language::English, Language::Finnish];

    /// Its two-letter code, which also names its folder in `locales/`.
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Finnish => "fi",
        }
    }

    /// What spreadsheets expect between the cells of a CSV file where it is spoken.
    pub fn list_separator(self) -> u8 {
        if self == Language::English { b',' } else { b';' }
    }

    /// Reads a tag such as `fi` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Language::ALL.iter().copied().find(|known| primary.eq_ignore_ascii_case(known.code()))
    }
}
