use misere_words::Language;

/// The one of our languages that an `Accept-Language` header likes best.
pub fn negotiate(header: &str) -> Language {
    // From the end, so that of equal weights the first one written wins.
    let wishes = header.rsplit(',').filter_map(read_wish);
    let best = wishes.max_by(|(_, one), (_, other)| one.total_cmp(other));
    best.map_or(Language::English, |(language, _)| language)
}

/// Reads `fi;q=0.7`, if the language is ours and is wanted at all.
fn read_wish(wish: &str) -> Option<(Language, f32)> {
    let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
    let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
    let language = Language::from_tag(tag)?;
    (weight > 0.0).then_some((language, weight))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_best_liked_language_is_chosen() {
        for (header, language) in [
            ("fi-FI,fi;q=0.9,en;q=0.8", Language::Finnish),
            ("de, en;q=0.5, FI;q=0.7", Language::Finnish),
            ("sv-FI, fi;q=0.9", Language::Swedish),
            ("en-GB,fi", Language::English),
            ("fi;q=0, fil", Language::English),
            ("", Language::English),
        ] {
            assert_eq!(negotiate(header), language, "{header}");
        }
    }
}
