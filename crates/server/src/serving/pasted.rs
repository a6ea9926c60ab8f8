//! Undoes what chat apps do to the end of an address: they add the sentence's punctuation to it,
//! and take our own dots for the sentence's.

use url::form_urlencoded;

/// What browsers send as it is. Where a query has it encoded, a form has put it there on purpose.
const PLAIN: &str = ".,)]!?;:";
/// What browsers encode by themselves.
const ENCODED: &str = "\"'>…”’»";

/// A path with its query, as it was meant. `None` if it is whole.
pub fn mend(address: &str) -> Option<String> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let mended = match mend_query(query).as_str() {
        "" => trim(path, |_| true).to_owned(),
        query => format!("{path}?{query}"),
    };
    (mended != address).then_some(mended)
}

fn mend_query(query: &str) -> String {
    let trimmed = trim(query, |sign| ENCODED.contains(sign));
    let last_pair = trimmed.rsplit('&').next().unwrap_or_default();
    match form_urlencoded::parse(last_pair.as_bytes()).next() {
        Some((name, position)) if name == "position" => match missing_cells(&position) {
            Some(count) => format!("{trimmed}{}", ".".repeat(count)),
            // It is written in some other way, so there is no telling which dots belong to it.
            None => query.to_owned(),
        },
        _ => trimmed.to_owned(),
    }
}

/// How many cells the last row lacks, if the other rows make a square with it.
fn missing_cells(position: &str) -> Option<usize> {
    let rows: Vec<&str> = position.split('/').collect();
    let (last, others) = rows.split_last()?;
    let side = rows.len();
    let is_square = side > 1 && others.iter().all(|row| row.len() == side);
    side.checked_sub(last.len()).filter(|_| is_square)
}

/// Takes punctuation off the end. `even_encoded` says which signs also go in their `%` form.
fn trim(mut text: &str, even_encoded: impl Fn(char) -> bool) -> &str {
    while let Some(shorter) = PLAIN.chars().chain(ENCODED.chars()).find_map(|sign| {
        let encoded = || strip_encoded(text, sign).filter(|_| even_encoded(sign));
        text.strip_suffix(sign).or_else(encoded)
    }) {
        text = shorter;
    }
    text
}

fn strip_encoded(text: &str, sign: char) -> Option<&str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(3 * sign.len_utf8())?)?;
    if !end.starts_with('%') {
        return None;
    }
    let encoded: String = sign.to_string().bytes().map(|byte| format!("%{byte:02x}")).collect();
    end.eq_ignore_ascii_case(&encoded).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn added_punctuation_goes_and_lost_dots_come_back() {
        for (pasted, meant) in [
            ("/t/abc).", "/t/abc"),
            ("/t/abc?!", "/t/abc"),
            ("/t/abc%2C%e2%80%A6", "/t/abc"),
            ("/t/abc?lang=fi%22,", "/t/abc?lang=fi"),
            ("/a?position=x../.../", "/a?position=x../.../..."),
            ("/a?position=...%2F...%2F.x", "/a?position=...%2F...%2F.x."),
            ("/a?position=.../.../x...)", "/a?position=.../.../x.."),
        ] {
            assert_eq!(mend(pasted).as_deref(), Some(meant), "{pasted}");
        }
    }

    #[test]
    fn a_whole_address_stays() {
        for address in [
            "/",
            "/a?position=.../.../...",
            "/a?position=x.+./...",
            "/a?position=xo.......",
            "/a?position=",
            "/a?name=Hi%21",
        ] {
            assert_eq!(mend(address), None, "{address}");
        }
    }
}
