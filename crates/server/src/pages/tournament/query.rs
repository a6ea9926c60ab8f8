//! The query of a tournament's page, which says which screen the reader wants.

use std::sync::Arc;

use serde::Deserialize;

use crate::http::{App, Result};
use crate::ids::{ClassId, TournamentId};
use crate::pages::Page;
use crate::service::{ClassRow, Live};

#[derive(Default, Deserialize)]
pub struct ScreenQuery {
    /// Asks for the projector's page, for somebody who is not the organiser.
    pub all: Option<String>,
    /// Asks for a player's page, for an organiser who has joined.
    pub play: Option<String>,
    /// Without JavaScript, do not reload.
    pub pause: Option<String>,
    /// The tournament's class. A page that was opened while the tournament was on follows it onward.
    pub class: Option<ClassId>,
}

impl ScreenQuery {
    /// The query that asks for the same screen again.
    pub fn same_screen(&self) -> &'static str {
        match (&self.all, &self.play) {
            (Some(_), _) => "?all",
            (None, Some(_)) => "?play",
            (None, None) => "",
        }
    }

    /// The query that asks for the same screen, and goes on following the class.
    pub fn text(&self) -> String {
        let class = self.class.map(|id| format!("&class={id}")).unwrap_or_default();
        format!("?{}{class}", self.same_screen().trim_start_matches('?'))
    }

    /// Loads the tournament's class. One that the page follows may no longer have the tournament.
    pub async fn load_class(
        &self,
        app: &App,
        page: &Page,
        id: TournamentId,
    ) -> Result<Arc<Live<ClassRow>>> {
        match self.class {
            Some(class) => app.load_fresh(class, page.key()).await,
            None => Ok(app.service.classes.class_of(id, page.key()).await?),
        }
    }

    /// Where the reader goes if the class that the page follows has left the tournament.
    pub fn way_back(&self, page: &Page, id: TournamentId, row: &ClassRow) -> Option<String> {
        let class = self.class.filter(|_| row.current_tournament() != Some(id))?;
        let rest = if row.is_teacher(page.key()) { "/screen" } else { "" };
        Some(page.onward(&page.site().class(class, rest)))
    }
}
