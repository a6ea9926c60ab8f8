//! Whole situations in a tournament, with the result that a class expects.

use std::collections::HashSet;

use misere_class::{Command, MatchReport, MemberId, Pace, Plan, Status, Tournament};
use misere_table::{BySeat, Millis, Score, Seat};

fn started(pace: Pace, players: usize) -> (Tournament, Vec<MemberId>) {
    let plan = Plan { pace, ..Plan::default() };
    let mut tournament = Tournament::new(plan).unwrap();
    let ids: Vec<_> = (1..=players as u16).map(MemberId).collect();
    ids.iter().for_each(|&id| tournament.enter(id, 0));
    tournament.command(&Command::Start, 0).unwrap();
    (tournament, ids)
}

fn ended(host: u32, guest: u32) -> MatchReport {
    let score = Score { wins: BySeat { host, guest }, draws: 2 - host - guest };
    MatchReport { score, is_over: true, has_forfeited: BySeat::default() }
}

/// Says that every player is being heard from.
fn everybody(_: MemberId) -> Option<Millis> {
    Some(Millis::MAX / 2)
}

#[test]
fn with_rounds_enough_everybody_meets_everybody_once_whoever_wins() {
    for players in 2..=21_usize {
        let rounds = players.next_multiple_of(2) as u32 - 1;
        let (mut tournament, ids) = started(Pace::Rounds(rounds), players);
        let mut met = HashSet::new();
        for round in 0..=u64::from(rounds) {
            for game in tournament.advance(round * 10_000, everybody) {
                assert!(met.insert((game.players.host, game.players.guest)), "{players} players");
                tournament.record(game.number, ended(game.number % 3, 0), round * 10_000);
            }
        }
        assert_eq!(met.len(), players * (players - 1) / 2);
        assert_eq!(tournament.status(), Status::Finished);
        assert!(ids.iter().all(|&id| tournament.player(id).unwrap().byes as usize == players % 2));
    }
}

#[test]
fn winners_meet_winners() {
    let (mut tournament, _) = started(Pace::Rounds(3), 16);
    for game in tournament.advance(0, everybody) {
        tournament.record(game.number, ended(2, 0), 0);
    }
    assert_eq!(tournament.advance(1000, everybody), []);
    let second = tournament.advance(5000, everybody);
    assert_eq!(second.len(), 8);
    for game in second {
        let points = |seat| tournament.player(game.players[seat]).unwrap().points();
        assert_eq!(points(Seat::Host), points(Seat::Guest));
    }
}

#[test]
fn at_an_open_pace_two_players_wait_for_others_and_never_meet_three_times_running() {
    let (mut tournament, _) = started(Pace::Open(15), 4);
    let first = tournament.advance(0, everybody);
    tournament.record(first[0].number, ended(1, 1), 0);
    assert_eq!(tournament.advance(63_000, everybody), []);
    let again = tournament.advance(64_000, everybody)[0];
    assert_eq!(again.players, first[0].players);

    tournament.record(again.number, ended(1, 1), 70_000);
    assert_eq!(tournament.advance(300_000, everybody), []);
    tournament.record(first[1].number, ended(1, 1), 300_000);
    let mixed = tournament.advance(315_000, everybody);
    assert!(mixed.len() == 2 && mixed.iter().all(|game| game.players != again.players));
}

#[test]
fn of_three_the_one_who_has_waited_plays_next() {
    let (mut tournament, ids) = started(Pace::Open(15), 3);
    let mut waiting = None;
    for minute in 0..6 {
        let [game] = tournament.advance(minute * 60_000, everybody)[..] else {
            panic!("one match")
        };
        assert!(waiting.is_none_or(|id| game.seat_of(id).is_some()));
        waiting = ids.iter().copied().find(|&id| game.seat_of(id).is_none());
        tournament.record(game.number, ended(2, 0), minute * 60_000 + 50_000);
    }
}

