//! A variation: a sequence of moves from a start position, and how many of the moves are shown.

use misere_rules::{Game, Position};
use serde::Deserialize;

use crate::http::{Result, given, pressed_move, read_position};
use crate::pages::Page;

/// A [`Variation`] as query parameters, with the cell that was just pressed, if any.
#[derive(Default, Deserialize)]
pub struct VariationQuery {
    pub rules: Option<String>,
    pub position: Option<String>,
    pub moves: Option<String>,
    ply: Option<usize>,
    cell: Option<String>,
    mark: Option<String>,
}

impl VariationQuery {
    pub fn read(&self) -> Result<Variation> {
        let start = read_position(&self.rules, &self.position)?;
        let game = Game::parse(start, given(&self.moves).unwrap_or_default())?;
        Ok(Variation::at(game, self.ply.unwrap_or(usize::MAX)))
    }

    pub fn pressed_move(&self) -> Option<String> {
        pressed_move(&self.cell, &self.mark)
    }
}

#[derive(Clone)]
pub struct Variation {
    pub game: Game,
    /// The number of moves that are shown.
    pub ply: usize,
}

impl Variation {
    pub fn new(start: Position) -> Variation {
        Variation::at(Game::new(start), 0)
    }

    /// Creates a variation that shows all of the game's moves.
    pub fn at_end(game: Game) -> Variation {
        Variation { ply: game.moves().len(), game }
    }

    /// Creates a variation that shows the first `ply` moves, or all moves if the game is shorter.
    pub fn at(game: Game, ply: usize) -> Variation {
        Variation { ply: ply.min(game.moves().len()), game }
    }

    /// Returns the game up to the last shown move.
    pub fn shown(&self) -> Game {
        self.game.truncated(self.ply)
    }

    /// Describes the last shown move for screen readers.
    pub fn spoken_move(&self, page: &Page) -> String {
        self.shown().moves().last().map(|&mv| page.language().spoken_move(mv)).unwrap_or_default()
    }

    /// Plays a move in the shown position. The later moves are kept only if the new move equals the
    /// next one.
    pub fn play(&self, text: &str) -> Result<Variation> {
        let mut game = self.shown();
        game.play_text(text)?;
        let follows_game = self.game.moves().starts_with(game.moves());
        Ok(Variation::at(if follows_game { self.game.clone() } else { game }, self.ply + 1))
    }

    /// Returns the variation as query parameters, leaving out defaults. No value needs escaping.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let (start, moves) = (self.game.start(), self.game.notation().collect::<Vec<_>>());
        let fields = [
            ("position", start.to_string(), true),
            ("moves", moves.join(","), !moves.is_empty()),
            ("ply", self.ply.to_string(), self.ply < moves.len()),
            // The rules go last, since chat apps cut the dots off an address that ends in a
            // position.
            ("rules", start.rules().to_string(), true),
        ];
        fields
            .into_iter()
            .filter_map(|(name, value, is_needed)| is_needed.then_some((name, value)))
            .collect()
    }

    pub fn query(&self) -> String {
        let pairs: Vec<_> =
            self.fields().iter().map(|(name, value)| format!("{name}={value}")).collect();
        pairs.join("&")
    }

    pub fn link(&self, page: &Page, route: &str) -> String {
        page.link(&format!("{route}?{}", self.query()))
    }
}
