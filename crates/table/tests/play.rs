//! Whole situations at a table, with the result that players expect.

use misere_rules::Position;
use misere_table::Action::{Accept, Claim, Decline, Offer, Resign};
use misere_table::Proposal::{Draw, Rematch, Takeback};
use misere_table::Seat::{Guest, Host};
use misere_table::*;

fn settings(rules: &str) -> Settings {
    Settings::new(Position::new(rules.parse().unwrap()))
}

fn seated(settings: Settings) -> Table {
    let table = Table::new(settings, Host, None).unwrap();
    table.join(None).unwrap_or(table)
}

fn timed() -> Table {
    let mut settings = settings("3x3-misere");
    settings.clock = Some(TimeControl::new(10, 2).unwrap());
    seated(settings)
}

fn act(table: &Table, seat: Seat, action: Action) -> Result<Table, Refusal> {
    table.apply(seat, &action, Guards::default(), Moment::at(0))
}

fn play_at(table: Table, moves: &str, now: Millis) -> Table {
    moves.split(' ').fold(table, |table, mv| {
        let (seat, action) = (table.turn().unwrap(), Action::Move(mv.into()));
        table.apply(seat, &action, Guards::default(), Moment::at(now)).unwrap()
    })
}

fn played(moves: &str) -> Table {
    play_at(seated(settings("3x3-misere")), moves, 0)
}

fn moves(table: &Table) -> String {
    table.round().game().notation().collect::<Vec<_>>().join(" ")
}

fn ended(winner: Option<Seat>, reason: Reason) -> Option<Ending> {
    Some(Ending { winner, reason })
}

#[test]
fn lines_decide_games() {
    for (rules, moves, ending) in [
        ("3x3-misere", "a1 b1 a2 b2 a3", ended(Some(Guest), Reason::Line)),
        ("3x3-misere", "a1 b1 b2 c1 c2 a2 b3 a3 c3", ended(Some(Guest), Reason::Line)),
        ("3x3-misere", "b2 a1 c3 a3 c1 b1 b3 c2 a2", ended(None, Reason::Full)),
        ("3x3-wild", "xa1 xa2 xa3", ended(Some(Host), Reason::Line)),
        ("3x3-misere-wild", "xa1 xa2 xa3", ended(Some(Guest), Reason::Line)),
        ("3x3-wild", "oc3 xa1 xa2 xa3", ended(Some(Guest), Reason::Line)),
    ] {
        assert_eq!(
            play_at(seated(settings(rules)), moves, 0).round().ending(),
            ending,
            "{rules} {moves}"
        );
    }
}

#[test]
fn resigning_loses_under_misere() {
    let table = act(&played("b2"), Host, Resign).unwrap();
    assert_eq!(table.round().ending(), ended(Some(Guest), Reason::Resign));
}

#[test]
fn a_guarded_move_lands_once_and_only_where_it_was_meant() {
    let table = played("b2 a1");
    let send = |seat, mv: &str, game, ply| {
        let guards = Guards { game: Some(game), ply: Some(ply), version: None };
        table.apply(seat, &Action::Move(mv.into()), guards, Moment::at(0))
    };
    assert_eq!(send(Host, "B2", 1, 0), Ok(table.clone()));
    assert_eq!(send(Guest, "b2", 1, 0), Err(Refusal::Stale));
    assert_eq!(send(Host, "c3", 1, 0), Err(Refusal::Stale));
    assert_eq!(send(Host, "c3", 2, 2), Err(Refusal::Stale));
    assert_eq!(send(Guest, "c3", 1, 2), Err(Refusal::NotYourTurn));
}

#[test]
fn crossing_rematch_offers_make_one_game_that_the_other_player_starts() {
    let table = act(&played("a1 b1 a2 b2 a3"), Host, Offer(Rematch)).unwrap();
    let table = act(&table, Guest, Offer(Rematch)).unwrap();
    assert_eq!((table.round().number(), table.turn()), (2, Some(Guest)));
    assert_eq!(table.score().wins, BySeat { host: 0, guest: 1 });
    assert_eq!(act(&table, Host, Offer(Rematch)), Err(Refusal::GameRunning));
}

#[test]
fn the_starter_of_a_given_position_plays_the_side_to_move() {
    let start = Position::parse("3x3".parse().unwrap(), "x../xo./...").unwrap();
    let table = play_at(seated(Settings::new(start)), "c1 a1", 0);
    assert_eq!(table.round().ending(), ended(Some(Guest), Reason::Line));
}

