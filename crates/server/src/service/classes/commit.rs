//! What a change to a class means for other rows. It is worked out from the row before and after,
//! so no operation can forget a part of it.

use std::collections::{BTreeMap, HashSet};

use misere_class::{Class, Match, MemberId};
use misere_table::{BySeat, Millis, Seat, Table};

use crate::ids::{ClassId, Key, RowId, TableId, TournamentId};
use crate::service::Result;
use crate::service::live::Author;
use crate::store::{ClassRow, Cleanup, CleanupKind, Related, TableRow};

impl ClassRow {
    /// Completes a row that is about to be stored, and returns the rows to store along with it.
    pub(super) fn complete(
        &mut self,
        id: ClassId,
        before: Option<&ClassRow>,
        author: Author,
        now: Millis,
    ) -> Result<Vec<Related>> {
        let mut related = self.rows_of_people(id, before);
        related.extend(self.rows_of_activities(id, before));
        related.extend(self.rows_of_new_matches(id, now)?);
        if let Some(before) = before {
            self.tables_lag_pause |= before.is_paused() != self.is_paused();
            // The server changes a name or a device only for Forget, which clears the tables itself.
            if !matches!(author, Author::Server) {
                self.plan_cleanups(before);
            }
        }
        self.changed_at = now;
        Ok(related)
    }

    fn keys(&self) -> impl Iterator<Item = Key> {
        self.teachers.iter().copied().chain(self.devices.iter().map(|device| device.key))
    }

    fn rows_of_people(&self, id: ClassId, before: Option<&ClassRow>) -> Vec<Related> {
        let old_keys: HashSet<_> = before.into_iter().flat_map(ClassRow::keys).collect();
        let new_keys = self.keys().filter(|key| !old_keys.contains(key));
        let mut rows: Vec<_> = new_keys.map(|key| Related::class_key(id, key)).collect();
        for (member, _) in self.class.members() {
            // Only a lasting class has rows for its members.
            let stored = |row: &ClassRow| {
                let code = row.personal_codes.get(&member).map(|code| code.key);
                row.class.member(member).filter(|_| row.class.is_lasting()).map(|_| code)
            };
            if let Some(code) = stored(self).filter(|&code| before.and_then(stored) != Some(code)) {
                rows.push(Related::member(id, member, code));
            }
        }
        rows
    }

    fn rows_of_activities(&mut self, id: ClassId, before: Option<&ClassRow>) -> Vec<Related> {
        let (class, old) = (&self.class, before.map(|before| &before.class));
        // One statement can write a row only once, so a later entry replaces an earlier one.
        let mut rows = BTreeMap::new();
        self.tournaments.retain(|&number, _| class.activity(number).is_some());

        let (was_open, open) = (old.and_then(Class::open_question), class.open_question());
        if was_open != open {
            let closed = was_open.map(|question| (question.activity, None));
            let opened = open.map(|question| (question.activity, Some(question.number)));
            for (number, open) in closed.into_iter().chain(opened) {
                rows.insert(number, Related::questions(id, number, None, open));
            }
        }
        if let Some((set, activity)) = self.new_set.take().zip(class.activities().last()) {
            let row = match activity.is_homework() {
                true => Related::homework(id, activity.number, &set),
                false => Related::questions(id, activity.number, Some(&set), Some(1)),
            };
            rows.insert(activity.number, row);
        }

        let (was_current, current) =
            (old.and_then(Class::current_activity), class.current_activity());
        if let Some(number) = was_current.filter(|_| was_current != current)
            && let Some(&tournament) = self.tournaments.get(&number)
        {
            let ended = old.and_then(Class::tournament);
            rows.insert(number, Related::tournament(id, number, tournament, ended));
        }
        if let Some(number) =
            current.filter(|_| was_current != current && class.tournament().is_some())
        {
            let tournament = match class.is_lasting() {
                true => TournamentId::random(),
                false => RowId::from(id).into(),
            };
            self.tournaments.insert(number, tournament);
            rows.insert(number, Related::tournament(id, number, tournament, None));
        }
        rows.into_values().collect()
    }

    /// New matches get their tables in the same commit. So nobody is paired without a table, and
    /// no table is created if another server stores its own pairing first.
    fn rows_of_new_matches(&mut self, id: ClassId, now: Millis) -> Result<Vec<Related>> {
        let (old_tables, mut rows) = (std::mem::take(&mut self.tables), Vec::new());
        for paired in self.running_matches().collect::<Vec<_>>() {
            let table = old_tables.get(&paired.number).copied().unwrap_or_else(TableId::random);
            if !old_tables.contains_key(&paired.number) {
                rows.extend(self.rows_of_match(id, paired, table, now)?);
            }
            self.tables.insert(paired.number, table);
        }
        Ok(rows)
    }

    /// Each player holds their seat by all the devices that hold their place in the class.
    fn rows_of_match(
        &self,
        id: ClassId,
        paired: Match,
        table_id: TableId,
        now: Millis,
    ) -> Result<Vec<Related>> {
        let (Some(tournament_id), Some(tournament)) =
            (self.current_tournament(), self.class.tournament())
        else {
            return Ok(Vec::new());
        };
        let names = BySeat::from_fn(|seat| self.class.name(paired.players[seat]));
        let table = Table::for_match(tournament.plan().settings(), names, now)?;
        let devices = |seat| self.devices_of(paired.players[seat]);
        let keys = BySeat::from_fn(|seat| devices(seat).map(|device| device.key).collect());

        let mut rows = vec![Related::new_match(tournament_id, paired, table_id)];
        let browsers = Seat::BOTH.into_iter().flat_map(devices).filter(|device| device.is_browser);
        rows.extend(browsers.map(|device| Related::sitting(table_id, device.key)));
        let table = TableRow {
            tournament: Some(tournament_id),
            class: Some(id),
            ..TableRow::new(table, keys, now)
        };
        rows.push(Related::live_row(table_id, table, now));
        Ok(rows)
    }

    fn plan_cleanups(&mut self, before: &ClassRow) {
        let devices: HashSet<_> = self.devices.iter().collect();
        let mut at_tables: BTreeMap<MemberId, Vec<Key>> = BTreeMap::new();
        for gone in before.devices.iter().filter(|device| !devices.contains(device)) {
            at_tables.entry(gone.member).or_default().push(gone.key);
        }
        let mut kinds = Vec::new();
        for (member, _) in before.class.stored_names() {
            if self.class.member(member) != before.class.member(member) {
                at_tables.entry(member).or_default();
            }
            if before.class.is_lasting() && self.class.member(member).is_none() {
                kinds.push(CleanupKind::Answers(member));
            }
        }
        let at_tables = at_tables.into_iter();
        kinds.extend(
            at_tables.map(|(member, signed_out)| CleanupKind::Tables { member, signed_out }),
        );

        let listed: HashSet<_> = self.class.activities().iter().map(|it| it.number).collect();
        let numbers = before.class.activities().iter().map(|activity| activity.number);
        kinds.extend(numbers.filter(|number| !listed.contains(number)).map(CleanupKind::Activity));
        self.cleanups.extend(kinds.into_iter().map(|kind| Cleanup { stamp: rand::random(), kind }));
    }
}
