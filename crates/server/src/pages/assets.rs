//! Styles, scripts and the icon. Their addresses hold a fingerprint, so they are cached for good.

use std::sync::LazyLock;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

use crate::http::{Error, Path, Result, Visit};

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

/// One for all files, and a folder's name, so that scripts can import each other by plain names.
static FINGERPRINT: LazyLock<String> = LazyLock::new(|| {
    let files = Assets::iter().filter_map(|path| Assets::get(&path));
    let all = files.fold(Sha256::new(), |all, file| all.chain_update(file.metadata.sha256_hash()));
    all.finalize().iter().take(5).map(|byte| format!("{byte:02x}")).collect()
});

pub fn route(path: &str) -> String {
    format!("/assets/{}/{path}", *FINGERPRINT)
}

pub async fn show(Path((fingerprint, path)): Path<(String, String)>) -> Result<Response> {
    let file = Assets::get(&path).ok_or(Error::NoPage)?;
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    // During a deploy, another version's page may ask. It gets ours, but must not keep it.
    let current = fingerprint == *FINGERPRINT;
    let caching = if current { "public, max-age=31536000, immutable" } else { "no-store" };
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, caching)], file.data).into_response())
}

pub async fn favicon(visit: Visit) -> Redirect {
    Redirect::to(&visit.site.path(&route("icon.svg")))
}
