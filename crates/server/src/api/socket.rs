use axum::extract::State;
use axum::response::Response;
use misere_table::Millis;
use misere_words::Language;
use serde::Serialize;

use super::requests::Bearer;
use super::responses::{Problem, TableBody};
use crate::http::socket::Upgrade;
use crate::http::table_socket::{self, Feed};
use crate::http::{ActionBody, Error, Result, Shared, Site, Visit, parse_json};
use crate::ids::{Secret, TableId};
use crate::service::{Request, Revision, Snapshot};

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

struct JsonFeed {
    site: Site,
    language: Language,
    id: TableId,
    last_sent: Option<Revision>,
}

impl Feed for JsonFeed {
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>> {
        let revision = snapshot.stored.revision();
        if self.last_sent.replace(revision) == Some(revision) {
            return Ok(None);
        }
        let table = TableBody::new(&self.site, self.id, &snapshot.stored.table, now);
        Ok(Some(Outgoing::Table { table: &table }.text()))
    }

    fn read(&mut self, message: &[u8]) -> Result<Request> {
        parse_json::<ActionBody>(message)?.read()
    }

    fn refusal(&mut self, error: &Error) -> String {
        Outgoing::Error { error: Problem::new(error, self.language) }.text()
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
    let feed = JsonFeed { site: visit.site.clone(), language: visit.language, id, last_sent: None };
    table_socket::open(app, upgrade, &visit, id, key, feed).await
}
