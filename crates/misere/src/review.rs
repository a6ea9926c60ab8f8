use std::io::{Read, Write};
use std::path::PathBuf;

use misere_rules::{Player, Record, RecordError};
use misere_solver::Solver;
use misere_words::Language;

use crate::failure::{Failure, Result};
use crate::{drawing, lines};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 'a1 b1 a2 b2 a3' | misere review -")]
pub struct Options {
    /// A game record, or - for standard input
    file: PathBuf,
}

pub fn run(options: &Options) -> Result {
    let record = read(options)?;
    let (game, language) = (record.game(), Language::English);
    let (review, rules, mut out) =
        (Solver::new().review(game), game.rules(), anstream::stdout().lock());
    writeln!(out, "{}", language.rules_name(rules))?;
    for player in [Player::First, Player::Second] {
        if let Some(name) = record.name(player) {
            writeln!(out, "{}: {name}", language.player(rules, player))?;
        }
    }
    for (ply, (text, after)) in game.notation().zip(&review.analyses()[1..]).enumerate() {
        let (value, mover) = (after.value().for_last_mover(), after.position().turn().other());
        let (style, mover) = (drawing::style_of(value), language.player(rules, mover));
        let value = language.value(value);
        writeln!(out, "{:>3}. {mover}  {text}  {style}{value}{style:#}", ply + 1)?;
        if let Some(mistake) = review.mistakes().iter().find(|mistake| mistake.ply == ply) {
            for sentence in language.mistake(mistake) {
                writeln!(out, "       {sentence}")?;
            }
        }
    }
    drawing::board(&mut out, game.position(), None)?;
    Ok(writeln!(out, "{}", language.result(&record))?)
}

fn read(Options { file }: &Options) -> Result<Record> {
    // Enough for the longest record in UTF-16, so that a huge file is refused unread.
    let (limit, mut bytes) = (2 * Record::MAX_BYTES + 2, Vec::new());
    let mut input = lines::open(file)?.0.take(limit as u64 + 1);
    if input.read_to_end(&mut bytes).map_err(Failure::reading(file))? > limit {
        return Err(Failure::input(RecordError::TooLarge));
    }
    let lines: Vec<String> = lines::lines(&bytes[..]).flatten().flatten().collect();
    lines.join("\n").parse().map_err(Failure::input)
}
