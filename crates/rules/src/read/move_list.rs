//! A list of moves, with its numbering, comments and closing result.
//!
//! A number is skipped only where it can be nothing but numbering, so a typo never drops a move.

use super::RecordError;
use super::result::Claim;
use crate::{Game, MoveError, Position, text};

const SEPARATORS: &str = ",;.:)-–—/→>|[]\"'`…";
const ANNOTATIONS: [char; 4] = ['!', '?', '+', '#'];
const SCORES: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "1–0", "0–1", "1/2–1/2", "½–½", "*"];

enum Item {
    /// One move, or several that are run together.
    Moves(String),
    /// Digits with no dot after them: numbering, columns or cells.
    Digits(String),
    /// As in `2.` or `2)`.
    Label(String),
}

impl Game {
    /// Plays a list of moves as a [`Record`](crate::Record) has them.
    ///
    /// # Errors
    /// With [`RecordError::Move`] at the first that is unreadable or illegal, and with another
    /// cause if the numbering or a closing result does not fit the moves.
    pub fn parse(start: Position, moves: &str) -> Result<Game, RecordError> {
        let moves = without_comments(moves)?;
        let (moves, claim) = split_result(&moves);
        let game = play(start, moves)?;
        claim.map_or(Ok(()), |claim| claim.check_against(game.position()))?;
        Ok(game)
    }
}

pub fn without_comments(moves: &str) -> Result<String, RecordError> {
    let mut parts = moves.split('{');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (_comment, after) = part.split_once('}').ok_or(RecordError::OpenComment)?;
        kept.extend([" ", after]);
    }
    Ok(kept)
}

/// The moves, and the score that closes them.
pub fn split_result(moves: &str) -> (&str, Option<Claim<'_>>) {
    let starts = SCORES.iter().filter_map(|score| moves.rfind(score));
    let splits = starts.map(|start| moves.split_at(start)).filter_map(|(before, rest)| {
        let stands_apart = before.is_empty() || before.ends_with([' ', '\t', '\n', ',', ';']);
        let is_closed = !rest.contains('(') || rest.trim_end().ends_with(')');
        Some((before, Claim::read(rest.trim_end()).filter(|_| stands_apart && is_closed)?))
    });
    let first = splits.min_by_key(|(before, _)| before.len());
    first.map_or((moves, None), |(before, claim)| (before, Some(claim)))
}

/// `moves` has neither comments nor a result.
pub fn play(start: Position, moves: &str) -> Result<Game, RecordError> {
    let items = items(moves);
    let has_letters = items.iter().any(|item| item.text().contains(is_column));
    let has_cells = items.iter().any(|item| matches!(item, Item::Moves(word) if has_cell(word)));
    let digits_are_labels = has_letters && count_evenly(&items);

    let mut game = Game::new(start);
    let mut numbering = Numbering::default();
    for item in &items {
        let ply = game.moves().len();
        match item {
            Item::Label(label) => numbering.check(label, ply)?,
            Item::Digits(_) if digits_are_labels => {}
            Item::Digits(digits) if has_letters || !start.rules().has_gravity() => {
                return Err(stray_number(start, digits, ply));
            }
            Item::Moves(word) | Item::Digits(word) => {
                for mv in split_run(word, start.rules().has_gravity() && !has_cells) {
                    let number = game.moves().len() + 1;
                    game.play_text(mv).map_err(|why| RecordError::Move(number, why))?;
                }
            }
        }
    }
    match moves.split_whitespace().next().filter(|_| game.moves().is_empty()) {
        Some(word) => Err(RecordError::Move(1, MoveError::Unreadable(text::excerpt(word)))),
        None => Ok(game),
    }
}

fn stray_number(start: Position, digits: &str, ply: usize) -> RecordError {
    let why = if start.rules().has_gravity() { MoveError::Unreadable } else { MoveError::Numbered };
    RecordError::Move(ply + 1, why(text::excerpt(digits)))
}

fn items(moves: &str) -> Vec<Item> {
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
    fn text(&self) -> &str {
        let (Item::Moves(text) | Item::Digits(text) | Item::Label(text)) = self;
        text
    }
}

fn is_column(letter: char) -> bool {
    ('a'..='e').contains(&letter.to_ascii_lowercase())
}

/// Whether it names a cell, and not only columns.
fn has_cell(word: &str) -> bool {
    word.chars()
        .zip(word.chars().skip(1))
        .any(|(one, next)| is_column(one) && next.is_ascii_digit())
}

pub fn ends_in_cell(text: &str) -> bool {
    matches!(text.trim_end().as_bytes(), [.., b'a'..=b'e', b'1'..=b'5'])
}

/// How many of the words in a name, say, could be moves. Columns count only if all words are such.
pub fn count_possible_moves(text: &str) -> usize {
    let items = items(text);
    let is_cell = |item: &&Item| {
        split_run(item.text(), false).iter().all(|mv| {
            let place = mv.trim_start_matches(['x', 'X', 'o', 'O']);
            place.len() == 2 && has_cell(place) && place.ends_with(['1', '2', '3', '4', '5'])
        })
    };
    let is_bare_column = |item: &Item| item.text().len() == 1 && item.text().contains(is_column);
    if items.len() > 1 && items.iter().all(is_bare_column) {
        return items.len();
    }
    items.iter().filter(is_cell).count()
}

/// Whether numbers without dots count every move, or every other one. A lone number may be a typo.
fn count_evenly(items: &[Item]) -> bool {
    let numbers = items.iter().filter(|item| matches!(item, Item::Digits(_))).count();
    let count_by = |moves_each: usize| {
        (1..).zip(items.chunks(moves_each + 1)).all(|(number, chunk): (usize, _)| match chunk {
            [Item::Digits(digits), moves @ ..] => {
                digits.parse() == Ok(number)
                    && !moves.is_empty()
                    && moves.iter().all(|item| matches!(item, Item::Moves(_)))
            }
            _ => false,
        })
    };
    numbers > 1 && (count_by(1) || count_by(2))
}

/// Numbers may count single moves or whole turns, and from anywhere, but cannot pass the moves.
#[derive(Default)]
struct Numbering {
    first: Option<usize>,
    /// How many moves came before the last number.
    last_ply: Option<usize>,
}

impl Numbering {
    fn check(&mut self, label: &str, ply: usize) -> Result<(), RecordError> {
        let number = label.parse().unwrap_or(usize::MAX);
        let first = *self.first.get_or_insert(if ply == 0 { number } else { 1 });
        let follows_a_number = self.last_ply.replace(ply) == Some(ply);
        if follows_a_number || number.saturating_sub(first) > ply {
            return Err(RecordError::MissingMove(text::excerpt(label)));
        }
        Ok(())
    }
}

/// Splits `a1b1`, and with `by_columns` also `ccba` and `3321`. Any other word stays whole.
fn split_run(word: &str, by_columns: bool) -> Vec<&str> {
    let lower = word.to_ascii_lowercase();
    let (mut moves, mut start) = (Vec::new(), 0);
    while start < word.len() {
        let mark = usize::from(matches!(lower.as_bytes()[start], b'x' | b'o'));
        let place = match lower.as_bytes()[start + mark..] {
            [b'a'..=b'e', b'1'..=b'5', ..] => 2,
            [b'a'..=b'e' | b'0'..=b'9', ..] if by_columns => 1,
            _ => return vec![word],
        };
        moves.push(&word[start..start + mark + place]);
        start += mark + place;
    }
    moves
}
