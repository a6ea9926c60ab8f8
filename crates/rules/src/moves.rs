use std::sync::LazyLock;

use crate::read::MARK_PREPOSITIONS;
use crate::{Cell, Mark, Position, Rules, Size, text};

/// A mark placed on a cell. Under gravity the cell is where the mark lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the mark goes.
    pub cell: Cell,
    /// What is placed.
    pub mark: Mark,
}

impl Move {
    /// The move as it is written: `b2`, or with the mark first under Wild, `ob2`.
    pub fn notation(self, rules: Rules) -> &'static str {
        // A server writes dozens of these for every move made, so they are made once.
        static WRITTEN: LazyLock<[Vec<String>; 2]> = LazyLock::new(|| {
            let cells = Size::Five.cells();
            [Mark::X, Mark::O]
                .map(|mark| cells.iter().map(|cell| format!("{mark}{cell}")).collect())
        });
        let with_mark = &WRITTEN[self.mark as usize][self.cell.index()];
        if rules.is_wild() { with_mark } else { &with_mark[1..] }
    }
}

/// Why a move cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// This text is not a move.
    #[error("\"{0}\" is not a move: write a cell such as b2")]
    Unreadable(String),
    /// The board has no such cell or column.
    #[error("{0} is not on the board")]
    OffBoard(String),
    /// The cell is already marked.
    #[error("{0} is already marked")]
    Taken(Cell),
    /// Under gravity, a mark would fall past this cell.
    #[error("a mark cannot rest on {0}: the cell below is empty")]
    Floating(Cell),
    /// Under gravity, the column with this letter has no room.
    #[error("column {0} is full")]
    ColumnFull(char),
    /// Under Wild, the move does not say which mark is placed.
    #[error("under Wild a move names its mark first, as in xb2 or ob2")]
    MarkMissing,
    /// Outside Wild, this is the opponent's mark.
    #[error("it is not {0}'s turn")]
    WrongMark(Mark),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This is a number, where cells have names.
    #[error(
        "\"{0}\" is not a move: numbers for cells can count from either corner, so write a cell such as b2"
    )]
    Numbered(String),
    /// Under gravity, a column is given as 0.
    #[error("there is no column 0: columns count from 1")]
    ColumnZero,
}

/// The mark that a move names, and the rest of it.
fn split_mark(text: &str) -> (Option<Mark>, String) {
    let typed = MARK_PREPOSITIONS.iter().fold(text::clean(text), |it, word| it.replace(word, ""));
    let typed = typed.trim_end_matches(['.', '!', '?']).replace(char::is_whitespace, "");
    for mark in [Mark::X, Mark::O] {
        let before = typed.strip_prefix(&mark.to_string());
        if let Some(place) = before.or_else(|| typed.strip_suffix(&format!("({mark})"))) {
            return (Some(mark), place.to_owned());
        }
    }
    (None, typed)
}

impl Position {
    /// Reads a move that is legal here.
    ///
    /// Besides [`Move::notation`] it takes upper case, the mark as in `b2 (O)`, and the mover's own
    /// mark outside Wild. Under gravity a column is enough: its letter, or its number from 1.
    ///
    /// # Errors
    /// If the text is not a move, or the move is not legal.
    pub fn parse_move(self, text: &str) -> Result<Move, MoveError> {
        let ((mark, place), has_gravity) = (split_mark(text), self.rules.has_gravity());
        let excerpt = || text::excerpt(text.trim());
        let (letter, digit) = match *place.as_bytes() {
            [letter @ b'a'..=b'z', digit @ b'0'..=b'9'] => (letter, Some(digit)),
            [letter @ b'a'..=b'z'] if has_gravity => (letter, None),
            [b'0'] if has_gravity => return Err(MoveError::ColumnZero),
            [number @ b'1'..=b'9'] if has_gravity => (b'a' + (number - b'1'), None),
            _ if text::is_number(&place) && !has_gravity => {
                return Err(MoveError::Numbered(excerpt()));
            }
            _ => return Err(MoveError::Unreadable(excerpt())),
        };
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let off_board = || MoveError::OffBoard(place.clone());
        let column = letter - b'a';
        let cell = match digit {
            Some(digit) => Cell::new(column, digit.wrapping_sub(b'1')).ok_or_else(off_board)?,
            None if column >= self.rules.size().side() => return Err(off_board()),
            None => (self.empty().iter().find(|cell| cell.column() == column))
                .ok_or(MoveError::ColumnFull(char::from(letter)))?,
        };
        let mark = match (mark, self.rules.marks_of(self.turn())) {
            (Some(mark), _) | (None, &[mark]) => mark,
            (None, _) => return Err(MoveError::MarkMissing),
        };
        let mv = Move { cell, mark };
        self.play(mv).map(|_| mv)
    }
}
