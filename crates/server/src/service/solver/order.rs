//! Who is served next: cheap work before dear work, and within each, clients in turn.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use misere_rules::Position;
use misere_solver::Solver;

/// After this many cheap jobs in a row comes a dear one, so that those never starve.
const MOST_CHEAP_IN_A_ROW: usize = 32;

#[derive(Clone, Copy)]
pub enum Cost {
    /// A few milliseconds at most.
    Low,
    High,
}

impl Cost {
    /// Of analysing a position, and any that follow it.
    pub fn of(position: Position) -> Cost {
        if Solver::may_be_slow(position) { Cost::High } else { Cost::Low }
    }
}

pub struct Order<C, T> {
    cheap: Turns<C, T>,
    dear: Turns<C, T>,
    cheap_in_a_row: usize,
}

impl<C: Copy + Eq + Hash, T> Order<C, T> {
    pub fn new() -> Order<C, T> {
        Order { cheap: Turns::new(), dear: Turns::new(), cheap_in_a_row: 0 }
    }

    pub fn push(&mut self, client: C, cost: Cost, item: T) {
        match cost {
            Cost::Low => self.cheap.push(client, item),
            Cost::High => self.dear.push(client, item),
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        if self.cheap_in_a_row < MOST_CHEAP_IN_A_ROW
            && let Some(item) = self.cheap.pop()
        {
            self.cheap_in_a_row += 1;
            return Some(item);
        }
        self.cheap_in_a_row = 0;
        self.dear.pop().or_else(|| self.cheap.pop())
    }

    pub fn items_of(&self, client: C) -> impl Iterator<Item = &T> {
        let queues = [&self.cheap, &self.dear].map(|turns| turns.items.get(&client));
        queues.into_iter().flatten().flatten()
    }
}

/// A queue for each client who has anything waiting.
struct Turns<C, T> {
    clients: VecDeque<C>,
    items: HashMap<C, VecDeque<T>>,
}

impl<C: Copy + Eq + Hash, T> Turns<C, T> {
    fn new() -> Turns<C, T> {
        Turns { clients: VecDeque::new(), items: HashMap::new() }
    }

    fn push(&mut self, client: C, item: T) {
        let own = self.items.entry(client).or_default();
        if own.is_empty() {
            self.clients.push_back(client);
        }
        own.push_back(item);
    }

    fn pop(&mut self) -> Option<T> {
        let client = self.clients.pop_front()?;
        let own = self.items.get_mut(&client)?;
        let item = own.pop_front();
        if own.is_empty() {
            self.items.remove(&client);
        } else {
            self.clients.push_back(client);
        }
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain<T>(mut order: Order<char, T>) -> Vec<T> {
        std::iter::from_fn(|| order.pop()).collect()
    }

    #[test]
    fn clients_take_turns_and_cheap_work_passes() {
        let mut order = Order::new();
        for item in ["a1", "a2", "a3"] {
            order.push('a', Cost::High, item);
        }
        order.push('b', Cost::High, "b1");
        order.push('a', Cost::Low, "cheap");
        assert_eq!(drain(order), ["cheap", "a1", "b1", "a2", "a3"]);
    }

    #[test]
    fn dear_work_does_not_starve() {
        let mut order = Order::new();
        order.push('a', Cost::High, "dear");
        for _ in 0..100 {
            order.push('b', Cost::Low, "cheap");
        }
        assert_eq!(drain(order)[MOST_CHEAP_IN_A_ROW], "dear");
    }
}
