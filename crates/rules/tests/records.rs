//! Game records, as written and as retyped.

use misere_rules::{Game, Outcome, Player, Position, Record, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const CLEAN: &str =
    "Rules: 3x3-wild\nFirst: Åsa: X\nMoves: 1. ob2 2. xa1\nResult: first wins (time)\n";

#[test]
fn a_retyped_record_reads_like_the_clean_one() {
    for typed in [
        "\u{feff}RULES: Wild 3×3\r\nfirst :  Åsa: X\r\nMOVES: OB2, XA1\r\nRESULT: 1-0 (time)\r\n",
        "# ours\r3x3 wild\r\r1) o b2\r2: xa1\rX = Åsa: X\rResult: First player won. (time)",
        "Result: X wins (time)\nMoves:\n1.ob2 1...xa1\nFirst: Åsa: X\nSäännöt: 3x3-wild",
    ] {
        assert_eq!(typed.parse::<Record>().unwrap().to_string(), CLEAN, "{typed}");
    }
}

#[test]
fn a_bad_record_names_its_fault() {
    for (typed, cause) in [
        ("1. a1 b1 2. a1", "move 3: a1 is already marked"),
        ("5 1 9", "move 1: \"5\" is not a move"),
        ("a1 b1 a2 b2 a3 c3", "move 6: the game is over"),
        ("a1 b1 a2 b2 a3\nResult: first wins", "\"first wins\" is not this game's result"),
        ("a1\nResult: first loses", "\"first loses\" is not"),
        ("Ruels: 4x4\na1", "\"Ruels\" is not a heading"),
        (&CLEAN.repeat(2), "\"Rules\" stands twice"),
        (" \r\n", "empty"),
        (&" ".repeat(4097), "at most 4096 bytes"),
    ] {
        let error = typed.parse::<Record>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn records_round_trip(
        rules in select(Rules::all().collect::<Vec<_>>()),
        choices in proptest::collection::vec(any::<usize>(), 0..26),
        before_start in 0..4_usize,
        texts in proptest::array::uniform3("(?s).{0,50}|[a-c1-3:#()\n ]{0,12}"),
        outcome in select(vec![None, Some(Outcome::Draw), Some(Outcome::Win(Player::Second))]),
    ) {
        let mut game = Game::new(Position::new(rules));
        for (ply, choice) in choices.into_iter().enumerate() {
            let legal: Vec<_> = game.position().legal_moves().collect();
            if let Some(&mv) = legal.get(choice % legal.len().max(1)) {
                game.play(mv)?;
            }
            if ply < before_start {
                game = Game::new(game.position());
            }
        }
        let mut record = Record::new(game).with_name(Player::First, &texts[0]).with_name(Player::Second, &texts[1]);
        if let Some(outcome) = outcome {
            record = record.with_result(outcome, &texts[2]);
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn whatever_is_read_is_written_back(text in "(?s).{0,60}|(Rules:|Moves:|Result:|Start:|x:|3x3|wild|draw|[a-cxo1-3.( \n]){0,20}") {
        if let Ok(record) = text.parse::<Record>() {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}
