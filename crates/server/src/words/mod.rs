//! Everything that a player reads comes through here, from the Fluent files in `locales/`.

/// A message with named values: `say!(language, "to-move", name = "Anna")`.
macro_rules! say {
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $language.format($key, Some(&[$((stringify!($name), fluent_bundle::FluentValue::from($value))),+]
            .into_iter()
            .collect()))
    };
}

mod errors;
mod game;
mod lessons;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
pub(crate) use say;

pub(crate) use self::game::letter;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// A language that Misère speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`, the default.
    English,
    /// `fi`.
    Finnish,
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
    LazyLock::new(|| Language::ALL.map(Language::load));

impl Language {
    const ALL: [Language; 2] = [Language::English, Language::Finnish];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Finnish => "fi",
        }
    }

    pub(crate) fn other(self) -> Language {
        Language::ALL[1 - self as usize]
    }

    /// Reads a tag such as `fi` or `en-GB`.
    pub(crate) fn parse(tag: &str) -> Option<Language> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Language::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.code()))
    }

    /// The one of ours that an `Accept-Language` header likes best.
    pub(crate) fn negotiate(header: &str) -> Language {
        let wishes = header.rsplit(',').filter_map(|wish| {
            let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Language::parse(tag)?, weight)).filter(|_| weight > 0.0)
        });
        wishes.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Language::English, |wish| wish.0)
    }

    pub(crate) fn say(self, key: &str) -> String {
        self.format(key, None)
    }

    /// A missing message or value is a bug: it fails any test that meets it, and a player sees
    /// the key.
    pub(crate) fn format(self, key: &str, values: Option<&FluentArgs>) -> String {
        let (bundle, mut errors) = (&BUNDLES[self as usize], Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, values, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key} in {self:?}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }

    fn source(self) -> String {
        let files = Locales::iter().filter(|path| path.starts_with(self.code()));
        let files = files.filter_map(|path| Locales::get(&path));
        files.map(|file| String::from_utf8_lossy(&file.data).into_owned()).collect()
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Isolation marks would end up in titles, in copied text and in the terminal.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's key, with the values that it uses.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let source = language.source();
        assert!(FluentResource::try_new(source.clone()).is_ok(), "{language:?} does not parse");
        let (mut messages, mut key) = (BTreeMap::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
                assert!(messages.insert(key.to_owned(), BTreeSet::new()).is_none(), "{key} twice");
            }
            for value in line.split('$').skip(1) {
                let name = value.chars().take_while(|c| c.is_alphabetic()).collect();
                messages.get_mut(key).unwrap().insert(name);
            }
        }
        messages
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_values() {
        let (english, finnish) = (messages(Language::English), messages(Language::Finnish));
        assert!(english.len() > 100);
        for key in english.keys().chain(finnish.keys()) {
            assert_eq!(english.get(key), finnish.get(key), "{key}");
        }
    }

    #[test]
    fn the_browsers_best_liked_language_is_chosen() {
        for (header, language) in [
            ("fi-FI,fi;q=0.9,en;q=0.8", Language::Finnish),
            ("sv, en;q=0.5, FI;q=0.7", Language::Finnish),
            ("en-GB,fi", Language::English),
            ("fi;q=0, fil", Language::English),
            ("", Language::English),
        ] {
            assert_eq!(Language::negotiate(header), language, "{header}");
        }
    }
}
