//! How to join, as the projector shows it: the address, the code and the QR code.

use askama::Template;
use misere_words::Language;

use super::Page;
use super::share::qr_code;
use crate::http::Site;
use crate::ids::{ClassId, JoinCode};
use crate::service::ClassRow;

#[derive(Template, Hash)]
#[template(path = "door.html")]
pub struct Door<'a> {
    language: Language,
    site: &'a Site,
    /// The page on which a newcomer joins.
    link: String,
    /// `None` while nobody can join.
    code: Option<&'a str>,
    /// Whether there is nothing to say of the door.
    pub is_hidden: bool,
    has_lapsed: bool,
    has_personal_codes: bool,
}

/// The link to the page that a class's people use: its own, or that of its only tournament.
pub fn entrance(site: &Site, id: ClassId, row: &ClassRow) -> String {
    match row.current_tournament().filter(|_| !row.class.is_lasting()) {
        Some(tournament) => site.tournament(tournament, ""),
        None => site.class(id, ""),
    }
}

/// The same link, for somebody who knows the class's code.
pub fn entrance_with_code(site: &Site, id: ClassId, row: &ClassRow) -> String {
    let code = row.open_code().filter(|_| row.needs_code);
    entrance(site, id, row)
        + &code.map(|code| format!("?code={}", code.as_str())).unwrap_or_default()
}

/// The address at which to type a code, without its scheme.
pub fn join_address(site: &Site) -> String {
    let address = site.absolute(&site.path("/join"));
    address.split_once("://").map_or(address.clone(), |(_, rest)| rest.to_owned())
}

impl<'a> Door<'a> {
    pub fn new(page: &'a Page, id: ClassId, row: &'a ClassRow) -> Door<'a> {
        Door {
            language: page.language(),
            site: page.site(),
            link: entrance_with_code(page.site(), id, row),
            code: row.open_code().map(JoinCode::as_str),
            is_hidden: row.class.has_closed(),
            has_lapsed: row.has_code_lapsed(),
            has_personal_codes: row.class.is_lasting(),
        }
    }

    /// The QR code holds the class's id, so it needs no code to be looked up.
    fn qr_code(&self) -> String {
        qr_code(&self.site.absolute(&self.link))
    }
}
