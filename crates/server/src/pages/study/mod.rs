//! The pages that teach. Their whole state is in the address, so Back and sharing work.

pub mod analysis;
mod chart;
mod exercises;
mod line;
pub mod overview;
pub mod puzzles;
pub mod review;
pub mod variants;
mod why;