#[test]
fn a_pause_stops_the_time_and_running_matches_outlast_the_end() {
    let (mut tournament, _) = started(Pace::Open(1), 2);
    tournament.command(&Command::Pause, 20_000).unwrap();
    assert_eq!(tournament.advance(500_000, everybody), []);
    tournament.command(&Command::Resume, 500_000).unwrap();
    assert_eq!(tournament.time_left(500_000), Some(40_000));
    let game = tournament.advance(500_000, everybody)[0];

    tournament.advance(540_000, everybody);
    assert_eq!(tournament.status(), Status::Playing);
    tournament.enter(MemberId(3), 540_000);
    tournament.record(game.number, ended(0, 0), 550_000);
    assert_eq!(tournament.advance(560_000, everybody), []);
    assert_eq!(tournament.status(), Status::Finished);
    assert_eq!(tournament.standings().iter().map(|it| it.rank).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn who_has_forfeited_is_not_paired_until_they_are_back() {
    let (mut tournament, ids) = started(Pace::Open(15), 2);
    let game = tournament.advance(0, everybody)[0];
    let score = Score { wins: BySeat { host: 0, guest: 2 }, draws: 0 };
    tournament.record(
        game.number,
        MatchReport { score, is_over: true, has_forfeited: BySeat { host: true, guest: false } },
        30_000,
    );
    assert_eq!(tournament.advance(90_000, everybody), []);
    tournament.command(&Command::Return(ids[0]), 90_000).unwrap();
    assert_eq!(tournament.advance(90_000, everybody).len(), 1);
}

#[test]
fn a_round_that_is_started_by_hand_waits_and_a_second_press_starts_no_other() {
    let plan = Plan { pace: Pace::Rounds(3), has_manual_rounds: true, ..Plan::default() };
    let mut tournament = Tournament::new(plan).unwrap();
    (1..=2).for_each(|id| tournament.enter(MemberId(id), 0));
    tournament.command(&Command::Start, 0).unwrap();
    let first = tournament.advance(0, everybody)[0];
    tournament.command(&Command::StartRound(2), 0).unwrap();
    tournament.record(first.number, ended(1, 1), 0);
    assert_eq!(
        (tournament.advance(60_000, everybody), tournament.awaited_round()),
        (vec![], Some(2))
    );

    tournament.command(&Command::StartRound(2), 60_000).unwrap();
    let second = tournament.advance(60_000, everybody)[0];
    tournament.record(second.number, ended(1, 1), 60_000);
    tournament.command(&Command::StartRound(2), 120_000).unwrap();
    assert_eq!(
        (tournament.advance(120_000, everybody), tournament.awaited_round()),
        (vec![], Some(3))
    );
}

#[test]
fn a_bye_neither_helps_nor_harms_the_tie_break() {
    let (mut tournament, _) = started(Pace::Rounds(5), 7);
    for round in 0..=5 {
        for game in tournament.advance(round * 10_000, everybody) {
            tournament.record(game.number, ended(0, 0), round * 10_000);
        }
    }
    let standings = tournament.standings();
    assert!(standings.iter().all(|it| (it.rank, it.opponents_points) == (1, 50)), "{standings:?}");
}

#[test]
fn a_player_who_has_left_loses_their_bye_and_is_told_what_they_missed() {
    for (last_seen_at, byes) in [(999, 0), (1000, 1)] {
        let (mut tournament, _) = started(Pace::Rounds(5), 3);
        let game = tournament.advance(1000, |_| Some(0))[0];
        let gone = tournament.bye().unwrap();
        let last_seen = |id| if id == gone { Some(last_seen_at) } else { everybody(id) };
        tournament.record(game.number, ended(1, 1), 60_000);
        let second = tournament.advance(64_000, last_seen);

        assert!(second.len() == 1 && second[0].seat_of(gone).is_none());
        let player = tournament.player(gone).unwrap();
        assert_eq!((player.byes, player.missed_rounds), (byes, Some((2, 2))));
    }
}

#[test]
fn a_removed_player_comes_back_with_their_points() {
    let (mut tournament, ids) = started(Pace::Open(15), 2);
    let game = tournament.advance(0, everybody)[0];
    tournament.record(game.number, ended(2, 0), 0);
    let standings = tournament.standings();
    tournament.command(&Command::Remove(ids[0]), 0).unwrap();
    assert_eq!(tournament.standings().len(), 1);
    tournament.command(&Command::Readmit(ids[0]), 0).unwrap();
    assert_eq!(tournament.standings(), standings);
}

#[test]
fn the_finish_erases_removed_players_and_then_attendance_stays_as_it_is() {
    let (mut tournament, ids) = started(Pace::Open(15), 2);
    tournament.command(&Command::Remove(ids[0]), 0).unwrap();
    tournament.command(&Command::Finish, 0).unwrap();
    assert_eq!(tournament.removed_players().count(), 0);
    let finished = tournament.clone();
    for command in [Command::Leave(ids[1]), Command::MarkAway(ids[1])] {
        tournament.command(&command, 0).unwrap();
        assert_eq!(tournament, finished);
    }
}
