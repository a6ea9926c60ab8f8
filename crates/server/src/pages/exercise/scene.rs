//! What each view of an exercise draws on the board, and says below it.

use std::sync::Arc;

use misere_rules::{Cells, Game, Move, Position};
use misere_solver::course::{Example, Lesson, Subject};
use misere_solver::{Exercise, Explanation, Reason, mirrored_pairs};
use misere_words::say;

use super::Task;
use super::sitting::View;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::service::Source;

pub struct Scene {
    pub view: View,
    pub board: Board,
    pub headline: String,
    pub detail: String,
    /// `right` or `wrong`.
    pub verdict: Option<&'static str>,
    /// Whether the server could add a reason that takes a long proof.
    pub lacks_proof: bool,
    /// The link to a longer explanation, if the board shows no reason.
    pub why: Option<String>,
}

impl Scene {
    fn new(view: View, board: Board, headline: String, detail: String) -> Scene {
        Scene { view, board, headline, detail, verdict: None, lacks_proof: false, why: None }
    }

    /// The position from which the reader can play on, after a right move.
    pub fn to_play_out(&self) -> Option<Position> {
        let position = self.board.position();
        (self.verdict == Some("right") && position.outcome().is_none()).then_some(position)
    }
}

/// An exercise with its reasons, which is all that its scenes need.
pub struct Explained<'a> {
    pub page: &'a Page,
    pub task: &'a Task,
    pub exercise: &'a Exercise,
    pub explanation: Arc<Explanation>,
}

