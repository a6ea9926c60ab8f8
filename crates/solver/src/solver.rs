use misere_rules::{Game, Position, Size};

use crate::book::Book;
use crate::sweep::{Kernel, Sweep};
use crate::{Analysis, Value};

/// Solves positions, one at a time on one core.
///
/// It remembers no results, but keeps its working memory for the next position: up to 52 MB after
/// an early one on 5×5. Drop it to give that back.
pub struct Solver {
    pub(crate) sweep: Sweep,
}

impl Solver {
    /// A solver that uses this processor's vector instructions, if it has a path for them.
    pub fn new() -> Solver {
        Solver { sweep: Sweep::new(Kernel::best()) }
    }

    /// A solver that gives the same answers with only the instructions that the build assumes.
    pub fn portable() -> Solver {
        Solver { sweep: Sweep::new(Kernel::PORTABLE) }
    }

    /// For tests and benchmarks: a named solver for each path that this processor can run, starting
    /// with that of [`Solver::new`].
    #[doc(hidden)]
    pub fn on_every_path() -> Vec<(&'static str, Solver)> {
        Kernel::all().map(|(name, kernel)| (name, Solver { sweep: Sweep::new(kernel) })).collect()
    }

    /// The value of every legal move.
    pub fn analyse(&mut self, position: Position) -> Analysis {
        match Book::embedded(position.rules(), position.taken().len() + 1) {
            Some(book) => Analysis::new(position, |_, next| look_up(&book, next)),
            None => self.sweep.analyse(position),
        }
    }

    /// Whether analysing this position, or one that follows it, can take more than a few
    /// milliseconds. That is so only early on 5×5 without gravity.
    pub fn may_be_slow(position: Position) -> bool {
        let rules = position.rules();
        rules.size() == Size::Five && !rules.has_gravity() && position.empty().len() > 14
    }

    /// Whether analysing this position only looks its moves up in a book, which is quick.
    pub fn is_in_book(position: Position) -> bool {
        Book::embedded(position.rules(), position.taken().len() + 1).is_some()
    }

    /// A game played on to its end, with a best move for each side in turn.
    pub fn play_out(&mut self, mut game: Game) -> Game {
        while let Some(mv) = { self.analyse(game.position()).best_moves().next() } {
            game.play(mv).expect("an analysis holds legal moves");
        }
        game
    }

    /// The value of the position alone, which is quicker while it is in a book.
    pub fn value(&mut self, position: Position) -> Value {
        match Book::embedded(position.rules(), position.taken().len()) {
            Some(book) => look_up(&book, position),
            None => self.sweep.analyse(position).value(),
        }
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

fn look_up(book: &Book, position: Position) -> Value {
    book.value(position).expect("an embedded book is whole, as the tests check")
}
