//! Where a game's outcome changed, and why.

use misere_rules::{Cell, Cells, Game, Move, Position};

use crate::{Analysis, Solver, Value};

/// A game with every position analysed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    analyses: Vec<Analysis>,
    mistakes: Vec<Mistake>,
}

/// A move that turned a win into a draw or a loss, or a draw into a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many of the game's moves came before it.
    pub ply: usize,
    /// Where it was made.
    pub position: Position,
    /// The move, and its value.
    pub played: (Move, Value),
    /// A best move, and its value.
    pub better: (Move, Value),
    /// The plainest fact that tells the two apart.
    pub cause: Cause,
}

/// A fact about a [`Mistake`], read off the board or the exact values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It completed a losing line, while this many cells were safe.
    CompletesLine(usize),
    /// The better move would have completed a winning line.
    MissesLine,
    /// The better move would have left the opponent no safe cell.
    MissesSqueeze,
    /// This reply completes a winning line.
    AllowsLine(Move),
    /// This reply leaves the mover no safe cell.
    AllowsSqueeze(Move),
    /// This reply threatens to complete a line on either of two cells.
    AllowsFork(Move, [Cell; 2]),
    /// It leaves the mover fewer safe cells than the opponent, which the better move does not.
    FewerSafeCells {
        /// The mover's.
        own: usize,
        /// The opponent's.
        opponent: usize,
    },
    /// This reply begins a forced win.
    AllowsWin(Move),
    /// This reply holds a draw.
    AllowsDraw(Move),
}

impl Mistake {
    /// Whether it is too early for a person to see: too early to prove by lines, and with its effect
    /// more than five whole turns ahead.
    pub fn is_beyond_sight(&self) -> bool {
        let ((_, played), (_, better)) = (self.played, self.better);
        let is_far = [played, better].into_iter().filter_map(Value::turns).all(|turns| turns > 5);
        is_far && self.position.empty().len() > crate::Proof::MOST_EMPTY_CELLS + 1
    }
}

impl Cause {
    /// Whether telling it gives the better move away.
    pub fn reveals_better_move(self) -> bool {
        matches!(self, Cause::MissesLine | Cause::MissesSqueeze)
    }
}

impl Review {
    /// The start position's analysis, and then that after each move.
    pub fn analyses(&self) -> &[Analysis] {
        &self.analyses
    }

    /// In the order in which they were made.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

impl Solver {
    /// Analyses each position of a game, and finds the moves that changed its outcome.
    pub fn review(&mut self, game: &Game) -> Review {
        let positions = game.turns().map(|(position, _)| position).chain([game.position()]);
        let analyses: Vec<_> = positions.map(|position| self.analyse(position)).collect();
        let turns = analyses.windows(2).zip(game.moves()).enumerate();
        let mistakes = turns.filter_map(|(ply, (pair, &mv))| mistake(ply, &pair[0], mv, &pair[1]));
        Review { mistakes: mistakes.collect(), analyses }
    }
}

fn mistake(ply: usize, before: &Analysis, mv: Move, after: &Analysis) -> Option<Mistake> {
    let (position, best) = (before.position(), before.value());
    let value = before.value_of(mv).filter(|value| !value.same_outcome(best))?;
    let better = before.best_moves().next()?;
    let cause = match (after.best_moves().next(), best, value) {
        (_, _, Value::Loss(1)) => Cause::CompletesLine(position.safe_cells(position.turn()).len()),
        (_, Value::Win(1), _) => Cause::MissesLine,
        (Some(reply), _, Value::Loss(2)) => Cause::AllowsLine(reply),
        (Some(reply), _, Value::Loss(3)) => Cause::AllowsSqueeze(reply),
        (_, Value::Win(2), _) => Cause::MissesSqueeze,
        (Some(reply), _, Value::Loss(_)) => {
            // A shortage that the better move has too is no reason.
            let instead = position.play(better).ok()?;
            let shortage = shortage(after.position()).filter(|_| shortage(instead).is_none());
            fork(after).or(shortage).unwrap_or(Cause::AllowsWin(reply))
        }
        (reply, ..) => Cause::AllowsDraw(reply?),
    };
    Some(Mistake { ply, position, played: (mv, value), better: (better, best), cause })
}

/// Under Wild a threat would be the opponent's to take, and under misère it is none.
fn fork(after: &Analysis) -> Option<Cause> {
    let (position, rules) = (after.position(), after.position().rules());
    if rules.is_wild() || rules.is_misere() {
        return None;
    }
    after.best_moves().find_map(|reply| {
        let next = position.play(reply).ok()?;
        let threats: Cells = next.completing_cells(reply.mark) & rules.open_cells(next.taken());
        let mut threats = threats.iter();
        Some(Cause::AllowsFork(reply, [threats.next()?, threats.next()?]))
    })
}

/// Under gravity, few of the cells that decide the game are open yet, so a count says little.
fn shortage(position: Position) -> Option<Cause> {
    let [opponent, own] =
        [position.turn(), position.turn().other()].map(|it| position.safe_cells(it).len());
    let telling = position.rules().is_misere() && !position.rules().has_gravity() && own < opponent;
    telling.then_some(Cause::FewerSafeCells { own, opponent })
}
