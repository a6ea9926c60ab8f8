//! A proof on a page: its lines on the board, and the game in which they close in.

use askama::Template;
use misere_rules::Game;
use misere_solver::Illustration;
use misere_words::Language;

use crate::pages::board::Board;
use crate::pages::steps::Steps;

/// Drawn by itself, it is the text that goes with the board.
#[derive(Template)]
#[template(path = "study/why.html")]
pub struct Why {
    language: Language,
    illustration: Illustration,
    /// The illustration's game, as far as the reader has stepped.
    shown: Game,
}

impl Why {
    /// Without a `ply`, it opens on the proven position.
    pub fn new(language: Language, illustration: Illustration, ply: Option<usize>) -> Why {
        let shown = illustration.game.truncated(ply.unwrap_or(illustration.proof.after.len()));
        Why { language, illustration, shown }
    }

    /// The lines say nothing of the positions before the proven one.
    fn has_reached_proof(&self) -> bool {
        self.shown.moves().len() >= self.illustration.proof.after.len()
    }

    pub fn board(&self) -> Board {
        let board = Board::after(self.language, &self.shown);
        if self.has_reached_proof() { board.with_proof(&self.illustration.proof) } else { board }
    }

    /// `address` is the page's, up to where a query's pair can be added.
    pub fn steps(&self, address: String) -> Steps {
        Steps::new(self.language, &self.illustration.game, self.shown.moves().len(), address)
    }

    /// What to notice on the board as it now stands.
    fn pointer(&self) -> Option<String> {
        let (proof, position) = (&self.illustration.proof, self.shown.position());
        match position.outcome() {
            Some(_) => (position != proof.position).then(|| self.language.situation(position)),
            None => {
                let poison =
                    self.language.poison(proof, position).filter(|_| self.has_reached_proof());
                poison.or_else(|| Some(self.language.say("proof-step-on")))
            }
        }
    }
}
