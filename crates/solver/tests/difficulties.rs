//! The difficulties that are offered under each rule set.

use misere_rules::Rules;
use misere_solver::{Difficulty, Solver};

#[test]
fn a_difficulty_is_offered_where_the_search_finds_it() {
    let mut solver = Solver::new();
    for rules in Rules::all() {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let mut puzzles = (0..5).filter_map(|seed| solver.puzzle(rules, difficulty, seed));
            let is_found = puzzles.any(|puzzle| puzzle.difficulty == difficulty);
            assert_eq!(Difficulty::under(rules).contains(&difficulty), is_found, "{rules}");
        }
    }
}
