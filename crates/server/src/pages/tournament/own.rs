//! What a player is told of their own place in a tournament.

use misere_class::{Attendance, Player, Status};
use misere_words::say;

use super::view::TournamentView;

impl TournamentView<'_> {
    pub fn own_player(&self) -> Option<&Player> {
        self.tournament().player(self.player?)
    }

    pub fn own_match(&self) -> Option<String> {
        let (table, _) = self.snapshot.place_of(self.player?)?;
        Some(self.page.onward(&self.page.site().table(table, "")))
    }

    /// What the reader is waiting for.
    pub fn own_news(&self, player: &Player) -> String {
        let tournament = self.tournament();
        self.page.say(match (self.status(), player.attendance) {
            _ if self.own_match().is_some() => "own-match",
            (Status::Finished, _) => "own-finished",
            _ if tournament.is_closing() => "own-closing",
            (_, Attendance::Left) => "own-left",
            (_, Attendance::Away) => "own-forfeited",
            (Status::Waiting, _) => "own-waiting",
            (Status::Paused, _) => "own-paused",
            _ if tournament.round() == 0 => "own-pairing",
            _ if tournament.awaited_round().is_some() => "own-awaits-round",
            _ if self.snapshot.class.summary.lacks_players => "tournament-needs-players",
            _ if tournament.matches().len() == 0 => "own-next-round",
            _ if tournament.bye() == self.player => "own-bye",
            _ => "own-round",
        })
    }

    /// Tells which rounds were played while the reader was not present.
    pub fn own_missed_rounds(&self, player: &Player) -> Option<String> {
        let (first, last) = player.missed_rounds?;
        let key = if first == last { "own-missed-round" } else { "own-missed-rounds" };
        Some(say!(self.page.language(), key, first = first, last = last))
    }

    /// The reader's rank, and a sentence that gives it with their points.
    pub fn own_standing(&self, player: &Player) -> Option<(u32, String)> {
        let standings = self.snapshot.standings();
        let own = standings.iter().find(|standing| Some(standing.id) == self.player)?;
        let (rank, all, points) = (own.rank, standings.len(), player.points());
        let text =
            say!(self.page.language(), "own-standing", rank = rank, all = all, points = points);
        (self.status() != Status::Waiting).then_some((rank, text))
    }
}
