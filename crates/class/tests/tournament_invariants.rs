//! Players join, leave and are removed at random. A ledger of the games, kept apart, checks each
//! pairing and the standings.

use std::collections::{BTreeSet, HashMap};

use misere_class::{
    Command, Match, MatchReport, MemberId, Pace, Plan, Standing, Status, Tournament,
};
use misere_table::{BySeat, Score, Seat};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

#[derive(Clone, Debug)]
enum Step {
    Join,
    Leave(Index),
    Return(Index),
    Remove(Index),
    /// Somebody's phone goes silent, or is heard from again.
    Toggle(Index),
    /// A game of a running match ends, with this winner.
    Game(Index, Option<Seat>),
}

fn step() -> impl Strategy<Value = Step> {
    let winner = prop::option::of(prop::sample::select(&Seat::BOTH));
    prop_oneof![
        1 => Just(Step::Join),
        1 => any::<Index>().prop_map(Step::Leave),
        2 => any::<Index>().prop_map(Step::Return),
        1 => any::<Index>().prop_map(Step::Remove),
        1 => any::<Index>().prop_map(Step::Toggle),
        30 => (any::<Index>(), winner).prop_map(|(which, winner)| Step::Game(which, winner)),
    ]
}

#[derive(Default)]
struct Ledger {
    joins: u16,
    players: BTreeSet<MemberId>,
    left: BTreeSet<MemberId>,
    silent: BTreeSet<MemberId>,
    matches: Vec<(Match, Score)>,
    byes: HashMap<MemberId, u32>,
    /// Who got a bye at the last step. It stands only if they are heard from at this one.
    new_bye: Option<MemberId>,
}

fn games(score: Score) -> u32 {
    score.wins.host + score.wins.guest + score.draws
}

impl Ledger {
    fn of(&self, id: MemberId) -> impl Iterator<Item = (Seat, Match, Score)> {
        self.matches.iter().filter_map(move |&(it, score)| Some((it.seat_of(id)?, it, score)))
    }

    fn available(&self) -> Vec<MemberId> {
        let is_free = |&id: &MemberId| self.of(id).all(|(_, _, score)| games(score) == 2);
        let willing =
            self.players.iter().filter(|id| !self.left.contains(id) && !self.silent.contains(id));
        willing.copied().filter(is_free).collect()
    }

    fn byes(&self, id: MemberId) -> u32 {
        self.byes.get(&id).copied().unwrap_or(0)
    }

    fn wins(&self, id: MemberId) -> u32 {
        self.of(id).map(|(seat, _, score)| score.wins[seat]).sum()
    }

    fn points(&self, id: MemberId) -> u32 {
        2 * self.wins(id) + 2 * self.byes(id) + self.of(id).map(|(_, _, it)| it.draws).sum::<u32>()
    }

    fn meetings(&self, one: MemberId, other: MemberId) -> usize {
        self.of(one).filter(|(_, it, _)| it.seat_of(other).is_some()).count()
    }

    /// By trying every way to pair an even number.
    fn fewest_repeats(&self, players: &[MemberId]) -> usize {
        let Some((&first, rest)) = players.split_first() else { return 0 };
        let with = |&partner: &MemberId| {
            let others: Vec<_> = rest.iter().copied().filter(|&id| id != partner).collect();
            self.meetings(first, partner) + self.fewest_repeats(&others)
        };
        rest.iter().map(with).min().unwrap()
    }

    fn check_round(&mut self, new: &[Match], bye: Option<MemberId>) {
        let available = self.available();
        assert_eq!(2 * new.len() + usize::from(bye.is_some()), available.len());
        let without =
            |bye| available.iter().copied().filter(|&id| Some(id) != bye).collect::<Vec<_>>();
        let fewest_byes = available.iter().map(|&id| self.byes(id)).min().unwrap();
        assert!(bye.is_none_or(|id| self.byes(id) == fewest_byes));
        if available.len() <= 10 {
            let candidates = available.iter().filter(|&&id| self.byes(id) == fewest_byes);
            let least =
                candidates.map(|&id| self.fewest_repeats(&without(bye.and(Some(id))))).min();
            let repeats = new.iter().map(|it| self.meetings(it.players.host, it.players.guest));
            assert_eq!(Some(repeats.sum::<usize>()), least);
        }
        bye.into_iter().for_each(|id| *self.byes.entry(id).or_default() += 1);
        self.new_bye = bye;
    }

    fn have_just_met(&self, one: MemberId, other: MemberId) -> bool {
        self.of(one).last().is_some_and(|(_, last, _)| last.seat_of(other).is_some())
    }

    fn check_standings(&self, tournament: &Tournament) {
        let merit = |id| {
            let opponents = self.of(id).map(|(seat, it, _)| it.players[seat.other()]);
            let theirs = opponents.filter(|id| self.players.contains(id)).map(|id| self.points(id));
            let (theirs, matches) = (theirs.sum::<u32>(), self.of(id).count() as u32);
            let for_byes = match matches {
                0 => self.byes(id) * self.points(id),
                _ => (2 * self.byes(id) * theirs + matches) / (2 * matches),
            };
            (self.points(id), theirs + for_byes, self.wins(id))
        };
        let merits: HashMap<_, _> = self.players.iter().map(|&id| (id, merit(id))).collect();
        let standings = tournament.standings();
        assert_eq!(standings.len(), self.players.len());
        assert!(standings.is_sorted_by_key(|it| it.rank));
        for Standing { id, rank, opponents_points, .. } in standings {
            let player = tournament.player(id).unwrap();
            assert_eq!((player.points(), opponents_points, player.wins), merits[&id]);
            assert_eq!(
                player.losses,
                self.of(id).map(|(seat, _, it)| it.wins[seat.other()]).sum::<u32>()
            );
            assert_eq!(
                rank as usize,
                1 + merits.values().filter(|&&other| other > merits[&id]).count()
            );
        }
    }

