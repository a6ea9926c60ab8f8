//! Finding classes: by a typed code, or by a credential.

use misere_class::MemberId;

use super::{Classes, LiveClass};
use crate::ids::{JoinCode, Key, PersonalCode};
use crate::service::{Error, Result};

/// How many of a credential's latest classes of each kind are listed, and searched for a match.
const MOST_RECENT: u32 = 24;

/// What a typed code leads to.
pub struct Found {
    pub class: LiveClass,
    /// For a personal code: its hash, and whose it is.
    pub personal: Option<(Key, MemberId)>,
}

impl Classes {
    /// Reads a class's code or a personal one.
    pub async fn find(&self, typed: &str, key: Option<Key>) -> Result<Found> {
        let Some(code) = PersonalCode::parse(typed).map(|code| code.key()) else {
            return Ok(Found { class: self.find_to_join(typed, key).await?, personal: None });
        };
        let id = self.store().class_with_personal_code(code).await?.ok_or(Error::NoCode)?;
        let class = self.cache.load_fresh(id, None).await?;
        let member = class.stored().owner_of_code(code).ok_or(Error::NoCode)?;
        Ok(Found { class, personal: Some((code, member)) })
    }

    /// Finds the class that can be joined with this code. Its own people find it even when nobody
    /// can join.
    pub async fn find_to_join(&self, typed: &str, key: Option<Key>) -> Result<LiveClass> {
        let code = JoinCode::parse(typed).ok_or(Error::NoCode)?;
        if let Some(id) = self.store().class_with_code(&code).await? {
            let live = self.cache.load_fresh(id, None).await?;
            if live.stored().open_code().is_some() {
                return Ok(live);
            }
        }
        let own = self.of(key.ok_or(Error::NoCode)?).await?;
        own.into_iter().find(|live| live.stored().code == code).ok_or(Error::NoCode)
    }

    /// Returns the classes that a credential teaches or has joined, the latest first.
    pub async fn of(&self, key: Key) -> Result<Vec<LiveClass>> {
        let ids = self.store().classes_of(key, MOST_RECENT).await?;
        let mut classes = self.cache.load_all_fresh(&ids).await?;
        classes.retain(|live| live.stored().has_role(Some(key)));
        Ok(classes)
    }

    /// Whether the credential's member has a running match. It is false if the database fails.
    pub async fn is_in_match(&self, key: Key) -> bool {
        let classes = self.of(key).await.unwrap_or_default();
        let mut snapshots = classes.iter().filter_map(|live| live.snapshot().ok());
        snapshots.any(|snapshot| snapshot.table_of(Some(key)).is_some())
    }

    pub(super) async fn free_code(&self) -> Result<JoinCode> {
        loop {
            let code = JoinCode::random();
            if self.store().class_with_code(&code).await?.is_none() {
                return Ok(code);
            }
        }
    }
}
