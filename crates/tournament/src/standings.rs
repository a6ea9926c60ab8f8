use std::cmp::Reverse;

use crate::{Player, PlayerId, Tournament};

/// A player's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Whose it is.
    pub id: PlayerId,
    /// One more than the number of those who are ahead.
    pub rank: u32,
    /// The points of the opponent in each match, added up. One who was removed has none.
    pub opponents_points: u32,
}

impl Tournament {
    /// The players by points, then by their opponents' points, then by wins. Those who are equal
    /// in all three share a rank, and stand in the order in which they joined.
    pub fn standings(&self) -> Vec<Standing> {
        let merit = |player: &Player| {
            let opponents = player.opponents.iter().filter_map(|&id| self.player(id));
            (player.points(), opponents.map(Player::points).sum::<u32>(), player.wins)
        };
        let mut merits: Vec<_> =
            self.players.iter().map(|(&id, player)| (merit(player), id)).collect();
        merits.sort_by_key(|&(merit, id)| (Reverse(merit), id));
        let standing = |&(merit, id): &((u32, u32, u32), PlayerId)| {
            let ahead = merits.partition_point(|&(other, _)| other > merit);
            let (_, opponents_points, _) = merit;
            Standing { id, rank: ahead as u32 + 1, opponents_points }
        };
        merits.iter().map(standing).collect()
    }
}
