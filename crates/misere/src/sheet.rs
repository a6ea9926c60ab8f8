//! Rows of rules and positions, as programs and spreadsheets write them.

use misere_rules::{Position, Rules};

use crate::lines::MAX_LINE_BYTES;

const LINES_IN_A_CELL: usize = 100;

/// A line's number, and what is wrong with it.
pub type Fault = (u64, String);

#[derive(Default)]
pub struct Sheet {
    lines: u64,
    /// The lines since a quote was opened: a cell's later lines if it is closed, else bad ones.
    quoted: Option<Vec<Fault>>,
    /// Where a header has said that the rules and the position are.
    columns: Option<(usize, usize)>,
}

impl Sheet {
    /// The next line's position, if it has one, and the lines that are now known to be bad.
    pub fn next(&mut self, line: Option<&str>) -> (Option<Position>, Vec<Fault>) {
        self.lines += 1;
        let odd_quotes = line.is_some_and(|line| line.matches('"').count() % 2 == 1);
        let too_long = || format!("longer than {MAX_LINE_BYTES} bytes");
        match (line.ok_or_else(too_long).and_then(|line| self.read(line)), &mut self.quoted) {
            (Ok(None), _) => {}
            (Ok(position), quoted) => {
                let unclosed = std::mem::replace(quoted, odd_quotes.then(Vec::new));
                return (position, unclosed.unwrap_or_default());
            }
            (Err(_), quoted @ Some(_)) if odd_quotes => *quoted = None,
            (Err(cause), Some(held)) if held.len() < LINES_IN_A_CELL => {
                held.push((self.lines, cause))
            }
            (Err(cause), _) => return (None, [self.end(), vec![(self.lines, cause)]].concat()),
        }
        (None, Vec::new())
    }

    /// The bad lines that an unclosed quote was holding back.
    pub fn end(&mut self) -> Vec<Fault> {
        self.quoted.take().unwrap_or_default()
    }

    /// `None` for a line that holds no position: an empty one, a comment or a header.
    fn read(&mut self, line: &str) -> Result<Option<Position>, String> {
        let line = line.trim_start_matches('\u{feff}');
        let bare = line.trim_start_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
        if bare.is_empty() || bare.starts_with('#') || bare.starts_with("sep=") {
            return Ok(None);
        }
        // Rules may hold commas and later columns anything, so try each separator in turn.
        let mut problem = None;
        for separator in *b"\t;," {
            let mut fields = split(line, separator);
            let column = |names: &[&str]| fields.iter().position(|it| names.contains(&it.as_str()));
            let rules = column(&["rules", "rule set", "ruleset", "rule", "säännöt"]);
            if let Some(header) = rules.zip(column(&["position", "board", "asema"])) {
                self.columns = Some(header);
                return Ok(None);
            }
            let (rules, position) = self.columns.unwrap_or_else(|| {
                fields.retain(|field| !field.is_empty());
                (0, 1)
            });
            if let Some((rules, position)) = fields.get(rules).zip(fields.get(position)) {
                match parse(rules, position) {
                    Ok(position) => return Ok(Some(position)),
                    Err(cause) => problem = problem.or(Some(cause)),
                }
            }
        }
        Err(problem.unwrap_or(
            "expected rules and a position, with a tab, comma or semicolon between".into(),
        ))
    }
}

fn split(line: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).from_reader(line.as_bytes());
    let record = reader.into_records().flatten().next().unwrap_or_default();
    // A spreadsheet keeps a leading apostrophe, which stops `-x-/…` from being a formula.
    record.iter().map(|field| field.trim().trim_matches(['"', '\'']).to_lowercase()).collect()
}

fn parse(rules: &str, position: &str) -> Result<Position, String> {
    let rules = rules.parse::<Rules>().map_err(|cause| cause.to_string())?;
    Position::parse(rules, position).map_err(|cause| cause.to_string())
}
