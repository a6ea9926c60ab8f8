//! What the table's page shows of a tournament's match.

use misere_table::{Seat, Table};
use misere_words::say;

use super::view::TableView;

impl TableView<'_> {
    pub fn tournament_link(&self) -> Option<String> {
        let query = if self.seat.is_some() { "?play" } else { "?all" };
        Some(self.page.onward(&self.page.site().tournament(self.row.tournament?, query)))
    }

    /// The same link, once the match is over.
    pub fn onward_link(&self) -> Option<String> {
        self.tournament_link().filter(|_| self.table.is_match_over())
    }

    /// Whether a page without JavaScript takes its reader back to the tournament. That is for a
    /// match that has just ended, and not for one that is opened later.
    pub fn returns_to_tournament(&self) -> bool {
        let is_recent = |ended_at| self.now < ended_at + Table::RESULT_SHOWN_FOR;
        self.seat.is_some() && self.table.match_ended_at().is_some_and(is_recent)
    }

    /// Why a match ended, where the reason for its last game would mislead.
    pub fn match_reason(&self) -> Option<String> {
        if self.table.was_called_off() {
            return Some(self.page.say("match-called-off"));
        }
        let absentees: Vec<_> =
            Seat::BOTH.into_iter().filter(|&seat| self.table.has_forfeited(seat)).collect();
        let [absentee] = absentees[..] else { return None };
        if self.table.name(absentee).is_none() {
            return Some(self.page.say("match-removed"));
        }
        Some(match self.seat == Some(absentee) {
            true => self.page.say("match-you-forfeited"),
            false => {
                say!(self.page.language(), "match-forfeited", name = self.names.subject(absentee))
            }
        })
    }

    pub fn match_news(&self) -> Option<String> {
        let language = self.page.language();
        if !self.table.is_match() {
            None
        } else if self.table.turn().is_none() {
            Some(self.page.say(if self.table.is_match_over() {
                "match-over"
            } else {
                "match-next"
            }))
        } else {
            self.table.first_move_deadline()?;
            let mut news =
                say!(language, "match-game", number = self.table.current_game().number());
            if self.is_my_turn() {
                news += ". ";
                news +=
                    &say!(language, "match-first-move", seconds = Table::FIRST_MOVE_WITHIN / 1000);
            }
            Some(news)
        }
    }
}
