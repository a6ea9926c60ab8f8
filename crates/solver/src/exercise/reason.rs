//! Why a move is right or wrong, in a way that can be drawn on the board.

use misere_rules::{Cell, Cells, Game, Move, Position};

use super::{Exercise, Goal, most_empty_if_quick};
use crate::mirror::{is_mirrored, unpaired_marks};
use crate::{Line, Proof, Solver, Value};

/// A fact about the position after a move, which tells the right moves from the wrong ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move completes a line.
    CompletesLine,
    /// The move lets the opponent complete this line.
    AllowsLine(Line),
    /// Another move would have completed a winning line.
    MissesLine,
    /// The move is right, and every wrong move loses at once. These cells have no other move.
    AvoidsLosing(Cells),
    /// The move leaves fewer safe cells to the mover than to the opponent, and every right move
    /// leaves a better count.
    FewerSafeCells {
        /// The mover's safe cells that the move has poisoned.
        spoiled: Cells,
        /// How many safe cells the mover has left.
        own: usize,
        /// How many the opponent has.
        opponent: usize,
    },
    /// After the move, each mark has the other mark opposite it, through the centre.
    Mirrors,
    /// A right move would have taken the cell opposite this mark.
    BreaksMirror(Cell),
    /// Under Wild, the right moves leave an even number of live cells, and this move or the wrong
    /// ones an odd number. A cell is live if some move on it does not lose at once.
    LiveCells {
        /// How many cells are live after the move.
        live: usize,
        /// The other empty cells.
        dead: Cells,
    },
    /// At most four lines decide the position after the move.
    Lines(Proof),
    /// Only the move's exact value is known to tell it from the others.
    Value,
    /// The board shows no reason, and no proof has been looked for.
    NotProven,
}

/// How much slow work an [`Explanation`] may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// None.
    Quick,
    /// A proof for this move.
    Move(Move),
    /// The answer.
    Answer,
}

/// The reasons for an exercise's moves, and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Every legal move with its reason.
    pub reasons: Vec<(Move, Reason)>,
    /// `None` if it is slow to find, and was not asked for.
    pub answer: Option<Answer>,
}

/// A game that begins with a right move, and reaches the goal against the best defence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The game, from the exercise's position to the end.
    pub game: Game,
    /// If the goal is a win, the lines on one of which the game ends.
    pub proof: Option<Proof>,
}

impl Exercise {
    /// Returns the simplest reason that needs no proof.
    fn reason_on_board(&self, mv: Move) -> Option<Reason> {
        let (position, value) = (self.position(), self.analysis.value_of(mv)?);
        let next = position.play(mv).ok()?;
        if next.lines().next().is_some() {
            return Some(Reason::CompletesLine);
        }
        if self.is_right(mv) {
            let mirrors = || is_mirrored(next).then_some(Reason::Mirrors);
            return self.avoids_losing().or_else(mirrors).or_else(|| self.live_cells(mv, next));
        }
        if self.analysis.value() == Value::Win(1) {
            return Some(Reason::MissesLine);
        }
        if value == Value::Loss(2) {
            return line_to_complete(next).map(Reason::AllowsLine);
        }
        let by_safe_cells = self.fewer_safe_cells(next).filter(|_| value < Value::Draw);
        by_safe_cells.or_else(|| self.breaks_mirror()).or_else(|| self.live_cells(mv, next))
    }

    fn after_right_moves(&self) -> impl Iterator<Item = Position> {
        self.right_moves().filter_map(|mv| self.position().play(mv).ok())
    }

    fn avoids_losing(&self) -> Option<Reason> {
        let position = self.position();
        let all_lose = self.wrong_moves().all(|(mv, _)| position.loses_at_once(mv));
        let right: Cells = self.right_moves().map(|mv| mv.cell).collect();
        let wrong: Cells = self.wrong_moves().map(|(mv, _)| mv.cell).collect();
        all_lose.then(|| Reason::AvoidsLosing(wrong - right))
    }

