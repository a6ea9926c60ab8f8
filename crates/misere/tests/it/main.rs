//! The real binary, over real sockets and on real databases.

mod bots;
mod census;
mod clocks;
mod harness;
mod pages;
mod refusals;
mod review;
mod seats;
mod solve;
mod start;
mod tables;
