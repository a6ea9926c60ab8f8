//! The pages that teach. Their whole state is in the address, so Back and sharing work.

pub mod analysis;
mod chart;
pub mod course;
mod daily;
mod exercises;
mod line;
pub mod overview;
pub mod puzzles;
pub mod review;
pub mod variants;
mod why;
