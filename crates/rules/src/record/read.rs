use std::str::FromStr;

use super::Record;
use crate::{Game, MoveError, Outcome, Player, Position, PositionError, Rules, RulesError, text};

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
    /// This result is unreadable, or not the one that the board shows.
    #[error("\"{0}\" is not this game's result: write first wins, second wins, draw or unfinished")]
    Result(String),
}

/// The text after each heading.
#[derive(Default)]
struct Fields<'a> {
    rules: Option<&'a str>,
    start: Option<&'a str>,
    first: Option<&'a str>,
    second: Option<&'a str>,
    result: Option<&'a str>,
    moves: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    fn add(&mut self, line: &'a str) -> Result<(), RecordError> {
        let (heading, value) = match line.split_once([':', '=']) {
            Some((heading, value)) if !heading.contains(char::is_numeric) => (heading, value),
            _ if line.parse::<Rules>().is_ok() => ("rules", line),
            _ => ("moves", line),
        };
        let field = match text::clean(heading).as_str() {
            "rules" | "säännöt" => &mut self.rules,
            "start" | "position" | "asema" => &mut self.start,
            "first" | "x" => &mut self.first,
            "second" | "o" => &mut self.second,
            "result" | "tulos" => &mut self.result,
            "moves" | "siirrot" => {
                self.moves.push(value);
                return Ok(());
            }
            _ => return Err(RecordError::UnknownHeading(text::excerpt(heading.trim()))),
        };
        match field.replace(value) {
            Some(_) => Err(RecordError::Repeated(text::excerpt(heading.trim()))),
            None => Ok(()),
        }
    }
}

/// Headings may be in any case and order, or left out for the rules and the moves. Moves may be
/// numbered in any way, and be set apart by spaces, commas or lines. `#` begins a comment line.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(typed: &str) -> Result<Record, RecordError> {
        if typed.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut fields = Fields::default();
        let lines = typed.split(['\r', '\n']).map(text::trim);
        let skipped =
            |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with("```");
        lines.filter(|line| !skipped(line)).try_for_each(|line| fields.add(line))?;
        if fields.rules.is_none() && fields.moves.is_empty() {
            return Err(RecordError::Empty);
        }

        let rules = fields.rules.map_or(Ok(Rules::default()), str::parse)?;
        let start =
            fields.start.map_or(Ok(Position::new(rules)), |it| Position::parse(rules, it))?;
        let record = Record::new(Game::parse(start, &fields.moves.join(" "))?)
            .with_name(Player::First, fields.first.unwrap_or_default())
            .with_name(Player::Second, fields.second.unwrap_or_default());
        match fields.result {
            Some(result) => add_result(record, result.trim()),
            None => Ok(record),
        }
    }
}

impl Game {
    /// Plays a list of moves as a [`Record`] has them.
    ///
    /// # Errors
    /// With [`RecordError::Move`] at the first that is unreadable or illegal.
    pub fn parse(start: Position, moves: &str) -> Result<Game, RecordError> {
        let words = moves.split(|c: char| c.is_whitespace() || ",;.:)".contains(c));
        let mut words = words.filter(|word| !word.chars().all(|c| c.is_ascii_digit() || c == '-'));
        let mut game = Game::new(start);
        while let Some(word) = words.next() {
            let bare_mark = matches!(word, "x" | "X" | "o" | "O");
            let cell = if bare_mark { words.next().unwrap_or_default() } else { "" };
            let number = game.moves().len() + 1;
            game.play_text(&[word, cell].concat()).map_err(|why| RecordError::Move(number, why))?;
        }
        // Numbers alone are moves in some other notation, not the numbering of none.
        match moves.split_whitespace().next().filter(|_| game.moves().is_empty()) {
            Some(word) => Err(RecordError::Move(1, MoveError::Unreadable(text::excerpt(word)))),
            None => Ok(game),
        }
    }
}

fn add_result(record: Record, typed: &str) -> Result<Record, RecordError> {
    let (result, reason) = typed.split_once('(').unwrap_or((typed, ""));
    let wrong = || RecordError::Result(text::excerpt(typed));
    let result = text::clean(result).replace('–', "-");
    let words = result.split(|c: char| c.is_whitespace() || c == '.');
    let words: Vec<_> = words.filter(|word| !["", "player"].contains(word)).collect();
    let outcome = match words[..] {
        ["first" | "x", "wins" | "won"] | ["1-0"] => Outcome::Win(Player::First),
        ["second" | "o", "wins" | "won"] | ["0-1"] => Outcome::Win(Player::Second),
        ["draw" | "tasapeli" | "1/2-1/2" | "½-½"] => Outcome::Draw,
        ["unfinished" | "*"] | [] => return Ok(record),
        _ => return Err(wrong()),
    };
    let record = record.with_result(outcome, reason.strip_suffix(')').unwrap_or(reason));
    if record.outcome() == Some(outcome) { Ok(record) } else { Err(wrong()) }
}
