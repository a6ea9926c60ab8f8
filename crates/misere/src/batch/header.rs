//! What a header row says of the columns.

use std::collections::HashSet;

use misere_rules::{Rules, Size};

const NAMES_FOR_RULES: [&str; 6] = ["rules", "rule set", "ruleset", "rule", "säännöt", "regler"];
const NAMES_FOR_POSITION: [&str; 3] = ["position", "board", "asema"];
/// Of columns that a data set may have before its cells.
const NAMES_BEFORE_CELLS: [&str; 10] =
    ["", "id", "index", "unnamed: 0", "class", "label", "result", "turn", "player", "winner"];

#[derive(Clone, Copy)]
pub struct Columns {
    pub rules: Option<usize>,
    pub position: usize,
}

/// `rules` are those of a line that names none.
pub fn named_columns(names: &[String], rules: Option<Rules>) -> Option<Columns> {
    let column = |known: &[&str]| names.iter().position(|it| known.contains(&it.as_str()));
    let columns =
        Columns { rules: column(&NAMES_FOR_RULES), position: column(&NAMES_FOR_POSITION)? };
    (columns.rules.is_some() || rules.is_some()).then_some(columns)
}

/// If each cell has a column, their places from the top left cell on.
pub fn cell_columns(names: &[String], size: Size) -> Option<Vec<usize>> {
    let place_of = |name: String| names.iter().position(|it| *it == name);
    let named: Vec<_> = size.rows().flatten().filter_map(|it| place_of(it.to_string())).collect();
    let all_named = Size::Five.cells().iter().filter_map(|it| place_of(it.to_string())).count();
    let cells = size.cells().len();
    if named.len() == cells && all_named == cells {
        return Some(named);
    }
    let top_left = names.iter().position(|name| name == "tl" || name.starts_with("top"));
    let unknown = names.iter().position(|name| !NAMES_BEFORE_CELLS.contains(&name.as_str()));
    let first = top_left.or(unknown)?;
    // Names differ, while marks repeat.
    let are_names = names[first..].iter().take(cells).collect::<HashSet<_>>().len() == cells;
    are_names.then(|| (first..names.len()).collect())
}
