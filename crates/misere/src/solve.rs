use std::io::Write;
use std::path::PathBuf;

use misere_server::analysis_json;
use misere_solver::Solver;
use misere_words::Language;

use crate::failure::Result;
use crate::start::Start;
use crate::{batch, drawing};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    start: Start,
    /// Print each analysis as one line of JSON, as the API does
    #[arg(long)]
    json: bool,
    /// Solve each line of RULES and POSITION in a file, or in standard input for -. With --rules,
    /// a line may hold a position alone
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    batch: Option<PathBuf>,
}

const EXAMPLES: &str = "\
A value is for the player who moves. Its number counts single moves to the end of the game.

Examples:
  misere solve                                  The openings of 3x3 misère
  misere solve --rules 3x3-wild x../.o./...     Both marks on every cell
  misere solve --rules 5x5-misere --json        For a program to read
  misere solve --batch positions.csv            One value for each line
  misere solve --batch boards.txt --rules 3x3   The same, where the lines name no rules";

pub fn run(options: &Options) -> Result {
    if let Some(path) = &options.batch {
        return batch::run(path, options.start.rules, options.json);
    }
    let position = options.start.position()?;
    let (analysis, mut out) = (Solver::new().analyse(position), anstream::stdout().lock());
    if options.json {
        return Ok(writeln!(out, "{}", analysis_json(&analysis))?);
    }
    writeln!(out, "{} {position}", position.rules())?;
    drawing::board(&mut out, position, Some(&analysis))?;
    let (situation, value) = (Language::English.situation(position), analysis.value());
    let best: Vec<_> = analysis.best_moves().map(|mv| mv.notation(position.rules())).collect();
    if best.is_empty() {
        return Ok(writeln!(out, "{situation}\nValue: {value}")?);
    }
    let style = drawing::style_of(value).bold();
    Ok(writeln!(out, "{situation}: {style}{value}{style:#}\nBest: {}", best.join(" "))?)
}
