//! Finds exercises among the positions of random games.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use misere_rules::{Move, Position, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{Difficulty, Exercise, most_empty_if_quick};
use crate::Solver;
use crate::symmetry::representative;

/// A search gives up after this many games, and as many more for each exercise that is wanted.
const GAMES: usize = 150;

/// What to look for.
#[derive(Clone, Debug)]
pub struct Search<'a> {
    /// The rule set.
    pub rules: Rules,
    /// The difficulty. If too few exercises have it, the rest are of the nearest that was found.
    pub difficulty: Difficulty,
    /// How many exercises. No two are rotations or reflections of one another.
    pub count: usize,
    /// The same seed finds the same exercises.
    pub seed: u64,
    /// Positions to leave out, with their rotations and reflections.
    pub except: &'a [Position],
}

impl Search<'_> {
    /// A search for one exercise.
    pub fn new(rules: Rules, difficulty: Difficulty, seed: u64) -> Search<'static> {
        Search { rules, difficulty, count: 1, seed, except: &[] }
    }

    /// How many empty cells the positions have: enough for the depth, and for a real choice.
    fn empty_cells(&self) -> RangeInclusive<usize> {
        let depth = usize::from(self.difficulty.number());
        let spare = if self.rules.has_gravity() { 8 } else { 5 };
        let most = most_empty_if_quick(self.rules).min(depth + spare);
        let most = most.min(self.rules.size().cells().len());
        // A rule set may lack the difficulty, so the range always has room for lower ones.
        (depth + 1).min(most - 3).max(3)..=most
    }

    /// How far an exercise is from what is wanted. The best have `(0, false)`.
    fn shortfall(&self, exercise: &Exercise) -> (u8, bool) {
        let (right, all) = (exercise.right_moves().count(), exercise.analysis().moves().len());
        let moves_per_right_one = if self.difficulty > Difficulty::EASY { 4 } else { 3 };
        let is_easy_to_guess = all < right * moves_per_right_one;
        (exercise.difficulty().number().abs_diff(self.difficulty.number()), is_easy_to_guess)
    }
}

impl Solver {
    /// Finds exercises, the most fitting first. Returns fewer than were asked for only if the
    /// search found no more of any difficulty.
    pub fn find_exercises(&mut self, search: &Search) -> Vec<Exercise> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(search.seed);
        let same_rules = search.except.iter().filter(|position| position.rules() == search.rules);
        let mut examined: HashSet<Position> = same_rules.copied().map(representative).collect();
        let (mut found, mut fitting) = (Vec::new(), 0);
        for _ in 0..GAMES * (1 + search.count) {
            if fitting == search.count {
                break;
            }
            let Some(position) = random_position(search, &mut random) else { continue };
            if examined.insert(representative(position))
                && let Some(exercise) = Exercise::of(self.analyse(position))
            {
                fitting += usize::from(search.shortfall(&exercise) == (0, false));
                found.push(exercise);
            }
        }
        found.sort_by_cached_key(|exercise| search.shortfall(exercise));
        found.truncate(search.count);
        found
    }
}

/// Plays random moves that neither end the game nor lose at once, to reach a realistic position.
fn random_position(search: &Search, random: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let marks = search.rules.size().cells().len() - random.random_range(search.empty_cells());
    (1..=marks).try_fold(Position::new(search.rules), |position, number| {
        // Without misère, only a careless move leaves a line to complete.
        let may_be_careless = number == marks && search.difficulty == Difficulty::LOWEST;
        let is_sound = |mv: Move| may_be_careless || !position.loses_at_once(mv);
        let mut moves: Vec<Move> = position.legal_moves().collect();
        moves.shuffle(random);
        let sound = moves.into_iter().filter(|&mv| is_sound(mv));
        sound.filter_map(|mv| position.play(mv).ok()).find(|next| next.outcome().is_none())
    })
}
