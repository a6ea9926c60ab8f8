use misere_rules::{MoveError, PositionError, Record, RecordError, RulesError};
use misere_table::{Name, Refusal, TimeControl};

use super::{Language, letter};
use crate::error::Error;
use crate::http::MAX_MESSAGE_BYTES;

impl Language {
    /// Most errors have one message, named after their code.
    pub(crate) fn error(self, error: &Error) -> String {
        let key = &format!("error-{}", error.code().replace('_', "-"));
        match error {
            Error::TooLarge => say!(self, key, kib = MAX_MESSAGE_BYTES / 1024),
            Error::Malformed(cause) => say!(self, key, cause = cause),
            Error::RateLimited(seconds) => say!(self, key, seconds = seconds),
            Error::Rules(error) => self.rules_error(error),
            Error::Record(error) => self.record_error(error),
            Error::Position(error) => self.position_error(error),
            Error::Refused(Refusal::Move(error)) => self.move_error(error),
            Error::Refused(Refusal::NameTooLong) => say!(self, key, most = Name::MAX_CHARS),
            Error::Refused(Refusal::ClockOutOfRange) => say!(
                self,
                key,
                least = TimeControl::INITIAL_SECONDS.start(),
                most = TimeControl::INITIAL_SECONDS.end(),
                increment = TimeControl::INCREMENT_SECONDS.end(),
            ),
            _ => self.say(key),
        }
    }

    fn record_error(self, error: &RecordError) -> String {
        match error {
            RecordError::TooLarge => say!(self, "error-too-large", kib = Record::MAX_BYTES / 1024),
            RecordError::UnknownHeading(text) => say!(self, "record-error-heading", text = text),
            RecordError::Repeated(text) => say!(self, "record-error-repeated", text = text),
            RecordError::Result(text) => say!(self, "record-error-result", text = text),
            RecordError::Rules(error) => self.rules_error(error),
            RecordError::Start(error) => self.position_error(error),
            RecordError::Move(number, error) => {
                say!(self, "record-error-move", number = number, cause = self.move_error(error))
            }
            _ => self.say("record-error-empty"),
        }
    }

    fn rules_error(self, error: &RulesError) -> String {
        match error {
            RulesError::UnknownWord(word) => say!(self, "rules-error-word", word = word),
            _ => self.say("rules-error-size"),
        }
    }

    fn position_error(self, error: &PositionError) -> String {
        match *error {
            PositionError::Shape(side) => say!(self, "position-error-shape", side = side),
            PositionError::Character(found) => {
                say!(self, "position-error-character", found = found.escape_debug().to_string())
            }
            PositionError::Count { x, o } => say!(self, "position-error-count", x = x, o = o),
            PositionError::Floating(cell) => say!(self, "error-floating", cell = cell.to_string()),
            PositionError::PlayedOn => self.say("position-error-played-on"),
            _ => self.say("position-error-order"),
        }
    }

    fn move_error(self, error: &MoveError) -> String {
        match error {
            MoveError::Unreadable(text) => say!(self, "move-error-unreadable", text = text),
            MoveError::OffBoard(cell) => say!(self, "move-error-off-board", cell = cell),
            MoveError::Taken(cell) => say!(self, "move-error-taken", cell = cell.to_string()),
            MoveError::Floating(cell) => say!(self, "error-floating", cell = cell.to_string()),
            MoveError::ColumnFull(column) => {
                say!(self, "move-error-column-full", column = column.to_string())
            }
            MoveError::MarkMissing => self.say("move-error-mark-missing"),
            MoveError::WrongMark(mark) => say!(self, "move-error-wrong-mark", mark = letter(*mark)),
            _ => self.say("error-game-over"),
        }
    }
}
