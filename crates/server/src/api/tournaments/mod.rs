mod bodies;
mod sheet;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use misere_class::{Class, Command, MemberId, Refusal};
use serde::Deserialize;

use self::bodies::{
    CommandBody, Entered, EntryBody, Found, MatchBody, Organised, PlanBody, TournamentBody,
};
use super::requests::Bearer;
use super::waiting::Wait;
use crate::http::{self, App, Json, Limit, Path, Query, Result, Shared, Visit};
use crate::ids::{Key, Secret, TableId, TournamentId};
use crate::service::{self, ClassRow, Holder, Live};

const MATCHES_AT_ONCE: u32 = 100;

async fn describe(
    app: &App,
    visit: &Visit,
    live: &Live<ClassRow>,
    id: TournamentId,
    reader: Option<Key>,
) -> Result<TournamentBody> {
    let snapshot = app.service.classes.tournament(live.id, live.snapshot()?, id).await?;
    Ok(TournamentBody::new(&visit.site, &snapshot, reader, app.service.uptime.now()))
}

/// Creates a tournament. Its organiser does not play, unless they join too.
#[utoipa::path(post, path = "/api/v1/tournaments", request_body = PlanBody, responses(
    (status = CREATED, description = "The tournament and the organiser's token", body = Organised),
))]
pub async fn create_tournament(
    State(app): Shared,
    visit: Visit,
    Json(body): Json<PlanBody>,
) -> Result<(StatusCode, axum::Json<Organised>)> {
    let (is_public, token) = (body.public, Secret::random());
    let today = visit.calendar.today().number();
    let mut class = Class::for_tournament(body.read()?, today, app.service.uptime.now())?;
    if let Some(number) = class.current_activity() {
        class.set_public(number, is_public);
    }
    app.limits.check(Limit::Classes, visit.client)?;
    let live = app.service.classes.create(class, Holder::Token(token.key()), None, None).await?;
    app.note_member(visit.client, &live, Some(token.key()));
    let id = live.stored().current_tournament().ok_or(service::Error::NoTournament)?;
    let tournament = describe(&app, &visit, &live, id, Some(token.key())).await?;
    Ok((StatusCode::CREATED, axum::Json(Organised { tournament, token: token.reveal().into() })))
}

/// Shows a tournament. With a player's token, it also counts them as present.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}", params(("id" = String, Path), Wait),
    security((), ("token" = [])), responses(
    (status = OK, description = "The tournament", body = TournamentBody),
))]
pub async fn show_tournament(
    State(app): Shared,
    visit: Visit,
    id: TournamentId,
    bearer: Bearer,
    Query(wait): Query<Wait>,
) -> Result<axum::Json<TournamentBody>> {
    let live = app.service.classes.class_of(id, bearer.key()).await?;
    app.note_member(visit.client, &live, bearer.key());
    wait.for_change(&app, &visit, &live, bearer.key()).await?;
    Ok(axum::Json(describe(&app, &visit, &live, id, bearer.or_cookie(&visit)).await?))
}

/// Deletes a tournament with its tables and names. A lasting class keeps its members.
#[utoipa::path(delete, path = "/api/v1/tournaments/{id}", params(("id" = String, Path)),
    security(("token" = [])), responses((status = NO_CONTENT, description = "It is gone")),
)]
pub async fn delete_tournament(
    State(app): Shared,
    visit: Visit,
    id: TournamentId,
    bearer: Bearer,
) -> Result<StatusCode> {
    app.limits.check(Limit::Actions, visit.client)?;
    let live = app.service.classes.class_of(id, None).await?;
    app.service.classes.delete_tournament(&live, id, bearer.required()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Joins as a player, before or after the start.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/join", params(("id" = String, Path)),
    request_body = EntryBody, responses(
    (status = OK, description = "The tournament, and the player's id and token", body = Entered),
))]
pub async fn join_tournament(
    State(app): Shared,
    visit: Visit,
    id: TournamentId,
    Json(body): Json<EntryBody>,
) -> Result<axum::Json<Entered>> {
    let (live, token) = (app.service.classes.class_of(id, None).await?, Secret::random());
    app.limit_join(visit.client, &live)?;
    live.stored().check_can_enter(id)?;
    let player = app
        .service
        .classes
        .join(&live, Holder::Token(token.key()), None, body.name.parse()?)
        .await?;
    app.note_member(visit.client, &live, Some(token.key()));
    let tournament = describe(&app, &visit, &live, id, Some(token.key())).await?;
    Ok(axum::Json(Entered { tournament, player: player.to_string(), token: token.reveal().into() }))
}

