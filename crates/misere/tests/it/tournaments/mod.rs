//! Tournaments, by the API and without scripts.

mod doors;
mod holding;
mod keeping;
mod playing;
