//! The standings as a file for spreadsheets.

use misere_words::Language;

use crate::http::{Result, sheet};
use crate::service::TournamentSnapshot;

const HEADINGS: [&str; 8] = [
    "column-rank",
    "column-name",
    "column-points",
    "column-opponents",
    "column-wins",
    "column-draws",
    "column-losses",
    "column-byes",
];

pub fn standings(snapshot: &TournamentSnapshot, language: Language) -> Result<Vec<u8>> {
    let rows = snapshot.players().map(|(standing, player)| {
        let name = sheet::as_text(snapshot.class.stored.class.name(standing.id).as_str());
        let results = [player.wins, player.draws, player.losses, player.byes];
        (standing.rank, name, player.points(), standing.opponents_points, results)
    });
    let headings = sheet::headings(language, HEADINGS.map(|key| language.say(key)))?;
    Ok([headings, sheet::rows(language, rows)?].concat())
}
