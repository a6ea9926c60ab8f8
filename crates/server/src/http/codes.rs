//! Error codes and their HTTP statuses. The metrics and the OpenAPI document list them from here.

use axum::http::StatusCode;

use crate::metrics;

#[derive(Clone, Copy)]
pub struct Code {
    pub name: &'static str,
    pub status: StatusCode,
}

macro_rules! codes {
    ($($constant:ident = $name:expr, $status:ident;)*) => {
        $(pub const $constant: Code = Code { name: $name, status: StatusCode::$status };)*
        pub const ALL: &[Code] = &[$($constant),*];
    };
}

codes! {
    MALFORMED = "malformed", BAD_REQUEST;
    TOKEN_MISSING = "token_missing", UNAUTHORIZED;
    NOT_SEATED = "not_seated", FORBIDDEN;
    NOT_ORGANISER = "not_organiser", FORBIDDEN;
    NOT_PLAYER = "not_player", FORBIDDEN;
    MATCH_ON = "match_on", FORBIDDEN;
    CROSS_SITE = "cross_site", FORBIDDEN;
    NO_COOKIE = "no_cookie", FORBIDDEN;
    INVALID_PASS = "invalid_pass", FORBIDDEN;
    NOT_FOUND = "not_found", NOT_FOUND;
    TABLE_NOT_FOUND = "table_not_found", NOT_FOUND;
    TOURNAMENT_NOT_FOUND = "tournament_not_found", NOT_FOUND;
    CODE_NOT_FOUND = "code_not_found", NOT_FOUND;
    PLAYER_NOT_FOUND = "player_not_found", NOT_FOUND;
    MATCH_NOT_FOUND = "match_not_found", NOT_FOUND;
    PUZZLE_NOT_FOUND = "puzzle_not_found", NOT_FOUND;
    METHOD_NOT_ALLOWED = "method_not_allowed", METHOD_NOT_ALLOWED;
    TOO_SLOW = "too_slow", REQUEST_TIMEOUT;
    TABLE_FULL = "table_full", CONFLICT;
    NOT_STARTED = "not_started", CONFLICT;
    GAME_OVER = "game_over", CONFLICT;
    GAME_RUNNING = "game_running", CONFLICT;
    NOT_YOUR_TURN = "not_your_turn", CONFLICT;
    STALE = "stale", CONFLICT;
    NO_OFFER = "no_offer", CONFLICT;
    ALREADY_DECLINED = "already_declined", CONFLICT;
    NOTHING_TO_TAKE_BACK = "nothing_to_take_back", CONFLICT;
    OPPONENT_LEFT = "opponent_left", CONFLICT;
    CANNOT_CLAIM = "cannot_claim", CONFLICT;
    TOO_MANY_RENAMES = "too_many_renames", CONFLICT;
    OTHER_SETTINGS = "other_settings", CONFLICT;
    NOT_IN_MATCH = "not_in_match", CONFLICT;
    TOURNAMENT_FULL = "tournament_full", CONFLICT;
    TOURNAMENT_LOCKED = "tournament_locked", CONFLICT;
    TOURNAMENT_STARTED = "tournament_started", CONFLICT;
    TOURNAMENT_OVER = "tournament_over", CONFLICT;
    CLASS_CONFLICT = "class_conflict", CONFLICT;
    ANSWER_LATE = "answer_late", CONFLICT;
    OTHER_SEAT = "other_seat", CONFLICT;
    TOO_LARGE = "too_large", PAYLOAD_TOO_LARGE;
    INVALID_RULES = "invalid_rules", UNPROCESSABLE_ENTITY;
    INVALID_POSITION = "invalid_position", UNPROCESSABLE_ENTITY;
    INVALID_RECORD = "invalid_record", UNPROCESSABLE_ENTITY;
    INVALID_DIFFICULTY = "invalid_difficulty", UNPROCESSABLE_ENTITY;
    INVALID_LEVEL = "invalid_level", UNPROCESSABLE_ENTITY;
    INVALID_CLOCK = "invalid_clock", UNPROCESSABLE_ENTITY;
    TWO_OPPONENTS = "two_opponents", UNPROCESSABLE_ENTITY;
    INVALID_LENGTH = "invalid_length", UNPROCESSABLE_ENTITY;
    TITLE_TOO_LONG = "title_too_long", UNPROCESSABLE_ENTITY;
    NO_BOT = "no_bot", UNPROCESSABLE_ENTITY;
    NAME_EMPTY = "name_empty", UNPROCESSABLE_ENTITY;
    NAME_TOO_LONG = "name_too_long", UNPROCESSABLE_ENTITY;
    POSITION_FINISHED = "position_finished", UNPROCESSABLE_ENTITY;
    ILLEGAL_MOVE = "illegal_move", UNPROCESSABLE_ENTITY;
    RATE_LIMITED = "rate_limited", TOO_MANY_REQUESTS;
    TOO_MANY_SOCKETS = "too_many_sockets", TOO_MANY_REQUESTS;
    INTERNAL = metrics::INTERNAL, INTERNAL_SERVER_ERROR;
    BUSY = "busy", SERVICE_UNAVAILABLE;
    STORAGE_UNAVAILABLE = metrics::STORAGE_UNAVAILABLE, SERVICE_UNAVAILABLE;
}
