//! Waiting for a change over plain HTTP.

use std::time::Duration;

use serde::Deserialize;
use tokio::sync::watch;

use crate::http::{App, Result, Visit};
use crate::ids::Key;

/// Well within the minute after which proxies give up on an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Wait up to 25 seconds for a later version than this, and then answer as usual.
    pub after: Option<u64>,
}

/// Waits for news, in a socket's place. `member` is as for a socket.
pub async fn until<T>(
    app: &App,
    visit: &Visit,
    member: Option<Key>,
    mut changes: watch::Receiver<T>,
    is_news: impl Fn(&T) -> bool,
) -> Result<()> {
    if is_news(&changes.borrow()) {
        return Ok(());
    }
    let _slot = app.limits.open_socket(visit.client, member)?;
    tokio::select! {
        _ = changes.wait_for(is_news) => {}
        () = tokio::time::sleep(LONGEST_WAIT) => {}
        () = app.stopping.cancelled() => {}
        () = visit.hung_up.cancelled() => {}
    }
    Ok(())
}
