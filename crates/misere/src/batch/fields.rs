//! A line's fields, and the position that begins them.

use misere_rules::{Position, PositionError, Rules, Size};

const SEPARATORS: [u8; 4] = *b"\t;,|";

/// The line's fields by each separator that it has. Rules may hold commas and a note anything, so
/// there is no telling beforehand which is meant.
pub fn splits(line: &str) -> Vec<Vec<String>> {
    let present = SEPARATORS.into_iter().filter(|separator| line.as_bytes().contains(separator));
    let splits: Vec<_> = present.map(|separator| split(line, separator)).collect();
    if splits.is_empty() { vec![split(line, b'\t')] } else { splits }
}

fn split(line: &str, separator: u8) -> Vec<String> {
    // A row of a Markdown table has a bar at each end.
    let inner = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let line = inner.filter(|_| separator == b'|').unwrap_or(line);
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).from_reader(line.as_bytes());
    let record = reader.into_records().flatten().next().unwrap_or_default();
    let has_quotes = line.contains('"');
    let tidy = |field: &str| match field.to_lowercase() {
        // Its spaces are empty cells.
        board
            if has_quotes
                && board.len() >= 9
                && board.chars().all(|it| "xo /".contains(it))
                && board.contains("  ") =>
        {
            board
        }
        // A spreadsheet keeps a leading apostrophe, which stops `-x-/…` from being a formula.
        field => field.trim().trim_matches(['"', '\'', '`']).to_owned(),
    };
    record.iter().map(tidy).collect()
}

/// Whether the text had the cells of a board, even if no game reaches it.
pub fn is_board(read: &Result<Position, PositionError>) -> bool {
    !matches!(read, Err(PositionError::Shape(_) | PositionError::Character(_)))
}

/// Reads a position from one field, from a field for each row, or from one for each cell.
pub fn leading_position(rules: Rules, fields: &[String]) -> Result<Position, PositionError> {
    let side = usize::from(rules.size().side());
    let first = fields.iter().find(|field| !field.is_empty()).map_or("", String::as_str);
    match first.chars().count() {
        1 if has_larger_board(rules.size(), fields) => Err(PositionError::Shape(side as u8)),
        // It may as well be the first row's number.
        1 if first == "0"
            && is_board(&Position::parse(rules, &joined(&fields[1..], side * side, ","))) =>
        {
            Err(PositionError::Character('0'))
        }
        1 => Position::parse(rules, &joined(fields, side * side, ",")),
        length if length == side => Position::parse(rules, &joined(fields, side, "/")),
        _ => Position::parse(rules, first),
    }
}

/// The rest of its cells must not pass for further columns.
fn has_larger_board(size: Size, fields: &[String]) -> bool {
    let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    Size::ALL.into_iter().filter(|larger| larger.side() > size.side()).any(|larger| {
        let cells = joined(&fields[..filled], larger.cells().len(), ",");
        is_board(&Position::parse(Rules::new(larger), &cells))
    })
}

fn joined(fields: &[String], count: usize, separator: &str) -> String {
    fields[..count.min(fields.len())].join(separator)
}

/// Such a line is a row with a typo, and no title or header. Hyphens alone underline one.
pub fn may_hold_a_board(line: &str) -> bool {
    let mut runs = line.split(|symbol| !"xXoOb._-/,".contains(symbol));
    runs.any(|run| run.len() >= 8 && run.contains(['x', 'X', 'o', 'O', '/']))
}
