//! The one board, for every page that can be played on.

use askama::Template;
use misere_rules::{Cell, Cells, Game, Mark, Move, Position};
use misere_solver::{Analysis, Proof, Value};
use misere_words::{Language, letter, say};

/// The buttons of a form, which send `cell` and under Wild `mark`.
#[derive(Template)]
#[template(path = "board.html", blocks = ["strikes"])]
pub struct Board {
    language: Language,
    position: Position,
    last: Option<Cell>,
    /// The cells of the completed lines.
    in_line: Cells,
    /// Where a mark can go, if the reader plays here at all, even if not this turn.
    open: Cells,
    /// How many moves in a row the reader may make now.
    taps: usize,
    has_picker: bool,
    /// It is a table's: its parts have ids, and the table says which taps are allowed.
    is_live: bool,
    hints: bool,
    values: Vec<(Move, Value)>,
    /// A cell to draw the eye to, and the key of the message that says why.
    pointer: Option<(Cell, &'static str)>,
    /// The lines that decide the game, each with the mark that would complete it.
    bands: Vec<(Mark, Cells)>,
    /// The cells of a proof's lines that its loser cannot mark.
    poisoned: Cells,
}

/// All that a cell shows. It does not depend on the turn, so a move changes few of them.
#[derive(PartialEq)]
pub struct Look {
    mark: Option<Mark>,
    /// Where presses put their marks, one after another. Under gravity that is up the column.
    landings: Cells,
    is_last: bool,
    in_line: bool,
    /// The marks that a beginner is warned not to put here.
    hints: Vec<Mark>,
}

#[derive(Template)]
#[template(path = "square.html")]
pub struct Square<'a> {
    board: &'a Board,
    cell: Cell,
    look: Look,
    /// It goes to the script, which disables cells by itself.
    is_patch: bool,
}

impl Board {
    /// A board that is only looked at.
    pub fn after(language: Language, game: &Game) -> Board {
        let position = game.position();
        Board {
            language,
            position,
            last: game.moves().last().map(|mv| mv.cell),
            in_line: position.lines().fold(Cells::NONE, |all, line| all | line),
            open: Cells::NONE,
            taps: 0,
            has_picker: false,
            is_live: false,
            hints: false,
            values: Vec::new(),
            pointer: None,
            bands: Vec::new(),
            poisoned: Cells::NONE,
        }
    }

    pub fn with_values(self, analysis: &Analysis) -> Board {
        Board { values: analysis.moves().to_vec(), ..self }
    }

    pub fn pointing_at(self, cell: Option<Cell>, why: &'static str) -> Board {
        Board { pointer: cell.map(|cell| (cell, why)), ..self }
    }

    pub fn with_proof(self, proof: &Proof) -> Board {
        let board = Board { poisoned: proof.poisoned_cells(self.position), ..self };
        board.with_bands(proof.lines.iter().map(|line| (line.mark, line.cells)))
    }

    pub fn with_bands(self, bands: impl Iterator<Item = (Mark, Cells)>) -> Board {
        // A completed line has its strike, which a band would only blur.
        let bands = bands.filter(|&(_, cells)| self.position.lines().all(|done| done != cells));
        Board { bands: bands.collect(), ..self }
    }

    pub fn with_hints(self, hints: bool) -> Board {
        Board { hints, ..self }
    }

    pub fn live(self) -> Board {
        Board { is_live: true, ..self }
    }

    /// For a reader who plays one side.
    pub fn for_player(self, to_move: bool) -> Board {
        let rules = self.position.rules();
        let has_ended = !self.in_line.is_empty() || self.position.empty().is_empty();
        Board {
            open: rules.open_cells(self.position.taken()),
            taps: usize::from(to_move && !has_ended),
            has_picker: rules.is_wild(),
            ..self
        }
    }

    /// For a reader who plays both sides, and so need not wait between taps.
    pub fn for_both_sides(self) -> Board {
        let board = self.for_player(true);
        Board { taps: board.taps * board.position.empty().len(), ..board }
    }

    /// The mark that each of the reader's next taps would place, or `?` for the one picked.
    pub fn marks(&self) -> String {
        let turn = self.position.turn();
        let movers = [turn, turn.other()].into_iter().cycle().take(self.taps);
        let marks = movers.map(|player| match self.position.rules().marks_of(player) {
            [Mark::X] => 'x',
            [Mark::O] => 'o',
            _ => '?',
        });
        marks.collect()
    }

    /// The squares that look different from those of an earlier board of the same size.
    pub fn changed_since<'a>(&'a self, old: &'a Board) -> impl Iterator<Item = Square<'a>> {
        let cells = self.position.rules().size().cells().iter();
        let squares = cells.map(|cell| Square { is_patch: true, ..self.square(cell) });
        squares.filter(|new| new.look != old.look(new.cell))
    }

    fn square(&self, cell: Cell) -> Square<'_> {
        Square { board: self, cell, look: self.look(cell), is_patch: false }
    }

    fn look(&self, cell: Cell) -> Look {
        let position = self.position;
        let mark = position.mark_at(cell);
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
        let is_last = self.last == Some(cell);
        Look { mark, landings, is_last, in_line: self.in_line.contains(cell), hints }
    }
}

impl Square<'_> {
    fn target(&self) -> Option<Cell> {
        self.look.landings.iter().next()
    }

    fn values(&self) -> Vec<(Mark, Value)> {
        let here = self.board.values.iter().filter(|(mv, _)| mv.cell == self.cell);
        here.map(|&(mv, value)| (mv.mark, value)).collect()
    }

    /// What sets the cell apart: a class, and the key of the message that says it.
    fn notes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let pointer = self.board.pointer.filter(|&(cell, _)| cell == self.cell);
        let notes = [
            self.look.is_last.then_some(("last", "cell-last")),
            self.look.in_line.then_some(("line", "cell-line")),
            self.board.poisoned.contains(self.cell).then_some(("poisoned", "cell-poisoned")),
            pointer.map(|(_, why)| ("pointed", why)),
        ];
        notes.into_iter().flatten()
    }

    /// What a screen reader says after the cell's name.
    fn description(&self) -> String {
        let language = self.board.language;
        let mut parts = vec![match self.look.mark {
            Some(mark) => letter(mark).to_owned(),
            None => language.say("cell-empty"),
        }];
        if let Some(target) = self.target().filter(|&target| target != self.cell) {
            parts.push(say!(language, "cell-falls", cell = target.to_string()));
        }
        parts.extend(self.notes().map(|(_, key)| language.say(key)));
        for (mark, value) in self.values() {
            parts.push(format!("{} {}", letter(mark), language.value(value)));
        }
        for &mark in &self.look.hints {
            parts.push(say!(language, "cell-hint", mark = letter(mark)));
        }
        parts.join(", ")
    }
}

/// A value in a cell: its shape tells the outcome, and its number the whole turns left.
pub fn symbol(value: &Value) -> String {
    let shape = match value {
        Value::Win(_) => '▲',
        Value::Draw => '=',
        Value::Loss(_) => '▼',
    };
    value.turns().map_or(shape.into(), |turns| format!("{shape}{turns}"))
}
