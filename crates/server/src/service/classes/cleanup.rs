//! Carries a class's changes to its other rows: names and seats at tables, answers and activities.
//! Each cleanup can be done twice, so any server may do it at any time.

use misere_class::MemberId;

use super::{Classes, LiveClass};
use crate::ids::Key;
use crate::service::Result;
use crate::service::live::Author;
use crate::store::{CleanupKind, TableRow};

impl Classes {
    /// Does the class's cleanups, and crosses off those that succeed.
    pub(super) async fn clean_up(&self, live: &LiveClass) -> Result<()> {
        let (mut outcome, mut done) = (Ok(()), Vec::new());
        for cleanup in live.stored().cleanups.clone() {
            match self.carry_out(live, &cleanup.kind).await {
                Ok(()) => done.push(cleanup),
                Err(error) => outcome = Err(error),
            }
        }
        if !done.is_empty() {
            let crossed_off = self.change(live, Author::Server, |row, _| {
                row.cleanups.retain(|cleanup| !done.contains(cleanup));
                Ok(())
            });
            crossed_off.await?;
        }
        outcome
    }

    async fn carry_out(&self, live: &LiveClass, kind: &CleanupKind) -> Result<()> {
        match kind {
            CleanupKind::Tables { member, signed_out } => {
                self.update_tables(live, *member, signed_out).await
            }
            CleanupKind::Answers(member) => {
                Ok(self.store().delete_member(live.id, *member).await?)
            }
            CleanupKind::Activity(number) => {
                Ok(self.store().delete_activity(live.id, *number).await?)
            }
        }
    }

    /// Gives a member's tables the member's name, or none if they have been removed. A failure at
    /// one table does not stop the others.
    async fn update_tables(
        &self,
        live: &LiveClass,
        member: MemberId,
        signed_out: &[Key],
    ) -> Result<()> {
        let mut outcome = Ok(());
        for played in self.store().matches_of(live.id, member).await? {
            let seat = played.seat_of(member);
            let update = |table: &TableRow, _| {
                let class = live.stored();
                let name = class.class.member(member);
                // The same browser may have signed in again meanwhile.
                let is_out = |&key: &Key| {
                    signed_out.contains(&key) && class.member_of(Some(key)) != Some(member)
                };
                let is_outdated =
                    table.table.name(seat) != name || table.keys[seat].iter().any(is_out);
                is_outdated.then(|| {
                    let mut next = table.with_table(table.table.with_name(seat, name.cloned()));
                    next.keys[seat].retain(|key| !is_out(key));
                    next
                })
            };
            outcome = outcome.and(self.change_table(played.table, Author::Server, update).await);
        }
        outcome
    }
}
