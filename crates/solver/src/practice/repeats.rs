use std::collections::HashMap;

use misere_rules::Position;

use crate::Difficulty;
use crate::symmetry::{images, representative};

/// The days until a mistake is asked again: after a miss, and after each right answer.
const PAUSES: [u16; 3] = [1, 3, 7];
const MISSES_TO_DROP: usize = 3;
/// How far above the player's difficulty a mistake may be, and still be asked.
const MOST_STEPS_ABOVE: i8 = 2;

/// A player's mistakes, and when each is asked again. Days are numbers.
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    /// By the representative of the position.
    mistakes: HashMap<Position, Mistake>,
}

#[derive(Clone, Debug)]
struct Mistake {
    last_asked: Position,
    difficulty: Difficulty,
    missed_on: Vec<u16>,
    right_since: usize,
    /// The day from which the pause counts.
    answered_on: u16,
    /// Counts the answers, so that each repeat shows another image.
    answers: usize,
}

impl Mistake {
    fn due_on(&self) -> Option<u16> {
        let pause = PAUSES.get(self.right_since).filter(|_| self.missed_on.len() < MISSES_TO_DROP);
        pause.map(|&pause| self.answered_on.saturating_add(pause))
    }

    /// Turns or mirrors the position, so that the idea is remembered and not the cell.
    fn next_image(&self) -> Position {
        let others: Vec<_> =
            images(self.last_asked).filter(|&image| image != self.last_asked).collect();
        others.get(self.answers % others.len().max(1)).copied().unwrap_or(self.last_asked)
    }
}

impl Repeats {
    /// Counts a miss, or a mistake in a game. Add the oldest first.
    pub fn add_miss(&mut self, position: Position, difficulty: Difficulty, day: u16) {
        let mistake = self.mistakes.entry(representative(position)).or_insert(Mistake {
            last_asked: position,
            difficulty,
            missed_on: Vec::new(),
            right_since: 0,
            answered_on: day,
            answers: 0,
        });
        if !mistake.missed_on.contains(&day) {
            mistake.missed_on.push(day);
        }
        (mistake.last_asked, mistake.right_since, mistake.answered_on) = (position, 0, day);
        mistake.answers += 1;
    }

    /// Counts an answer that was right at once. Before the mistake is due, it proves nothing.
    pub fn add_right(&mut self, position: Position, day: u16) {
        let Some(mistake) = self.mistakes.get_mut(&representative(position)) else { return };
        if mistake.due_on().is_some_and(|due| due <= day) {
            (mistake.last_asked, mistake.answered_on) = (position, day);
            mistake.right_since += 1;
            mistake.answers += 1;
        }
    }

    /// Returns the positions to ask on this day, the longest due first.
    pub fn due(&self, day: u16, difficulty: Difficulty) -> Vec<Position> {
        let is_due = |mistake: &&Mistake| {
            mistake.due_on().is_some_and(|due| due <= day)
                && mistake.difficulty <= difficulty.plus(MOST_STEPS_ABOVE)
        };
        let mut due: Vec<_> = self.mistakes.values().filter(is_due).collect();
        due.sort_by_cached_key(|mistake| {
            (mistake.due_on(), mistake.difficulty, mistake.last_asked.to_string())
        });
        due.into_iter().map(Mistake::next_image).collect()
    }
}
