//! `solve --batch`: each line is answered or named as bad, whatever the others are.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use misere_rules::{Position, Rules};
use misere_solver::Solver;

use crate::failure::{Failure, Result, complain};
use crate::lines::{self, MAX_LINE_BYTES};
use crate::progress;

/// In lines.
const LONGEST_NOTE: usize = 100;

pub fn run(path: &Path) -> Result {
    let (input, length) = lines::open(path)?;
    let bar = progress::bar("solving".into(), length);
    // Somebody who types positions, or watches the answers scroll by, needs no bar among them.
    if length.is_none() && io::stdout().is_terminal() {
        bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
    }
    let (mut solver, mut sheet, mut bad) = (Solver::new(), Sheet::default(), 0);
    let print = |text: String| match io::stdout().is_terminal() {
        true => bar.suspend(|| writeln!(io::stdout(), "{text}")),
        false => writeln!(io::stdout(), "{text}"),
    };
    let mut name = |(number, cause): (u64, String)| {
        bar.suspend(|| complain(format_args!("line {number}: {cause}")));
        bad += 1;
    };
    // The lines after an open quote: a spreadsheet's note if it is closed, and bad ones if not.
    let mut note: Option<Vec<(u64, String)>> = None;
    for (line, number) in lines::lines(input).zip(1_u64..) {
        let line = line.map_err(Failure::reading(path))?;
        bar.inc(line.as_ref().map_or(MAX_LINE_BYTES, String::len) as u64 + 1);
        let odd_quotes = line.as_ref().is_some_and(|line| line.matches('"').count() % 2 == 1);
        let too_long = || format!("longer than {MAX_LINE_BYTES} bytes");
        match (line.ok_or_else(too_long).and_then(|line| sheet.read(&line)), &mut note) {
            (Ok(None), _) => {}
            (Ok(Some(it)), _) => {
                std::mem::replace(&mut note, odd_quotes.then(Vec::new))
                    .into_iter()
                    .flatten()
                    .for_each(&mut name);
                print(format!("{}\t{it}\t{}", it.rules(), solver.value(it)))?;
            }
            (Err(_), Some(_)) if odd_quotes => note = None,
            (Err(cause), Some(held)) if held.len() < LONGEST_NOTE => held.push((number, cause)),
            (Err(cause), _) => {
                note.take().into_iter().flatten().chain([(number, cause)]).for_each(&mut name)
            }
        }
    }
    note.into_iter().flatten().for_each(&mut name);
    bar.finish_and_clear();
    match bad {
        0 => Ok(()),
        1 => Err(Failure::input("1 line was not answered")),
        _ => Err(Failure::Input(format!("{bad} lines were not answered"))),
    }
}

#[derive(Default)]
struct Sheet {
    /// Where a header has said that the rules and the position are.
    columns: Option<(usize, usize)>,
}

impl Sheet {
    /// `None` for a line that holds no position: an empty one, a comment or a header.
    fn read(&mut self, line: &str) -> std::result::Result<Option<Position>, String> {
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

fn parse(rules: &str, position: &str) -> std::result::Result<Position, String> {
    let rules = rules.parse::<Rules>().map_err(|cause| cause.to_string())?;
    Position::parse(rules, position).map_err(|cause| cause.to_string())
}
