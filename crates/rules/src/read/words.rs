//! The words that the pages print, in each of their languages, so that they can be typed back.

use crate::{RulesError, Size, text};

/// As in "X on b2".
pub const MARK_PREPOSITIONS: [&str; 3] = [" on ", " ruudussa ", " på "];

const NAMES_OF_THE_GAME: [&str; 4] = ["tic-tac-toe", "tic tac toe", "ristinolla", "tre i rad"];

#[derive(Clone, Copy, PartialEq)]
pub enum RuleWord {
    Size(Size),
    Ordinary,
    Misere,
    Wild,
    Gravity,
}

pub fn rule_words(typed: &str) -> Result<Vec<RuleWord>, RulesError> {
    let name =
        text::clean(typed).replace('×', "x").replace(" x ", "x").replace("fritt val", "wild");
    let name = NAMES_OF_THE_GAME.iter().fold(name, |name, game| name.replace(game, " "));
    let words = name.split(|c: char| c.is_whitespace() || "-–,_+".contains(c));
    let read = |word| match word {
        "3x3" => Ok(RuleWord::Size(Size::Three)),
        "4x4" => Ok(RuleWord::Size(Size::Four)),
        "5x5" => Ok(RuleWord::Size(Size::Five)),
        "ordinary" | "normal" | "tavallinen" | "vanligt" | "vanlig" => Ok(RuleWord::Ordinary),
        "misere" | "misère" | "mise\u{300}re" | "misére" => Ok(RuleWord::Misere),
        "wild" | "vapaa" => Ok(RuleWord::Wild),
        "gravity" | "painovoima" | "gravitation" => Ok(RuleWord::Gravity),
        _ => Err(RulesError::UnknownWord(text::excerpt(word))),
    };
    words.filter(|word| !word.is_empty()).map(read).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Rules,
    Start,
    First,
    Second,
    Moves,
    Result,
}

pub fn heading(typed: &str) -> Option<Heading> {
    Some(match text::clean(typed).as_str() {
        "rules" | "variant" | "säännöt" | "regler" => Heading::Rules,
        "start" | "position" | "fen" | "asema" | "alkuasema" | "startposition" => Heading::Start,
        "first" | "x" | "white" => Heading::First,
        "second" | "o" | "black" => Heading::Second,
        "moves" | "siirrot" | "drag" => Heading::Moves,
        "result" | "tulos" | "resultat" => Heading::Result,
        _ => return None,
    })
}

pub const PLAYER: [&str; 3] = ["player", "pelaaja", "spelare"];
pub const WINS: [&str; 4] = ["wins", "won", "voitti", "vann"];
pub const DRAW: [&str; 3] = ["draw", "tasapeli", "oavgjort"];