impl Explained<'_> {
    pub fn position(&self) -> Position {
        self.exercise.position()
    }

    /// How many moves the answer has, or 1 if only the first has been worked out.
    pub fn steps(&self) -> usize {
        self.explanation.answer.as_ref().map_or(1, |answer| answer.game.moves().len())
    }

    pub fn scene(&self, view: View) -> Scene {
        match view {
            View::Question | View::Summary => self.asked(),
            View::Hint => self.hint(),
            View::Verdict(mv) => self.verdict(mv),
            View::Step(moves) => self.step(moves.clamp(1, self.steps())),
        }
    }

    fn board_after(&self, moves: &[Move]) -> Board {
        let mut game: Game = self.task.game.clone();
        let is_legal = moves.iter().all(|&mv| game.play(mv).is_ok());
        debug_assert!(is_legal);
        Board::after(self.page.language(), &game).for_player(moves.is_empty())
    }

    fn asked(&self) -> Scene {
        let language = self.page.language();
        let mut board = self.board_after(&[]).pointing_at(self.task.played, "cell-played");
        // A lesson's first position is a worked example. Its lines would give the move away.
        if let Source::Lesson(lesson, 1) = self.task.source
            && lesson.subject != Subject::Lines
        {
            board = self.with_subject(board, lesson, &lesson.exercises[0]);
        }
        let (headline, detail) = self.task.caption.clone().unwrap_or_else(|| {
            let key = match self.task.source {
                Source::Repeat => "exercise-repeat",
                _ => "exercise-prompt",
            };
            let difficulty = language.difficulty(self.exercise.difficulty());
            let rules = language.rules_name(self.position().rules());
            (language.say(key), format!("{rules} · {difficulty}"))
        });
        Scene::new(View::Question, board, headline, detail)
    }

    fn hint(&self) -> Scene {
        let language = self.page.language();
        let board = self.board_after(&[]).pointing_at(self.exercise.hint().iter(), "cell-hinted");
        Scene::new(View::Hint, board, language.say("exercise-hint"), language.hint(self.exercise))
    }

    fn verdict(&self, mv: Move) -> Scene {
        let (language, is_right) = (self.page.language(), self.exercise.is_right(mv));
        let reasons = &self.explanation.reasons;
        let reason = reasons.iter().find(|(other, _)| *other == mv);
        let reason = reason.map_or(&Reason::Value, |(_, reason)| reason);
        let board = self.board_after(&[mv]).with_try(mv.cell, is_right);
        let headline = match is_right {
            true => language.say("exercise-right"),
            false => {
                let named = language.named_move(self.position().rules(), mv);
                say!(language, "exercise-wrong", played = named)
            }
        };
        let mut scene = match self.task.source {
            Source::Lesson(lesson, number) if *reason != Reason::CompletesLine => {
                let example = &lesson.exercises[number - 1];
                let shows_subject = is_right || lesson.subject != Subject::Lines;
                let board =
                    if shows_subject { self.with_subject(board, lesson, example) } else { board };
                let detail = language.lesson_verdict(lesson, example, is_right);
                Scene::new(View::Verdict(mv), board, headline, detail)
            }
            _ => {
                let detail = language.why(self.exercise, mv, reason);
                Scene {
                    lacks_proof: *reason == Reason::NotProven,
                    why: self.why_link(mv, reason),
                    ..Scene::new(View::Verdict(mv), with_reason(board, reason), headline, detail)
                }
            }
        };
        if is_right && !self.task.afterword.is_empty() {
            scene.detail = format!("{} {}", scene.detail, self.task.afterword);
        }
        Scene { verdict: Some(if is_right { "right" } else { "wrong" }), ..scene }
    }

    /// The analysis board can play on until there is a proof to draw. A draw has none.
    fn why_link(&self, mv: Move, reason: &Reason) -> Option<String> {
        let is_decided = self.exercise.analysis().value_of(mv)?.plies().is_some();
        let (position, rules) = (self.position(), self.position().rules());
        let route =
            format!("/analysis?position={position}&moves={}&why&rules={rules}", mv.notation(rules));
        let shows_nothing = matches!(reason, Reason::Value | Reason::NotProven);
        (is_decided && shows_nothing).then(|| self.page.onward(&self.page.link(&route)))
    }

    fn step(&self, moves: usize) -> Scene {
        let (language, best) = (self.page.language(), self.exercise.best_move());
        let named = language.named_move(self.position().rules(), best);
        let key = if moves == 1 { "exercise-answer" } else { "exercise-after" };
        let headline = say!(language, key, played = named);
        let Some(answer) = self.explanation.answer.as_ref().filter(|_| moves > 1) else {
            let Scene { board, detail, .. } = self.verdict(best);
            let lacks_proof = self.explanation.answer.is_none();
            return Scene { lacks_proof, ..Scene::new(View::Step(1), board, headline, detail) };
        };
        let played = &answer.game.moves()[..moves];
        let mut board = self.board_after(played);
        let position = board.position();
        let mut sentences: Vec<_> =
            played.last().map(|&mv| language.spoken_move(mv)).into_iter().collect();
        if position.outcome().is_some() {
            sentences.push(language.situation(position));
        } else if let Some(proof) = answer.proof.as_ref().filter(|proof| moves >= proof.after.len())
        {
            sentences.push(language.lines_decide(proof, self.position().turn()));
            board = board.with_proof(proof);
        }
        Scene::new(View::Step(moves), board, headline, sentences.join(" "))
    }

    /// Marks the cells that a lesson talks about.
    fn with_subject(&self, board: Board, lesson: &Lesson, example: &Example) -> Board {
        let (position, reader) = (board.position(), self.position().turn());
        let rules = position.rules();
        let poisoned = |player| -> Cells { position.empty() - position.safe_cells(player) };
        let last = self.task.game.moves().last().map(|mv| mv.cell);
        match lesson.subject {
            Subject::OwnPoison => board.with_poisoned(poisoned(reader)),
            Subject::OpponentsPoison => {
                board.pointing_at(poisoned(reader.other()).iter(), "cell-spare")
            }
            Subject::Pairs => {
                board.with_pairs(mirrored_pairs(position)).pointing_at(last, "cell-to-answer")
            }
            Subject::LastMove => board.pointing_at(last, "cell-to-answer"),
            Subject::Lines => {
                let completer = if rules.is_misere() { reader.other() } else { reader };
                let mark = rules.marks_of(completer)[0];
                board.with_bands(example.lines.iter().map(|&line| (mark, line)))
            }
        }
    }
}

fn with_reason(board: Board, reason: &Reason) -> Board {
    let position = board.position();
    match reason {
        Reason::AllowsLine(line) => board.with_bands([(line.mark, line.cells)].into_iter()),
        Reason::AvoidsLosing(cells) | Reason::LiveCells { dead: cells, .. } => {
            board.with_poisoned(*cells & position.empty())
        }
        Reason::FewerSafeCells { spoiled, .. } => {
            let mover = position.turn().other();
            let (mark, rules) = (position.rules().marks_of(mover)[0], position.rules());
            let is_spoiled = |line: &&Cells| {
                let gap = **line - position.cells_of(mark);
                gap.len() == 1 && spoiled.covers(gap)
            };
            let lines = rules.size().lines().iter().filter(is_spoiled);
            let poisoned = position.empty() - position.safe_cells(mover);
            board.with_poisoned(poisoned).with_bands(lines.map(|&line| (mark, line)))
        }
        Reason::Mirrors => board.with_pairs(mirrored_pairs(position)),
        Reason::BreaksMirror(cell) => {
            board.with_pairs(mirrored_pairs(position)).pointing_at([*cell], "cell-to-answer")
        }
        Reason::Lines(proof) => board.with_proof(proof),
        Reason::CompletesLine | Reason::MissesLine | Reason::Value | Reason::NotProven => board,
    }
}
