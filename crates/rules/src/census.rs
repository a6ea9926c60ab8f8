use crate::{Mark, Position, Rules, Size};

/// How many positions a rule set has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Positions that some game reaches, the empty board included.
    pub positions: u64,
    /// Those of them in which the game is over.
    pub finished: u64,
}

/// The rule set has too many positions to visit one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} has too many positions to count: on 5x5, only gravity without Wild is small enough")]
pub struct TooLargeToCount(Rules);

impl Census {
    /// Visits every position. The largest rule sets take some seconds and 124 MB.
    ///
    /// # Errors
    /// At once, on 5×5 with Wild or without gravity.
    pub fn take(rules: Rules) -> Result<Census, TooLargeToCount> {
        if rules.size() == Size::Five && (rules.is_wild() || !rules.has_gravity()) {
            return Err(TooLargeToCount(rules));
        }
        // A position's number is the sum of its cells' weights, once for X and twice for O. A
        // column is thus a number in base 3, or in bijective base 2 when it can have no gaps.
        let side = u32::from(rules.size().side());
        let (base, columns) = if rules.has_gravity() {
            (2_usize, (2_usize << side) - 1)
        } else {
            (3, 3_usize.pow(side))
        };
        let mut walk = Walk {
            weights: [0; 25],
            seen: vec![0; columns.pow(side).div_ceil(64)],
            census: Census { positions: 0, finished: 0 },
        };
        for cell in rules.size().cells().iter() {
            walk.weights[cell.index()] =
                base.pow(cell.row().into()) * columns.pow(cell.column().into());
        }
        walk.visit(Position::new(rules), 0);
        Ok(walk.census)
    }
}

struct Walk {
    weights: [usize; 25],
    seen: Vec<u64>,
    census: Census,
}

impl Walk {
    fn visit(&mut self, position: Position, number: usize) {
        let mut finished = true;
        position.successors().for_each(|(mv, next)| {
            finished = false;
            let number = number + (self.weights[mv.cell.index()] << u8::from(mv.mark == Mark::O));
            let (word, bit) = (number / 64, 1 << (number % 64));
            if self.seen[word] & bit == 0 {
                self.seen[word] |= bit;
                self.visit(next, number);
            }
        });
        self.census.positions += 1;
        self.census.finished += u64::from(finished);
    }
}
