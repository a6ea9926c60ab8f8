use axum::extract::State;
use axum::response::Response;
use misere_table::Millis;
use misere_words::Language;
use serde::Serialize;

use super::requests::Bearer;
use super::responses::{ErrorBody, Problem, TableBody};
use crate::app::Shared;
use crate::error::{Error, Result};
use crate::http::socket::{self, Feed, Upgrade};
use crate::http::{Site, Visit};
use crate::ids::{Secret, TableId};
use crate::service::Snapshot;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Outgoing<'a> {
    Table { table: &'a TableBody },
    Error { error: Problem },
}

impl Outgoing<'_> {
    fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

pub fn error_message(error: &Error, language: Language) -> String {
    Outgoing::Error { error: Problem::new(error, language) }.text()
}

struct JsonFeed {
    site: Site,
    id: TableId,
    /// The version last sent.
    sent: u64,
}

impl Feed for JsonFeed {
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>> {
        let table = &snapshot.record.table;
        let changed = std::mem::replace(&mut self.sent, table.version()) != table.version();
        let body = changed.then(|| TableBody::new(&self.site, self.id, table, now));
        Ok(body.map(|table| Outgoing::Table { table: &table }.text()))
    }
}

/// Opens a WebSocket to a table.
///
/// The server sends `{"type": "table", "table": …}` at once and after each change. A seat's
/// holder may send actions; a refused one gets `{"type": "error", "error": …}`. Anybody else
/// watches.
#[utoipa::path(get, path = "/api/v1/tables/{id}/socket", tag = "tables",
    params(("id" = String, Path)), security((), ("token" = [])), responses(
    (status = SWITCHING_PROTOCOLS, description = "The socket is open"),
    (status = "4XX", description = "No such table, or too many sockets", body = ErrorBody),
))]
pub async fn connect(
    State(app): Shared,
    visit: Visit,
    id: TableId,
    bearer: Bearer,
    upgrade: Upgrade,
) -> Result<Response> {
    let key = match bearer {
        Bearer::Given(key) => key,
        Bearer::Missing => visit.cookie.as_ref().map(Secret::key),
    };
    socket::open(app, upgrade, &visit, id, key, JsonFeed { site: visit.site.clone(), id, sent: 0 })
        .await
}
