//! Random actions at random times never break a table.

mod attempt;
mod change;
mod reached;
mod script;
mod session;

use std::cell::RefCell;

use misere_rules::Rules;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::reached::Reached;
use crate::session::Session;

#[test]
fn invariants_hold() {
    let reached = RefCell::new(Reached::default());
    for (seed, rules) in (0..).zip(Rules::all()) {
        let config = Config {
            cases: 15,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            max_shrink_iters: 2000,
            ..Config::default()
        };
        let result = TestRunner::new(config).run(&script::script(rules), |script| {
            let mut session = Session::new(&script);
            for step in &script.steps {
                session.take(step, &mut reached.borrow_mut());
            }
            Ok(())
        });
        if let Err(failure) = result {
            panic!("{failure}");
        }
    }
    reached.borrow().assert_everything();
}
