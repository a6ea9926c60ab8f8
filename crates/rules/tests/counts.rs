//! Published counts.

use misere_rules::{Census, Position, Rules, Size};

#[test]
fn tic_tac_toe_has_255_168_games() {
    fn games(position: Position) -> u64 {
        position.successors().map(|(_, next)| games(next)).sum::<u64>().max(1)
    }
    assert_eq!(games(Position::new(Rules::new(Size::Three))), 255_168);
}

/// John Tromp's Connect Four counts: <https://tromp.github.io/c4/c4.html>.
#[test]
fn gravity_boards_have_the_positions_of_connect_four() {
    for (rules, positions) in [("4x4-gravity", 161_029), ("5x5-gravity", 69_763_700)] {
        assert_eq!(Census::take(rules.parse().unwrap()).unwrap().positions, positions);
    }
}
