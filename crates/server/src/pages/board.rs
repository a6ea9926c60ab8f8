//! The one board, for every page that can be played on, and its small picture.

use askama::Template;
use misere_rules::{Cell, Cells, Game, Mark, Move, Position};

use crate::words::{Language, letter, say};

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
    classes: String,
    label: String,
}

impl Board {
    /// A board that is only looked at.
    pub fn after(language: Language, game: &Game) -> Board {
        let (position, last) = (game.position(), game.moves().last().map(|mv| mv.cell));
        Board { language, position, moves: Vec::new(), last, player: false, hints: false }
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
        for (applies, class) in [(self.last == Some(cell), "last"), (in_line, "line")] {
            if applies {
                classes.push(class);
                label.push(language.say(&format!("cell-{class}")));
            }
        }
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
            classes: classes.join(" "),
            label: label.join(", "),
        }
    }
}

/// A picture of a position, to go with text.
#[derive(Template)]
#[template(path = "diagram.html")]
pub struct Diagram {
    position: Position,
    label: String,
}

impl Diagram {
    pub fn new(language: Language, position: Position) -> Diagram {
        let marks = position.taken().iter().filter_map(|cell| {
            position.mark_at(cell).map(|mark| language.spoken_move(Move { cell, mark }))
        });
        let label: Vec<_> = [language.say("board")].into_iter().chain(marks).collect();
        Diagram { position, label: label.join(" ") }
    }

    fn cells(&self) -> impl Iterator<Item = ((u8, u8), Option<Mark>)> {
        let cells = self.position.rules().size().cells().iter();
        cells.map(|cell| (corner(self.position, cell), self.position.mark_at(cell)))
    }
}

/// The top left of a cell, in a picture whose cells are one unit wide.
pub fn corner(position: Position, cell: Cell) -> (u8, u8) {
    (cell.column(), position.rules().size().side() - 1 - cell.row())
}

/// The ends of a stroke through each completed line, in the units of [`corner`].
pub fn strikes(position: &Position) -> Vec<[(f32, f32); 2]> {
    let centre = |cell| {
        let (x, y) = corner(*position, cell);
        (f32::from(x) + 0.5, f32::from(y) + 0.5)
    };
    let ends = |line: Cells| Some([line.iter().next()?, line.iter().last()?].map(centre));
    position.lines().filter_map(ends).collect()
}
