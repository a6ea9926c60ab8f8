//! What the API's description needs besides the handlers' own attributes.

use std::collections::BTreeMap;

use utoipa::OpenApi;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, RefOr, Required, ResponseBuilder};

use super::responses::ErrorBody;
use crate::http::codes::*;

#[derive(OpenApi)]
#[openapi(
    info(title = "Misère", description = "Play and analyse misère tic-tac-toe."),
    components(schemas(ErrorBody))
)]
pub struct Description;

/// A body is read, and connections are counted, before the route is known.
const OF_ANY_ROUTE: &[Code] = &[MALFORMED, TOO_SLOW, TOO_LARGE, TOO_MANY_SOCKETS, INTERNAL];
const OF_A_TABLE: &[Code] = &[TABLE_NOT_FOUND, STORAGE_UNAVAILABLE];
const OF_A_POST: &[Code] = &[CROSS_SITE, RATE_LIMITED];
const OF_A_POSITION: &[Code] = &[INVALID_RULES, INVALID_POSITION];
const OF_SETTINGS: &[Code] = &[POSITION_FINISHED, INVALID_CLOCK, INVALID_LEVEL, NAME_TOO_LONG];
const OF_AN_ACTION: &[Code] = &[
    TOKEN_MISSING,
    NOT_SEATED,
    NOT_STARTED,
    NOT_YOUR_TURN,
    GAME_OVER,
    GAME_RUNNING,
    STALE,
    NO_OFFER,
    ALREADY_DECLINED,
    NOTHING_TO_TAKE_BACK,
    CANNOT_CLAIM,
    TOO_MANY_RENAMES,
    OTHER_SETTINGS,
    NOT_IN_MATCH,
    ILLEGAL_MOVE,
    NAME_EMPTY,
    NO_BOT,
];

const OF_A_TOURNAMENT: &[Code] = &[TOURNAMENT_NOT_FOUND, STORAGE_UNAVAILABLE];
const OF_A_NAME: &[Code] = &[NAME_EMPTY, NAME_TOO_LONG];
const OF_A_PLAN: &[Code] = &[POSITION_FINISHED, INVALID_CLOCK, INVALID_LENGTH, TITLE_TOO_LONG];
const OF_A_DOOR: &[Code] = &[TOURNAMENT_FULL, TOURNAMENT_LOCKED, TOURNAMENT_OVER];
const OF_AN_ORGANISER: &[Code] = &[TOKEN_MISSING, NOT_ORGANISER];
const OF_A_COMMAND: &[Code] =
    &[NOT_PLAYER, NOT_STARTED, TOURNAMENT_OVER, PLAYER_NOT_FOUND, MATCH_NOT_FOUND];

/// What a handler can refuse with, by its name.
fn refusals(handler: &str) -> Vec<Code> {
    let own: &[&[Code]] = match handler {
        "create" => &[OF_A_POST, OF_A_POSITION, OF_SETTINGS, &[TWO_OPPONENTS, STORAGE_UNAVAILABLE]],
        "join" => &[OF_A_POST, OF_A_TABLE, &[TABLE_FULL, STALE, NAME_TOO_LONG]],
        "act" => &[OF_A_POST, OF_A_TABLE, OF_AN_ACTION, OF_A_POSITION, OF_SETTINGS],
        "show" | "connect" => &[OF_A_TABLE, &[BUSY]],
        "analyse" => &[OF_A_POSITION, &[RATE_LIMITED, BUSY, MATCH_ON]],
        "review" => &[&[INVALID_RECORD, RATE_LIMITED, BUSY, MATCH_ON]],
        "create_tournament" => &[OF_A_POST, OF_A_POSITION, OF_A_PLAN, &[STORAGE_UNAVAILABLE]],
        "join_tournament" => &[OF_A_POST, OF_A_TOURNAMENT, OF_A_NAME, OF_A_DOOR],
        "command" => &[OF_A_POST, OF_A_TOURNAMENT, OF_AN_ORGANISER, OF_A_COMMAND, OF_A_NAME],
        "delete_tournament" => &[OF_A_POST, OF_A_TOURNAMENT, OF_AN_ORGANISER],
        "show_tournament" => &[OF_A_TOURNAMENT, &[BUSY]],
        "matches" | "standings" => &[OF_A_TOURNAMENT],
        "find_code" => &[&[CODE_NOT_FOUND, RATE_LIMITED, STORAGE_UNAVAILABLE]],
        "health" => &[&[STORAGE_UNAVAILABLE]],
        _ => &[OF_A_TABLE],
    };
    [OF_ANY_ROUTE, &own.concat()].concat()
}

pub fn complete(description: &mut openapi::OpenApi) {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    for path in description.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.delete].into_iter().flatten() {
            complete_operation(operation);
        }
    }
}

fn complete_operation(operation: &mut Operation) {
    let handler = operation.operation_id.clone().unwrap_or_default();
    // An `Option` in the attribute would say that the body may be `null`, which it may not.
    if let ("create" | "join" | "create_tournament", Some(RefOr::T(body))) =
        (handler.as_str(), &mut operation.request_body)
    {
        body.required = Some(Required::False);
    }
    let mut codes_by_status = BTreeMap::<_, Vec<_>>::new();
    for code in refusals(&handler) {
        codes_by_status.entry(code.status).or_default().push(format!("`{}`", code.name));
    }
    for (status, codes) in codes_by_status {
        let content = Content::new(Some(Ref::from_schema_name("ErrorBody")));
        let response = ResponseBuilder::new()
            .description(format!("Refused: {}", codes.join(", ")))
            .content("application/json", content);
        operation.responses.responses.insert(status.as_str().to_owned(), response.build().into());
    }
}
