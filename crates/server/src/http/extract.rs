//! Extractors that fail with our own errors instead of axum's, and parsers for common fields.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::request::Parts;
use misere_rules::{Position, Rules};
use misere_solver::{Difficulty, Level};
use misere_table::{Name, Opponent, Refusal};
use serde::de::DeserializeOwned;

use super::{Error, Result};
use crate::ids::{ClassId, TableId, TournamentId};
use crate::service;

/// Extracts a JSON object, whatever the content type says. An empty body counts as `{}`.
pub struct Json<T>(pub T);

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    // This honours a byte order mark, which some editors and shells put at the start of a file.
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_ascii() {
        _ if is_damaged => Err(Error::malformed("the body is not UTF-8")),
        "" => serde_json::from_str("{}").map_err(Error::malformed),
        object if object.starts_with('{') => serde_json::from_str(object).map_err(Error::malformed),
        _ => Err(Error::malformed("expected a JSON object")),
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        parse_json(&Bytes::from_request(request, state).await.map_err(Error::malformed)?).map(Json)
    }
}

pub struct Form<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Form<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let body = Bytes::from_request(request, state).await.map_err(Error::malformed)?;
        serde_urlencoded::from_bytes(&body).map(Form).map_err(Error::malformed)
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> Query<T> {
    pub fn parse(query: &str) -> Result<Query<T>> {
        serde_urlencoded::from_str(query).map(Query).map_err(Error::malformed)
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Query::parse(parts.uri.query().unwrap_or_default())
    }
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Path(path.0)).map_err(|_| Error::NoPage)
    }
}

async fn first_path_parameter<S: Send + Sync>(parts: &mut Parts, state: &S) -> Option<String> {
    let parameters = RawPathParams::from_request_parts(parts, state).await.ok()?;
    parameters.iter().next().map(|(_, value)| value.to_owned())
}

impl<S: Send + Sync> FromRequestParts<S> for TableId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<TableId> {
        let id = first_path_parameter(parts, state).await.as_deref().and_then(TableId::parse);
        Ok(id.ok_or(service::Error::NoTable)?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for TournamentId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<TournamentId> {
        let id = first_path_parameter(parts, state).await.as_deref().and_then(TournamentId::parse);
        Ok(id.ok_or(service::Error::NoTournament)?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for ClassId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<ClassId> {
        let id = first_path_parameter(parts, state).await.as_deref().and_then(ClassId::parse);
        Ok(id.ok_or(service::Error::NoClass)?)
    }
}

/// Returns a field's text, or `None` if the field is missing or blank.
pub fn given(field: &Option<String>) -> Option<&str> {
    field.as_deref().filter(|text| !text.trim().is_empty())
}

pub fn read_name(name: &Option<String>) -> Result<Option<Name>> {
    match name.as_deref().map(str::parse) {
        None | Some(Err(Refusal::NameEmpty)) => Ok(None),
        Some(name) => Ok(Some(name?)),
    }
}

pub fn read_level(level: u8) -> Result<u8> {
    Level::new(level).map(Level::number).ok_or(Error::NoLevel)
}

/// Returns a pressed cell as a move's text, with its mark if one was chosen.
pub fn pressed_move(cell: &Option<String>, mark: &Option<String>) -> Option<String> {
    given(cell).map(|cell| [given(mark).unwrap_or_default(), cell].concat())
}

pub fn read_difficulty(difficulty: &Option<String>) -> Result<Option<Difficulty>> {
    given(difficulty).map(|text| text.parse().map_err(|_| Error::NoDifficulty)).transpose()
}

pub fn read_bot(level: u8) -> Result<Opponent> {
    read_level(level).map(Opponent::Bot)
}

/// Parses a position. Missing fields mean the default rules and the empty board.
pub fn read_position(rules: &Option<String>, position: &Option<String>) -> Result<Position> {
    let rules = given(rules).map_or(Ok(Rules::default()), str::parse)?;
    Ok(given(position).map_or(Ok(Position::new(rules)), |text| Position::parse(rules, text))?)
}
