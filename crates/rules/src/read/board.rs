//! A position, however its board is written down.

use super::{drawn, listed};
use crate::{Cells, Mark, Position, PositionError, Rules, text};

/// The cells from the top left, row by row.
pub type Marks = Vec<Option<Mark>>;

const WORDS_FOR_EMPTY: [&str; 5] = ["null", "none", "nil", "empty", "blank"];

impl Position {
    /// Reads a position: the cells row by row from the top, as a list or as a drawing.
    ///
    /// ```
    /// use misere_rules::{Position, Rules};
    ///
    /// for text in ["XO..X...O", "x,o,b,b,x,b,b,b,o", "X|O| \n-+-+-\n |X| \n-+-+-\n | |O"] {
    ///     assert_eq!(Position::parse(Rules::default(), text)?.to_string(), "xo./.x./..o");
    /// }
    /// # Ok::<(), misere_rules::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a board of the right size, or no game reaches it.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let (side, text) = (rules.size().side(), tidy(text));
        let marks = listed::read(side, &text).or_else(|as_list| {
            let is_drawing = text.contains(drawn::is_stroke);
            drawn::read(side, &text)
                .map_err(|as_drawing| if is_drawing { as_drawing } else { as_list })
        })?;
        if zero_may_be_empty(&text, &marks) {
            return Err(PositionError::Character('0'));
        }
        let cells_of = |mark| -> Cells {
            let cells = rules.size().rows().flatten().zip(&marks);
            cells.filter(|&(_, &found)| found == Some(mark)).map(|(cell, _)| cell).collect()
        };
        Position::from_marks(rules, cells_of(Mark::X), cells_of(Mark::O))
    }
}

/// A person types 0 for O, but a program's list has it for an empty cell.
fn zero_may_be_empty(text: &str, marks: &Marks) -> bool {
    let letters =
        text.matches(|symbol| symbol != '0' && cell(symbol) == Some(Some(Mark::O))).count();
    let has_zero = marks.iter().filter(|&&mark| mark == Some(Mark::O)).count() > letters;
    has_zero && text.contains([',', ';', '[']) && (letters > 0 || !marks.contains(&None))
}

/// What a character stands for, if it is a cell.
pub fn cell(symbol: char) -> Option<Option<Mark>> {
    match symbol {
        'x' | '×' | '✕' | '✖' | '✗' | '❌' => Some(Some(Mark::X)),
        'o' | '0' | '○' | '◯' | '⭕' => Some(Some(Mark::O)),
        '.' | '-' | '_' | 'b' | '*' | '·' | '•' | '□' | '⬜' | '⬛' => Some(None),
        _ => None,
    }
}

/// In lower case, without a code fence, and with what phones and spreadsheets do to it undone.
fn tidy(typed: &str) -> String {
    let lines = typed.split(['\r', '\n']).filter(|line| !text::is_fence(line));
    let text = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let text = text.replace('…', "...").replace('—', "--").replace('–', "-");
    let text = text.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ");
    let text = text.replace(['`', '\u{feff}', '\u{fe0f}'], "");
    WORDS_FOR_EMPTY.iter().fold(text, |text, word| text.replace(word, "."))
}
