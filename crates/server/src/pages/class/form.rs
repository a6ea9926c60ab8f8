//! What the buttons of a class's pages do.

use axum::response::Response;
use misere_class::{Class, MemberId, QuestionId, Refusal};
use serde::Deserialize;

use super::{LiveClass, load_as_teacher};
use crate::http::{App, Error, Result, given, pressed_move};
use crate::ids::{ClassId, JoinCode};
use crate::pages::Page;
use crate::service;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ClassForm {
    /// A tap on the board sends none.
    #[serde(rename = "do")]
    command: String,
    pub name: String,
    #[serde(rename = "class_code")]
    pub code: String,
    title: String,
    member: Option<String>,
    activity: u32,
    question: String,
    cell: Option<String>,
    mark: Option<String>,
    /// A nonce from which new personal codes are derived.
    once: String,
}

/// Refuses an answer from a page that was drawn for an earlier pupil at this browser.
pub fn check_same_member(live: &LiveClass, page: &Page, drawn_for: Option<&str>) -> Result<()> {
    match live.stored().member_of(page.key()).zip(drawn_for) {
        Some((member, drawn_for)) if drawn_for.parse() != Ok(member) => Err(Error::OtherMember),
        _ => Ok(()),
    }
}

impl ClassForm {
    fn member(&self) -> Result<MemberId> {
        Ok(given(&self.member).and_then(|id| id.parse().ok()).ok_or(Refusal::NoPlayer)?)
    }

    fn question(&self) -> Result<QuestionId> {
        Ok(self.question.parse()?)
    }

    /// Does what the teacher asks on the class's page at `rest`, and then leads back there or onward.
    pub async fn submit(
        &self,
        app: &App,
        page: &Page,
        id: ClassId,
        rest: &str,
    ) -> Result<Response> {
        let link = match load_as_teacher(app, page, id).await {
            // The first press of a double press has deleted it.
            Err(Error::Service(service::Error::NoClass)) if self.command == "delete" => {
                Some(page.link(super::list::ROUTE))
            }
            live => self.carry_out(app, page, &live?).await?,
        };
        Ok(page.redirect(&link.unwrap_or(page.site().class(id, rest))))
    }

    /// Does what the form asks. Returns the link to go to, unless the reader stays on their page.
    pub async fn carry_out(
        &self,
        app: &App,
        page: &Page,
        live: &LiveClass,
    ) -> Result<Option<String>> {
        let (classes, client, key) = (&app.service.classes, page.visit.client, page.key());
        if let Some(typed) = pressed_move(&self.cell, &self.mark) {
            // An answer does not rewrite the class's row, so it counts only as an action.
            app.limit_action(client, live, key)?;
            check_same_member(live, page, given(&self.member))?;
            classes.answer_question(live, key, self.question()?, &typed).await?;
            return Ok(None);
        }
        match self.command.as_str() {
            "join" => app.limit_join(client, live)?,
            _ => app.limit_command(client, live, key)?,
        }
        match self.command.as_str() {
            "join" => {
                self.check_code(app, page, live).await?;
                classes
                    .join(live, page.holder()?, Some(page.secret()?), self.name.parse()?)
                    .await?;
            }
            "code_saved" => classes.note_code_saved(live, key, self.member()?).await?,
            "sign_out" => classes.sign_out(live, page.holder()?.key(), self.member()?).await?,
            _ => return self.lead(app, page, live).await,
        }
        Ok(None)
    }

    /// Checks the code of a newcomer to a class whose link is not enough.
    async fn check_code(&self, app: &App, page: &Page, live: &LiveClass) -> Result<()> {
        let row = live.stored();
        if !row.needs_code || row.has_role(page.key()) {
            return Ok(());
        }
        row.check_can_join()?;
        let is_right = JoinCode::parse(&self.code).is_some_and(|code| code == row.code);
        let checked = async { if is_right { Ok(()) } else { Err(service::Error::NoCode) } };
        app.limits.find_by_code(page.visit.client, checked).await
    }

    /// Does what only the teacher can ask.
    async fn lead(&self, app: &App, page: &Page, live: &LiveClass) -> Result<Option<String>> {
        let (classes, key) = (&app.service.classes, page.key());
        let link = |rest: &str| Ok(Some(page.site().class(live.id, rest)));
        live.stored().check_teacher(key)?;
        match self.command.split_once(' ').unwrap_or((&self.command, "")) {
            ("lock", _) => classes.lock(live, key).await?,
            ("unlock", _) => classes.unlock(live, key).await?,
            ("keep", _) => classes.keep(live, page.secret()?).await?,
            ("retitle", _) => {
                classes.lead(live, key, |class, _| class.set_title(&self.title)).await?
            }
            ("replace_link", _) => classes.replace_link(live, page.secret()?).await?,
            ("delete", _) => {
                classes.delete(live, key).await?;
                return Ok(Some(page.link(super::list::ROUTE)));
            }

            ("rename", _) => classes.rename(live, key, self.member()?, self.name.parse()?).await?,
            ("sign_out_everywhere", _) => {
                classes.sign_out_everywhere(live, key, self.member()?).await?
            }
            ("remove", _) => {
                classes.erase_member(live, key, self.member()?).await?;
                return link("/members");
            }
            ("new_code" | "new_cards", _) => {
                let only = (self.command == "new_code").then(|| self.member()).transpose()?;
                let is_nonce =
                    self.once.len() >= 16 && self.once.bytes().all(|it| it.is_ascii_hexdigit());
                let batch = if is_nonce { self.once.clone() } else { page.nonce() };
                classes.replace_codes(live, page.secret()?, only, &batch).await?;
                return link(&format!("/cards?batch={batch}"));
            }

            ("delete_activity", _) => {
                classes.lead(live, key, |class, _| class.delete_activity(self.activity)).await?;
                return link("");
            }
            ("go_over", _) => {
                let QuestionId { activity, number } = self.question()?;
                let set = classes.set(live, activity).await?;
                classes
                    .lead(live, key, |class, _| class.go_over(activity, set.clone(), number))
                    .await?;
                return link("/screen");
            }
            ("end", _) => classes.end(live, key, self.question()?.activity).await?,
            ("reveal", _) => self.step(app, page, live, Class::reveal).await?,
            ("explain", played) => {
                self.step(app, page, live, |class, id| class.explain(id, played)).await?
            }
            ("next", _) => self.step(app, page, live, Class::go_on).await?,
            (unknown, _) => return Err(Error::malformed(format!("do={unknown}"))),
        }
        Ok(None)
    }

    /// Takes a step from the question that the form names.
    async fn step(
        &self,
        app: &App,
        page: &Page,
        live: &LiveClass,
        step: impl Fn(&mut Class, QuestionId) + Sync,
    ) -> Result<()> {
        let id = self.question()?;
        let taken = app.service.classes.lead(live, page.key(), |class, _| {
            step(class, id);
            Ok(())
        });
        Ok(taken.await?)
    }
}
