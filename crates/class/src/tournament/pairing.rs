//! Who plays whom: a minimum-cost perfect matching of the players.

use integer_blossom::min_weight_perfect_matching;
use misere_table::Millis;

use crate::{MemberId, Player};

// What a pairing is penalised for. Each penalty outweighs any sum of the smaller ones.
const UNFAIR_BYE: i128 = 1 << 90;
const SAME_AS_LAST: i128 = 1 << 80;
const REPEAT: i128 = 1 << 60;
const OFF_SCHEDULE: i128 = 1 << 50;

/// Who is left over if the number of players is odd.
#[derive(Clone, Copy)]
pub enum Leftover {
    /// A player with the fewest byes, and preferably few points, gets a bye.
    GetsBye,
    /// The player who became free last waits.
    Waits { now: Millis },
}

pub struct Pairing {
    /// In each pair, the player who joined first comes first.
    pub pairs: Vec<(MemberId, MemberId)>,
    pub leftover: Option<MemberId>,
}

/// Pairs the players, preferring the `scheduled` pairs. The time is at worst cubic in their number.
pub fn pair(
    players: &[(MemberId, &Player)],
    scheduled: &[(MemberId, MemberId)],
    leftover: Leftover,
) -> Pairing {
    // An odd number is made even by a dummy, whose partner is left over.
    let places = players.len().next_multiple_of(2);
    let mut costs = vec![0; places * places];
    for (row, &(id, player)) in players.iter().enumerate() {
        for column in row + 1..places {
            costs[row * places + column] = match players.get(column) {
                Some(&(other_id, other)) => {
                    let is_scheduled = scheduled.is_empty() || scheduled.contains(&(id, other_id));
                    let gap = i128::from(player.points().abs_diff(other.points()));
                    // Outside rounds, a pair that has just played would be held back anyway.
                    let has_just_played = matches!(leftover, Leftover::Waits { .. })
                        && meetings_running(player, other_id) > 0;
                    SAME_AS_LAST * i128::from(has_just_played)
                        + REPEAT * meetings(player, other_id) as i128
                        + OFF_SCHEDULE * i128::from(!is_scheduled)
                        + gap * gap
                }
                None => match leftover {
                    Leftover::GetsBye => {
                        UNFAIR_BYE * i128::from(player.byes) + 16 * i128::from(player.points())
                    }
                    Leftover::Waits { now } => {
                        UNFAIR_BYE * i128::from(now.saturating_sub(player.free_at) / 1000)
                    }
                },
            };
        }
    }

    let mut pairing = Pairing { pairs: Vec::new(), leftover: None };
    let partners = min_weight_perfect_matching(&costs, places);
    for (place, (&(id, _), &partner)) in players.iter().zip(&partners).enumerate() {
        match players.get(partner) {
            Some(&(other, _)) if place < partner => pairing.pairs.push((id, other)),
            Some(_) => {}
            None => pairing.leftover = Some(id),
        }
    }
    pairing
}

pub fn meetings(player: &Player, other: MemberId) -> usize {
    player.opponents.iter().filter(|&&opponent| opponent == other).count()
}

/// How many of the player's latest matches in a row were against `other`.
pub fn meetings_running(player: &Player, other: MemberId) -> usize {
    player.opponents.iter().rev().take_while(|&&opponent| opponent == other).count()
}

/// How many rounds a round robin of this many players takes.
pub fn rounds_for_all(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// The pairs of a round robin's round, from 1, by the circle method.
pub fn scheduled_pairs(roster: &[MemberId], round: u32) -> Vec<(MemberId, MemberId)> {
    let turning = rounds_for_all(roster.len());
    let round = round as usize;
    let pairs = (0..turning.div_ceil(2)).filter_map(|step| {
        let one = (round + step) % turning;
        let other = if step == 0 { turning } else { (round + turning - step) % turning };
        let (&one, &other) = (roster.get(one)?, roster.get(other)?);
        Some((one.min(other), one.max(other)))
    });
    pairs.collect()
}
