//! What a teacher starts. A class does one tournament or one list of questions at a time, and may
//! have homework besides.

use misere_table::Millis;
use serde::{Deserialize, Serialize};

use crate::{Class, Plan, Questions, Refusal, Set, Status, Topic, Tournament};

/// An entry in the class's list of activities. Days are counted from 1 January 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    /// Counts the class's activities from 1.
    pub number: u32,
    /// The day on which it began.
    pub day: u16,
    /// What the class does.
    pub kind: Kind,
}

/// The three things that a class can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The members play one another.
    Tournament {
        /// Whether people who are not members may read the names.
        is_public: bool,
    },
    /// A set that everybody answers together.
    Questions {
        /// Where the set came from.
        topic: Topic,
        /// How many exercises it has.
        size: usize,
        /// How many of them the teacher has got to.
        asked: usize,
    },
    /// A set that each member does at their own pace.
    Homework {
        /// Where the set came from.
        topic: Topic,
        /// How many exercises it has.
        size: usize,
        /// The last day on which it is in time.
        due: Option<u16>,
    },
}

impl Activity {
    /// The topic and the size of the activity's set. A tournament has none.
    pub fn set(&self) -> Option<(&Topic, usize)> {
        match &self.kind {
            Kind::Tournament { .. } => None,
            Kind::Questions { topic, size, .. } | Kind::Homework { topic, size, .. } => {
                Some((topic, *size))
            }
        }
    }

    /// How many exercises the members have had the chance to answer.
    pub fn asked(&self) -> usize {
        match self.kind {
            Kind::Tournament { .. } => 0,
            Kind::Questions { asked, .. } => asked,
            Kind::Homework { size, .. } => size,
        }
    }

    /// Whether this is homework.
    pub fn is_homework(&self) -> bool {
        matches!(self.kind, Kind::Homework { .. })
    }

    /// The last day on which homework is in time.
    pub fn due(&self) -> Option<u16> {
        if let Kind::Homework { due, .. } = self.kind { due } else { None }
    }

    /// Whether this is a tournament whose names anybody may read.
    pub fn is_public(&self) -> bool {
        self.kind == Kind::Tournament { is_public: true }
    }
}

/// What the class is doing together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Current {
    Tournament { activity: u32, tournament: Tournament },
    Questions(Questions),
}

impl Class {
    /// The most activities that a class keeps.
    pub const MAX_ACTIVITIES: usize = 200;

    /// The activities, oldest first.
    pub fn activities(&self) -> &[Activity] {
        &self.activities
    }

    /// The activity with this number.
    pub fn activity(&self, number: u32) -> Option<&Activity> {
        self.activities.iter().rfind(|activity| activity.number == number)
    }

    /// The number of the activity that the class is doing together.
    pub fn current_activity(&self) -> Option<u32> {
        Some(match self.current.as_ref()? {
            Current::Tournament { activity, .. } => *activity,
            Current::Questions(questions) => questions.id().activity,
        })
    }

    /// The tournament that is on. It stays after its finish, until it is [ended](Class::end).
    pub fn tournament(&self) -> Option<&Tournament> {
        match &self.current {
            Some(Current::Tournament { tournament, .. }) => Some(tournament),
            _ => None,
        }
    }

    /// The questions that are on.
    pub fn questions(&self) -> Option<&Questions> {
        match &self.current {
            Some(Current::Questions(questions)) => Some(questions),
            _ => None,
        }
    }

    /// Whether a tournament is on that has not finished.
    pub fn has_unfinished_tournament(&self) -> bool {
        self.tournament().is_some_and(|tournament| tournament.status() != Status::Finished)
    }

    /// Whether questions are on, or a tournament that has not finished.
    pub fn is_running(&self) -> bool {
        self.questions().is_some() || self.has_unfinished_tournament()
    }

    /// Opens a tournament's lobby with every member in it. Returns the activity's number.
    ///
    /// # Errors
    /// If the plan is outside its limits, or no activity can begin now.
    pub fn begin_tournament(&mut self, plan: Plan, day: u16, now: Millis) -> Result<u32, Refusal> {
        let mut tournament = Tournament::new(plan)?;
        self.members.keys().for_each(|&id| tournament.enter(id, now));
        self.check_has_room()?;
        self.end()?;
        let activity = self.add(Kind::Tournament { is_public: false }, day);
        self.current = Some(Current::Tournament { activity, tournament });
        Ok(activity)
    }

    /// Asks the set's first question. Returns the activity's number.
    ///
    /// # Errors
    /// If no activity can begin now.
    pub fn ask(&mut self, set: Set, day: u16) -> Result<u32, Refusal> {
        self.check_has_room()?;
        self.end()?;
        let (topic, size) = (set.topic().clone(), set.questions().len());
        let activity = self.add(Kind::Questions { topic, size, asked: 1 }, day);
        self.current = Some(Current::Questions(Questions::live(activity, set)));
        Ok(activity)
    }

    /// Gives the set as homework. A tournament that has not finished goes on. Returns the
    /// activity's number.
    ///
    /// # Errors
    /// If the day that it is due has passed, or no activity can begin now.
    pub fn give_homework(&mut self, set: &Set, day: u16, due: Option<u16>) -> Result<u32, Refusal> {
        self.check_has_room()?;
        if due.is_some_and(|due| due < day) {
            return Err(Refusal::DueInPast);
        }
        if !self.has_unfinished_tournament() {
            self.end()?;
        }
        let (topic, size) = (set.topic().clone(), set.questions().len());
        Ok(self.add(Kind::Homework { topic, size, due }, day))
    }

    /// Shows one exercise of an earlier set again, with the answers that it has.
    ///
    /// # Errors
    /// If there is no such exercise, or a tournament is being played.
    pub fn go_over(&mut self, activity: u32, set: Set, number: usize) -> Result<(), Refusal> {
        self.activity(activity).and(set.question(number)).ok_or(Refusal::NoActivity)?;
        self.end()?;
        self.current = Some(Current::Questions(Questions::review(activity, set, number)));
        Ok(())
    }

    /// Ends what the class is doing together. A tournament that was never started leaves the list.
    ///
    /// # Errors
    /// If a tournament is being played, or the class is only its tournament.
    pub fn end(&mut self) -> Result<(), Refusal> {
        self.check_lasting()?;
        if let Some(Current::Tournament { activity, tournament }) = &self.current {
            match tournament.status() {
                Status::Playing | Status::Paused => return Err(Refusal::TournamentOn),
                Status::Waiting => self.activities.retain(|listed| listed.number != *activity),
                Status::Finished => {}
            }
        }
        self.current = None;
        Ok(())
    }

    /// Takes an activity off the list, and ends it at once if it is on. If it is gone already,
    /// nothing changes.
    ///
    /// # Errors
    /// If the class is only its tournament.
    pub fn delete_activity(&mut self, number: u32) -> Result<(), Refusal> {
        self.check_lasting()?;
        self.activities.retain(|activity| activity.number != number);
        if self.current_activity() == Some(number) {
            self.current = None;
        }
        Ok(())
    }

    fn check_has_room(&self) -> Result<(), Refusal> {
        self.check_lasting()?;
        if self.activities.len() >= Class::MAX_ACTIVITIES {
            Err(Refusal::TooManyActivities)
        } else {
            Ok(())
        }
    }

    fn add(&mut self, kind: Kind, day: u16) -> u32 {
        self.last_activity += 1;
        self.activities.push(Activity { number: self.last_activity, day, kind });
        self.last_activity
    }
}
