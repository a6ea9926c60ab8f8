//! A board in which every cell has a symbol: `xo./.x./..o`, `x,o,b,…` or `[["x", "o", ""], …]`.

use super::board::{Marks, cell};
use crate::PositionError;

/// The kinds of what can stand between cells. Of the first two, any that is used parts the rows.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Slash,
    Line,
    Bar,
    Comma,
    Semicolon,
    Bracket,
    Space,
}

/// Where one kind of gap stands, by the number of cells before it.
#[derive(PartialEq)]
enum Pattern {
    Nowhere,
    BetweenRows,
    BetweenCells,
    Uneven,
}

pub fn read(side: u8, text: &str) -> Result<Marks, PositionError> {
    let (mut marks, mut gaps) = (Vec::new(), Vec::new());
    for symbol in fill_blanks(side, text).chars() {
        match (cell(symbol), gap(symbol)) {
            (Some(mark), _) => marks.push(mark),
            (None, Some(gap)) => gaps.push((gap, marks.len())),
            (None, None) => return Err(PositionError::Character(symbol)),
        }
    }
    let width = usize::from(side);
    gaps.retain(|&(_, place)| (1..marks.len()).contains(&place));
    if marks.len() == width * width && is_regular(width, &gaps) {
        Ok(marks)
    } else {
        Err(PositionError::Shape(side))
    }
}

fn gap(symbol: char) -> Option<Gap> {
    match symbol {
        '/' => Some(Gap::Slash),
        '\n' => Some(Gap::Line),
        '|' => Some(Gap::Bar),
        ',' => Some(Gap::Comma),
        ';' => Some(Gap::Semicolon),
        '[' | ']' | '(' | ')' | '{' | '}' => Some(Gap::Bracket),
        _ => symbol.is_whitespace().then_some(Gap::Space),
    }
}

/// Without quotation marks, and with a dot for each `""`, `' '` and `[ ]`, and for each blank in a
/// quoted row.
fn fill_blanks(side: u8, text: &str) -> String {
    let mut filled = String::new();
    let mut open_quote = None;
    for symbol in text.replace("[ ]", "[.]").chars() {
        match open_quote {
            None if symbol == '"' || symbol == '\'' => open_quote = Some((symbol, filled.len())),
            Some((quote, start)) if symbol == quote => {
                let quoted = filled.split_off(start);
                match quoted.chars().count() {
                    0 => filled.push('.'),
                    length if length == 1 || length == side.into() => {
                        filled += &quoted.replace(' ', ".")
                    }
                    _ => filled += &quoted,
                }
                open_quote = None;
            }
            _ => filled.push(symbol),
        }
    }
    filled
}

/// Whether the gaps agree with rows of this width. If they do not, a cell has strayed.
fn is_regular(width: usize, gaps: &[(Gap, usize)]) -> bool {
    let pattern = |kind| pattern(width, gaps, kind);
    let has_rows = match (pattern(Gap::Slash), pattern(Gap::Line)) {
        (Pattern::Uneven, _) | (Pattern::Nowhere, Pattern::Uneven) => return false,
        (Pattern::Nowhere, Pattern::Nowhere) => false,
        _ => true,
    };
    let others = [Gap::Bar, Gap::Comma, Gap::Semicolon, Gap::Bracket].map(pattern);
    let spaces_are_free = has_rows || others.iter().any(|it| *it != Pattern::Nowhere);
    // Two commas in a row hold a blank cell, which would be one too many.
    let has_blank = [Gap::Comma, Gap::Semicolon].into_iter().any(|kind| {
        let places: Vec<_> = gaps.iter().filter(|gap| gap.0 == kind).collect();
        places.windows(2).any(|pair| pair[0] == pair[1])
    });
    !others.contains(&Pattern::Uneven)
        && !has_blank
        && (spaces_are_free || pattern(Gap::Space) != Pattern::Uneven)
}

fn pattern(width: usize, gaps: &[(Gap, usize)], kind: Gap) -> Pattern {
    let mut places: Vec<_> = gaps.iter().filter(|gap| gap.0 == kind).map(|gap| gap.1).collect();
    places.dedup();
    let row_ends = places.iter().filter(|&place| place % width == 0).count();
    let within_rows = places.len() - row_ends;
    let (has_no_ends, has_all_ends) = (row_ends == 0, row_ends == width - 1);
    match within_rows {
        0 if has_no_ends => Pattern::Nowhere,
        0 if has_all_ends => Pattern::BetweenRows,
        _ if within_rows == width * (width - 1) && (has_no_ends || has_all_ends) => {
            Pattern::BetweenCells
        }
        _ => Pattern::Uneven,
    }
}
