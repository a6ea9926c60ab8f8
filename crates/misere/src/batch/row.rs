//! What one line holds, as programs, spreadsheets and data sets write it.

use std::collections::HashSet;

use misere_rules::{Position, Rules};

use super::fields::{is_board, leading_position, splits};

const NAMES_FOR_RULES: [&str; 6] = ["rules", "rule set", "ruleset", "rule", "säännöt", "regler"];
const NAMES_FOR_POSITION: [&str; 3] = ["position", "board", "asema"];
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
    follows_header: bool,
}

/// Where a header has said that things are.
#[derive(Clone, Copy)]
struct Columns {
    rules: Option<usize>,
    position: usize,
}

impl Rows {
    pub fn new(rules: Option<Rules>) -> Rows {
        Rows { rules, columns: None, follows_header: false }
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
        if splits.iter().any(|fields| self.take_header(fields)) {
            self.follows_header = true;
            return Ok(Row::Header);
        }
        self.position(line, &splits).map(Row::Position)
    }

    fn take_header(&mut self, fields: &[String]) -> bool {
        let column = |names: &[&str]| fields.iter().position(|it| names.contains(&it.as_str()));
        let (rules, position) = (column(&NAMES_FOR_RULES), column(&NAMES_FOR_POSITION));
        if let Some(position) = position.filter(|_| rules.is_some() || self.rules.is_some()) {
            self.columns = Some(Columns { rules, position });
            return true;
        }
        // A column for each cell has a name of its own, while marks repeat.
        let names_cells = |cells| fields.iter().take(cells).collect::<HashSet<_>>().len() == cells;
        let starts_as_row = |rules| {
            fields[0].parse::<Rules>().is_ok() || is_board(&leading_position(rules, fields))
        };
        self.rules
            .is_some_and(|rules| names_cells(rules.size().cells().len()) && !starts_as_row(rules))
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
        let column = self.columns.map_or(0, |columns| columns.position);
        let in_fields = splits.iter().filter_map(|fields| self.at_column(fields, column));
        let mut readings: Vec<_> =
            in_fields.map(|fields| leading_position(rules, fields)).collect();
        if column == 0 {
            let first_word = line.split_whitespace().next().unwrap_or_default();
            readings.extend([line, first_word].map(|text| Position::parse(rules, text)));
        }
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
