//! A board that is drawn: it may have rules between its rows, labels, and blanks for empty cells.

use super::board::{Marks, cell};
use crate::{Mark, PositionError, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// What parts the cells of a row that has no bars.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// Whether it is a character that only a drawing has.
pub fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '|' | '+' | '=' | '\u{2500}'..='\u{257f}')
}

pub fn read(side: u8, text: &str) -> Result<Marks, PositionError> {
    let width = usize::from(side);
    let mut bands = bands(width, text);
    if bands.iter().flatten().count() > width {
        bands.iter_mut().for_each(|band| band.retain(|line| !names_columns(width, line)));
        bands.retain(|band| !band.is_empty());
    }
    // A Markdown table must have a header, though it be blank.
    if let [header, body] = &bands[..]
        && body.len() == width
        && header.concat().chars().all(|symbol| "| ".contains(symbol))
    {
        bands.remove(0);
    }
    let mut rows = bands.concat();
    if rows.len() > width {
        let lines = bands.iter().map(|band| only_marked_line(band));
        rows = lines.collect::<Option<_>>().ok_or(PositionError::Shape(side))?;
    }
    let is_labelled = remove_labels(&mut rows);

    // A board on one line is one long row.
    let row_width = if rows.len() == 1 { width * width } else { width };
    let uses_blanks = !text.contains(|symbol| cell(symbol) == Some(None));
    let mut marks = Vec::new();
    for row in rows {
        let fields = fields(row, row_width, is_labelled, uses_blanks);
        if fields.len() != row_width {
            return Err(PositionError::Shape(side));
        }
        for field in fields {
            marks.push(read_field(field, side)?);
        }
    }
    if marks.len() == width * width { Ok(marks) } else { Err(PositionError::Shape(side)) }
}

/// The lines between each two rules.
fn bands(width: usize, text: &str) -> Vec<Vec<&str>> {
    let (has_bars, has_slashes) = (text.contains(BARS), text.contains('/'));
    // Elsewhere a few hyphens are a row of empty cells.
    let is_rule = |line: &str| {
        let is_long = line.matches(['-', '_']).count() >= 2 * width - 1;
        let is_plain = line.chars().all(|symbol| "-_ ".contains(symbol));
        !has_slashes && ((is_plain && is_long) || (has_strokes(line) && (has_bars || !is_plain)))
    };
    let mut bands = vec![Vec::new()];
    for line in text.split(['\n', '/']).flat_map(split_at_rules) {
        if !is_rule(line) && !line.is_empty() {
            bands.last_mut().into_iter().for_each(|band| band.push(line));
        }
        // Underscores are both a row's cells and the rule below it.
        if is_rule(line) || line.contains("__") {
            bands.push(Vec::new());
        }
    }
    // A line of spaces is a row only where nothing else could be.
    if has_bars || text.contains(SEPARATORS) {
        bands.iter_mut().for_each(|band| band.retain(|line| !line.trim_matches(' ').is_empty()));
    }
    bands.retain(|band| !band.is_empty());
    bands
}

/// Whether it is drawn as a rule is.
fn has_strokes(line: &str) -> bool {
    let is_horizontal = |symbol| is_stroke(symbol) && !BARS.contains(&symbol);
    line.chars().all(|symbol| is_stroke(symbol) || "-: ".contains(symbol))
        && (line.contains(is_horizontal) || line.contains("--"))
}

/// A field for one line joins a pasted drawing's lines by spaces. Its rules tell them apart again.
fn split_at_rules(line: &str) -> Vec<&str> {
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for word in line.split(' ').filter(|_| !has_strokes(line)) {
        if word.chars().count() >= 5 && has_strokes(word) {
            parts.extend([&line[start..end], word]);
            start = end + word.len();
        }
        end += word.len() + 1;
    }
    parts.push(&line[start..]);
    parts
}

fn names_columns(width: usize, line: &str) -> bool {
    let names = || line.chars().filter(|&c| !c.is_whitespace() && !BARS.contains(&c) && c != ',');
    ["abcde", "12345", "01234"].iter().any(|labels| names().eq(labels.chars().take(width)))
}

/// Of a row that is drawn several lines tall.
fn only_marked_line<'a>(band: &[&'a str]) -> Option<&'a str> {
    let mut marked = band.iter().filter(|line| line.contains(|c| matches!(cell(c), Some(Some(_)))));
    let line = marked.next().or(band.first())?;
    marked.next().is_none().then_some(line)
}

/// Takes the rows' numbers off, if they have them. The top row is the top row, whatever its number.
fn remove_labels<'a>(rows: &mut [&'a str]) -> bool {
    let from_label = |row: &'a str| row.trim_start_matches(|c| c == ' ' || BARS.contains(&c));
    let labels: String = rows.iter().filter_map(|row| from_label(row).chars().next()).collect();
    let is_run = ["012345", "543210"].iter().any(|run| run.contains(&labels));
    let is_labelled = is_run && rows.len() > 1 && labels.len() == rows.len();
    if is_labelled {
        rows.iter_mut().for_each(|row| *row = &from_label(row)[1..]);
    }
    is_labelled
}

/// `uses_blanks` says that the text has no symbol for an empty cell.
fn fields(row: &str, width: usize, is_labelled: bool, uses_blanks: bool) -> Vec<&str> {
    let separator = BARS.into_iter().chain(SEPARATORS).find(|&it| row.contains(it));
    let Some(separator) = separator else {
        let mut symbols: Vec<_> = row.trim_matches(['"', '\'']).split_inclusive(|_| true).collect();
        let is_whole_board = width > usize::from(Size::Five.side());
        // On one line, a single space may as well stand between marks as for a cell.
        if is_whole_board && !(uses_blanks && row.contains("  ")) {
            return Vec::new();
        }
        let spaces_are_cells = is_whole_board || (uses_blanks && symbols.len() == width);
        if !spaces_are_cells {
            symbols.retain(|&symbol| symbol != " ");
        }
        return symbols;
    };
    let fields: Vec<_> = row.split(separator).collect();
    let is_blank = |field: &str| field.trim().is_empty();
    match fields[..] {
        [left, ref inner @ .., right]
            if inner.len() == width && is_blank(left) && is_blank(right) =>
        {
            inner.to_vec()
        }
        [left, ref rest @ ..] if rest.len() == width && is_labelled && is_blank(left) => {
            rest.to_vec()
        }
        [left, framed, right] if is_blank(left) && is_blank(right) => {
            spaced_cells(framed, width).unwrap_or(fields)
        }
        _ => fields,
    }
}

/// Of a row such as `| x o _ |`, which has bars only at its ends.
fn spaced_cells(framed: &str, width: usize) -> Option<Vec<&str>> {
    let symbols: Vec<_> = framed.split_inclusive(|_| true).collect();
    let is_spaced =
        symbols.len() == 2 * width + 1 && symbols.iter().step_by(2).all(|&it| it == " ");
    is_spaced.then(|| symbols.into_iter().skip(1).step_by(2).collect())
}

fn read_field(field: &str, side: u8) -> Result<Option<Mark>, PositionError> {
    let content = field.trim_matches(|c: char| c.is_whitespace() || "_\"'[]".contains(c));
    let symbols: Vec<_> = content.chars().collect();
    match (&symbols[..], symbols.iter().find(|&&symbol| cell(symbol).is_none())) {
        ([], _) => Ok(None),
        (_, Some(&unknown)) if !is_stroke(unknown) && unknown != ' ' => {
            Err(PositionError::Character(unknown))
        }
        (&[symbol], None) => Ok(cell(symbol).flatten()),
        _ => Err(PositionError::Shape(side)),
    }
}
