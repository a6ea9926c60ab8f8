use std::io::{self, Write};

use misere_rules::{Census, Rules};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Options {
    /// The rule set, such as 3x3 or 4x4-misere-wild-gravity
    #[arg(long, default_value_t)]
    rules: Rules,
}

pub fn run(&Options { rules }: &Options) -> Result {
    let census = Census::take(rules).map_err(Failure::input)?;
    Ok(writeln!(io::stdout(), "{rules}\t{}\t{}", census.positions, census.finished)?)
}
