use std::collections::BTreeMap;

use misere_table::{Millis, Name};
use serde::{Deserialize, Serialize};

use crate::activity::Current;
use crate::{Activity, MemberId, Plan, Refusal, Tournament, title};

/// A class's members, its door and its activities. The answers and the finished matches are not
/// kept here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    title: Option<String>,
    /// False for a class that was started as a tournament, and has not been kept.
    pub(crate) is_lasting: bool,
    is_locked: bool,
    pub(crate) members: BTreeMap<MemberId, Name>,
    /// In a class that is only a tournament, those who may still be let back in.
    pub(crate) removed: BTreeMap<MemberId, Name>,
    pub(crate) last_member: u16,
    /// Oldest first.
    pub(crate) activities: Vec<Activity>,
    pub(crate) last_activity: u32,
    pub(crate) current: Option<Current>,
}

impl Class {
    /// A lasting class with no members. The title may be blank.
    ///
    /// # Errors
    /// If the title is too long.
    pub fn new(title: &str) -> Result<Class, Refusal> {
        Ok(Class { title: title::read(title)?, is_lasting: true, ..Class::default() })
    }

    /// A class that is only one tournament, until it is [kept](Class::keep). `day` is today's number.
    ///
    /// # Errors
    /// If the plan is outside its limits.
    pub fn for_tournament(plan: Plan, day: u16, now: Millis) -> Result<Class, Refusal> {
        let mut class = Class::new("")?;
        class.begin_tournament(plan, day, now)?;
        Ok(Class { is_lasting: false, ..class })
    }

    /// Makes the class a lasting one. A door that has closed stays locked.
    pub fn keep(&mut self) {
        if !self.is_lasting {
            self.is_locked |= self.has_closed();
            self.title = self.title().map(String::from);
            self.removed.clear();
            self.is_lasting = true;
        }
    }

    /// Whether the class outlasts its tournament, and can have other activities.
    pub fn is_lasting(&self) -> bool {
        self.is_lasting
    }

    /// Checks that the class is a lasting one.
    ///
    /// # Errors
    /// If it is only its tournament.
    pub fn check_lasting(&self) -> Result<(), Refusal> {
        if self.is_lasting { Ok(()) } else { Err(Refusal::NotLasting) }
    }

    /// The title as somebody typed it. It may hold markup characters.
    pub fn title(&self) -> Option<&str> {
        match self.tournament().filter(|_| !self.is_lasting) {
            Some(tournament) => tournament.plan().title.as_deref(),
            None => self.title.as_deref(),
        }
    }

    /// Changes the title, which may be blank.
    ///
    /// # Errors
    /// If the title is too long.
    pub fn set_title(&mut self, title: &str) -> Result<(), Refusal> {
        self.title = title::read(title)?;
        Ok(())
    }

    /// Whether the teacher has locked the door, so that nobody can join.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Locks or unlocks the door, unless it has closed for good.
    pub fn set_locked(&mut self, is_locked: bool) {
        if !self.has_closed() {
            self.is_locked = is_locked;
        }
    }

    /// Whether the class is only a tournament, and that has stopped pairing.
    pub fn has_closed(&self) -> bool {
        !self.is_lasting && self.tournament().is_none_or(Tournament::is_closing)
    }
}
