//! Positions in which one move alone wins or saves the game.

use misere_rules::{Mark, Move, Position, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::symmetry::Symmetry;
use crate::{Analysis, Solver, Value};

const TRIES: usize = 1500;
/// Without gravity, this keeps each try to a fraction of a millisecond.
const MOST_EMPTY_CELLS: usize = 11;

/// How far one has to see: to the win, or to the end of the slowest wrong try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Up to 3 single moves on 3×3, and 4 on larger boards.
    Easy,
    /// Up to 5 on 3×3, and 7 on larger boards.
    Medium,
    /// Further.
    Hard,
}

/// A position in which exactly one move, up to symmetry, wins or saves the game, and in which some
/// other cell has to be thought about too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it begins.
    pub position: Position,
    /// The move.
    pub solution: Move,
    /// Its value: a win, or a draw where all else loses.
    pub value: Value,
    /// How hard it is to find.
    pub difficulty: Difficulty,
}

impl Puzzle {
    /// The puzzle that a position is, if it is one.
    pub fn of(analysis: &Analysis) -> Option<Puzzle> {
        let (position, value) = (analysis.position(), analysis.value());
        let solution = analysis.best_moves().next()?;
        let (right, wrong): (Vec<(Move, Value)>, Vec<_>) =
            analysis.moves().iter().partition(|it| it.1.same_outcome(value));
        let tempts = |&(mv, _): &(Move, Value)| {
            !position.loses_at_once(mv) && right.iter().all(|it| it.0.cell != mv.cell)
        };
        let unique = right.iter().all(|it| are_twins(position, it.0, solution));
        if !unique || value == Value::Win(1) || !wrong.iter().any(tempts) {
            return None;
        }
        let depth = value.plies().or_else(|| wrong.iter().filter_map(|it| it.1.plies()).max())?;
        let difficulty = match (position.rules().size(), depth) {
            (Size::Three, ..=3) | (Size::Four | Size::Five, ..=4) => Difficulty::Easy,
            (Size::Three, ..=5) | (Size::Four | Size::Five, ..=7) => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        Some(Puzzle { position, solution, value, difficulty })
    }
}

/// Whether two moves lead to the same position, turned, flipped or under Wild recoloured.
fn are_twins(position: Position, one: Move, other: Move) -> bool {
    let marks = |mv| position.play(mv).map(|next| [Mark::X, Mark::O].map(|it| next.cells_of(it)));
    let (Ok(one), Ok([x, o])) = (marks(one), marks(other)) else { return false };
    let mut images = Symmetry::all(position.rules()).iter().map(|it| one.map(|cells| it.of(cells)));
    images.any(|image| image == [x, o] || (position.rules().is_wild() && image == [o, x]))
}

impl Solver {
    /// Looks for a puzzle among random positions; the same seed finds the same one. If the rule set
    /// has too few of that difficulty, it gives the nearest that it met.
    pub fn puzzle(&mut self, rules: Rules, difficulty: Difficulty, seed: u64) -> Option<Puzzle> {
        let (mut random, cells) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), rules.size().cells().len());
        let most_empty = if rules.has_gravity() { 16 } else { MOST_EMPTY_CELLS };
        let distance = |puzzle: &Puzzle| (puzzle.difficulty as u8).abs_diff(difficulty as u8);
        let mut nearest = None;
        for _ in 0..TRIES {
            let marks = random.random_range(cells.saturating_sub(most_empty).max(1)..=cells - 3);
            let position = careful_play(rules, marks, &mut random);
            let found = position.and_then(|position| Puzzle::of(&self.analyse(position)));
            nearest = nearest.into_iter().chain(found).min_by_key(distance);
            if nearest.as_ref().map(distance) == Some(0) {
                break;
            }
        }
        nearest
    }
}

/// Random moves that neither end the game nor lose at once, so that it looks like a real one.
fn careful_play(rules: Rules, marks: usize, random: &mut Xoshiro256PlusPlus) -> Option<Position> {
    (0..marks).try_fold(Position::new(rules), |position, _| {
        let sound = |&(mv, next): &(Move, Position)| {
            next.outcome().is_none() && !position.loses_at_once(mv)
        };
        let mut successors: Vec<_> = position.successors().collect();
        successors.shuffle(random);
        successors.into_iter().find(sound).map(|(_, next)| next)
    })
}
