//! The names of a table's settings, and what its players say to each other.

use misere_solver::Level;
use misere_table::{Reaction, TimeControl};

use crate::{Language, say};

impl Language {
    /// A clock: "3 min, plus 2 s a move".
    pub fn time_control(self, control: TimeControl) -> String {
        let seconds = control.initial_seconds();
        let increment = control.increment_seconds();
        match seconds % 60 {
            0 => say!(self, "clock-minutes", initial = seconds / 60, increment = increment),
            _ => say!(self, "clock-seconds", initial = seconds, increment = increment),
        }
    }

    /// The name of a computer player's level: "Medium".
    pub fn level(self, level: Level) -> String {
        self.say(match level.number() {
            1 => "level-1",
            2 => "level-2",
            3 => "level-3",
            4 => "level-4",
            _ => "level-5",
        })
    }

    /// One of the fixed phrases: "Good luck!"
    pub fn reaction(self, reaction: Reaction) -> String {
        self.say(match reaction {
            Reaction::GoodLuck => "react-good_luck",
            Reaction::NiceMove => "react-nice_move",
            Reaction::Oops => "react-oops",
            Reaction::GoodGame => "react-good_game",
            Reaction::Thanks => "react-thanks",
            _ => return String::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reaction_has_its_phrase() {
        for &reaction in Reaction::ALL {
            assert!(Language::English.reaction(reaction).ends_with('!'), "{reaction:?}");
        }
    }
}
