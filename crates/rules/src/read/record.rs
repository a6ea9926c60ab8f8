//! A game record: its headings, or its tags as in chess's PGN, and its moves.

use std::str::FromStr;

use super::RecordError;
use super::items::{count_possible_moves, ends_in_cell, names_column};
use super::move_list::{play, split_result, without_comments};
use super::result::Claim;
use super::words::{Heading, heading};
use crate::{Player, Position, Record, Rules, text};

/// Tags that a record does not have, but that would change the game.
const TAGS_OF_RULES: [&str; 5] = ["size", "board", "misere", "wild", "gravity"];

/// The text after each heading.
#[derive(Default)]
struct Fields {
    rules: Option<String>,
    start: Option<String>,
    first: Option<String>,
    second: Option<String>,
    result: Option<String>,
    moves: Option<String>,
    /// Whether `X: a1` is a move anywhere. Else it is one only right below the moves' heading.
    marks_head_moves: bool,
    has_gravity: bool,
    /// The first such move, and whether any move stands without its mark.
    headed_move: Option<String>,
    has_bare_moves: bool,
    /// After `Start:` with nothing on its line, the board is drawn below.
    in_board: bool,
}

/// A number before a colon is a move's.
fn split_heading(line: &str) -> Option<(&str, &str)> {
    line.split_once([':', '='])
        .filter(|(name, _)| !name.contains(|c: char| c.is_numeric() || c == '{'))
}

/// Whether it begins with `X:` or `O:`.
fn is_marked(line: &str) -> bool {
    split_heading(line).is_some_and(|(name, _)| matches!(text::clean(name).as_str(), "x" | "o"))
}

/// The name and the value of `[Name "value"]`, and the rest of the line.
fn split_tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(['"', '“', '”'])?;
    let (value, rest) = rest.split_once("\"]").or_else(|| rest.split_once("”]"))?;
    let name = name.trim();
    let is_name = !name.is_empty() && name.chars().all(char::is_alphanumeric);
    is_name.then_some((name, value, rest.trim_start()))
}

impl Fields {
    fn read(typed: &str) -> Result<Fields, RecordError> {
        let lines = || typed.split(['\r', '\n']);
        let mut names = lines().filter_map(split_heading).map(|(name, _)| heading(name));
        let marks_head_moves = !names.any(|name| name == Some(Heading::Moves));
        let values = lines().map(text::trim).map(|line| {
            let tagged = split_tag(line).map(|(_, value, _)| value);
            tagged.or(split_heading(line).map(|(_, value)| value)).unwrap_or(line)
        });
        let has_gravity = values.flat_map(str::parse::<Rules>).any(Rules::has_gravity);
        let mut fields = Fields { marks_head_moves, has_gravity, ..Fields::default() };
        lines().try_for_each(|line| fields.add_line(line))?;
        Ok(fields)
    }

    fn add_line(&mut self, whole_line: &str) -> Result<(), RecordError> {
        let mut line = text::trim(whole_line);
        if self.moves.as_ref().is_some_and(|moves| moves.rfind('{') > moves.rfind('}')) {
            return self.add(Heading::Moves, "", line);
        }
        if line.is_empty() || line.starts_with('#') || text::is_fence(line) {
            return Ok(());
        }
        self.in_board &= split_heading(line).is_none_or(|(name, _)| heading(name).is_none());
        if let Some(board) = self.start.as_mut().filter(|_| self.in_board) {
            board.extend([whole_line, "\n"]);
            return Ok(());
        }
        while let Some((name, value, rest)) = split_tag(line) {
            self.add_tag(name, value)?;
            line = rest;
        }
        match split_heading(line) {
            _ if line.is_empty() => Ok(()),
            Some((name, value)) if heading(name) == Some(Heading::Moves) && is_marked(value) => {
                self.add(Heading::Moves, "", "")?;
                self.add_line(value)
            }
            Some((_, value)) if is_marked(line) && self.is_one_turn(value) => {
                if count_possible_moves(value) > 1 && !value.contains([':', '{']) {
                    return Err(RecordError::MovesAsName(text::excerpt(value.trim())));
                }
                self.headed_move.get_or_insert_with(|| value.to_owned());
                self.add(Heading::Moves, "", line)
            }
            Some((name, value)) => {
                let unknown = || RecordError::UnknownHeading(text::excerpt(name.trim()));
                self.add(heading(name).ok_or_else(unknown)?, name, value)
            }
            None if line.parse::<Rules>().is_ok() => self.add(Heading::Rules, "rules", line),
            None if self.result.is_none() && Claim::read_among_moves(line).is_some() => {
                self.add(Heading::Result, "", line)
            }
            None => {
                self.has_bare_moves |= !line.starts_with('{');
                self.add(Heading::Moves, "", line)
            }
        }
    }