    /// Under gravity most safe cells cannot be played yet, and under Wild both sides have the same.
    fn fewer_safe_cells(&self, next: Position) -> Option<Reason> {
        let (rules, mover) = (next.rules(), self.position().turn());
        if !rules.is_misere() || rules.is_wild() || rules.has_gravity() {
            return None;
        }
        let counts = |after: Position| [mover, mover.other()].map(|p| after.safe_cells(p).len());
        let [own, opponent] = counts(next);
        let is_better = |[better_own, better_opponent]: [usize; 2]| {
            better_own + opponent > own + better_opponent
        };
        let spoiled = (self.position().safe_cells(mover) & next.empty()) - next.safe_cells(mover);
        let tells_apart = own < opponent && self.after_right_moves().map(counts).all(is_better);
        tells_apart.then_some(Reason::FewerSafeCells { spoiled, own, opponent })
    }

    fn breaks_mirror(&self) -> Option<Reason> {
        self.after_right_moves().find(|&after| is_mirrored(after))?;
        unpaired_marks(self.position()).iter().next().map(Reason::BreaksMirror)
    }

    fn live_cells(&self, mv: Move, next: Position) -> Option<Reason> {
        let rules = next.rules();
        if !rules.is_wild() || rules.has_gravity() {
            return None;
        }
        let is_even = |after: Position| live_cells(after).len().is_multiple_of(2);
        let mut tempting = self.wrong_moves().filter(|&(wrong, _)| {
            !self.position().loses_at_once(wrong) && (self.is_right(mv) || wrong == mv)
        });
        let leaves_odd = |(wrong, _)| self.position().play(wrong).is_ok_and(|at| !is_even(at));
        let live = live_cells(next);
        let dead = next.empty() - live;
        let tells_apart =
            !dead.is_empty() && tempting.all(leaves_odd) && self.after_right_moves().all(is_even);
        tells_apart.then_some(Reason::LiveCells { live: live.len(), dead })
    }

    /// Whether the answer takes at most a few milliseconds.
    fn has_quick_answer(&self) -> bool {
        self.position().empty().len() <= most_empty_if_quick(self.position().rules())
    }

    /// Whether a proof for every move does.
    fn has_quick_proofs(&self) -> bool {
        let is_wild = self.position().rules().is_wild();
        self.has_quick_answer() && (!is_wild || self.position().empty().len() <= 9)
    }
}

/// Returns the cells on which the player to move has a move that does not lose at once.
fn live_cells(position: Position) -> Cells {
    position.legal_moves().filter(|&mv| !position.loses_at_once(mv)).map(|mv| mv.cell).collect()
}

/// Returns a line that the player to move can complete.
fn line_to_complete(position: Position) -> Option<Line> {
    let completed = |(mv, next): (Move, Position)| {
        next.lines().next().map(|cells| Line { mark: mv.mark, cells })
    };
    position.successors().find_map(completed)
}

impl Solver {
    /// Gives every move of an exercise its reason.
    pub fn explain(&mut self, exercise: &Exercise, detail: Detail) -> Explanation {
        let has_quick_proofs = exercise.has_quick_proofs();
        let reasons = exercise.analysis.moves().iter().map(|&(mv, value)| {
            let reason = exercise.reason_on_board(mv).unwrap_or_else(|| {
                if value == Value::Draw {
                    Reason::Value
                } else if has_quick_proofs || detail == Detail::Move(mv) {
                    self.small_proof(exercise.position(), mv).map_or(Reason::Value, Reason::Lines)
                } else {
                    Reason::NotProven
                }
            });
            (mv, reason)
        });
        let reasons = reasons.collect();
        let wants_answer = exercise.has_quick_answer() || detail == Detail::Answer;
        Explanation { reasons, answer: wants_answer.then(|| self.answer(exercise)).flatten() }
    }

    fn answer(&mut self, exercise: &Exercise) -> Option<Answer> {
        match exercise.goal() {
            Goal::Win => {
                let shown = self.illustrate(exercise.position(), Some(exercise.best))?;
                Some(Answer { game: shown.game, proof: Some(shown.proof) })
            }
            Goal::Draw => {
                let mut game = Game::new(exercise.position());
                game.play(exercise.best).ok()?;
                Some(Answer { game: self.play_out(game), proof: None })
            }
        }
    }
}
