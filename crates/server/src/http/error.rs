//! Everything that a request can be refused for, with its code and its message.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use misere_rules::{MoveError, PositionError, RecordError, RulesError};
use misere_table::Refusal;
use misere_words::{Language, say};

use super::MAX_MESSAGE_BYTES;
use super::codes::{self, Code};
use crate::service::{self, Day, Fault, LinkFault};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.code().name)]
pub enum Error {
    NoPage,
    Method,
    TooLarge,
    TooSlow,
    /// The request cannot be parsed. The text is the parser's.
    Malformed(String),
    Rules(#[from] RulesError),
    Position(#[from] PositionError),
    Record(#[from] RecordError),
    TwoOpponents,
    /// In the position with this number, from 1, no move is wrong.
    NoWrongMove(usize),
    /// The text is not a date.
    NoDate,
    /// A set was to be made of a tournament's mistakes, and it had none.
    NoPitfalls,
    /// The page was drawn for another member than the one who now holds the browser.
    OtherMember,
    /// The day of a daily puzzle has not come.
    PuzzleNotOpen(Day),
    NoDifficulty,
    NoLevel,
    NoToken,
    /// A tournament's player asked for an analysis or a review during their match.
    MatchOn,
    CrossSite,
    /// The browser keeps no cookie, so it could never come back to a seat or to its progress.
    NoCookie,
    /// The browser keeps no cookie because it is not at the site's own address, which is given.
    WrongAddress(String),
    /// The number is the seconds to wait.
    RateLimited(u64),
    /// The client has too many sockets or connections open.
    TooManyOpen,
    Service(#[from] service::Error),
    /// The text is for the log, never for the client.
    Internal(String),
}

impl Error {
    pub fn malformed(cause: impl ToString) -> Error {
        Error::Malformed(cause.to_string().chars().take(200).collect())
    }

    pub fn status(&self) -> StatusCode {
        self.code().status
    }

    pub fn code(&self) -> Code {
        match self {
            Error::NoPage => codes::NOT_FOUND,
            Error::Method => codes::METHOD_NOT_ALLOWED,
            Error::TooLarge => codes::TOO_LARGE,
            Error::TooSlow => codes::TOO_SLOW,
            Error::Malformed(_) => codes::MALFORMED,
            Error::Rules(_) => codes::INVALID_RULES,
            Error::Position(_) => codes::INVALID_POSITION,
            Error::Record(_) => codes::INVALID_RECORD,
            Error::TwoOpponents => codes::TWO_OPPONENTS,
            Error::OtherMember => codes::CLASS_CONFLICT,
            Error::NoDate => codes::MALFORMED,
            Error::NoWrongMove(_) | Error::NoPitfalls => codes::INVALID_POSITION,
            Error::PuzzleNotOpen(_) => codes::PUZZLE_NOT_FOUND,
            Error::NoDifficulty => codes::INVALID_DIFFICULTY,
            Error::NoLevel => codes::INVALID_LEVEL,
            Error::MatchOn => codes::MATCH_ON,
            Error::NoToken => codes::TOKEN_MISSING,
            Error::CrossSite => codes::CROSS_SITE,
            Error::NoCookie | Error::WrongAddress(_) => codes::NO_COOKIE,
            Error::RateLimited(_) => codes::RATE_LIMITED,
            Error::TooManyOpen => codes::TOO_MANY_SOCKETS,
            Error::Service(error) => service_code(error),
            Error::Internal(_) => codes::INTERNAL,
        }
    }

    /// Returns the error's message for people to read.
    pub fn message(&self, language: Language) -> String {
        match self {
            Error::NoPage => language.say("error-not-found"),
            Error::Method => language.say("error-method-not-allowed"),
            Error::TooLarge => say!(language, "error-too-large", kib = MAX_MESSAGE_BYTES / 1024),
            Error::TooSlow => language.say("error-too-slow"),
            Error::Malformed(cause) => say!(language, "error-malformed", cause = cause),
            Error::Rules(error) => language.rules_error(error),
            Error::Position(error) => language.position_error(error),
            Error::Record(error) => language.record_error(error),
            Error::TwoOpponents => language.say("error-two-opponents"),
            Error::NoWrongMove(number) => say!(language, "error-no-wrong-move", number = number),
            Error::NoPitfalls => language.say("pitfalls-none"),
            Error::OtherMember => language.say("error-other-member"),
            Error::NoDate => language.say("error-invalid-date"),
            Error::PuzzleNotOpen(day) => {
                say!(language, "error-puzzle-not-open", date = day.in_words(language))
            }
            Error::NoDifficulty => language.say("error-invalid-difficulty"),
            Error::NoLevel => language.say("error-invalid-level"),
            Error::MatchOn => language.say("error-match-on"),
            Error::NoToken => language.say("error-token-missing"),
            Error::CrossSite => language.say("error-cross-site"),
            Error::NoCookie => language.say("error-no-cookie"),
            Error::WrongAddress(right) => say!(language, "error-wrong-address", address = right),
            Error::RateLimited(seconds) => say!(language, "error-rate-limited", seconds = seconds),
            Error::TooManyOpen => language.say("error-too-many-sockets"),
            Error::Service(error) => service_message(error, language),
            Error::Internal(_) => language.say("error-internal"),
        }
    }

    /// The seconds after which the same request may succeed.
    pub fn retry_after(&self) -> Option<u64> {
        match self {
            Error::RateLimited(seconds) => Some(*seconds),
            _ => (self.status() == StatusCode::SERVICE_UNAVAILABLE).then_some(1),
        }
    }

    /// Logs the server's faults as errors, and a client's mistakes at debug level.
    pub fn log(&self) {
        match self {
            Error::Service(error) => error.log(),
            Error::Internal(cause) => tracing::error!(cause, "internal error"),
            _ => tracing::debug!(code = self.code().name, "refused"),
        }
    }
}

fn service_code(error: &service::Error) -> Code {
    match error {
        service::Error::NoTable => codes::TABLE_NOT_FOUND,
        service::Error::NotSeated => codes::NOT_SEATED,
        service::Error::BadLink(_) => codes::INVALID_PASS,
        service::Error::OtherSeat => codes::OTHER_SEAT,
        service::Error::Refused(refusal) => refusal_code(refusal),
        service::Error::NoTournament | service::Error::NoClass => codes::TOURNAMENT_NOT_FOUND,
        service::Error::TeachersDevice => codes::CLASS_CONFLICT,
        service::Error::NoCode => codes::CODE_NOT_FOUND,
        service::Error::NoMatch => codes::MATCH_NOT_FOUND,
        service::Error::NotOrganiser => codes::NOT_ORGANISER,
        service::Error::NotPlayer => codes::NOT_PLAYER,
        service::Error::Class(refusal) => class_code(refusal),
        service::Error::Busy => codes::BUSY,
        service::Error::Store(_) if error.fault() == Some(Fault::Storage) => {
            codes::STORAGE_UNAVAILABLE
        }
        service::Error::Store(_) | service::Error::SolverFailed | service::Error::Panicked(_) => {
            codes::INTERNAL
        }
    }
}

fn service_message(error: &service::Error, language: Language) -> String {
    language.say(match error {
        service::Error::Refused(refusal) => return language.refusal(refusal),
        service::Error::NoTable => "error-table-not-found",
        service::Error::NotSeated => "error-not-seated",
        service::Error::BadLink(LinkFault::Used) => "error-pass-used",
        service::Error::BadLink(LinkFault::Expired) => "error-pass-expired",
        service::Error::BadLink(LinkFault::Unknown) => "error-invalid-pass",
        service::Error::OtherSeat => "error-other-seat",
        service::Error::Class(refusal) => return language.class_refusal(refusal),
        service::Error::NoClass => "error-class-not-found",
        service::Error::NoTournament => "error-tournament-not-found",
        service::Error::TeachersDevice => "error-teachers-device",
        service::Error::NoCode => "error-code-not-found",
        service::Error::NoMatch => "error-match-not-found",
        service::Error::NotOrganiser => "error-not-organiser",
        service::Error::NotPlayer => "error-not-player",
        service::Error::Busy => "error-busy",
        service::Error::Store(_) if error.fault() == Some(Fault::Storage) => {
            "error-storage-unavailable"
        }
        service::Error::Store(_) | service::Error::SolverFailed | service::Error::Panicked(_) => {
            "error-internal"
        }
    })
}

fn refusal_code(refusal: &Refusal) -> Code {
    match refusal {
        Refusal::NameEmpty => codes::NAME_EMPTY,
        Refusal::NameTooLong => codes::NAME_TOO_LONG,
        Refusal::StartFinished => codes::POSITION_FINISHED,
        Refusal::ClockOutOfRange => codes::INVALID_CLOCK,
        Refusal::Move(_) => codes::ILLEGAL_MOVE,
        Refusal::TableFull => codes::TABLE_FULL,
        Refusal::NotStarted => codes::NOT_STARTED,
        Refusal::GameOver => codes::GAME_OVER,
        Refusal::GameRunning => codes::GAME_RUNNING,
        Refusal::NotYourTurn => codes::NOT_YOUR_TURN,
        Refusal::Stale => codes::STALE,
        Refusal::NoOffer => codes::NO_OFFER,
        Refusal::AlreadyDeclined => codes::ALREADY_DECLINED,
        Refusal::NothingToTakeBack => codes::NOTHING_TO_TAKE_BACK,
        Refusal::CannotClaim => codes::CANNOT_CLAIM,
        Refusal::TooManyRenames => codes::TOO_MANY_RENAMES,
        Refusal::OtherSettings => codes::OTHER_SETTINGS,
        Refusal::NotInMatch => codes::NOT_IN_MATCH,
        Refusal::OpponentLeft => codes::OPPONENT_LEFT,
        Refusal::NoBot => codes::NO_BOT,
        Refusal::Position(_) => codes::INVALID_POSITION,
    }
}

fn class_code(refusal: &misere_class::Refusal) -> Code {
    use misere_class::Refusal;
    match refusal {
        Refusal::TitleTooLong => codes::TITLE_TOO_LONG,
        Refusal::LengthOutOfRange => codes::INVALID_LENGTH,
        Refusal::StartFinished => codes::POSITION_FINISHED,
        Refusal::Full => codes::TOURNAMENT_FULL,
        Refusal::Locked => codes::TOURNAMENT_LOCKED,
        Refusal::NotStarted => codes::NOT_STARTED,
        Refusal::Started => codes::TOURNAMENT_STARTED,
        Refusal::Over => codes::TOURNAMENT_OVER,
        Refusal::NoPlayer => codes::PLAYER_NOT_FOUND,
        Refusal::SetSize => codes::INVALID_POSITION,
        Refusal::NoActivity => codes::NOT_FOUND,
        Refusal::TooManyActivities
        | Refusal::NotLasting
        | Refusal::TournamentOn
        | Refusal::DueInPast
        | Refusal::Answered => codes::CLASS_CONFLICT,
        Refusal::Late => codes::ANSWER_LATE,
    }
}

impl From<misere_class::Refusal> for Error {
    fn from(refusal: misere_class::Refusal) -> Error {
        Error::Service(refusal.into())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Service(refusal.into())
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Error {
        Refusal::Move(error).into()
    }
}

impl From<askama::Error> for Error {
    fn from(error: askama::Error) -> Error {
        Error::Internal(error.to_string())
    }
}

/// The body is left to the serving layer, which knows the language and whether to send JSON.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