#[test]
fn a_takeback_undoes_the_askers_move_and_any_reply() {
    for (asker, left) in [(Host, "b2 a1"), (Guest, "b2")] {
        let asked = act(&played("b2 a1 c3"), asker, Offer(Takeback)).unwrap();
        let table = act(&asked, asker.other(), Accept(Takeback)).unwrap();
        assert_eq!((moves(&table).as_str(), table.turn()), (left, Some(asker)));

        let before = Guards { version: Some(asked.version()), ..Guards::default() };
        assert_eq!(table.apply(asker, &Resign, before, Moment::at(0)), Err(Refusal::Stale));
    }
    assert_eq!(act(&played("b2"), Guest, Offer(Takeback)), Err(Refusal::NothingToTakeBack));
}

#[test]
fn an_offer_lapses_at_a_move_and_cannot_be_pressed_after_a_no() {
    let asked = act(&played("b2"), Host, Offer(Takeback)).unwrap();
    assert_eq!(act(&asked, Host, Accept(Takeback)), Err(Refusal::NoOffer));
    assert_eq!(
        act(&play_at(asked.clone(), "a1", 0), Guest, Accept(Takeback)),
        Err(Refusal::NoOffer)
    );
    let declined = act(&asked, Guest, Decline(Takeback)).unwrap();
    assert_eq!(act(&declined, Host, Offer(Takeback)), Err(Refusal::AlreadyDeclined));
}

#[test]
fn a_local_table_needs_no_acceptance() {
    let mut local = settings("3x3-misere");
    local.opponent = Opponent::Local;
    let table = play_at(seated(local), "b2 a1", 0);
    let seat = table.local_seat(&Offer(Takeback), Guards::default());
    assert_eq!(moves(&act(&table, seat, Offer(Takeback)).unwrap()), "b2");
    assert_eq!(
        act(&table, Host, Offer(Draw)).unwrap().round().ending(),
        ended(None, Reason::Agreement)
    );
}

#[test]
fn clocks_start_after_both_have_moved_and_a_flag_loses() {
    let table = play_at(timed(), "b2", 50_000);
    assert_eq!(table.deadline(), None);
    let table = play_at(play_at(table, "a1", 100_000), "c3", 103_000);
    assert_eq!(table.time_left(104_000), Some(BySeat { host: 9_000, guest: 9_000 }));
    assert_eq!(table.flagged(112_999), None);

    let late =
        table.apply(Guest, &Action::Move("a2".into()), Guards::default(), Moment::at(113_000));
    assert_eq!(late, Err(Refusal::GameOver));
    assert_eq!(table.flagged(113_000).unwrap().round().ending(), ended(Some(Host), Reason::Time));
}

#[test]
fn a_restarted_turn_costs_nothing_for_the_wait() {
    let overdue = play_at(timed(), "b2 a1", 0);
    let table = play_at(overdue.with_turn_restarted(60_000), "c3", 60_000);
    assert_eq!(table.time_left(60_000), Some(BySeat { host: 12_000, guest: 10_000 }));
}

#[test]
fn a_version_that_the_table_has_not_reached_is_stale() {
    let table = played("b2");
    let ahead = Guards { version: Some(table.version() + 1), ..Guards::default() };
    assert_eq!(table.apply(Host, &Resign, ahead, Moment::at(0)), Err(Refusal::Stale));
}

#[test]
fn only_a_timed_game_with_a_long_gone_opponent_can_be_claimed() {
    let claim = |table: &Table, gone| {
        let mut moment = Moment::at(gone);
        moment.last_seen.guest = 0;
        table.apply(Host, &Claim, Guards::default(), moment).map(|table| table.round().ending())
    };
    assert_eq!(claim(&timed(), Table::CLAIM_AFTER), Ok(ended(Some(Host), Reason::Abandoned)));
    assert_eq!(claim(&timed(), Table::CLAIM_AFTER - 1), Err(Refusal::CannotClaim));
    assert_eq!(claim(&played("b2"), 9_000_000), Err(Refusal::CannotClaim));
}

#[test]
fn names_are_one_tidy_line() {
    let name: Name = "\u{feff} <b>Ä\u{202e}\u{0}\r\n ö ".parse().unwrap();
    assert_eq!(name.as_str(), "<b>Ä ö");
    assert!("ä".repeat(24).parse::<Name>().is_ok());
    assert_eq!("ä".repeat(25).parse::<Name>(), Err(Refusal::NameTooLong));
}
