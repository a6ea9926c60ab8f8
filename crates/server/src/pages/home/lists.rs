//! The part of the front page that keeps itself fresh: the browser's tournaments and tables.

use askama::Template;
use misere_table::Opponent;
use misere_words::say;

use super::recent::{Row, TournamentRow};
use crate::http::{App, Result};
use crate::pages::Page;
use crate::service::{Memories, RecentTable};

#[derive(Template)]
#[template(path = "home/lists.html")]
pub struct Lists<'a> {
    page: &'a Page,
    pub tables: Vec<RecentTable>,
    tournaments: Vec<TournamentRow>,
    remembers: bool,
}

impl<'a> Lists<'a> {
    pub async fn read(app: &App, page: &'a Page, memories: &Memories) -> Result<Lists<'a>> {
        let remembers = !memories.is_empty();
        let mut lists = Lists { page, tables: Vec::new(), tournaments: Vec::new(), remembers };
        if let Some(key) = page.key() {
            lists.tables = app.service.browsers.recent_tables(key).await?;
            for (id, overview) in app.service.tournaments.of(key).await? {
                lists.tournaments.push(TournamentRow::new(page, id, &overview.stored));
            }
        }
        Ok(lists)
    }

    /// For the browser's tab. It counts the games in which another person waits for the reader.
    pub fn title(&self) -> String {
        let keeps_waiting = |recent: &&RecentTable| {
            recent.is_my_turn() && recent.stored.table.settings().opponent == Opponent::Invited
        };
        match self.tables.iter().filter(keeps_waiting).count() {
            0 => self.page.say("home-title"),
            count => format!("● {}", say!(self.page.language(), "home-turns", count = count)),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        self.tables.iter().map(|table| Row::new(self.page, table))
    }

    fn organises(&self) -> bool {
        self.tournaments.iter().any(|row| row.is_organiser)
    }
}
