//! Computer players. A weaker one knows the same exact values, but only sees an end that is near.

use std::fmt;

use misere_rules::{Move, Player, Position};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{Solver, Value};

/// How well a computer player plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Weakest first.
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];
    /// Never gives up value.
    pub const PERFECT: Level = Level(5);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    /// From 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// What a value looks like at this level: an end too many single moves away is a draw.
    fn sees(self, value: Value) -> Value {
        let horizon = [0, 2, 3, 5, u8::MAX][usize::from(self.0 - 1)];
        if value.plies().is_some_and(|plies| plies <= horizon) { value } else { Value::Draw }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Solver {
    /// A computer player's move, unless the game is over. `seed` decides among equal moves.
    pub fn choose(&mut self, position: Position, level: Level, seed: u64) -> Option<Move> {
        let analysis = self.analyse(position);
        let seen = analysis.moves().iter().map(|&(mv, value)| (mv, level.sees(value)));
        let mut moves = greatest(seen.collect());
        if level == Level::PERFECT && analysis.value() == Value::Draw && replies_are_cheap(position)
        {
            moves = greatest(moves.into_iter().map(|mv| (mv, self.traps(position, mv))).collect());
        }
        moves.choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).copied()
    }

    /// Whether a computer player on this side agrees to a draw: it does unless it has a win.
    pub fn accepts_draw(&mut self, position: Position, side: Player) -> bool {
        let value = self.value(position);
        let own_value = if position.turn() == side { value } else { value.for_last_mover() };
        own_value <= Value::Draw
    }

    /// How many replies to a move lose.
    fn traps(&mut self, position: Position, mv: Move) -> usize {
        position.play(mv).map_or(0, |next| {
            self.analyse(next).moves().iter().filter(|reply| reply.1 < Value::Draw).count()
        })
    }
}

/// Whether analysing every move's position takes no longer than the slowest single analysis.
fn replies_are_cheap(position: Position) -> bool {
    position.rules().has_gravity() || position.taken().len() <= 3 || position.empty().len() <= 14
}

fn greatest<T: Ord + Copy>(moves: Vec<(Move, T)>) -> Vec<Move> {
    let best = moves.iter().map(|it| it.1).max();
    moves.into_iter().filter(|it| Some(it.1) == best).map(|it| it.0).collect()
}
