//! Everything that a request can be refused for, and its status and code.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use misere_rules::{MoveError, PositionError, RecordError, RulesError};
use misere_table::Refusal;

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
