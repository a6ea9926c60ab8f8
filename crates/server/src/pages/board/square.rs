//! One cell of a board.

use askama::Template;
use misere_rules::{Cell, Cells, Mark, Move};
use misere_solver::Value;
use misere_words::{Language, letter, say};

use super::{Board, Votes};

/// Little in a cell depends on whose turn it is, so a move changes few cells.
#[derive(Template, Hash)]
#[template(path = "board/square.html")]
pub struct Square {
    language: Language,
    cell: Cell,
    mark: Option<Mark>,
    /// Where presses put their marks, one after another. Under gravity that is up the column.
    landings: Cells,
    is_last: bool,
    in_line: bool,
    is_poisoned: bool,
    is_leaving: bool,
    /// Whether the reader was right to try the cell, if they did.
    was_right: Option<bool>,
    /// The key of the message that says why the cell is pointed at.
    pointed: Option<&'static str>,
    /// The marks that a beginner is warned not to put here.
    hints: Vec<Mark>,
    values: Vec<(Mark, Value)>,
    votes: Vec<Votes>,
    is_wild: bool,
    has_id: bool,
    has_gravity: bool,
    has_picker: bool,
    allows_several_taps: bool,
    is_picture: bool,
    pub is_disabled: bool,
}

impl Board {
    pub(super) fn square(&self, cell: Cell) -> Square {
        let position = self.position;
        let chosen = self.choice.filter(|mv| mv.cell == cell).map(|mv| mv.mark);
        let mark = position.mark_at(cell).or(chosen);
        let votes: Vec<_> =
            self.votes.iter().filter(|votes| votes.mv.cell == cell).copied().collect();
        let tried = self.tried.filter(|&(tried, _)| tried == cell).map(|(_, is_right)| is_right);
        let landings = if mark.is_some() || self.open.is_empty() {
            Cells::NONE
        } else if position.rules().has_gravity() {
            position.empty().iter().filter(|empty| empty.column() == cell.column()).collect()
        } else {
            Cells::NONE.with(cell)
        };
        let mut hints = Vec::new();
        if self.hints && self.taps > 0 {
            let marks = position.rules().marks_of(position.turn()).iter().copied();
            hints.extend(marks.filter(|&mark| position.loses_at_once(Move { cell, mark })));
        }
        let values = self.values.iter().filter(|(mv, _)| mv.cell == cell);
        Square {
            language: self.language,
            cell,
            mark,
            landings,
            is_last: self.last == Some(cell),
            in_line: self.in_line.contains(cell),
            is_poisoned: self.poisoned.contains(cell),
            is_leaving: self.leaving.contains(cell),
            pointed: self
                .pointer
                .filter(|&(pointed, _)| pointed.contains(cell))
                .map(|(_, why)| why),
            was_right: tried.or(votes.iter().any(|votes| votes.is_right).then_some(true)),
            votes,
            is_wild: position.rules().is_wild(),
            hints,
            values: values.map(|&(mv, value)| (mv.mark, value)).collect(),
            has_id: self.is_live,
            has_gravity: position.rules().has_gravity(),
            has_picker: self.has_picker,
            allows_several_taps: self.taps > 1 && landings.len() > 1,
            is_picture: self.picture_label.is_some(),
            is_disabled: landings.is_empty() || self.taps == 0,
        }
    }
}

impl Square {
    pub(super) fn looks_like(&self, other: &Square) -> bool {
        self.mark == other.mark && self.notes().eq(other.notes())
    }

    /// How many members chose the cell, with either mark.
    fn vote_count(&self) -> usize {
        self.votes.iter().map(|votes| votes.count).sum()
    }

    /// Where the next press puts its mark.
    fn target(&self) -> Option<Cell> {
        self.landings.iter().next()
    }

    /// Returns the cell's highlights, each as a CSS class and the key of its description.
    fn notes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let notes = [
            self.is_last.then_some(("last", "cell-last")),
            self.in_line.then_some(("line", "cell-line")),
            self.is_poisoned.then_some(("poisoned", "cell-poisoned")),
            self.is_leaving.then_some(("leaving", "cell-leaving")),
            self.pointed.map(|why| ("pointed", why)),
            self.was_right
                .map(|is| if is { ("right", "cell-right") } else { ("wrong", "cell-wrong") }),
        ];
        notes.into_iter().flatten()
    }

    /// What a screen reader says after the cell's name.
    fn description(&self) -> String {
        let language = self.language;
        let mut parts = vec![match self.mark {
            Some(mark) => letter(mark).to_owned(),
            None => language.say("cell-empty"),
        }];
        if let Some(target) = self.target().filter(|&target| target != self.cell) {
            parts.push(say!(language, "cell-falls", cell = target.to_string()));
        }
        parts.extend(self.notes().map(|(_, key)| language.say(key)));
        for &(mark, value) in &self.values {
            parts.push(format!("{} {}", letter(mark), language.value(value)));
        }
        for votes in &self.votes {
            let key =
                if self.is_wild && votes.is_right { "cell-votes-right" } else { "cell-votes" };
            parts.push(say!(language, key, mark = letter(votes.mv.mark), count = votes.count));
        }
        for &mark in &self.hints {
            parts.push(say!(language, "cell-hint", mark = letter(mark)));
        }
        parts.join(", ")
    }

    /// Returns a symbol for the outcome, and the whole turns left. A picture has no room for those.
    fn value_label(&self, value: &Value) -> String {
        let shape = match value {
            Value::Win(_) => '▲',
            Value::Draw => '=',
            Value::Loss(_) => '▼',
        };
        let turns = value.turns().filter(|_| !self.is_picture);
        turns.map_or(shape.into(), |turns| format!("{shape}{turns}"))
    }
}
