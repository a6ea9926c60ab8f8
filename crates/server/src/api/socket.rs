use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use misere_words::Language;
use serde::Serialize;

use super::requests::Bearer;
use super::responses::{Problem, TableBody};
use crate::http::socket::{self, Feed, Upgrade};
use crate::http::{
    ActionBody, App, Error, Result, Shared, Site, SocketPermit, Triggers, Visit, parse_json,
};
use crate::ids::{Client, Key, TableId};
use crate::service::{Live, Revision, TableRow};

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
    live: Arc<Live<TableRow>>,
    key: Option<Key>,
    client: Client,
    site: Site,
    language: Language,
    last_sent: Option<Revision>,
}

impl JsonFeed {
    async fn table_if_changed(&mut self, app: &App) -> Result<(String, Triggers)> {
        let mut triggers = Triggers::default();
        let snapshot = triggers.follow(&self.live)?;
        let revision = Some(snapshot.stored.revision);
        if std::mem::replace(&mut self.last_sent, revision) == revision {
            return Ok((String::new(), triggers));
        }
        let stored =
            app.service.classes.table_seen_by(self.key, self.live.id, snapshot).await?.stored;
        let now = app.service.uptime.now();
        let table = TableBody::new(&self.site, self.live.id, &stored.table, now);
        Ok((Outgoing::Table { table: &table }.text(), triggers))
    }
}

impl Feed for JsonFeed {
    fn is_page(&self) -> bool {
        false
    }

    fn update<'a>(&'a mut self, app: &'a App) -> BoxFuture<'a, Result<(String, Triggers)>> {
        self.table_if_changed(app).boxed()
    }

    fn receive<'a>(&'a mut self, app: &'a App, message: &'a [u8]) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            app.limit_action(self.client, &self.live, self.key)?;
            let request = parse_json::<ActionBody>(message)?.read()?;
            app.act_at_table(&self.live, self.key, &request).await?;
            Ok(())
        })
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
    let key = bearer.or_cookie(&visit);
    let live = app.load_fresh(id, key).await?;
    let permit = SocketPermit::at(&app, visit.client, &live, key)?;
    let Visit { client, site, language, .. } = visit;
    let feed = JsonFeed { live, key, client, site, language, last_sent: None };
    socket::open(app, upgrade, permit, Box::new(feed))
}
