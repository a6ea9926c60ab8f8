//! The rows of the lists of the browser's tables and tournaments.

use std::time::Duration;

use misere_solver::Level;
use misere_table::{Opponent, Seat, Status};
use misere_words::{Language, say};

use crate::ids::{TableId, TournamentId};
use crate::pages::Page;
use crate::pages::diagram::Diagram;
use crate::service::{RecentTable, StoredTable, StoredTournament};

pub struct Row {
    pub id: TableId,
    pub link: String,
    pub picture: Diagram,
    pub opponent: String,
    pub rules: String,
    pub score: String,
    pub when: String,
    pub state: String,
    pub my_turn: bool,
}

impl Row {
    pub fn new(page: &Page, recent: &RecentTable) -> Row {
        let (language, table) = (page.language(), &recent.stored.table);
        let game = table.round().game();
        let state = match table.status() {
            Status::Waiting => "recent-waiting",
            Status::Playing if recent.is_my_turn() => "recent-your-turn",
            Status::Playing => "recent-their-turn",
            Status::Finished => "recent-finished",
        };
        Row {
            id: recent.id,
            link: page.site().table(recent.id, ""),
            picture: Diagram::new(language, game.position()),
            opponent: opponent(language, &recent.stored, recent.seat),
            rules: language.rules_name(game.rules()),
            score: score(language, recent),
            when: ago(language, recent.age),
            state: page.say(state),
            my_turn: recent.is_my_turn(),
        }
    }
}

pub struct TournamentRow {
    pub link: String,
    pub title: String,
    pub detail: String,
    pub is_organiser: bool,
    pub is_finished: bool,
}

impl TournamentRow {
    pub fn new(page: &Page, id: TournamentId, stored: &StoredTournament) -> TournamentRow {
        let (language, plan) = (page.language(), stored.tournament.plan());
        TournamentRow {
            link: page.site().tournament(id, ""),
            title: plan.title.clone().unwrap_or_else(|| page.say("tournament")),
            detail: format!(
                "{} · {}",
                language.rules_name(plan.start.rules()),
                language.pace(plan.pace)
            ),
            is_organiser: stored.is_organiser(page.key()),
            is_finished: stored.tournament.status() == misere_tournament::Status::Finished,
        }
    }
}

fn opponent(language: Language, stored: &StoredTable, reader: Seat) -> String {
    let table = &stored.table;
    if let Some(name) = table.name(reader.other()) {
        return name.as_str().to_owned();
    }
    match table.settings().opponent {
        Opponent::Bot(level) => {
            let level = Level::new(level).unwrap_or(Level::PERFECT);
            say!(language, "recent-bot", level = language.level(level))
        }
        Opponent::Local => language.say("recent-local"),
        _ => language.say("recent-friend"),
    }
}

/// The reader's wins come first.
fn score(language: Language, recent: &RecentTable) -> String {
    let score = recent.stored.table.score();
    let wins = format!("{}–{}", score.wins[recent.seat], score.wins[recent.seat.other()]);
    match score.draws {
        0 => wins,
        draws => say!(language, "recent-draws", wins = wins, draws = draws),
    }
}

fn ago(language: Language, age: Duration) -> String {
    let minutes = age.as_secs() / 60;
    let hours = minutes / 60;
    match minutes {
        0 => language.say("ago-now"),
        1..60 => say!(language, "ago-minutes", count = minutes),
        _ if hours < 24 => say!(language, "ago-hours", count = hours),
        _ => say!(language, "ago-days", count = hours / 24),
    }
}
