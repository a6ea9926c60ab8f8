//! Reading and recording the progress of a page's reader.

use super::Page;
use crate::http::App;
use crate::service::Progress;

pub async fn read<P: Progress>(app: &App, page: &Page) -> P {
    match page.key().filter(|_| page.visit.sent_cookie) {
        Some(key) => app.service.browsers.memories(key).await.progress(),
        None => P::default(),
    }
}

/// A GET may call this, so a crawler must leave no rows, and another site's link must change none.
pub async fn record<P: Progress>(app: &App, page: &Page, change: impl FnOnce(&mut P)) {
    if let Some(key) = page.key().filter(|_| page.visit.sent_cookie && !page.visit.cross_site) {
        app.service.browsers.record(key, change).await;
    }
}
