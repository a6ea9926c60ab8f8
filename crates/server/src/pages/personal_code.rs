//! The card that shows a new member their personal code, on a class's page and on its tournament's.

use askama::Template;
use misere_class::MemberId;

use super::Page;
use crate::ids::PersonalCode;
use crate::service::ClassRow;

/// It holds a secret, so the part around it must not be cached.
#[derive(Template)]
#[template(path = "personal-code.html")]
pub struct CodeCard<'a> {
    page: &'a Page,
    /// The link of the page that takes the card's form.
    action: String,
    member: MemberId,
    code: PersonalCode,
}

impl<'a> CodeCard<'a> {
    /// Returns `None` unless the reader has a code that they have not saved.
    pub fn new(page: &'a Page, row: &ClassRow, action: String) -> Option<CodeCard<'a>> {
        let code = row.unsaved_code(page.visit.cookie.as_ref()?)?;
        Some(CodeCard { page, action, member: row.member_of(page.key())?, code })
    }
}