    /// As in `X: a1`, or `X: a1, O: b1`. A name such as `X: Team B2` is not.
    fn is_one_turn(&self, value: &str) -> bool {
        let value = value.split('{').next().unwrap_or_default();
        let possible_moves = count_possible_moves(value);
        let one_move = value.split_whitespace().count() == 1 && possible_moves == 1;
        // `x:1` is a slip for a move, and no name.
        let one_column = names_column(if self.has_gravity { value.trim() } else { value });
        let is_below_heading = self.moves.as_ref().is_some_and(|moves| moves.trim().is_empty());
        let may_be_move = self.marks_head_moves || is_below_heading;
        self.headed_move.is_some()
            || (may_be_move && (one_move || one_column || possible_moves > 1))
    }

    /// Tags such as the event and the date say nothing of the game, and are skipped.
    fn add_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        let would_matter = TAGS_OF_RULES.contains(&text::clean(name).as_str())
            || (value.parse::<Rules>().is_ok() && name != "Event")
            || count_possible_moves(value) > 1;
        match heading(name) {
            // It stands for a player who is not known.
            Some(Heading::First | Heading::Second) if value == "?" => Ok(()),
            Some(heading) => self.add(heading, name, value),
            None if would_matter => Err(RecordError::UnknownHeading(text::excerpt(name))),
            None => Ok(()),
        }
    }

    fn add(&mut self, heading: Heading, name: &str, value: &str) -> Result<(), RecordError> {
        let field = match heading {
            Heading::Rules => &mut self.rules,
            Heading::Start => &mut self.start,
            Heading::First => &mut self.first,
            Heading::Second => &mut self.second,
            Heading::Result => &mut self.result,
            Heading::Moves => {
                self.moves.get_or_insert_default().extend([value, "\n"]);
                return Ok(());
            }
        };
        self.in_board = heading == Heading::Start && value.trim().is_empty();
        match field.replace(value.to_owned()) {
            Some(_) => Err(RecordError::Repeated(text::excerpt(name.trim()))),
            None => Ok(()),
        }
    }

    /// Where the moves have no heading, they may have ended up in a name.
    fn check_names(&self) -> Result<(), RecordError> {
        let holds_moves = |name: &&String| match self.moves {
            Some(_) => count_possible_moves(name) > 1,
            None => count_possible_moves(name) > 0 || ends_in_cell(name),
        };
        let mut names = self.first.iter().chain(&self.second).filter(|_| self.marks_head_moves);
        match names.find(holds_moves).or(self.headed_move.as_ref().filter(|_| self.has_bare_moves))
        {
            Some(name) => Err(RecordError::MovesAsName(text::excerpt(name.trim()))),
            None => Ok(()),
        }
    }
}

/// Headings may be in any case and order, or left out for the rules, the moves and the result.
/// `#` begins a comment line, and `{…}` is a comment among the moves.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(typed: &str) -> Result<Record, RecordError> {
        if typed.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let fields = Fields::read(typed)?;
        fields.check_names()?;
        let rules = fields.rules.as_deref().map_or(Ok(Rules::default()), str::parse)?;
        let start = match &fields.start {
            Some(board) => Position::parse(rules, board)?,
            None => Position::new(rules),
        };
        if fields.rules.is_none() && fields.moves.is_none() {
            return Err(RecordError::Empty);
        }
        let moves = without_comments(fields.moves.as_deref().unwrap_or_default())?;
        let (moves, closing) = split_result(&moves);
        let record = Record::new(play(start, moves)?)
            .with_name(Player::First, fields.first.as_deref().unwrap_or_default())
            .with_name(Player::Second, fields.second.as_deref().unwrap_or_default());

        let stated = fields.result.as_deref().map(str::trim).filter(|result| !result.is_empty());
        let read =
            |typed| Claim::read(typed).ok_or_else(|| RecordError::Result(text::excerpt(typed)));
        with_claims(record, stated.map(read).transpose()?, closing)
    }
}

fn with_claims(
    record: Record,
    stated: Option<Claim>,
    closing: Option<Claim>,
) -> Result<Record, RecordError> {
    let Some(claim) = stated.or(closing) else { return Ok(record) };
    claim.check_against(record.game().position())?;
    if let Some(other) = closing.filter(|other| other.outcome != claim.outcome) {
        other.check_against(record.game().position())?;
        return Err(RecordError::Result(text::excerpt(other.typed)));
    }
    Ok(match claim.outcome {
        Some(outcome) => record.with_result(outcome, claim.reason),
        None => record,
    })
}
