//! What one line holds, as programs, spreadsheets and data sets write it.

use misere_rules::{Position, Rules};

use super::fields::{is_board, leading_position, may_hold_a_board, splits};
use super::header::{Columns, cell_columns, named_columns};

const NO_FIELDS: &str = "expected rules and a position, with a tab, comma or semicolon between; \
    for positions alone, give --rules";

pub enum Row {
    /// An empty line, a comment or a decoration.
    Nothing,
    Header,
    Position(Position),
}

pub struct Rows {
    /// Those of a line that names none.
    rules: Option<Rules>,
    columns: Option<Columns>,
    /// Where a header has given each cell a column.
    cells: Option<Vec<usize>>,
    is_at_top: bool,
    follows_header: bool,
}

impl Rows {
    pub fn new(rules: Option<Rules>) -> Rows {
        Rows { rules, columns: None, cells: None, is_at_top: true, follows_header: false }
    }

    pub fn read(&mut self, line: &str) -> Result<Row, String> {
        let line = line.trim_start_matches('\u{feff}');
        // Elsewhere, `---|---|---` is an empty board.
        let follows_header = std::mem::take(&mut self.follows_header);
        let underlines =
            follows_header && line.contains('|') && line.chars().all(|it| "-|: ".contains(it));
        if underlines || says_nothing(line) {
            return Ok(Row::Nothing);
        }
        let splits = splits(line);
        let position = self.position(line, &splits);
        let may_be_header = position.is_err() && !may_hold_a_board(line);
        self.follows_header = may_be_header && splits.iter().any(|names| self.take_header(names));
        self.is_at_top &= position.is_err() && !self.follows_header;
        if self.follows_header { Ok(Row::Header) } else { position.map(Row::Position) }
    }

    fn take_header(&mut self, names: &[String]) -> bool {
        if let Some(columns) = named_columns(names, self.rules) {
            (self.columns, self.cells) = (Some(columns), None);
            return true;
        }
        let is_row = names.first().is_some_and(|first| first.parse::<Rules>().is_ok());
        let Some(rules) = self.rules.filter(|_| self.is_at_top && !is_row) else { return false };
        self.cells = cell_columns(names, rules.size());
        self.cells.is_some()
    }

    /// By the first split that gives one. The fault is that of the first that has rules.
    fn position(&self, line: &str, splits: &[Vec<String>]) -> Result<Position, String> {
        let mut fault = None;
        let mut unknown_rules = None;
        for fields in splits {
            match self.own_rules(fields) {
                Some((Ok(rules), rest)) => match leading_position(rules, rest) {
                    Ok(position) => return Ok(position),
                    Err(cause) => fault = fault.or(Some(cause.to_string())),
                },
                Some((Err(cause), _)) => unknown_rules = unknown_rules.or(Some(cause)),
                None => {}
            }
        }
        let has_rules_column = self.columns.is_some_and(|columns| columns.rules.is_some());
        match (fault, unknown_rules, self.rules) {
            (Some(fault), ..) => Err(fault),
            (None, Some(cause), rules) if rules.is_none() || has_rules_column => Err(cause),
            (None, _, Some(rules)) => self.position_alone(rules, line, splits),
            _ => Err(NO_FIELDS.into()),
        }
    }

    /// What stands where a line names its rules, and the fields from its position on.
    fn own_rules<'a>(&self, fields: &'a [String]) -> Option<(Result<Rules, String>, &'a [String])> {
        let (rules, position) = match self.columns {
            Some(Columns { rules, position }) => (rules?, position),
            None => fields.iter().position(|it| !it.is_empty()).map(|first| (first, first + 1))?,
        };
        let rules = fields.get(rules).filter(|rules| !rules.is_empty())?;
        let rest = self.at_column(fields, position)?;
        Some((rules.parse::<Rules>().map_err(|cause| cause.to_string()), rest))
    }

    /// The field that a header has named, or else all the rest. `None` if that holds nothing.
    fn at_column<'a>(&self, fields: &'a [String], column: usize) -> Option<&'a [String]> {
        let end = if self.columns.is_some() { column + 1 } else { fields.len() };
        fields.get(column..end).filter(|rest| rest.iter().any(|field| !field.is_empty()))
    }

    fn position_alone(
        &self,
        rules: Rules,
        line: &str,
        splits: &[Vec<String>],
    ) -> Result<Position, String> {
        let read = |fields: &[String]| leading_position(rules, fields);
        let readings: Vec<_> = match (&self.cells, self.columns) {
            (Some(cells), _) => {
                let in_order = |fields: &Vec<String>| -> Vec<String> {
                    cells.iter().filter_map(|&column| fields.get(column).cloned()).collect()
                };
                splits.iter().map(|fields| read(&in_order(fields))).collect()
            }
            (None, Some(Columns { position, .. })) => {
                splits.iter().filter_map(|it| self.at_column(it, position)).map(read).collect()
            }
            (None, None) => {
                let words: Vec<_> = line.split_whitespace().map(String::from).collect();
                let in_fields = splits.iter().map(|fields| read(fields));
                in_fields.chain([Position::parse(rules, line), read(&words)]).collect()
            }
        };
        let best = readings.iter().position(is_board).unwrap_or(0);
        let reading = readings.into_iter().nth(best).ok_or("the position's column is empty")?;
        reading.map_err(|cause| cause.to_string())
    }
}

fn says_nothing(line: &str) -> bool {
    let bare = line.trim_start_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
    let is_fence = ["```", "~~~"].iter().any(|fence| {
        bare.trim_end().strip_prefix(fence).is_some_and(|tag| tag.chars().all(char::is_alphabetic))
    });
    bare.is_empty() || bare.starts_with('#') || bare.starts_with("sep=") || is_fence
}
