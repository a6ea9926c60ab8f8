//! Positions in which one move alone wins or saves the game.

use misere_rules::{Game, Mark, Move, Position, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::symmetry::Symmetry;
use crate::{Analysis, Mistake, Solver, Value};

const TRIES: usize = 1500;
/// Without gravity, this keeps each try to a fraction of a millisecond.
const MOST_EMPTY_CELLS: usize = 11;
/// The daily puzzle takes these in turn.
const DAILY_RULES: [Rules; 5] = [
    Rules::new(Size::Three).with_misere(true),
    Rules::new(Size::Four).with_misere(true),
    Rules::new(Size::Four).with_misere(true).with_gravity(true),
    Rules::new(Size::Five).with_misere(true),
    Rules::new(Size::Four).with_misere(true).with_wild(true),
];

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

impl Difficulty {
    /// Those that [`Solver::puzzle`] finds under these rules with most seeds, easiest first.
    pub fn under(rules: Rules) -> &'static [Difficulty] {
        use Difficulty::{Easy, Hard, Medium};
        let lacks_hard = [Rules::new(Size::Three).with_wild(true), Rules::new(Size::Four)];
        if lacks_hard.contains(&rules) { &[Easy, Medium] } else { &[Easy, Medium, Hard] }
    }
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

/// What follows from the moves that somebody has tried at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The first wrong move, if there is one.
    pub mistake: Option<Mistake>,
    /// The moves tried, then the best defence. After a wrong move, it goes on to the game's end.
    pub game: Game,
}

impl Puzzle {
    /// The rules of a day's [puzzle](Solver::daily_puzzle), which are known without finding it.
    pub fn daily_rules(day: u64) -> Rules {
        DAILY_RULES[(day % DAILY_RULES.len() as u64) as usize]
    }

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

    /// The puzzle of a day, counted from 1 January 1970.
    pub fn daily_puzzle(&mut self, day: u64) -> Option<Puzzle> {
        self.puzzle(Puzzle::daily_rules(day), Difficulty::Medium, day)
    }

    /// Judges an attempt: a game that starts at a puzzle's position.
    pub fn judge(&mut self, attempt: &Game) -> Judgement {
        let review = self.review(attempt);
        let mistake = review.mistakes().first().copied();
        if mistake.is_some() {
            return Judgement { mistake, game: self.play_out(attempt.clone()) };
        }
        let mut game = attempt.clone();
        let defender_is_to_move = game.position().turn() != game.start().turn();
        let defence = review.analyses().last().and_then(|last| last.best_moves().next());
        if let Some(mv) = defence.filter(|_| defender_is_to_move) {
            game.play(mv).expect("an analysis holds legal moves");
        }
        Judgement { mistake, game }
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
