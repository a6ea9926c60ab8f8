//! The numbers in a list of moves. They may count single moves or whole turns, and from anywhere,
//! but in one way throughout. So a lost move shows.

use super::RecordError;
use super::items::{self, Item};
use crate::{Player, text};

/// A number, and how many moves stand between it and the next.
pub struct Group<'a> {
    pub number: &'a str,
    pub moves: usize,
}

impl Group<'_> {
    fn value(&self) -> u64 {
        self.number.parse().unwrap_or(u64::MAX)
    }
}

/// `starter` makes the first move.
pub fn check(mut groups: Vec<Group>, starter: Player) -> Result<(), RecordError> {
    // The reply may repeat the turn's number, as in `1. a1 1... b1`.
    let mut last_moves = groups.first().map_or(0, |group| group.moves);
    groups.dedup_by(|group, before| {
        let follows_one_move = std::mem::replace(&mut last_moves, group.moves) == 1;
        let is_reply = group.value() == before.value() && follows_one_move;
        before.moves += if is_reply { group.moves } else { 0 };
        is_reply
    });
    let full = groups.iter().map(|group| group.moves).max().unwrap_or(0);
    for (place, (before, group)) in groups.iter().zip(groups.iter().skip(1)).enumerate() {
        let is_half_turn = place == 0 && starter == Player::Second && before.moves == 1;
        if group.value() <= before.value() {
            return Err(RecordError::OutOfOrder(text::excerpt(group.number)));
        }
        if group.value() - before.value() > 1 || (before.moves < full && !is_half_turn) {
            return Err(RecordError::MissingMove(text::excerpt(group.number)));
        }
    }
    Ok(())
}

/// Where columns are digits, a number that could be either a column or numbering.
pub fn doubtful_number<'a>(moves: &str, items: &'a [Item]) -> Option<&'a str> {
    let labels: Vec<_> = items.iter().filter(|item| matches!(item, Item::Label(_))).collect();
    let Some(label) = labels.first() else {
        let lines: Vec<_> = moves.lines().map(items::items).filter(|it| !it.is_empty()).collect();
        let mut numbered = (1..).zip(&lines);
        let count_up = numbered.all(|(n, line)| line.len() > 1 && line[0].text().parse() == Ok(n));
        return (lines.len() > 1 && count_up).then(|| items[0].text());
    };
    match items {
        [.., last @ Item::Label(_)] => Some(last.text()),
        [Item::Label(first), ..] if first == "1" && labels.len() > 1 => None,
        _ => Some(label.text()),
    }
}

/// Whether numbers without dots can be numbering. A lone one may be a cell that has lost its letter.
pub fn digits_may_count(items: &[Item]) -> bool {
    let is_move = |item: &Item| matches!(item, Item::Moves(_));
    let numbers: Vec<_> = items.iter().filter(|item| !is_move(item)).map(Item::text).collect();
    // A score sheet may end in a row that is not filled in.
    let ends_in_new_number = matches!(numbers[..], [.., _, before, last] if before.parse::<u64>().ok() < last.parse().ok());
    let leads_a_move = |(place, item): (usize, &Item)| {
        !matches!(item, Item::Digits(_)) || items.get(place + 1).map_or(ends_in_new_number, is_move)
    };
    numbers.len() > 1 && !is_move(&items[0]) && items.iter().enumerate().all(leads_a_move)
}
