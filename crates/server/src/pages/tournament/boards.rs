//! The small boards of running matches, for the projector.

use askama::Template;
use misere_rules::Position;
use misere_table::Seat;
use misere_words::Language;

use super::view::TournamentView;
use crate::http::{App, Result};
use crate::ids::{RowId, TableId};
use crate::pages::board::Board;
use crate::pages::live::Parts;
use crate::pages::table::Names;

const BOARDS_SHOWN: usize = 12;
/// With this many matches or fewer left in a round, the projector names their players.
const MATCHES_NAMED: usize = 3;

#[derive(Template)]
#[template(path = "tournament/boards.html")]
struct Boards {
    language: Language,
    tables: Vec<TableId>,
}

/// Names the players whom a round waits for.
#[derive(Template)]
#[template(path = "tournament/waiting-for.html")]
struct WaitingFor {
    language: Language,
    /// The two players of each match, each with whether they are present at its table.
    matches: Vec<[(String, bool); 2]>,
}

#[derive(Template, Hash)]
#[template(path = "tournament/board.html")]
struct SmallBoard {
    language: Language,
    id: TableId,
    link: String,
    position: Position,
    names: [String; 2],
}

impl TournamentView<'_> {
    /// Adds the boards of the leading players, and follows their tables.
    pub async fn add_boards(&self, app: &App, parts: &mut Parts<'_>) -> Result<()> {
        let (page, language) = (self.page, self.page.language());
        let (mut tables, mut matches) = (Vec::new(), Vec::new());
        for live in app.service.tables.cache.open_all(&self.leading_tables()).await? {
            // A table that has just been deleted is left out.
            let Ok(snapshot) = parts.triggers.follow(&live) else { continue };
            let snapshot = app.service.classes.table_seen_by(page.key(), live.id, snapshot).await?;
            let (id, names) = (live.id, Names::new(page, &snapshot.stored));
            matches
                .push(Seat::BOTH.map(|seat| (names.label(seat), snapshot.summary.present[seat])));
            parts.add_cached(SmallBoard {
                language,
                id,
                link: page.site().table(id, ""),
                position: snapshot.stored.table.game().position(),
                names: Seat::BOTH.map(|seat| names.label(seat)),
            })?;
            tables.push(id);
        }
        if self.tournament().round() == 0 || matches.len() > MATCHES_NAMED {
            matches.clear();
        }
        parts.add(WaitingFor { language, matches })?;
        parts.add(Boards { language, tables })
    }

    fn leading_tables(&self) -> Vec<RowId> {
        let mut ids = Vec::new();
        let standings = self.snapshot.standings().iter();
        for (table, _) in standings.filter_map(|standing| self.snapshot.place_of(standing.id)) {
            if ids.len() < BOARDS_SHOWN && !ids.contains(&table.into()) {
                ids.push(table.into());
            }
        }
        // Sort by id, so that a board does not move whenever the standings change.
        ids.sort();
        ids
    }
}
