use axum::extract::State;
use axum::http::StatusCode;
use misere_table::{Opponent, Seat};
use serde::Deserialize;

use super::requests::{Bearer, CreateBody, JoinBody};
use super::responses::{FinishedGameBody, PresenceBody, Seated, TableBody};
use super::waiting::Wait;
use crate::http::{ActionBody, Json, Limit, Query, Result, Shared, Visit, read_name};
use crate::ids::{Secret, TableId};
use crate::service::{Holder, TableRow};

/// Creates a table and takes the host's seat.
#[utoipa::path(post, path = "/api/v1/tables", request_body = CreateBody, responses(
    (status = CREATED, description = "The table and the host's token", body = Seated),
))]
pub async fn create(
    State(app): Shared,
    visit: Visit,
    bearer: Bearer,
    Json(body): Json<CreateBody>,
) -> Result<(StatusCode, axum::Json<Seated>)> {
    let (new, token) = (body.read()?, Secret::random());
    app.limits.check(Limit::Tables, visit.client)?;
    if matches!(new.settings.opponent, Opponent::Bot(_)) {
        app.refuse_during_match(bearer.or_cookie(&visit)).await?;
    }
    let live = app.service.tables.create(new, Holder::Token(token.key()), None).await?;
    let table =
        TableBody::new(&visit.site, live.id, &live.stored().table, app.service.uptime.now());
    let seated = Seated { table, seat: Seat::Host, token: token.reveal().into() };
    Ok((StatusCode::CREATED, axum::Json(seated)))
}

/// Shows a table. With a token, it also counts that seat as present.
#[utoipa::path(get, path = "/api/v1/tables/{id}", params(("id" = String, Path), Wait),
    security((), ("token" = [])), responses(
    (status = OK, description = "The table", body = TableBody),
))]
pub async fn show(
    State(app): Shared,
    visit: Visit,
    id: TableId,
    bearer: Bearer,
    Query(wait): Query<Wait>,
) -> Result<axum::Json<TableBody>> {
    let live = app.load_fresh::<TableRow>(id, bearer.key()).await?;
    wait.for_change(&app, &visit, &live, bearer.key()).await?;
    let reader = bearer.or_cookie(&visit);
    let stored = app.service.classes.table_seen_by(reader, id, live.snapshot()?).await?.stored;
    Ok(axum::Json(TableBody::new(&visit.site, id, &stored.table, app.service.uptime.now())))
}

/// Takes the guest's seat.
#[utoipa::path(post, path = "/api/v1/tables/{id}/join", params(("id" = String, Path)),
    request_body = JoinBody, responses(
    (status = OK, description = "The table and the guest's token", body = Seated),
))]
pub async fn join(
    State(app): Shared,
    visit: Visit,
    id: TableId,
    Json(body): Json<JoinBody>,
) -> Result<axum::Json<Seated>> {
    app.limits.check(Limit::Actions, visit.client)?;
    let (live, token) = (app.service.tables.cache.open(id).await?, Secret::random());
    let guest = Holder::Token(token.key());
    let stored = app.service.tables.join(&live, guest, read_name(&body.name)?).await?;
    let table = TableBody::new(&visit.site, id, &stored.table, app.service.uptime.now());
    Ok(axum::Json(Seated { table, seat: Seat::Guest, token: token.reveal().into() }))
}

/// Acts for a seat. The answer comes once the change is stored.
#[utoipa::path(post, path = "/api/v1/tables/{id}/actions", params(("id" = String, Path)),
    request_body = ActionBody, security(("token" = [])), responses(
    (status = OK, description = "The table after the action", body = TableBody),
))]
pub async fn act(
    State(app): Shared,
    visit: Visit,
    id: TableId,
    bearer: Bearer,
    body: Result<Json<ActionBody>>,
) -> Result<axum::Json<TableBody>> {
    let live = app.service.tables.cache.open(id).await?;
    app.limit_action(visit.client, &live, bearer.key())?;
    let key = bearer.required()?;
    let stored = app.act_at_table(&live, key, &body?.0.read()?).await?;
    Ok(axum::Json(TableBody::new(&visit.site, id, &stored.table, app.service.uptime.now())))
}

/// Tells who is at a table.
#[utoipa::path(get, path = "/api/v1/tables/{id}/presence", params(("id" = String, Path)), responses(
    (status = OK, description = "Who is there", body = PresenceBody),
))]
pub async fn presence(
    State(app): Shared,
    id: TableId,
    bearer: Bearer,
) -> Result<axum::Json<PresenceBody>> {
    let live = app.load_fresh::<TableRow>(id, bearer.key()).await?;
    Ok(axum::Json(PresenceBody::new(*live.snapshot()?.summary)))
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The number of the latest game to list.
    last: Option<u32>,
}

/// Lists up to 100 of a table's finished games, latest first.
#[utoipa::path(get, path = "/api/v1/tables/{id}/games", params(("id" = String, Path), Paging),
    responses(
    (status = OK, description = "The games", body = [FinishedGameBody]),
))]
pub async fn games(
    State(app): Shared,
    id: TableId,
    bearer: Bearer,
    Query(paging): Query<Paging>,
) -> Result<axum::Json<Vec<FinishedGameBody>>> {
    app.load_fresh::<TableRow>(id, bearer.key()).await?;
    let games = app.service.tables.games(id, paging.last.unwrap_or(u32::MAX), 100).await?;
    Ok(axum::Json(games.iter().map(FinishedGameBody::new).collect()))
}
