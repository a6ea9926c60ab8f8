//! A player's own games, each with its review.

use axum::extract::State;
use axum::response::Response;
use misere_table::Seat;
use misere_words::say;

use crate::http::{Result, Shared};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::diagram::Diagram;
use crate::pages::list::{Entry, List};
use crate::service;

pub async fn games(State(app): Shared, page: Page, id: TournamentId) -> Result<Response> {
    let hall = app.service.tournaments.look_at(id, page.key()).await?;
    let (overview, language) = (hall.overview()?, page.language());
    let player = overview.stored.player_of(page.key()).ok_or(service::Error::NotPlayer)?;
    let games = app.service.tournaments.games_of(&hall, player).await?;
    let entries = games.iter().map(|(played, round)| {
        let seat = if played.players.host == player { Seat::Host } else { Seat::Guest };
        let opponent = overview.stored.tournament.player(played.players[seat.other()]);
        let won = round.ending().and_then(|ending| ending.winner).map(|winner| winner == seat);
        Entry {
            link: page.site().table(played.table, &format!("/games/{}", round.number())),
            picture: Diagram::new(language, round.game().position()),
            heading: match opponent {
                Some(opponent) => say!(language, "own-game-against", name = opponent.name.as_str()),
                None => page.say("opponent"),
            },
            detail: language.verdict(won),
        }
    });
    let mut list = List::new(&page, "own-games", entries.collect());
    list.note = games.is_empty().then_some("games-none");
    list.links.push((page.site().tournament(id, "?play"), "back-to-tournament"));
    page.render(&list)
}
