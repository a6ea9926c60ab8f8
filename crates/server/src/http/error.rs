//! Everything that a request can be refused for, and its status and code.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use misere_rules::{MoveError, PositionError, RecordError, RulesError};
use misere_table::Refusal;
use misere_words::{Language, say};

use crate::http::MAX_MESSAGE_BYTES;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.code())]
pub enum Error {
    NoPage,
    NoTable,
    Method,
    TooLarge,
    TooSlow,
    /// With the parser's own words.
    Malformed(String),
    Rules(#[from] RulesError),
    Position(#[from] PositionError),
    Refused(#[from] Refusal),
    TwoOpponents,
    Record(#[from] RecordError),
    NoPuzzle,
    NoDifficulty,
    NoLevel,
    BadPass,
    OtherSeat,
    NoToken,
    NotSeated,
    CrossSite,
    /// With the seconds to wait.
    RateLimited(u64),
    TooManyOpen,
    Busy,
    Store(#[from] Arc<sqlx::Error>),
    /// With a cause for the log, never for the client.
    Internal(String),
}

impl Error {
    pub fn status(&self) -> StatusCode {
        self.kind().0
    }

    pub fn code(&self) -> &'static str {
        self.kind().1
    }

    fn kind(&self) -> (StatusCode, &'static str) {
        use StatusCode as S;
        match self {
            Error::NoPage => (S::NOT_FOUND, "not_found"),
            Error::NoTable => (S::NOT_FOUND, "table_not_found"),
            Error::Method => (S::METHOD_NOT_ALLOWED, "method_not_allowed"),
            Error::TooLarge => (S::PAYLOAD_TOO_LARGE, "too_large"),
            Error::TooSlow => (S::REQUEST_TIMEOUT, "too_slow"),
            Error::Malformed(_) => (S::BAD_REQUEST, "malformed"),
            Error::Rules(_) => (S::UNPROCESSABLE_ENTITY, "invalid_rules"),
            Error::Position(_) => (S::UNPROCESSABLE_ENTITY, "invalid_position"),
            Error::Refused(refusal) => refusal_kind(refusal),
            Error::TwoOpponents => (S::UNPROCESSABLE_ENTITY, "two_opponents"),
            Error::Record(_) => (S::UNPROCESSABLE_ENTITY, "invalid_record"),
            Error::NoPuzzle => (S::NOT_FOUND, "puzzle_not_found"),
            Error::NoDifficulty => (S::UNPROCESSABLE_ENTITY, "invalid_difficulty"),
            Error::NoLevel => (S::UNPROCESSABLE_ENTITY, "invalid_level"),
            Error::BadPass => (S::FORBIDDEN, "invalid_pass"),
            Error::OtherSeat => (S::CONFLICT, "other_seat"),
            Error::NoToken => (S::UNAUTHORIZED, "token_missing"),
            Error::NotSeated => (S::FORBIDDEN, "not_seated"),
            Error::CrossSite => (S::FORBIDDEN, "cross_site"),
            Error::RateLimited(_) => (S::TOO_MANY_REQUESTS, "rate_limited"),
            Error::TooManyOpen => (S::TOO_MANY_REQUESTS, "too_many_sockets"),
            Error::Busy => (S::SERVICE_UNAVAILABLE, "busy"),
            Error::Store(_) => (S::SERVICE_UNAVAILABLE, "storage_unavailable"),
            Error::Internal(_) => (S::INTERNAL_SERVER_ERROR, "internal"),
        }
    }

    /// What a person is told.
    pub fn message(&self, language: Language) -> String {
        match self {
            Error::NoPage => language.say("error-not-found"),
            Error::NoTable => language.say("error-table-not-found"),
            Error::Method => language.say("error-method-not-allowed"),
            Error::TooLarge => say!(language, "error-too-large", kib = MAX_MESSAGE_BYTES / 1024),
            Error::TooSlow => language.say("error-too-slow"),
            Error::Malformed(cause) => say!(language, "error-malformed", cause = cause),
            Error::Rules(error) => language.rules_error(error),
            Error::Position(error) => language.position_error(error),
            Error::Refused(refusal) => language.refusal(refusal),
            Error::TwoOpponents => language.say("error-two-opponents"),
            Error::Record(error) => language.record_error(error),
            Error::NoPuzzle => language.say("error-puzzle-not-found"),
            Error::NoDifficulty => language.say("error-invalid-difficulty"),
            Error::NoLevel => language.say("error-invalid-level"),
            Error::BadPass => language.say("error-invalid-pass"),
            Error::OtherSeat => language.say("error-other-seat"),
            Error::NoToken => language.say("error-token-missing"),
            Error::NotSeated => language.say("error-not-seated"),
            Error::CrossSite => language.say("error-cross-site"),
            Error::RateLimited(seconds) => say!(language, "error-rate-limited", seconds = seconds),
            Error::TooManyOpen => language.say("error-too-many-sockets"),
            Error::Busy => language.say("error-busy"),
            Error::Store(_) => language.say("error-storage-unavailable"),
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

    /// Our own faults are errors; a client's are only of interest when debugging.
    pub fn log(&self) {
        match self {
            Error::Store(cause) => tracing::error!(%cause, "the database failed"),
            Error::Internal(cause) => tracing::error!(cause, "internal error"),
            _ => tracing::debug!(code = self.code(), "refused"),
        }
    }
}

fn refusal_kind(refusal: &Refusal) -> (StatusCode, &'static str) {
    let (invalid, conflict) = (StatusCode::UNPROCESSABLE_ENTITY, StatusCode::CONFLICT);
    match refusal {
        Refusal::NameEmpty => (invalid, "name_empty"),
        Refusal::NameTooLong => (invalid, "name_too_long"),
        Refusal::StartFinished => (invalid, "position_finished"),
        Refusal::ClockOutOfRange => (invalid, "invalid_clock"),
        Refusal::Move(_) => (invalid, "illegal_move"),
        Refusal::TableFull => (conflict, "table_full"),
        Refusal::NotStarted => (conflict, "not_started"),
        Refusal::GameOver => (conflict, "game_over"),
        Refusal::GameRunning => (conflict, "game_running"),
        Refusal::NotYourTurn => (conflict, "not_your_turn"),
        Refusal::Stale => (conflict, "stale"),
        Refusal::NoOffer => (conflict, "no_offer"),
        Refusal::AlreadyDeclined => (conflict, "already_declined"),
        Refusal::NothingToTakeBack => (conflict, "nothing_to_take_back"),
        Refusal::CannotClaim => (conflict, "cannot_claim"),
        _ => (conflict, "refused"),
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Error {
        Error::Refused(error.into())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Store(Arc::new(error))
    }
}

impl From<askama::Error> for Error {
    fn from(error: askama::Error) -> Error {
        Error::Internal(error.to_string())
    }
}

/// The body is left to [`front`](crate::http::front), which knows the reader's language.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
