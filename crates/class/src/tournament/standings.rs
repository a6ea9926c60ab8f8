use std::cmp::Reverse;

use crate::{MemberId, Player, Tournament};

/// A player's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The player.
    pub id: MemberId,
    /// One more than the number of players who are ahead.
    pub rank: u32,
    /// The points of the opponent in each match, added up. A removed opponent counts as 0, and a
    /// bye as the player's average opponent.
    pub opponents_points: u32,
}

impl Tournament {
    /// The players by points, then by their opponents' points, then by wins. Players who are equal
    /// in all three share a rank, and stand in the order in which they joined.
    pub fn standings(&self) -> Vec<Standing> {
        let score = |player: &Player| (player.points(), self.opponents_points(player), player.wins);
        let mut scores: Vec<_> =
            self.players.iter().map(|(&id, player)| (score(player), id)).collect();
        scores.sort_by_key(|&(score, id)| (Reverse(score), id));
        let standing = |&(score, id): &((u32, u32, u32), MemberId)| {
            let ahead = scores.partition_point(|&(other, _)| other > score);
            let (_, opponents_points, _) = score;
            Standing { id, rank: ahead as u32 + 1, opponents_points }
        };
        scores.iter().map(standing).collect()
    }

    fn opponents_points(&self, player: &Player) -> u32 {
        let opponents = player.opponents.iter().filter_map(|&id| self.player(id));
        let (points, matches) =
            (opponents.map(Player::points).sum::<u32>(), player.opponents.len());
        let average = match matches as u32 {
            0 => f64::from(player.points()),
            matches => f64::from(points) / f64::from(matches),
        };
        points + (average * f64::from(player.byes)).round() as u32
    }
}
