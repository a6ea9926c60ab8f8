//! The teacher's control of who gets in: the private link, personal codes, devices and removal.

use misere_class::{MemberId, Refusal};

use super::members::personal_code;
use super::{Classes, LiveClass};
use crate::ids::{ClassId, Key, PersonalCode, Secret};
use crate::service::Result;
use crate::service::links::new_lasting_link;
use crate::store::{ClassRow, StoredCode};

impl Classes {
    /// Replaces the teacher's lasting link, and signs their other devices out.
    pub async fn replace_link(&self, live: &LiveClass, browser: &Secret) -> Result<()> {
        let replace = |row: &mut ClassRow, _| {
            row.class.check_lasting()?;
            row.teachers = vec![browser.key()];
            row.links = vec![new_lasting_link(browser, live.id)];
            Ok(())
        };
        self.change_as_teacher(live, Some(browser.key()), replace).await
    }

    /// Gives one member, or with `None` all of them, a new personal code. The same `batch` gives
    /// the same codes, and [`ClassRow::batch_of_codes`] shows them to the same browser.
    pub async fn replace_codes(
        &self,
        live: &LiveClass,
        browser: &Secret,
        only: Option<MemberId>,
        batch: &str,
    ) -> Result<()> {
        let salt = format!("{} {batch}", live.id);
        let replace = |row: &mut ClassRow, _| {
            row.class.check_lasting()?;
            if only.is_some_and(|member| row.class.member(member).is_none()) {
                return Err(Refusal::NoPlayer.into());
            }
            for (member, _) in
                row.class.members().filter(|&(id, _)| only.is_none_or(|only| only == id))
            {
                let key = personal_code(browser, member, &salt).key();
                row.personal_codes.insert(member, StoredCode { key, salt: None });
            }
            Ok(())
        };
        self.change_as_teacher(live, Some(browser.key()), replace).await
    }

    /// Takes all of a member's devices from them. Their personal code still works.
    pub async fn sign_out_everywhere(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        member: MemberId,
    ) -> Result<()> {
        let sign_out = |row: &mut ClassRow, _| {
            row.class.check_lasting()?;
            row.devices.retain(|device| device.member != member);
            Ok(())
        };
        self.change_as_teacher(live, key, sign_out).await
    }

    /// Removes a member for good, with their name and answers.
    pub async fn erase_member(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        member: MemberId,
    ) -> Result<()> {
        let erase = |row: &mut ClassRow, now| {
            row.class.check_lasting()?;
            row.class.erase(member, now);
            row.drop_former_members();
            Ok(())
        };
        self.change_as_teacher(live, key, erase).await
    }
}

impl ClassRow {
    /// The codes that this browser made in one batch and that are still valid, in the order of
    /// their members' names.
    pub fn batch_of_codes(
        &self,
        id: ClassId,
        browser: &Secret,
        batch: &str,
    ) -> Vec<(MemberId, PersonalCode)> {
        let (members, salt) = (self.class.members_by_name().into_iter(), format!("{id} {batch}"));
        members
            .filter_map(|(member, _)| Some((member, self.code_made_by(browser, member, &salt)?)))
            .collect()
    }

    pub(super) fn drop_former_members(&mut self) {
        self.devices.retain(|device| self.class.member(device.member).is_some());
        self.personal_codes.retain(|&member, _| self.class.member(member).is_some());
    }
}
