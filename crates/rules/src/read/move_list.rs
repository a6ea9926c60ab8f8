//! A list of moves, with its numbering, comments and closing result.
//!
//! A number is skipped only where it can be nothing but numbering, so a typo never drops a move.

use super::RecordError;
use super::items::{Item, has_cell, is_column, items, split_run};
use super::numbering::{self, Group, digits_may_count, doubtful_number};
use super::result::Claim;
use crate::{Game, MoveError, Position, text};

/// As in "first player wins".
const MOST_WORDS_IN_RESULT: usize = 3;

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

/// The moves, and the result that closes them.
pub fn split_result(moves: &str) -> (&str, Option<Claim<'_>>) {
    let text = moves.trim_end();
    let has_reason = text.ends_with(')');
    let head = text.rsplit_once('(').filter(|_| has_reason).map_or(text, |(head, _)| head);
    let gaps = head.trim_end().rmatch_indices([' ', '\t', '\n', ',', ';']);
    let starts = gaps.map(|(gap, _)| gap + 1).chain([0]).take(MOST_WORDS_IN_RESULT);
    let splits = starts.map(|start| text.split_at(start)).filter_map(|(before, rest)| {
        // In `3 2 1 wins`, the 1 may be a column.
        let is_number =
            rest.split_whitespace().next().is_some_and(text::is_number) && !rest.contains(" - ");
        Some((before, Claim::read_among_moves(rest.trim_start()).filter(|_| !is_number)?))
    });
    let longest = splits.min_by_key(|(before, _)| before.len());
    longest.map_or((moves, None), |(before, claim)| (before, Some(claim)))
}

/// `moves` has neither comments nor a result.
pub fn play(start: Position, moves: &str) -> Result<Game, RecordError> {
    let (items, has_gravity) = (items(moves), start.rules().has_gravity());
    let has_letters = items.iter().any(|item| item.text().contains(is_column));
    let has_cells = items.iter().any(|item| matches!(item, Item::Moves(word) if has_cell(word)));
    let columns: &[u8] = match (has_gravity && !has_cells, has_letters) {
        (true, true) => b"abcde",
        (true, false) => b"0123456789",
        (false, _) => b"",
    };
    let digits_are_moves = has_gravity && !has_letters;
    if digits_are_moves && let Some(number) = doubtful_number(moves, &items) {
        return Err(RecordError::NumberOrColumn(text::excerpt(number)));
    }
    let digits_are_labels = has_letters && digits_may_count(&items);

    let (mut game, mut groups) = (Game::new(start), Vec::new());
    for item in &items {
        match item {
            Item::Label(number) => groups.push(Group { number, moves: 0 }),
            Item::Digits(number) if digits_are_labels => groups.push(Group { number, moves: 0 }),
            Item::Digits(digits) if !digits_are_moves => {
                return Err(stray_number(start, digits, game.moves().len()));
            }
            Item::Moves(word) | Item::Digits(word) => {
                for mv in split_run(word, columns) {
                    let number = game.moves().len() + 1;
                    game.play_text(mv).map_err(|why| RecordError::Move(number, why))?;
                    match groups.last_mut() {
                        Some(group) => group.moves += 1,
                        None => groups.push(Group { number: "1", moves: 1 }),
                    }
                }
            }
        }
    }
    numbering::check(groups, start.turn())?;
    match moves.split_whitespace().next().filter(|_| game.moves().is_empty()) {
        Some(word) => Err(RecordError::Move(1, MoveError::Unreadable(text::excerpt(word)))),
        None => Ok(game),
    }
}

fn stray_number(start: Position, digits: &str, ply: usize) -> RecordError {
    let why = if start.rules().has_gravity() { MoveError::Unreadable } else { MoveError::Numbered };
    RecordError::Move(ply + 1, why(text::excerpt(digits)))
}
