//! Implements [`LiveRow`] for tables: presence, time-outs, and the rows stored with each change.

use std::cmp::Ordering;

use misere_table::{Action, BySeat, Guards, Millis, Moment, Opponent, Seat};

use crate::ids::{Key, RowId, TableId};
use crate::service::links::HasLinks;
use crate::service::live::{Author, Cache, LiveRow};
use crate::service::notifications::notifications_of_change;
use crate::service::presence::{LEASE, Visitor};
use crate::service::progress::earned_at;
use crate::service::{Context, Error, Result, Service};
use crate::store::{Link, Related, Role, TableRow, unix_millis};

/// What a table's readers need that is not stored. A change in it redraws their pages.
#[derive(Clone, Copy, PartialEq)]
pub struct TableSummary {
    pub present: BySeat<bool>,
    /// Whether each seat may claim the game, because its opponent has been gone long enough.
    pub can_claim: BySeat<bool>,
    /// The visitors who have a socket open and no seat.
    pub watchers: u32,
    is_rematch_paused: bool,
    /// When the last outage ended, if a clock runs. An outage gives time back.
    clock_resumed_at: Option<Millis>,
}

impl TableRow {
    /// When each seat was last seen, on any of its devices.
    fn last_seen(
        &self,
        visitors: &[Visitor],
        seen_at: impl Fn(&Visitor) -> Millis,
    ) -> BySeat<Millis> {
        let mut last_seen: BySeat<Millis> = BySeat::default();
        for visitor in visitors {
            if let Some(seat) = self.seat_of(visitor.key) {
                last_seen[seat] = last_seen[seat].max(seen_at(visitor));
            }
        }
        last_seen
    }

    fn watchers(&self, visitors: &[Visitor]) -> u32 {
        let watchers = visitors.iter().filter(|visitor| self.seat_of(visitor.key).is_none());
        // One browser is one watcher, however many tabs it has.
        let count = |visitor: &Visitor| match visitor.key {
            Some(_) => visitor.sockets().min(1),
            None => visitor.sockets(),
        };
        watchers.map(count).sum()
    }

    fn moment(&self, last_seen: BySeat<Millis>, now: Millis, context: &Context) -> Moment {
        // Absence counts only from the end of the last outage, and from the table's last change.
        let counts_from = context.uptime.up_since().max(self.changed_at);
        Moment { now, last_seen: BySeat::from_fn(|seat| last_seen[seat].max(counts_from)) }
    }

    /// The row after `seat` has acted, or `None` if the action is a repeat.
    pub(super) fn apply(
        &self,
        id: TableId,
        (seat, action, guards): (Seat, &Action, Guards),
        now: Millis,
        context: &Context,
    ) -> Result<Option<TableRow>> {
        let last_seen =
            context.presence.read(id.into(), |all| self.last_seen(all, |one| one.seen_at(now)));
        let moment = self.moment(last_seen, now, context);
        let after = match self.is_bots_turn() {
            true => self.table.with_turn_restarted(now).apply(seat, action, guards, moment)?,
            false => self.table.apply(seat, action, guards, moment)?,
        };
        Ok((after.version() != self.table.version()).then(|| self.with_table(after)))
    }
}

impl LiveRow for TableRow {
    type Summary = TableSummary;

    const NOT_FOUND: Error = Error::NoTable;

    fn cache(service: &Service) -> &Cache<TableRow> {
        &service.tables.cache
    }

    fn summarise(&self, id: TableId, context: &Context) -> TableSummary {
        let (table, now) = (&self.table, context.uptime.now());
        let (last_seen, watchers) = context.presence.read(id.into(), |visitors| {
            (self.last_seen(visitors, |one| one.seen_at(now)), self.watchers(visitors))
        });
        let moment = self.moment(last_seen, now, context);
        TableSummary {
            present: BySeat::from_fn(|seat| match (seat, table.settings().opponent) {
                (Seat::Guest, Opponent::Bot(_)) => true,
                (Seat::Guest, Opponent::Local) => now < last_seen.host + LEASE,
                _ => now < last_seen[seat] + LEASE,
            }),
            can_claim: BySeat::from_fn(|seat| table.can_claim(seat, moment)),
            watchers,
            is_rematch_paused: Seat::BOTH.iter().any(|&seat| table.was_just_declined(seat, now)),
            clock_resumed_at: table.deadline().map(|_| context.uptime.up_since()),
        }
    }

