//! The words of a list of moves, and which of them could be moves.

use super::words::MARK_PREPOSITIONS;
use crate::text;

const SEPARATORS: &str = ",;.:)-–—/→>|[]\"'`…";
const ANNOTATIONS: [char; 4] = ['!', '?', '+', '#'];

pub enum Item {
    /// One move, or several that are run together.
    Moves(String),
    /// Digits with no dot after them: numbering, columns or cells.
    Digits(String),
    /// As in `2.` or `2)`.
    Label(String),
}

pub fn items(moves: &str) -> Vec<Item> {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    // A full stop after the only number is the sentence's.
    let moves = moves.trim_end().strip_suffix('.').filter(|it| !it.contains('.')).unwrap_or(moves);
    let (mut items, mut mark) = (Vec::new(), "");
    for piece in moves.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator).trim_end_matches(ANNOTATIONS);
        let is_label = piece.ends_with(['.', ')', ':', '…']);
        match (word, items.last_mut()) {
            ("", _) => {}
            ("x" | "X" | "o" | "O", _) if mark.is_empty() => mark = word,
            _ if !mark.is_empty() && MARK_PREPOSITIONS.iter().any(|it| it.trim() == word) => {}
            ("(x" | "(X" | "(o" | "(O", Some(last @ (Item::Moves(_) | Item::Digits(_)))) => {
                *last = Item::Moves(format!("{}{word})", last.text()));
            }
            _ if mark.is_empty() && is_label && text::is_number(word.trim_start_matches('(')) => {
                items.push(Item::Label(word.trim_start_matches('(').to_owned()));
            }
            _ if mark.is_empty() && text::is_number(word) => items.push(Item::Digits(word.into())),
            _ => {
                let closing = if word.contains('(') && piece.ends_with(')') { ")" } else { "" };
                items.push(Item::Moves([std::mem::take(&mut mark), word, closing].concat()));
            }
        }
    }
    items.extend((!mark.is_empty()).then(|| Item::Moves(mark.to_owned())));
    items
}

impl Item {
    pub fn text(&self) -> &str {
        let (Item::Moves(text) | Item::Digits(text) | Item::Label(text)) = self;
        text
    }
}

pub fn is_column(letter: char) -> bool {
    ('a'..='e').contains(&letter.to_ascii_lowercase())
}

/// Whether it names a cell, and not only columns.
pub fn has_cell(word: &str) -> bool {
    word.chars()
        .zip(word.chars().skip(1))
        .any(|(one, next)| is_column(one) && next.is_ascii_digit())
}

pub fn names_column(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'e' | b'1'..=b'5'])
}

pub fn ends_in_cell(text: &str) -> bool {
    matches!(text.trim_end().as_bytes(), [.., b'a'..=b'e', b'1'..=b'5'])
}

/// How many of the words in a name, say, could be moves. Columns count only if all words are such.
pub fn count_possible_moves(text: &str) -> usize {
    let items = items(text);
    let is_cell = |item: &&Item| {
        split_run(item.text(), &[]).iter().all(|mv| {
            let place = mv.trim_start_matches(['x', 'X', 'o', 'O']);
            place.len() == 2 && has_cell(place) && place.ends_with(['1', '2', '3', '4', '5'])
        })
    };
    let is_bare_column = |item: &Item| names_column(&item.text().to_lowercase());
    if items.len() > 1 && items.iter().all(is_bare_column) {
        return items.len();
    }
    items.iter().filter(is_cell).count()
}

/// Splits `a1b1`, and `ccba` or `3321` if those are `columns`. Any other word stays whole.
pub fn split_run<'a>(word: &'a str, columns: &[u8]) -> Vec<&'a str> {
    let lower = word.to_ascii_lowercase();
    let (mut moves, mut start) = (Vec::new(), 0);
    while start < word.len() {
        let mark = usize::from(matches!(lower.as_bytes()[start], b'x' | b'o'));
        let place = match lower.as_bytes()[start + mark..] {
            [b'a'..=b'e', b'1'..=b'5', ..] => 2,
            [column, ..] if columns.contains(&column) => 1,
            _ => return vec![word],
        };
        moves.push(&word[start..start + mark + place]);
        start += mark + place;
    }
    moves
}
