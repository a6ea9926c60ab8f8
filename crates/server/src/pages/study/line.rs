//! Moves from a start position, and how far along them the reader is.

use misere_rules::{Game, Position};
use serde::Deserialize;

use crate::http::{Result, given, read_position};
use crate::pages::Page;
use crate::pages::steps::Steps;

/// A [`Line`] in an address, with the cell that was pressed, if one was.
#[derive(Default, Deserialize)]
pub struct LineQuery {
    pub rules: Option<String>,
    pub position: Option<String>,
    moves: Option<String>,
    ply: Option<usize>,
    cell: Option<String>,
    mark: Option<String>,
}

impl LineQuery {
    pub fn read(&self) -> Result<Line> {
        let start = read_position(&self.rules, &self.position)?;
        let game = Game::parse(start, given(&self.moves).unwrap_or_default())?;
        Ok(Line::at(game, self.ply.unwrap_or(usize::MAX)))
    }

    pub fn pressed(&self) -> Option<String> {
        given(&self.cell).map(|cell| [given(&self.mark).unwrap_or_default(), cell].concat())
    }
}

#[derive(Clone)]
pub struct Line {
    pub game: Game,
    pub ply: usize,
}

impl Line {
    pub fn new(start: Position) -> Line {
        Line::at(Game::new(start), 0)
    }

    /// At the game's end.
    pub fn whole(game: Game) -> Line {
        Line { ply: game.moves().len(), game }
    }

    /// At the end, if the game is shorter than `ply`.
    pub fn at(game: Game, ply: usize) -> Line {
        Line { ply: ply.min(game.moves().len()), game }
    }

    pub fn shown(&self) -> Game {
        self.game.truncated(self.ply)
    }

    /// For screen readers, which cannot see the move appear.
    pub fn spoken_move(&self, page: &Page) -> String {
        self.shown().moves().last().map(|&mv| page.language().spoken_move(mv)).unwrap_or_default()
    }

    /// With a move made here. The moves ahead stay only if it is the first of them.
    pub fn play(&self, text: &str) -> Result<Line> {
        let mut game = self.shown();
        game.play_text(text)?;
        let ahead = self.game.moves().starts_with(game.moves());
        Ok(Line::at(if ahead { self.game.clone() } else { game }, self.ply + 1))
    }

    /// As a query's pairs, without those that say nothing. No value needs escaping in one.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let (start, moves) = (self.game.start(), self.game.notation().collect::<Vec<_>>());
        let fields = [
            ("position", start.to_string(), true),
            ("moves", moves.join(","), !moves.is_empty()),
            ("ply", self.ply.to_string(), self.ply < moves.len()),
            // Last, since chat apps cut the dots off an address that ends in a position.
            ("rules", start.rules().to_string(), true),
        ];
        fields.into_iter().filter(|field| field.2).map(|(name, value, _)| (name, value)).collect()
    }

    pub fn query(&self) -> String {
        let pairs: Vec<_> =
            self.fields().iter().map(|(name, value)| format!("{name}={value}")).collect();
        pairs.join("&")
    }

    pub fn link(&self, page: &Page, route: &str) -> String {
        page.link(&format!("{route}?{}", self.query()))
    }

    pub fn steps(&self, page: &Page, route: &str) -> Steps {
        let whole = Line::whole(self.game.clone()).link(page, route);
        Steps::new(page.language(), &self.game, self.ply, whole + "&")
    }
}
