//! The exercises that a teacher sets, with their right moves. Marking so needs no solver.

use misere_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Where a set came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The lesson with this name.
    Lesson(String),
    /// The ready set for teaching the mirror strategy.
    Mirror,
    /// Exercises of this difficulty.
    Difficulty(u8),
    /// Where the class went wrong in a tournament.
    Pitfalls,
    /// Positions that the teacher chose.
    Own,
}

/// One exercise of a set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "misere_table::stored::game")]
    game: Game,
    is_win: bool,
    /// The right moves in notation.
    right: Vec<String>,
}

impl Question {
    /// A question about the game's last position. `is_win` says that the right moves win, and do
    /// not only draw.
    pub fn new(game: Game, is_win: bool, right: impl Iterator<Item = Move>) -> Question {
        let right = right.map(|mv| mv.notation(game.rules()).to_owned()).collect();
        Question { game, is_win, right }
    }

    /// The game that leads to the position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position that is asked.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// Whether the right moves win, and do not only draw.
    pub fn is_win(&self) -> bool {
        self.is_win
    }

    /// Whether the move solves the exercise.
    pub fn is_right(&self, mv: Move) -> bool {
        self.right.iter().any(|right| right == mv.notation(self.game.rules()))
    }

    /// The legal move that has exactly this notation.
    pub fn find_move(&self, notation: &str) -> Option<Move> {
        self.position().legal_moves().find(|mv| mv.notation(self.game.rules()) == notation)
    }
}

/// A list of exercises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Set {
    topic: Topic,
    questions: Vec<Question>,
}

impl Set {
    /// The most exercises in a set.
    pub const MAX_SIZE: usize = 30;

    /// A set of these exercises.
    ///
    /// # Errors
    /// If there are none, or too many.
    pub fn new(topic: Topic, questions: Vec<Question>) -> Result<Set, Refusal> {
        match questions.len() {
            1..=Set::MAX_SIZE => Ok(Set { topic, questions }),
            _ => Err(Refusal::SetSize),
        }
    }

    /// Where the set came from.
    pub fn topic(&self) -> &Topic {
        &self.topic
    }

    /// The exercises in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The exercise with this number, from 1.
    pub fn question(&self, number: usize) -> Option<&Question> {
        self.questions.get(number.wrapping_sub(1))
    }
}
