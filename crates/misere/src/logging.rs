use std::io::{self, IsTerminal};

use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use crate::failure::{Failure, Result};

const VARIABLE: &str = "MISERE_LOG";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format) -> Result {
    let filter = read_filter(&std::env::var(VARIABLE).unwrap_or_default())?;
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    let logs = logs.log_internal_errors(false);
    match format {
        Format::Text => logs.with_ansi(io::stderr().is_terminal() && !no_colour).init(),
        Format::Json => logs.json().flatten_event(true).init(),
    }
    Ok(())
}

/// Levels and `target=level` pairs, separated by commas. The library would take any other word for
/// a target, and then log nothing.
fn read_filter(text: &str) -> Result<EnvFilter> {
    let refusal = || {
        Failure::Input(format!(
            "{VARIABLE}={text:?} is not a level. Write error, warn, info, debug, trace or off"
        ))
    };
    let mut directives = Vec::new();
    for directive in text.split(',').map(str::trim).filter(|directive| !directive.is_empty()) {
        let directive = directive.to_lowercase().replace("warning", "warn");
        let names_a_target = directive.contains(['=', '[']) || is_module(&directive);
        if !names_a_target && directive.parse::<LevelFilter>().is_err() {
            return Err(refusal());
        }
        directives.push(directive);
    }
    if directives.is_empty() {
        return Ok(EnvFilter::new("info,sqlx=warn"));
    }
    EnvFilter::try_new(directives.join(",")).map_err(|_| refusal())
}

/// Whether a bare word is one of the modules that log.
fn is_module(word: &str) -> bool {
    ["misere", "sqlx"].iter().any(|name| word.starts_with(name))
}
