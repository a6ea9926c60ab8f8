//! Classes, with their questions, homework and tournaments.

mod erasing;
mod faults;
mod homework;
mod places;
mod questions;
mod sets;
mod tournaments;
