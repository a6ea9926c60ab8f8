//! Exercises: positions in which some moves are right and others wrong.

mod daily;
mod difficulty;
mod reason;
mod search;

use misere_rules::{Cells, Game, Move, Player, Position, Rules};

pub use self::daily::daily_rules;
pub use self::difficulty::{Difficulty, UnknownDifficulty};
pub use self::reason::{Answer, Detail, Explanation, Reason};
pub use self::search::Search;
use crate::{Analysis, Solver, Value};

/// The most empty cells in a position that is quick to work on. Without gravity, this keeps each
/// analysis to a fraction of a millisecond.
fn most_empty_if_quick(rules: Rules) -> usize {
    if rules.has_gravity() { 15 } else { 11 }
}

/// What the player to move can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// A win. The wrong moves draw or lose.
    Win,
    /// A draw. The wrong moves lose.
    Draw,
}

impl Goal {
    /// `win` or `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Goal::Win => "win",
            Goal::Draw => "draw",
        }
    }
}

/// A position that asks for one move. A move is right if it keeps the position's outcome.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Exercise {
    analysis: Analysis,
    best: Move,
}

impl Exercise {
    /// Returns `None` if no move is wrong.
    pub fn of(analysis: Analysis) -> Option<Exercise> {
        let best = analysis.best_moves().next()?;
        let exercise = Exercise { analysis, best };
        let has_wrong_move = exercise.wrong_moves().next().is_some();
        has_wrong_move.then_some(exercise)
    }

    /// The position that is asked.
    pub fn position(&self) -> Position {
        self.analysis.position()
    }

    /// The value of each move.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// What a right move reaches.
    pub fn goal(&self) -> Goal {
        if self.analysis.value() == Value::Draw { Goal::Draw } else { Goal::Win }
    }

    /// One of the right moves. If they win, none wins sooner.
    pub fn best_move(&self) -> Move {
        self.best
    }

    /// Whether a move is legal and reaches the goal.
    pub fn is_right(&self, mv: Move) -> bool {
        self.analysis.value_of(mv).is_some_and(|value| value.same_outcome(self.analysis.value()))
    }

    /// Every move that reaches the goal.
    pub fn right_moves(&self) -> impl Iterator<Item = Move> {
        self.analysis.moves().iter().map(|&(mv, _)| mv).filter(|&mv| self.is_right(mv))
    }

    fn wrong_moves(&self) -> impl Iterator<Item = (Move, Value)> {
        let best = self.analysis.value();
        self.analysis.moves().iter().copied().filter(move |(_, value)| !value.same_outcome(best))
    }

    /// How many single moves ahead a player must see to be sure of a right move: to the win, or to
    /// the end of the slowest wrong move.
    pub fn depth(&self) -> u8 {
        let ends = self.wrong_moves().map(|(_, value)| value.plies().unwrap_or(u8::MAX));
        let to_refute = ends.max().unwrap_or(u8::MAX);
        to_refute.min(self.analysis.value().plies().unwrap_or(u8::MAX))
    }

    /// The [depth](Exercise::depth), up to 10.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::nearest(self.depth())
    }

    /// Returns a right cell among the most tempting wrong ones, or no cells if the choice cannot
    /// be narrowed without naming the move.
    pub fn hint(&self) -> Cells {
        const MOST_WRONG_CELLS: usize = 2;
        let right: Cells = self.right_moves().map(|mv| mv.cell).collect();
        let mut wrong: Vec<_> =
            self.wrong_moves().filter(|(mv, _)| !right.contains(mv.cell)).collect();
        wrong.sort_by_key(|&(_, value)| std::cmp::Reverse(value));

        let open: Cells = self.position().legal_moves().map(|mv| mv.cell).collect();
        let size = (1 + MOST_WRONG_CELLS).min(open.len() - 1);
        let mut hint = Cells::NONE.with(self.best.cell);
        for (mv, _) in wrong {
            if hint.len() < size {
                hint = hint.with(mv.cell);
            }
        }
        if hint.len() > 1 { hint } else { Cells::NONE }
    }
}

impl Solver {
    /// Finds the position of a player's last mistake in a game. It leaves out the early positions
    /// that are [slow](Solver::may_be_slow) to solve, in which no person could see the end.
    pub fn last_mistake(&mut self, game: &Game, player: Player) -> Option<Exercise> {
        let turns: Vec<_> = game.turns().filter(|(before, _)| before.turn() == player).collect();
        let latest_first = turns.into_iter().rev();
        latest_first.take_while(|&(before, _)| !Solver::may_be_slow(before)).find_map(
            |(before, mv)| Exercise::of(self.analyse(before)).filter(|found| !found.is_right(mv)),
        )
    }
}
