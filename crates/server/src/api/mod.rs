//! The JSON API. Its description is generated from these handlers and types.

mod analysis;
mod requests;
mod responses;
mod socket;
mod tables;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use misere_words::Language;
use utoipa::OpenApi;
use utoipa::openapi::Server;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::analysis::analysis_json;
pub use self::requests::{ActionBody, ActionKind};
use self::responses::{ErrorBody, Problem};
pub use self::socket::error_message;
use crate::app::{Router, Shared};
use crate::error::{Error, Result};
use crate::http::Visit;

#[derive(OpenApi)]
#[openapi(info(title = "Misère", description = "Play and analyse misère tic-tac-toe."))]
struct Description;

pub fn router() -> Router {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(tables::create))
        .routes(routes!(tables::show))
        .routes(routes!(tables::join))
        .routes(routes!(tables::act))
        .routes(routes!(tables::games))
        .routes(routes!(tables::presence))
        .routes(routes!(socket::connect))
        .routes(routes!(analysis::analyse))
        .routes(routes!(health))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);

    let description = std::sync::Arc::new(description);
    let describe = async move |visit: Visit| {
        let mut description = (*description).clone();
        description.servers = Some(vec![Server::new(visit.site.absolute(&visit.site.path("")))]);
        Json(description)
    };
    router.route("/api/v1/openapi.json", get(describe))
}

pub fn explain(error: &Error, language: Language) -> Response {
    Json(ErrorBody { error: Problem::new(error, language) }).into_response()
}

/// Whether the database answers.
#[utoipa::path(get, path = "/healthz", tag = "server", responses(
    (status = OK, description = "It does", body = String),
    (status = SERVICE_UNAVAILABLE, description = "It does not", body = ErrorBody),
))]
async fn health(State(app): Shared) -> Result<&'static str> {
    app.service.check_health().await.map(|()| "ok\n")
}
