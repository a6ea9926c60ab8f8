//! Which of a file's lines are bad. One that cannot be read may yet turn out to be a title, or a
//! later line of a quoted cell, so it is held back until that is known.

use std::mem;

use misere_rules::{Position, Rules};

use super::fields::may_hold_a_board;
use super::row::{Row, Rows};
use crate::lines::MAX_LINE_BYTES;

const MOST_HELD: usize = 100;

/// A line's number, and what is wrong with it.
pub type Fault = (u64, String);

pub struct Sheet {
    rows: Rows,
    lines: u64,
    place: Place,
    held: Vec<Fault>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Before any header or position.
    Top,
    InQuotes,
    Body,
}

impl Sheet {
    pub fn new(rules: Option<Rules>) -> Sheet {
        Sheet { rows: Rows::new(rules), lines: 0, place: Place::Top, held: Vec::new() }
    }

    /// The next line's position, if it has one, and the lines that are now known to be bad.
    pub fn next(&mut self, line: Option<&str>) -> (Option<Position>, Vec<Fault>) {
        self.lines += 1;
        let Some(line) = line else {
            return (None, self.refuse(format!("longer than {MAX_LINE_BYTES} bytes")));
        };
        let has_odd_quotes = line.matches('"').count() % 2 == 1;
        match (self.rows.read(line), self.place) {
            (Ok(Row::Nothing), _) => {}
            (Ok(Row::Header), Place::Top) => self.excuse_held(),
            (Err(_), Place::InQuotes) if has_odd_quotes => self.excuse_held(),
            (Ok(Row::Header), _) => {}
            (Ok(Row::Position(position)), _) => {
                let bad = self.end();
                self.place = if has_odd_quotes { Place::InQuotes } else { Place::Body };
                return (Some(position), bad);
            }
            (Err(cause), Place::Top) if may_hold_a_board(line) => {
                return (None, self.refuse(cause));
            }
            (Err(cause), Place::Top | Place::InQuotes) if self.held.len() < MOST_HELD => {
                self.held.push((self.lines, cause));
            }
            (Err(cause), _) => return (None, self.refuse(cause)),
        }
        (None, Vec::new())
    }

    /// The bad lines that were held back.
    pub fn end(&mut self) -> Vec<Fault> {
        self.place = Place::Body;
        mem::take(&mut self.held)
    }

    fn excuse_held(&mut self) {
        self.place = Place::Body;
        self.held.clear();
    }

    fn refuse(&mut self, cause: String) -> Vec<Fault> {
        [self.end(), vec![(self.lines, cause)]].concat()
    }
}
