//! A member's place: joining, the personal code, and signing devices in and out.

use misere_class::{Command, MemberId};
use misere_table::Name;

use super::{Classes, LiveClass};
use crate::ids::{ClassId, Key, PersonalCode, Secret};
use crate::service::links::{MOST_DEVICES, remove_device};
use crate::service::live::{Author, Holder};
use crate::service::{Error, Result};
use crate::store::{self, ClassRow, Device, Role, StoredCode, TableRow};

/// Derives a personal code from the secret of the browser that makes it, so that only the hash has
/// to be stored.
pub(super) fn personal_code(maker: &Secret, member: MemberId, salt: &str) -> PersonalCode {
    PersonalCode::derive(&["personal code", maker.reveal(), &member.to_string(), salt])
}

impl ClassRow {
    pub(super) fn owner_of_code(&self, code: Key) -> Option<MemberId> {
        let mut codes = self.personal_codes.iter();
        codes.find(|(_, stored)| stored.key == code).map(|(&member, _)| member)
    }

    /// The member's personal code, if this browser made it with this salt and it is still valid.
    pub(super) fn code_made_by(
        &self,
        maker: &Secret,
        member: MemberId,
        salt: &str,
    ) -> Option<PersonalCode> {
        let stored = self.personal_codes.get(&member)?;
        Some(personal_code(maker, member, salt)).filter(|code| code.key() == stored.key)
    }

    /// The code that this browser got on joining a lasting class, until its member has saved it.
    pub fn unsaved_code(&self, browser: &Secret) -> Option<PersonalCode> {
        let member = self.member_of(Some(browser.key())).filter(|_| self.class.is_lasting())?;
        self.code_made_by(browser, member, self.personal_codes.get(&member)?.salt.as_ref()?)
    }

    fn hide_code(&mut self, member: MemberId) {
        self.personal_codes.entry(member).and_modify(|code| code.salt = None);
    }

    /// Takes a device from its member. Whoever uses it next must not see the member's code.
    fn sign_device_out(&mut self, key: Key) -> Option<MemberId> {
        let member = self.device(Some(key))?.member;
        self.devices.retain(|device| device.key != key);
        self.hide_code(member);
        Some(member)
    }
}

impl Classes {
    /// Adds a member. Somebody who has joined already stays the member that they are. `browser` is
    /// the secret of a holder that is a browser, which gets a personal code.
    pub async fn join(
        &self,
        live: &LiveClass,
        holder: Holder,
        browser: Option<&Secret>,
        name: Name,
    ) -> Result<MemberId> {
        let (key, salt) = (holder.key(), Secret::random().reveal().to_owned());
        let joined = self.change(live, holder.author(), |row, now| {
            if row.device(Some(key)).is_none() {
                row.check_can_join()?;
                let member = row.class.join(name.clone(), now)?;
                row.devices.push(Device { key, member, is_browser: browser.is_some() });
                if let Some(browser) = browser {
                    let key = personal_code(browser, member, &salt).key();
                    row.personal_codes.insert(member, StoredCode { key, salt: Some(salt.clone()) });
                }
            }
            Ok(())
        });
        // A removed player's device may still be stored, but `member_of` returns `None` for it.
        let member = joined.await?.member_of(Some(key)).ok_or(Error::NotPlayer)?;
        self.cache.hear_from(live, Some(key));
        Ok(member)
    }

    /// Stops showing `member` their personal code. If the browser is somebody else's by now, nothing
    /// changes.
    pub async fn note_code_saved(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        member: MemberId,
    ) -> Result<()> {
        let changed = self.change(live, Author::Person(key), |row, _| {
            if row.member_of(key) == Some(member) {
                row.hide_code(member);
            }
            Ok(())
        });
        changed.await.map(drop)
    }

    /// Gives a browser the place of the member whose personal code has this hash, even through a
    /// locked door. If the browser held another member's place, it is signed out of that.
    pub async fn sign_in(&self, live: &LiveClass, code: Key, browser: Key) -> Result<()> {
        let author = Author::JoiningBrowser(browser);
        let changed = self.change(live, author, |row, _| {
            let member = row.owner_of_code(code).ok_or(Error::NoCode)?;
            if row.member_of(Some(browser)) != Some(member) {
                if row.is_teacher(Some(browser)) {
                    return Err(Error::TeachersDevice);
                }
                row.sign_device_out(browser);
                row.devices.push(Device { key: browser, member, is_browser: true });
                let keys: Vec<_> = row.devices_of(member).map(|device| device.key).collect();
                if keys.len() > MOST_DEVICES {
                    row.sign_device_out(keys[0]);
                }
            }
            Ok(())
        });
        let member = changed.await?.member_of(Some(browser));
        self.cache.hear_from(live, Some(browser));
        self.clean_up(live).await?;

        // A pupil whose phone has died goes on with their match on the new device.
        let snapshot = live.snapshot()?;
        let Some((table, seat)) = member.and_then(|member| snapshot.place_of(member)) else {
            return Ok(());
        };
        let sit_down = |row: &TableRow, _| {
            row.seat_of(Some(browser)).is_none().then(|| {
                let mut next = row.next_version();
                next.keys[seat].push(browser);
                next
            })
        };
        self.change_table(table, author, sit_down).await
    }

    /// Takes a browser from `member`, who keeps their place and results. If the browser is somebody
    /// else's by now, nothing changes.
    pub async fn sign_out(&self, live: &LiveClass, browser: Key, member: MemberId) -> Result<()> {
        let changed = self.change(live, Author::Person(Some(browser)), |row, _| {
            if row.member_of(Some(browser)) == Some(member) {
                row.sign_device_out(browser);
            }
            Ok(())
        });
        changed.await?;
        self.clean_up(live).await
    }

    /// Takes a browser out of all its classes. A place in a lasting class stays. In a class that is
    /// only a tournament, the player's results stay under a number.
    pub(in crate::service) async fn forget(&self, browser: Key) -> Result<()> {
        let mut outcome = Ok(());
        for id in self.store().classes_of(browser, u32::MAX).await? {
            outcome = outcome.and(match self.forget_in(id.into(), browser).await {
                Ok(()) | Err(Error::NoClass) => {
                    self.store().remove_class_key(id.into(), browser).await.map_err(Error::from)
                }
                // Nobody can act in a damaged row. Keep the key, in case the row is repaired.
                Err(Error::Store(store::Error::RowDamaged)) => Ok(()),
                Err(error) => Err(error),
            });
        }
        outcome
    }

    async fn forget_in(&self, id: ClassId, browser: Key) -> Result<()> {
        let live = self.cache.open(id).await?;
        let changed = self.change(&live, Author::Server, |row, now| {
            remove_device(&mut row.links, &mut row.teachers, Role::Organiser, browser);
            if let Some(member) = row.sign_device_out(browser).filter(|_| !row.class.is_lasting()) {
                // These are refused only where a removed player leaves them nothing to do.
                row.class.run_tournament(|tournament| {
                    let _ = tournament.command(&Command::Leave(member), now);
                });
                let _ = row.class.rename(member, member.as_name());
                row.personal_codes.remove(&member);
            }
            Ok(())
        });
        changed.await.map(drop)
    }
}
