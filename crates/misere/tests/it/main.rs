//! The real binary, over real sockets and on real databases.

mod both;
mod bots;
mod census;
mod changes;
mod clocks;
mod costly;
mod faults;
mod flood;
mod harness;
mod limits;
mod operating;
mod operations;
mod pages;
mod queue;
mod refusals;
mod review;
mod seats;
mod servers;
mod solve;
mod start;
mod storage;
mod store;
mod tables;
