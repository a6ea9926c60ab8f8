//! `solve --batch`: each line is answered or named as bad, whatever the others are.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use indicatif::ProgressDrawTarget;
use misere_solver::Solver;

use crate::failure::{Failure, Result, complain};
use crate::sheet::{Fault, Sheet};
use crate::{lines, progress};

pub fn run(path: &Path) -> Result {
    let (input, length) = lines::open(path)?;
    let (bar, on_screen) = (progress::bar("solving".into(), length), io::stdout().is_terminal());
    // Somebody who types positions needs no bar among them.
    if length.is_none() && on_screen {
        bar.set_draw_target(ProgressDrawTarget::hidden());
    }
    let (mut solver, mut sheet, mut bad) = (Solver::new(), Sheet::default(), 0);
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
            let value = solver.value(position);
            let print = || writeln!(io::stdout(), "{}\t{position}\t{value}", position.rules());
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
