//! The board, which all pages share: to play on, or as a picture.

pub mod geometry;
mod square;

use askama::Template;
use misere_rules::{Cell, Cells, Game, Mark, Move, Position};
use misere_solver::{Analysis, Proof, Value};
use misere_words::{Language, letter};

use super::live::Parts;
use crate::http::Result;

/// The buttons of a form, which send `cell` and under Wild `mark`.
#[derive(Template)]
#[template(path = "board/board.html")]
pub struct Board {
    language: Language,
    position: Position,
    last: Option<Cell>,
    /// The cells of the completed lines.
    in_line: Cells,
    /// The cells that can take a mark, even on the opponent's turn. Empty for a watcher.
    open: Cells,
    /// How many moves in a row the reader may make now.
    taps: usize,
    has_picker: bool,
    /// The board is a table's. Its cells are live parts, and the table says which taps are allowed.
    is_live: bool,
    hints: bool,
    values: Vec<(Move, Value)>,
    /// The cells to draw the eye to, and the key of the message that says why.
    pointer: Option<(Cells, &'static str)>,
    /// The cell that was tried in an exercise, and whether it was right.
    tried: Option<(Cell, bool)>,
    /// The move that the reader has chosen. It is drawn, but the board shows nothing of its effect.
    choice: Option<Move>,
    /// A class's answers: each move that is right or was chosen.
    votes: Vec<Votes>,
    /// Pairs of cells that are opposite one another.
    pairs: Vec<Cells>,
    /// The lines that decide the game, each with the mark that would complete it.
    bands: Vec<(Mark, Cells)>,
    /// The cells that would lose at once for the player whom the page is about.
    poisoned: Cells,
    /// The cells whose marks a takeback would remove.
    leaving: Cells,
    /// What a screen reader says of a board that is only a picture.
    picture_label: Option<String>,
}

/// How many members of a class chose one move.
#[derive(Clone, Copy, Hash)]
pub struct Votes {
    pub mv: Move,
    pub count: usize,
    pub is_right: bool,
}

/// The strokes through the completed lines.
#[derive(Template)]
#[template(path = "board/strikes.html")]
struct Strikes {
    position: Position,
    has_id: bool,
}

/// The lines that decide, and the pairs.
#[derive(Template)]
#[template(path = "board/bands.html")]
struct Bands<'a> {
    board: &'a Board,
}

impl Board {
    /// Creates a read-only board that shows the game's last position.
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
            tried: None,
            choice: None,
            votes: Vec::new(),
            pairs: Vec::new(),
            bands: Vec::new(),
            poisoned: Cells::NONE,
            leaving: Cells::NONE,
            picture_label: None,
        }
    }

    /// Creates a picture of a position, to go with text.
    pub fn picture(language: Language, position: Position) -> Board {
        let marks = position.taken().iter().filter_map(|cell| {
            position.mark_at(cell).map(|mark| language.spoken_move(Move { cell, mark }))
        });
        let label: Vec<_> = [language.say("board")].into_iter().chain(marks).collect();
        Board {
            picture_label: Some(label.join(" ")),
            ..Board::after(language, &Game::new(position))
        }
    }

    /// Creates a picture of each first move's value. Under Wild, X and O have equal values.
    pub fn picture_of_openings(language: Language, analysis: &Analysis) -> Board {
        let openings = analysis.moves().iter().filter(|(mv, _)| mv.mark == Mark::X);
        let values: Vec<_> = openings.copied().collect();
        let describe =
            |&(mv, value): &(Move, Value)| format!("{} {}", mv.cell, language.value(value));
        let label = values.iter().map(describe).collect::<Vec<_>>().join(", ");
        Board {
            values,
            picture_label: Some(label),
            ..Board::picture(language, analysis.position())
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn with_values(self, analysis: &Analysis) -> Board {
        Board { values: analysis.moves().to_vec(), ..self }
    }

    pub fn pointing_at(self, cells: impl IntoIterator<Item = Cell>, why: &'static str) -> Board {
        Board { pointer: Some((cells.into_iter().collect(), why)), ..self }
    }

    pub fn with_try(self, cell: Cell, is_right: bool) -> Board {
        Board { tried: Some((cell, is_right)), last: None, ..self }
    }

    pub fn with_choice(self, mv: Move) -> Board {
        Board { choice: Some(mv), ..self.pointing_at([mv.cell], "cell-chosen") }
    }

    pub fn with_votes(self, votes: Vec<Votes>) -> Board {
        Board { votes, ..self }
    }

    pub fn with_poisoned(self, poisoned: Cells) -> Board {
        Board { poisoned, ..self }
    }

    pub fn with_pairs(self, pairs: impl Iterator<Item = [Cell; 2]>) -> Board {
        Board { pairs: pairs.map(Cells::from_iter).collect(), ..self }
    }

    /// Makes a picture of the board, with all that is drawn on it.
    pub fn into_picture(self) -> Board {
        let Board { picture_label, .. } = Board::picture(self.language, self.position);
        Board { picture_label, open: Cells::NONE, taps: 0, has_picker: false, ..self }
    }

    /// Draws the cells that look different on `earlier`, and all that lies over the cells.
    pub fn changes_from(&self, earlier: &Board) -> askama::Result<String> {
        let mut html = String::new();
        for cell in self.position.rules().size().cells().iter() {
            let square = self.square(cell);
            if !square.looks_like(&earlier.square(cell)) {
                square.render_into(&mut html)?;
            }
        }
        self.bands().render_into(&mut html)?;
        self.strikes().render_into(&mut html)?;
        Ok(html)
    }

    pub fn with_proof(self, proof: &Proof) -> Board {
        let poisoned = proof.poisoned_cells(self.position);
        let board = self.with_poisoned(poisoned);
        board.with_bands(proof.lines.iter().map(|line| (line.mark, line.cells)))
    }

    pub fn with_bands(self, bands: impl Iterator<Item = (Mark, Cells)>) -> Board {
        // A completed line has its strike, which a band would only blur.
        let bands = bands.filter(|&(_, cells)| self.position.lines().all(|done| done != cells));
        Board { bands: bands.collect(), ..self }
    }

    pub fn with_leaving(self, leaving: Cells) -> Board {
        Board { leaving, ..self }
    }

    pub fn with_hints(self, hints: bool) -> Board {
        Board { hints, ..self }
    }

    /// Draws each cell as a slot, which a live part fills. See [`Board::add_parts`].
    pub fn live(self) -> Board {
        Board { is_live: true, ..self }
    }

    /// Makes the board playable for a reader who plays one side.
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

    /// Leaves out the choice of mark, so that under Wild a tap places X.
    pub fn without_picker(self) -> Board {
        Board { has_picker: false, ..self }
    }

    /// Makes the board playable for both sides, so the reader need not wait between taps.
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

    /// Adds the parts that fill the slots of a [live](Board::live) board.
    pub fn add_parts(&self, parts: &mut Parts) -> Result<()> {
        for cell in self.position.rules().size().cells().iter() {
            let mut square = self.square(cell);
            // The script disables cells by itself, so they need not be sent again at each turn.
            square.is_disabled &= !parts.is_for_script();
            parts.add_cached(square)?;
        }
        parts.add(self.strikes())
    }

    fn bands(&self) -> Bands<'_> {
        Bands { board: self }
    }

    fn strikes(&self) -> Strikes {
        Strikes { position: self.position, has_id: self.is_live }
    }
}
