//! The lines of each board, worked out at compile time.

use crate::cell::STRIDE;
use crate::{Cells, Size};

static THREE: [Cells; 8] = all(Size::Three);
static FOUR: [Cells; 10] = all(Size::Four);
static FIVE: [Cells; 28] = all(Size::Five);

#[inline]
pub(crate) fn of(size: Size) -> &'static [Cells] {
    match size {
        Size::Three => &THREE,
        Size::Four => &FOUR,
        Size::Five => &FIVE,
    }
}

const fn all<const COUNT: usize>(size: Size) -> [Cells; COUNT] {
    const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let (side, length) = (size.side() as i32, size.line_length() as i32);
    let mut lines = [Cells::NONE; COUNT];
    let (mut found, mut candidate) = (0, 0);
    while candidate < 4 * side * side {
        let (right, up) = DIRECTIONS[(candidate % 4) as usize];
        let (column, row) = (candidate / 4 % side, candidate / 4 / side);
        let (last_column, last_row) = (column + right * (length - 1), row + up * (length - 1));
        if 0 <= last_column && last_column < side && last_row < side {
            let (mut bits, mut step) = (0, 0);
            while step < length {
                bits |= 1 << ((row + up * step) * STRIDE as i32 + column + right * step);
                step += 1;
            }
            lines[found] = Cells::from_bits(bits);
            found += 1;
        }
        candidate += 1;
    }
    assert!(found == COUNT);
    lines
}
