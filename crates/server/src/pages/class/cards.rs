//! New personal codes, as cards to print and cut out. Only the browser that made them can see them.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::MemberId;
use serde::Deserialize;

use super::labels::Labels;
use super::load_as_teacher;
use crate::http::{Limit, Query, Result, Shared};
use crate::ids::{ClassId, PersonalCode};
use crate::pages::Page;
use crate::pages::door::join_address;
use crate::pages::share::qr_code;

#[derive(Template)]
#[template(path = "class/cards.html")]
struct CardsPage<'a> {
    page: &'a Page,
    title: String,
    class: Labels<'a>,
    /// Each with its QR code.
    cards: Vec<(MemberId, PersonalCode, String)>,
}

#[derive(Deserialize)]
pub struct Batch {
    batch: String,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<Batch>,
) -> Result<Response> {
    let row = load_as_teacher(&app, &page, id).await?.stored();
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let codes = row.batch_of_codes(id, page.secret()?, &query.batch);
    // The code is in the fragment, so that it reaches no server's log.
    let address = page.site().absolute(&page.link("/join#"));
    let cards = app.service.analyst.in_turn(page.visit.requester(), move || {
        let with_qr_code = |(member, code): (MemberId, PersonalCode)| {
            let picture = qr_code(&format!("{address}{}", code.in_groups()));
            (member, code, picture)
        };
        codes.into_iter().map(with_qr_code).collect()
    });
    let class = Labels { page: &page, id, row: &row };
    page.render(&CardsPage {
        page: &page,
        title: page.say("cards-title"),
        class,
        cards: cards.await?,
    })
}