    fn queue_of(&self, key: Option<Key>) -> Option<usize> {
        self.seat_of(key).map(|seat| seat as usize)
    }

    fn member(&self, key: Option<Key>) -> Option<Key> {
        self.tournament.and(self.seat_of(key)).and(key)
    }

    fn parent(&self) -> Option<RowId> {
        self.class.map(RowId::from)
    }

    fn advanced(&self, id: TableId, now: Millis, context: &Context) -> Option<TableRow> {
        // A bot waits for the solver, and that must not cost it the game.
        self.table.due_at().filter(|&due_at| due_at <= now && !self.is_bots_turn())?;
        // A player who is at the class counts too, and so does everybody after an outage.
        let mut last_seen = BySeat::from_fn(|_| context.uptime.up_since());
        for row in [id.into()].into_iter().chain(self.parent()) {
            let seen =
                context.presence.read(row, |all| self.last_seen(all, |one| one.awake_at(now)));
            last_seen = BySeat::from_fn(|seat| last_seen[seat].max(seen[seat]));
        }
        self.table.advanced(Moment { now, last_seen }).map(|table| self.with_table(table))
    }

    fn after_commit(&self, context: &Context) {
        if let Some(class) = self.class.filter(|_| self.table.turn().is_none()) {
            context.new_results.lock().insert(class.into());
        }
    }

    fn prepare_commit(
        &mut self,
        id: TableId,
        before: Option<&TableRow>,
        author: Author,
        context: &Context,
    ) -> Result<Vec<Related>> {
        let game = self.table.current_game();
        let bots_opening_moves = usize::from(self.has_bot() && game.starter() == Seat::Guest);
        self.unplayed &= game.game().moves().len() <= bots_opening_moves;
        self.changed_at = context.uptime.now();
        let moves = game.game().moves().len();
        match moves.cmp(&before.map_or(0, |before| before.table.game().moves().len())) {
            Ordering::Greater => self.moved_at = Some(unix_millis()),
            Ordering::Less => self.moved_at = None,
            Ordering::Equal => {}
        }

        let mut related = Vec::new();
        // A forfeited game begins and ends in one change, so the numbers are compared too.
        let had_ended = before
            .map(|before| before.table.current_game())
            .is_some_and(|earlier| earlier.number() == game.number() && earlier.ending().is_some());
        if game.ending().is_some() && !had_ended {
            related.push(Related::finished_game(id, game));
            if let Some(name) = earned_at(&self.table) {
                let keys = self.keys[Seat::Host].iter();
                related.extend(keys.map(|&key| Related::achievement(key, name.clone())));
            }
        }
        if let Author::JoiningBrowser(browser) = author {
            related.push(Related::sitting(id, browser));
        }
        if let Some(before) = before.filter(|_| context.sends_notifications) {
            related.extend(notifications_of_change(id, &before.table, self, author.key()));
        }
        Ok(related)
    }
}

pub fn role_at(seat: Seat) -> Role {
    match seat {
        Seat::Host => Role::Host,
        Seat::Guest => Role::Guest,
    }
}

impl HasLinks for TableRow {
    const NO_ROLE: Error = Error::NotSeated;

    fn role_of(&self, key: Key) -> Option<Role> {
        self.seat_of(Some(key)).map(role_at)
    }

    fn links(&self) -> &[Link] {
        &self.links
    }

    fn with_access(&self, role: Role, edit: impl FnOnce(&mut Vec<Link>, &mut Vec<Key>)) -> Self {
        let mut next = self.next_version();
        let seat = if role == Role::Host { Seat::Host } else { Seat::Guest };
        edit(&mut next.links, &mut next.keys[seat]);
        next
    }
}
