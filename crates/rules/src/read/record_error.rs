use crate::record::written_result;
use crate::{MoveError, Outcome, PositionError, Record, RulesError};

/// Why text is not a game record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`Record::MAX_BYTES`].
    #[error("a game record has at most {} bytes", Record::MAX_BYTES)]
    TooLarge,
    /// It has neither rules nor moves.
    #[error("the record is empty")]
    Empty,
    /// A line begins with this, which is no heading of a record.
    #[error("\"{0}\" is not a heading: use Rules, Start, First, Second, Moves or Result")]
    UnknownHeading(String),
    /// This heading stands twice.
    #[error("\"{0}\" stands twice: a record holds one game")]
    Repeated(String),
    /// The rules cannot be read.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The start position cannot be read.
    #[error(transparent)]
    Start(#[from] PositionError),
    /// The move with this number, counted from 1, is unreadable or illegal.
    #[error("move {0}: {1}")]
    Move(usize, MoveError),
    /// This result is unreadable, or differs from another in the record.
    #[error("\"{0}\" is not this game's result: write first wins, second wins, draw or unfinished")]
    Result(String),
    /// This result is not the outcome that the board shows.
    #[error("\"{0}\" is not this game's result: the board shows \"{shown}\"", shown = written_result(Some(*.1)))]
    Contradicted(String, Outcome),
    /// The numbering has reached this number too early.
    #[error("a move is missing before number {0}")]
    MissingMove(String),
    /// This number is no later than the one before it.
    #[error("number {0} is out of order: a record holds one game")]
    OutOfOrder(String),
    /// Under gravity, this could be either a column or a move's number.
    #[error("{0} may be a column or a move's number: number all moves as in 1. 3 2. 4, or none")]
    NumberOrColumn(String),
    /// A comment is not closed before the next one, or the end.
    #[error("a comment that begins with {{ has no }}")]
    OpenComment,
    /// This stands where a name belongs, but may be moves.
    #[error(
        "\"{0}\" looks like moves, not a name: write both players' moves after Moves:, in the order of play"
    )]
    MovesAsName(String),
}
