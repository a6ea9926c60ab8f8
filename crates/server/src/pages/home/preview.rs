//! What follows the picks: the board, the rule and an example of a position.

use misere_rules::{Game, Position, Rules};
use misere_words::Language;

use crate::pages::board::Board;

/// The rules as far as an empty board shows them. Wild would only add its picker.
pub fn look(rules: Rules) -> Rules {
    rules.with_misere(false).with_wild(false)
}

pub fn all_looks() -> Vec<Rules> {
    Rules::all().filter(|&rules| look(rules) == rules).collect()
}

pub fn board(language: Language, start: Position) -> Board {
    let shown = if start.taken().is_empty() { Position::new(look(start.rules())) } else { start };
    Board::after(language, &Game::new(shown)).for_player(true)
}

/// One mark, about the middle of where it can go.
pub fn example(rules: Rules) -> Position {
    let empty = Position::new(look(rules));
    let middle = empty.legal_moves().count() / 2;
    empty.successors().nth(middle).map_or(empty, |(_, position)| position)
}

/// Room is kept for it, so that nothing moves when the rule changes.
pub fn longest_rule(language: Language) -> String {
    let summaries = Rules::all().map(|rules| language.rules_summary(rules));
    summaries.max_by_key(String::len).unwrap_or_default()
}
