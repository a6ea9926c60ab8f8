//! `solve --batch`: each line is answered or named as bad, whatever the others are.

mod fields;
mod header;
mod row;
mod sheet;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use indicatif::ProgressDrawTarget;
use misere_rules::{Position, Rules};
use misere_server::analysis_json;
use misere_solver::Solver;

use self::sheet::{Fault, Sheet};
use crate::failure::{Failure, Result, complain};
use crate::{lines, progress};

/// `rules` are those of the lines that name none.
pub fn run(path: &Path, rules: Option<Rules>, as_json: bool) -> Result {
    let (input, length) = lines::open(path)?;
    let (bar, on_screen) = (progress::bar("solving".into(), length), io::stdout().is_terminal());
    // Somebody who types positions needs no bar among them.
    if length.is_none() && on_screen {
        bar.set_draw_target(ProgressDrawTarget::hidden());
    }
    let (mut solver, mut sheet, mut bad) = (Solver::new(), Sheet::new(rules), 0);
    let mut name = |faults: Vec<Fault>| {
        for (number, cause) in faults {
            bar.suspend(|| complain(format_args!("line {number}: {cause}")));
            bad += 1;
        }
    };
    for line in lines::lines(input) {
        let line = line.map_err(Failure::reading(path))?;
        bar.inc(line.as_ref().map_or(lines::MAX_LINE_BYTES, String::len) as u64 + 1);
        let (position, faults) = sheet.next(line.as_deref());
        name(faults);
        if let Some(position) = position {
            let answer = answer(&mut solver, position, as_json);
            let print = || writeln!(io::stdout(), "{answer}");
            if on_screen { bar.suspend(print) } else { print() }?;
        }
    }
    name(sheet.end());
    bar.finish_and_clear();
    match bad {
        0 => Ok(()),
        1 => Err(Failure::input("1 line was not answered")),
        _ => Err(Failure::Input(format!("{bad} lines were not answered"))),
    }
}

fn answer(solver: &mut Solver, position: Position, as_json: bool) -> String {
    if as_json {
        return analysis_json(&solver.analyse(position));
    }
    format!("{}\t{position}\t{}", position.rules(), solver.value(position))
}
