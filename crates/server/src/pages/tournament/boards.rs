//! The small boards of running matches, for the projector.

use misere_table::Seat;

use crate::http::{App, Result};
use crate::pages::Page;
use crate::pages::diagram::Diagram;
use crate::pages::table::Names;
use crate::service::Overview;

const BOARDS_SHOWN: usize = 12;

pub struct LiveBoard {
    pub link: String,
    pub picture: Diagram,
    pub names: [String; 2],
}

/// Those of the leaders.
pub async fn live_boards(app: &App, page: &Page, overview: &Overview) -> Result<Vec<LiveBoard>> {
    let mut ids = Vec::new();
    for (table, _) in
        overview.standings.iter().filter_map(|standing| overview.place_of(standing.id))
    {
        if ids.len() < BOARDS_SHOWN && !ids.contains(&table) {
            ids.push(table);
        }
    }
    // So that a board does not move whenever the standings do.
    ids.sort();
    let tables = app.service.tournaments.tables(&ids).await?;
    let boards = tables.iter().map(|(id, stored)| LiveBoard {
        link: page.site().table(*id, ""),
        picture: Diagram::new(page.language(), stored.table.round().game().position()),
        names: Seat::BOTH.map(|seat| Names::new(page, stored).label(seat)),
    });
    Ok(boards.collect())
}
