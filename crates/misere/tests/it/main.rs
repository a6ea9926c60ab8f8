//! The real binary, over real sockets and on real databases.

mod census;
mod harness;
mod pages;
mod refusals;
mod seats;
mod solve;
mod start;
mod tables;
