//! A record's result.

use super::RecordError;
use super::words::{DRAW, PLAYER, WINS};
use crate::{Outcome, Player, Position, text};

/// What somebody says the result is.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub typed: &'a str,
    /// `None` for an unfinished game.
    pub outcome: Option<Outcome>,
    pub reason: &'a str,
}

impl<'a> Claim<'a> {
    pub fn read(typed: &'a str) -> Option<Claim<'a>> {
        let (result, reason) = typed.split_once('(').unwrap_or((typed, ""));
        let result = text::clean(result).replace(['–', ':'], "-").replace(" - ", "-");
        let words = result.split(|c: char| c.is_whitespace() || ".!".contains(c));
        let words: Vec<_> =
            words.filter(|word| !word.is_empty() && !PLAYER.contains(word)).collect();
        let outcome = match words[..] {
            ["1-0"] => Some(Outcome::Win(Player::First)),
            ["0-1"] => Some(Outcome::Win(Player::Second)),
            ["1/2-1/2" | "½-½"] => Some(Outcome::Draw),
            ["first" | "x" | "1", verb] if WINS.contains(&verb) => {
                Some(Outcome::Win(Player::First))
            }
            ["second" | "o" | "2", verb] if WINS.contains(&verb) => {
                Some(Outcome::Win(Player::Second))
            }
            [word] if DRAW.contains(&word) => Some(Outcome::Draw),
            ["unfinished" | "*"] => None,
            _ => return None,
        };
        Some(Claim { typed, outcome, reason: reason.strip_suffix(')').unwrap_or(reason) })
    }

    /// With no heading before it, anything after its reason may be a move.
    pub fn read_among_moves(typed: &'a str) -> Option<Claim<'a>> {
        let is_closed = typed.ends_with(')') && typed.matches(')').count() == 1;
        Claim::read(typed).filter(|_| is_closed || !typed.contains('('))
    }

    /// A game that has not ended on the board may have ended in any way.
    pub fn check_against(self, end: Position) -> Result<(), RecordError> {
        match end.outcome() {
            Some(shown) if self.outcome != Some(shown) => {
                Err(RecordError::Contradicted(text::excerpt(self.typed), shown))
            }
            _ => Ok(()),
        }
    }
}
