//! The organiser's list of players and matches. It is not live, so nothing moves under a press.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{MemberId, Player, Standing, Status};
use misere_table::{Name, Seat};
use misere_words::say;

use crate::http::{Result, Shared};
use crate::ids::{TableId, TournamentId};
use crate::pages::Page;

#[derive(Template)]
#[template(path = "tournament/manage.html")]
struct Manage<'a> {
    page: &'a Page,
    title: String,
    address: String,
    /// This names the class, so that a second press finds it after the tournament has gone.
    delete_address: String,
    /// Sorted by name.
    players: Vec<(Standing, &'a Player, Name)>,
    removed: Vec<(MemberId, &'a Name)>,
    /// Each running match's table, and those of its players who have not been removed.
    matches: Vec<(TableId, Vec<(MemberId, Name)>)>,
    is_in_lasting_class: bool,
    is_public: bool,
    is_finished: bool,
}

impl Manage<'_> {
    fn mark_away_label(&self, name: &str) -> String {
        say!(self.page.language(), "organise-mark-away", name = name)
    }

    fn readmit_label(&self, name: &str) -> String {
        say!(self.page.language(), "organise-readmit", name = name)
    }
}

pub async fn manage(State(app): Shared, page: Page, id: TournamentId) -> Result<Response> {
    let snapshot = app.service.classes.load_tournament(id, page.key()).await?;
    let (row, tournament) = (&snapshot.class.stored, snapshot.tournament());
    row.check_teacher(page.key())?;
    let named = |(standing, player): (Standing, _)| (standing, player, row.class.name(standing.id));
    let mut players: Vec<_> = snapshot.players().map(named).collect();
    players.sort_by_cached_key(|(.., name)| name.as_str().to_lowercase());
    let is_removed = |&(id, _): &_| tournament.removed_players().any(|(removed, _)| removed == id);
    let with_name = |id| tournament.player(id).map(|_| (id, row.class.name(id)));
    let matches = tournament.matches().filter_map(|paired| {
        Some((
            *row.tables.get(&paired.number)?,
            Seat::BOTH.into_iter().filter_map(|seat| with_name(paired.players[seat])).collect(),
        ))
    });
    let is_finished = tournament.status() == Status::Finished;
    let in_class = format!("?class={}", snapshot.class_id);
    page.render(&Manage {
        page: &page,
        title: page.say("organise-manage"),
        address: page.onward(&page.site().tournament(id, "")),
        delete_address: page.onward(&page.site().tournament(id, &in_class)),
        players,
        removed: row.class.stored_names().filter(is_removed).collect(),
        matches: matches.collect(),
        is_in_lasting_class: row.class.is_lasting(),
        is_public: snapshot.is_public(),
        is_finished,
    })
}