/// Acts as the organiser or, with `leave` and `return`, as a player.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/actions", params(("id" = String, Path)),
    request_body = CommandBody, security(("token" = [])), responses(
    (status = OK, description = "The tournament after the action", body = TournamentBody),
))]
pub async fn command(
    State(app): Shared,
    visit: Visit,
    id: TournamentId,
    bearer: Bearer,
    body: Result<Json<CommandBody>>,
) -> Result<axum::Json<TournamentBody>> {
    let classes = &app.service.classes;
    let live = classes.class_of(id, bearer.key()).await?;
    app.limit_command(visit.client, &live, bearer.key())?;
    let key = bearer.required()?;
    let Json(body) = body?;
    let organise = |command| classes.command(&live, id, key, command);
    let player = |id: String| id.parse::<MemberId>().map_err(|_| Refusal::NoPlayer);
    match body {
        CommandBody::Start => organise(Command::Start).await,
        CommandBody::Pause => organise(Command::Pause).await,
        CommandBody::Resume => organise(Command::Resume).await,
        CommandBody::Finish => organise(Command::Finish).await,
        CommandBody::Lock => classes.lock(&live, key).await,
        CommandBody::Unlock => classes.unlock(&live, key).await,
        CommandBody::Publish => classes.set_public(&live, id, key, true).await,
        CommandBody::Unpublish => classes.set_public(&live, id, key, false).await,
        CommandBody::Readmit { player: id } => organise(Command::Readmit(player(id)?)).await,
        CommandBody::MarkAway { player: id } => organise(Command::MarkAway(player(id)?)).await,
        CommandBody::Remove { player: id } => organise(Command::Remove(player(id)?)).await,
        CommandBody::Rename { player: id, name } => {
            classes.rename(&live, key, player(id)?, name.parse()?).await
        }
        CommandBody::EndMatch { table } => {
            let table = TableId::parse(&table).ok_or(service::Error::NoMatch)?;
            classes.end_matches(&live, key, &[table]).await
        }
        CommandBody::Leave => classes.player_command(&live, id, key, Command::Leave).await,
        CommandBody::Return => classes.player_command(&live, id, key, Command::Return).await,
    }?;
    Ok(axum::Json(describe(&app, &visit, &live, id, key).await?))
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// List only the matches with a higher number than this.
    after: Option<u32>,
}

/// Lists up to 100 of a tournament's matches, running or not, in the order in which they began.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/matches", params(("id" = String, Path), Paging),
    responses((status = OK, description = "The matches", body = [MatchBody])),
)]
pub async fn matches(
    State(app): Shared,
    id: TournamentId,
    bearer: Bearer,
    Query(paging): Query<Paging>,
) -> Result<axum::Json<Vec<MatchBody>>> {
    app.service.classes.class_of(id, bearer.key()).await?;
    let rows = app.service.classes.matches(id, paging.after.unwrap_or(0), MATCHES_AT_ONCE).await?;
    Ok(axum::Json(rows.into_iter().map(MatchBody::new).collect()))
}

/// Gives the standings for a spreadsheet, with the headings and the separator of the language.
/// Unless the tournament is public, only the organiser gets it.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings.csv", params(("id" = String, Path)),
    security((), ("token" = [])), responses((status = OK, description = "A row for each player", body = String, content_type = "text/csv")),
)]
pub async fn standings(
    State(app): Shared,
    visit: Visit,
    id: TournamentId,
    bearer: Bearer,
) -> Result<Response> {
    let snapshot = app.service.classes.load_tournament(id, bearer.key()).await?;
    if !snapshot.is_public() {
        snapshot.class.stored.check_teacher(bearer.or_cookie(&visit))?;
    }
    let file = sheet::standings(&snapshot, visit.language)?;
    Ok(http::sheet::download("standings", id.as_str(), file.into()))
}

/// Finds the tournament that a code is for. Wrong codes are limited.
#[utoipa::path(get, path = "/api/v1/codes/{code}", params(("code" = String, Path)), responses(
    (status = OK, description = "Its id", body = Found),
))]
pub async fn find_code(
    State(app): Shared,
    visit: Visit,
    bearer: Bearer,
    Path(code): Path<String>,
) -> Result<axum::Json<Found>> {
    let found = app.service.classes.find_to_join(&code, bearer.key());
    let class = app.limits.find_by_code(visit.client, found).await?;
    let id = class.stored().current_tournament().ok_or(service::Error::NoCode)?;
    Ok(axum::Json(Found { id: id.into() }))
}
