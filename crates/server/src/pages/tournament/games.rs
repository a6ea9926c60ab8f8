//! A player's own games, each with its review.

use axum::extract::State;
use axum::response::Response;
use misere_words::say;

use crate::http::{Result, Shared};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::list::{Entry, List};
use crate::service;

pub async fn games(State(app): Shared, page: Page, id: TournamentId) -> Result<Response> {
    let snapshot = app.service.classes.load_tournament(id, page.key()).await?;
    let language = page.language();
    let player = snapshot.player_of(page.key()).ok_or(service::Error::NotPlayer)?;
    let games = app.service.classes.games_of(id, player).await?;
    let entries = games.iter().map(|(played, game)| {
        let seat = played.seat_of(player);
        let opponent = snapshot.class.stored.class.member(played.players[seat.other()]);
        Entry {
            link: page.site().table(played.table, &format!("/games/{}", game.number())),
            picture: Board::picture(language, game.game().position()),
            heading: match opponent {
                Some(opponent) => say!(language, "own-game-against", name = opponent.as_str()),
                None => page.say("opponent"),
            },
            detail: game
                .ending()
                .map(|ending| language.result_for(seat, ending))
                .unwrap_or_default(),
        }
    });
    let mut list = List::new(&page, "own-games", entries.collect());
    list.note = games.is_empty().then_some("games-none");
    list.links.push((page.site().tournament(id, "?play"), "back-to-tournament"));
    page.render(&list)
}
