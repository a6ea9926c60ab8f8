use std::io::Write;
use std::path::PathBuf;

use misere_rules::{Position, Rules};
use misere_server::analysis_json;
use misere_solver::Solver;
use misere_words::Language;

use crate::failure::{Failure, Result};
use crate::{batch, drawing};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    start: Start,
    /// Print the analysis as JSON, as the API does
    #[arg(long)]
    json: bool,
    /// Solve each line of RULES and POSITION in a file, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "position", "json"])]
    batch: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Start {
    /// The rule set, such as 3x3 or 5x5-misere-wild-gravity
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Rows from the top, as in .../.x./...; the empty board if left out
    #[arg(allow_hyphen_values = true)]
    position: Option<String>,
}

impl Start {
    pub fn position(&self) -> Result<Position> {
        match &self.position {
            Some(flag) if flag.starts_with("--") && !flag.contains(['/', '\n']) => {
                Err(Failure::Input(format!("there is no option {flag:?}: see --help")))
            }
            Some(text) => Position::parse(self.rules, text).map_err(Failure::input),
            None => Ok(Position::new(self.rules)),
        }
    }
}

const EXAMPLES: &str = "\
A value is for the player who moves. Its number counts single moves to the end of the game.

Examples:
  misere solve                                  The openings of 3x3 misère
  misere solve --rules 3x3-wild x../.o./...     Both marks on every cell
  misere solve --rules 5x5-misere --json        For a program to read
  misere solve --batch positions.csv            One value for each line";

pub fn run(options: &Options) -> Result {
    if let Some(path) = &options.batch {
        return batch::run(path);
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
