//! How far each level sees under each rule set.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use misere_rules::Rules;
use rand::{Rng, RngExt};

use super::Level;

/// How many single moves ahead a player sees an end. At 3.40 it always sees 3, and at 40 moves in
/// a hundred it sees 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Horizon {
    hundredths: u16,
}

/// Medium's and Hard's, as `misere ladder fit` prints them.
static FITTED: LazyLock<HashMap<Rules, (Horizon, Horizon)>> = LazyLock::new(|| {
    let rows = include_str!("horizons.tsv").lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| read_row(row).expect("the embedded table reads, as the tests check")).collect()
});

fn read_row(row: &str) -> Option<(Rules, (Horizon, Horizon))> {
    let mut fields = row.split('\t');
    let rules = fields.next()?.parse().ok()?;
    let mut horizons = fields.map(|field| {
        let (whole, percent) = field.split_once('.')?;
        Some(Horizon::new(whole.parse().ok()?, percent.parse().ok()?))
    });
    Some((rules, (horizons.next()??, horizons.next()??)))
}

impl Horizon {
    /// `percent` is the chance of seeing one move further than `plies`.
    pub const fn new(plies: u8, percent: u8) -> Horizon {
        Horizon { hundredths: plies as u16 * 100 + percent as u16 }
    }

    pub fn of(rules: Rules, level: Level) -> Horizon {
        match level {
            Level::BEGINNER => Horizon::new(0, 0),
            Level::EASY => Horizon::new(2, 0),
            Level::MEDIUM => FITTED[&rules].0,
            Level::HARD => FITTED[&rules].1,
            _ => Horizon::perfect(rules),
        }
    }

    /// One more than the longest game. That last step is to see which replies would lose.
    pub fn perfect(rules: Rules) -> Horizon {
        Horizon::new(rules.size().cells().len() as u8 + 1, 0)
    }

    /// What it always sees.
    pub const fn nearest(self) -> u8 {
        (self.hundredths / 100) as u8
    }

    /// What it sees at best.
    pub const fn furthest(self) -> u8 {
        self.hundredths.div_ceil(100) as u8
    }

    /// The chance of seeing the furthest, where that differs from the nearest.
    pub fn chance(self) -> f64 {
        f64::from(self.hundredths % 100) / 100.0
    }

    /// What it sees at one move.
    pub fn draw(self, random: &mut impl Rng) -> u8 {
        if random.random_bool(self.chance()) { self.furthest() } else { self.nearest() }
    }
}

impl fmt::Display for Horizon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.nearest(), self.hundredths % 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn under_all_rules_each_level_sees_further_than_the_one_below() {
        for rules in Rules::all() {
            let horizons = Level::ALL.map(|level| Horizon::of(rules, level));
            assert!(horizons.is_sorted_by(|lower, higher| lower < higher), "{rules}");
        }
    }
}
