//! Who is in a class, and under which names.

use std::collections::HashSet;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use misere_table::{Millis, Name};
use serde::{Deserialize, Serialize};

use crate::{Class, Command, Refusal};

/// The most members who can ever join, counting those who were removed.
const MOST_JOINS: u16 = 2048;

/// Counts a class's members from 1, in the order in which they joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u16);

impl MemberId {
    /// What stands in for the member's name: `#3`.
    pub fn as_name(self) -> Name {
        format!("#{self}").parse().expect("a number is a valid name")
    }
}

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MemberId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<MemberId, ParseIntError> {
        text.trim().parse().map(MemberId)
    }
}

impl Class {
    /// The most members at once.
    pub const MAX_MEMBERS: usize = 512;

    /// Adds a member, who also enters a tournament that is on. A name that is taken gets a number.
    ///
    /// # Errors
    /// If the class is closed, locked or full.
    pub fn join(&mut self, name: Name, now: Millis) -> Result<MemberId, Refusal> {
        self.check_can_join()?;
        self.last_member += 1;
        let id = MemberId(self.last_member);
        self.members.insert(id, self.unique_name(name, id));
        self.run_tournament(|tournament| tournament.enter(id, now));
        Ok(id)
    }

    /// Checks that somebody could join now.
    ///
    /// # Errors
    /// If the class is closed, locked or full.
    pub fn check_can_join(&self) -> Result<(), Refusal> {
        if self.has_closed() {
            Err(Refusal::Over)
        } else if self.is_locked() {
            Err(Refusal::Locked)
        } else if self.members.len() >= Class::MAX_MEMBERS || self.last_member >= MOST_JOINS {
            Err(Refusal::Full)
        } else {
            Ok(())
        }
    }

    /// The members, in the order in which they joined.
    pub fn members(
        &self,
    ) -> impl DoubleEndedIterator<Item = (MemberId, &Name)> + ExactSizeIterator {
        self.members.iter().map(|(&id, name)| (id, name))
    }

    /// The members in the order of their names.
    pub fn members_by_name(&self) -> Vec<(MemberId, &Name)> {
        let mut members: Vec<_> = self.members().collect();
        members.sort_by_cached_key(|(_, name)| name.as_str().to_lowercase());
        members
    }

    /// A member's name, or `None` if they are not a member now.
    pub fn member(&self, id: MemberId) -> Option<&Name> {
        self.members.get(&id)
    }

    /// All the names that are stored, including those of people who may be let back in.
    pub fn stored_names(&self) -> impl Iterator<Item = (MemberId, &Name)> {
        self.members.iter().chain(&self.removed).map(|(&id, name)| (id, name))
    }

    /// The name that is stored for somebody, or their number once it has been erased.
    pub fn name(&self, id: MemberId) -> Name {
        self.member(id).or(self.removed.get(&id)).cloned().unwrap_or_else(|| id.as_name())
    }

    /// Gives somebody another name. A name that is taken gets a number.
    ///
    /// # Errors
    /// If no name is stored for this id.
    pub fn rename(&mut self, id: MemberId, name: Name) -> Result<(), Refusal> {
        let name = self.unique_name(name, id);
        let stored = self.members.get_mut(&id).or(self.removed.get_mut(&id));
        *stored.ok_or(Refusal::NoPlayer)? = name;
        Ok(())
    }

    /// Removes a member for good. In a finished tournament, their number takes their name's place.
    /// If they are gone already, nothing changes.
    pub fn erase(&mut self, id: MemberId, now: Millis) {
        self.members.remove(&id);
        // This is refused only if they are out of the tournament already, or it has finished.
        self.run_tournament(|tournament| drop(tournament.command(&Command::Remove(id), now)));
    }

    /// Adds a number to the name if a member other than `owner` has it already.
    pub(crate) fn unique_name(&self, name: Name, owner: MemberId) -> Name {
        let others = self.members().filter(|&(id, _)| id != owner);
        let taken: HashSet<_> = others.map(|(_, other)| other.as_str().to_lowercase()).collect();
        let is_free = |name: &Name| !taken.contains(&name.as_str().to_lowercase());
        if is_free(&name) {
            return name;
        }
        let numbered = (2..=taken.len() + 2).filter_map(|number| {
            let suffix = format!(" ({number})");
            let stem: String = name.as_str().chars().take(Name::MAX_CHARS - suffix.len()).collect();
            (stem + &suffix).parse().ok()
        });
        numbered.into_iter().find(is_free).unwrap_or(name.clone())
    }
}