    fn take(&mut self, step: &Step, tournament: &mut Tournament, now: u64) {
        let ids: Vec<_> = self.players.iter().copied().collect();
        let command = match *step {
            Step::Join => {
                self.joins += 1;
                tournament.enter(MemberId(self.joins), now);
                let entered = tournament.player(MemberId(self.joins)).map(|_| MemberId(self.joins));
                return self.players.extend(entered);
            }
            Step::Game(which, winner) => return self.end_a_game(which, winner, tournament, now),
            _ if ids.is_empty() => return,
            Step::Toggle(who) => {
                let id = *who.get(&ids);
                return self.silent = &self.silent ^ &BTreeSet::from([id]);
            }
            Step::Leave(who) => {
                self.left.insert(*who.get(&ids));
                Command::Leave(*who.get(&ids))
            }
            Step::Return(who) => {
                self.left.remove(who.get(&ids));
                Command::Return(*who.get(&ids))
            }
            Step::Remove(_) if tournament.status() == Status::Finished => return,
            Step::Remove(who) => {
                self.players.remove(who.get(&ids));
                Command::Remove(*who.get(&ids))
            }
        };
        tournament.command(&command, now).unwrap();
    }

    fn end_a_game(
        &mut self,
        which: Index,
        winner: Option<Seat>,
        tournament: &mut Tournament,
        now: u64,
    ) {
        let mut running: Vec<_> =
            self.matches.iter_mut().filter(|(_, it)| games(*it) < 2).collect();
        if running.is_empty() {
            return;
        }
        let (paired, score) = &mut **which.get_mut(&mut running);
        let stale = MatchReport { score: *score, is_over: false, has_forfeited: BySeat::default() };
        *winner.map_or(&mut score.draws, |seat| &mut score.wins[seat]) += 1;
        let fresh = MatchReport {
            score: *score,
            is_over: games(*score) == 2,
            has_forfeited: BySeat::default(),
        };
        for report in [fresh, stale, fresh] {
            tournament.record(paired.number, report, now);
        }
    }
}

/// Gives the number of matches.
fn run(pace: Pace, players: usize, steps: &[Step]) -> usize {
    let plan = Plan { pace, ..Plan::default() };
    let (mut tournament, mut ledger) = (Tournament::new(plan).unwrap(), Ledger::default());
    (0..players).for_each(|_| ledger.take(&Step::Join, &mut tournament, 0));
    tournament.command(&Command::Start, 0).unwrap();

    let mut free_since = HashMap::new();
    for (step, now) in steps.iter().zip((0..).step_by(3000)) {
        ledger.take(step, &mut tournament, now);
        if let Some(id) = ledger.new_bye.take().filter(|id| ledger.silent.contains(id)) {
            *ledger.byes.entry(id).or_default() -= 1;
        }
        let new = tournament.advance(now, |id| (!ledger.silent.contains(&id)).then_some(now));
        if matches!(pace, Pace::Rounds(_)) && !new.is_empty() {
            ledger.check_round(&new, tournament.bye());
        }
        for paired in new {
            let BySeat { host, guest } = paired.players;
            let available = ledger.available();
            assert!(host != guest && available.contains(&host) && available.contains(&guest));
            assert_eq!(paired.number as usize, ledger.matches.len() + 1);
            ledger.matches.push((paired, Score::default()));
        }
        if matches!(pace, Pace::Open(_)) {
            let available = ledger.available();
            free_since.retain(|id, _| available.contains(id));
            let has_waited = |&id: &MemberId| now - *free_since.entry(id).or_insert(now) > 15_000;
            match available.into_iter().filter(has_waited).collect::<Vec<_>>()[..] {
                [] | [_] => {}
                [one, other] => assert!(ledger.have_just_met(one, other)),
                ref more => panic!("{more:?} all wait"),
            }
        }
        ledger.check_standings(&tournament);
    }
    let stored = serde_json::to_string(&tournament).unwrap();
    assert_eq!(serde_json::from_str::<Tournament>(&stored).unwrap(), tournament);
    ledger.matches.len()
}

#[test]
fn pairing_and_standings_agree_with_the_ledger() {
    let config = Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let pace = prop_oneof![Just(Pace::Open(60)), (1..12_u32).prop_map(Pace::Rounds)];
    let matches = std::cell::Cell::new(0);
    let scripts = (pace, 0..14_usize, vec(step(), 0..150));
    let result = TestRunner::new(config).run(&scripts, |(pace, players, steps)| {
        matches.set(matches.get() + run(pace, players, &steps));
        Ok(())
    });
    result.unwrap();
    assert!(matches.get() > 1500, "only {} matches were played", matches.get());
}
