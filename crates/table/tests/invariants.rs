//! Random actions at random times never break a table.

use misere_rules::{Position, Rules};
use misere_table::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn action() -> impl Strategy<Value = Action> {
    let proposal = || select(vec![Proposal::Draw, Proposal::Takeback, Proposal::Rematch]);
    prop_oneof![
        30 => "[xo]?[a-c][1-3]".prop_map(Action::Move),
        1 => select(vec![Action::Resign, Action::Claim, Action::React(Reaction::Oops)]),
        5 => proposal().prop_map(Action::Offer),
        3 => proposal().prop_map(Action::Accept),
        1 => proposal().prop_map(Action::Decline),
    ]
}

fn check(before: &Table, after: &Table, now: Millis) {
    let (old, new) = (before.round(), after.round());
    assert!(after == before || after.version() == before.version() + 1);
    assert_eq!(after.settings(), before.settings());

    let Score { wins, draws } = after.score();
    assert_eq!(wins.host + wins.guest + draws, new.number() - u32::from(new.ending().is_none()));
    assert_eq!(new.starter() == Seat::Host, new.number() % 2 == 1);
    assert_eq!(after.turn().is_some(), after.status() == Status::Playing);
    let on_board =
        new.ending().is_some_and(|end| matches!(end.reason, Reason::Line | Reason::Full));
    assert_eq!(new.game().position().outcome().is_some(), on_board);

    if new.number() == old.number() {
        let (had, has) = (old.game().moves(), new.game().moves());
        assert!(had.starts_with(has) || has.starts_with(had));
        assert!(has.len() <= had.len() + 1 && had.len() <= has.len() + 2);
        assert!(old.ending().is_none() || old == new);
        assert!(has == had || after.offer().is_none());
    } else {
        assert!(old.ending().is_some() && new.game().moves().is_empty());
    }
    if let Some(offer) = after.offer() {
        assert_eq!(offer.what == Proposal::Rematch, after.status() == Status::Finished);
    }

    let ticking = after.turn().is_some() && new.game().moves().len() >= 2;
    assert_eq!(after.deadline().is_some(), ticking && after.settings().clock.is_some());
    if let (Some(had), Some(has), true) =
        (before.time_left(now), after.time_left(now), new.number() == old.number())
    {
        assert!(Seat::BOTH.iter().all(|&seat| [0, 1000].contains(&(has[seat] - had[seat]))));
    }

    let stored = serde_json::to_string(after).unwrap();
    assert_eq!(&serde_json::from_str::<Table>(&stored).unwrap(), after);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn invariants_hold(
        rules in select(Rules::all().collect::<Vec<_>>()),
        opponent in select(vec![Opponent::Invited, Opponent::Local]),
        timed: bool,
        steps in proptest::collection::vec((select(Seat::BOTH.to_vec()), action(), 0..1500_u64), 150),
    ) {
        let mut settings = Settings::new(Position::new(rules));
        settings.opponent = opponent;
        settings.clock = timed.then(|| TimeControl::new(10, 1).unwrap());
        let table = Table::new(settings, Seat::Host, None)?;
        let mut table = table.join(None).unwrap_or(table);
        let mut moment = Moment::at(0);
        for (seat, action, pause) in steps {
            moment.now += pause;
            let acted = || table.apply(seat, &action, Guards::default(), moment).ok();
            if let Some(next) = table.flagged(moment.now).or_else(acted) {
                check(&table, &next, moment.now);
                table = next;
            }
        }
    }
}
