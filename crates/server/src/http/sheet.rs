//! Files for spreadsheets.

use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use csv::{QuoteStyle, WriterBuilder};
use misere_words::Language;
use serde::Serialize;

use super::{Error, Result};

/// Excel reads UTF-8 only after this.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const TRUTH_VALUES: [&str; 6] = ["true", "false", "tosi", "epätosi", "sant", "falskt"];
/// In English, Finnish and Swedish. A spreadsheet also knows them by their first letters.
const MONTHS: &str = "january february march april may june july august september october november \
    december tammikuu helmikuu maaliskuu huhtikuu toukokuu kesäkuu heinäkuu elokuu syyskuu lokakuu \
    marraskuu joulukuu januari februari mars maj juni juli augusti oktober";

/// Writes the start of a file.
pub fn headings(language: Language, headings: impl Serialize) -> Result<Vec<u8>> {
    Ok([BYTE_ORDER_MARK.as_bytes(), &rows(language, [headings])?].concat())
}

/// Writes rows with the language's separator. Text that people typed must go through [`as_text`].
pub fn rows(language: Language, rows: impl IntoIterator<Item = impl Serialize>) -> Result<Vec<u8>> {
    let mut sheet = WriterBuilder::new()
        .delimiter(language.list_separator())
        .terminator(csv::Terminator::CRLF)
        // So that a name stays one cell, whichever separator the reader's program expects.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    let written = rows.into_iter().try_for_each(|row| sheet.serialize(row));
    written.map_err(|cause| Error::Internal(cause.to_string()))?;
    sheet.into_inner().map_err(|cause| Error::Internal(cause.to_string()))
}

/// Sends a file to be saved. Its name is `kind` and the start of `id`.
pub fn download(kind: &str, id: &str, body: Body) -> Response {
    let file = format!("attachment; filename=\"{kind}-{id:.6}.csv\"");
    ([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &file)], body)
        .into_response()
}

/// Puts an apostrophe before a name that a spreadsheet would read as a value, and before whatever
/// it would run. That includes what follows a separator, since other countries split at other ones.
pub fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(FORMULA_STARTS);
    let mut text = String::from(if looks_like_value(name) && !is_formula { "'" } else { "" });
    let mut may_start_cell = true;
    for c in name.chars() {
        if may_start_cell && FORMULA_STARTS.contains(&c) {
            text.push('\'');
        }
        may_start_cell = ",;".contains(c) || (may_start_cell && " \"".contains(c));
        text.push(c);
    }
    text
}

/// Whether a spreadsheet might turn the name into a number, a date, a time or a truth value.
fn looks_like_value(name: &str) -> bool {
    let name = name.to_lowercase();
    let first_word: String = name.chars().take_while(|c| c.is_alphabetic()).collect();
    let is_month = first_word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(&first_word));
    // A player's number, such as `#3`, is text already.
    let may_be_value = (first_word.is_empty() && !name.starts_with('#')) || is_month;
    (may_be_value && name.contains(char::is_numeric)) || TRUTH_VALUES.contains(&name.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for name in ["007", "1e5", "3/6", "12:30", "50%", "$5", "(5)", "Jan 2", "TRUE", "-1", "=A1"]
        {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["Aino", "Aino (2)", "Jan", "R2D2", "#3"] {
            assert_eq!(as_text(name), name);
        }
    }
}
