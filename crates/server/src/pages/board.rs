//! The one board, for every page that can be played on.

use askama::Template;
use misere_rules::{Cell, Game, Mark, Move, Position};
use misere_solver::{Analysis, Value};
use misere_words::{Language, letter, say};

/// The buttons of a form, which send `cell` and under Wild `mark`.
#[derive(Template)]
#[template(path = "board.html")]
pub struct Board {
    language: Language,
    position: Position,
    /// What this reader may play now.
    moves: Vec<Move>,
    last: Option<Cell>,
    /// Whether the reader plays here at all, even if not this turn.
    player: bool,
    hints: bool,
    values: Vec<(Move, Value)>,
    /// A cell to draw the eye to, and the key of the message that says why.
    pointer: Option<(Cell, &'static str)>,
}

struct Square {
    cell: Cell,
    mark: Option<Mark>,
    /// Where a press puts a mark: under gravity, lower in the column.
    target: Option<Cell>,
    /// The marks that could land here.
    ghosts: Vec<Mark>,
    /// Those of them that a beginner is warned of.
    hints: Vec<Mark>,
    values: Vec<(Mark, Value)>,
    classes: String,
    label: String,
}

impl Board {
    /// A board that is only looked at.
    pub fn after(language: Language, game: &Game) -> Board {
        let (position, last) = (game.position(), game.moves().last().map(|mv| mv.cell));
        Board {
            language,
            position,
            moves: Vec::new(),
            last,
            player: false,
            hints: false,
            values: Vec::new(),
            pointer: None,
        }
    }

    pub fn with_values(self, analysis: &Analysis) -> Board {
        Board { values: analysis.moves().to_vec(), ..self }
    }

    pub fn pointing_at(self, cell: Option<Cell>, why: &'static str) -> Board {
        Board { pointer: cell.map(|cell| (cell, why)), ..self }
    }

    pub fn with_hints(self, hints: bool) -> Board {
        Board { hints, ..self }
    }

    pub fn for_player(self, to_move: bool) -> Board {
        let moves = self.position.legal_moves().filter(|_| to_move).collect();
        Board { moves, player: true, ..self }
    }

    fn has_picker(&self) -> bool {
        self.player && self.position.rules().is_wild() && self.position.outcome().is_none()
    }

    fn rows(&self) -> Vec<Vec<Square>> {
        let rows = self.position.rules().size().rows();
        rows.map(|row| row.map(|cell| self.square(cell)).collect()).collect()
    }

    fn square(&self, cell: Cell) -> Square {
        let (language, mark) = (self.language, self.position.mark_at(cell));
        let falls = self.position.rules().has_gravity() && mark.is_none();
        let mut targets = self.moves.iter().map(|mv| mv.cell);
        let target = targets.find(|&it| it == cell || (falls && it.column() == cell.column()));

        let content = mark.map_or_else(|| language.say("cell-empty"), |mark| letter(mark).into());
        let (mut classes, mut label) = (vec!["cell"], vec![cell.to_string(), content]);
        if let Some(target) = target.filter(|&target| target != cell) {
            label.push(say!(language, "cell-falls", cell = target.to_string()));
        }
        let in_line = self.position.lines().any(|line| line.contains(cell));
        let notes = [
            (self.last == Some(cell)).then_some(("last", "cell-last")),
            in_line.then_some(("line", "cell-line")),
            self.pointer.filter(|it| it.0 == cell).map(|(_, why)| ("pointed", why)),
        ];
        for (class, key) in notes.into_iter().flatten() {
            classes.push(class);
            label.push(language.say(key));
        }
        let values = self.values.iter().filter(|it| it.0.cell == cell).map(|it| (it.0.mark, it.1));
        let values: Vec<_> = values.collect();
        label.extend(
            values.iter().map(|&(mark, it)| format!("{} {}", letter(mark), language.value(it))),
        );
        let ghosts: Vec<_> =
            self.moves.iter().filter(|mv| mv.cell == cell).map(|mv| mv.mark).collect();
        let warned = |&mark: &Mark| self.hints && self.position.loses_at_once(Move { cell, mark });
        let hints: Vec<_> = ghosts.iter().copied().filter(warned).collect();
        label.extend(hints.iter().map(|&mark| say!(language, "cell-hint", mark = letter(mark))));
        Square {
            cell,
            mark,
            target,
            ghosts,
            hints,
            values,
            classes: classes.join(" "),
            label: label.join(", "),
        }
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
