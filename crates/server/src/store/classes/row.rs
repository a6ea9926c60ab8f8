//! What a class's row holds.

use std::collections::BTreeMap;

use misere_class::{Class, Match, MemberId, Refusal, Set, Status, Tournament};
use misere_table::Millis;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ids::{ClassId, JoinCode, Key, TableId, TournamentId};
use crate::store::statements::{Insert, Schema};
use crate::store::{Link, Row, unix_millis};

/// How long people can join by one code or link.
const CODE_LASTS_MILLIS: i64 = 7 * 24 * 60 * 60 * 1000;
/// Questions, or a finished tournament, leave the class's pages after this long without a change.
/// A teacher who just closes the laptop so keeps nobody from their homework.
const ENDS_WHEN_IDLE_FOR: Millis = 30 * 60 * 1000;

/// A class and its people's keys. They are stored together, so one revision check guards both.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClassRow {
    pub class: Class,
    pub code: JoinCode,
    /// When the code was made, in Unix time.
    pub code_since: i64,
    /// The class was a tournament once, and each link to its games then gave its id away. So a
    /// newcomer needs the code too.
    #[serde(default)]
    pub needs_code: bool,
    /// A key for each of the teacher's devices, oldest first.
    pub teachers: Vec<Key>,
    pub links: Vec<Link>,
    /// Oldest first. The device of a player who was removed from a class that is only a tournament
    /// stays, so that their page can say what happened.
    pub devices: Vec<Device>,
    #[serde(default)]
    pub personal_codes: BTreeMap<MemberId, StoredCode>,
    /// The id of each tournament, by its activity's number.
    pub tournaments: BTreeMap<u32, TournamentId>,
    /// The tables of the running matches, by match number.
    pub tables: BTreeMap<u32, TableId>,
    /// The tournament has been paused or resumed, and its tables may not have followed yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tables_lag_pause: bool,
    /// What is still to be done to other rows. It is stored, so that a crash leaves nothing behind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cleanups: Vec<Cleanup>,
    /// The time of the last change, in service time.
    #[serde(default)]
    pub changed_at: Millis,
    /// Identifies the form that began the latest activity, so that a double press begins only one.
    #[serde(default)]
    pub last_form: Option<Key>,
    /// The set of an activity that has just begun. The commit moves it to the activity's own row.
    #[serde(skip)]
    pub new_set: Option<Set>,
}

/// A credential that holds a member's place.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Device {
    pub key: Key,
    pub member: MemberId,
    /// A browser has a list of recent tables, and a program's token has none.
    pub is_browser: bool,
}

/// What is stored of a personal code.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredCode {
    pub key: Key,
    /// With this, the browser that joined can work the code out again. It is dropped once the
    /// member has saved the code, or has signed out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub salt: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Cleanup {
    /// Random, so that finishing one cleanup does not cross off an equal, later one.
    pub stamp: u32,
    pub kind: CleanupKind,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CleanupKind {
    /// Give a member's tables their present name, and take these keys from their seats.
    Tables { member: MemberId, signed_out: Vec<Key> },
    /// Delete the answers of a member who has been removed.
    Answers(MemberId),
    /// Delete the rows of an activity that has left the list.
    Activity(u32),
}

impl ClassRow {
    pub fn new(class: Class, teacher: Key) -> ClassRow {
        ClassRow {
            class,
            code: JoinCode::random(),
            code_since: unix_millis(),
            needs_code: false,
            teachers: vec![teacher],
            links: Vec::new(),
            devices: Vec::new(),
            personal_codes: BTreeMap::new(),
            tournaments: BTreeMap::new(),
            tables: BTreeMap::new(),
            tables_lag_pause: false,
            cleanups: Vec::new(),
            changed_at: 0,
            last_form: None,
            new_set: None,
        }
    }

    pub fn is_teacher(&self, key: Option<Key>) -> bool {
        key.is_some_and(|key| self.teachers.contains(&key))
    }

    pub fn device(&self, key: Option<Key>) -> Option<Device> {
        self.devices.iter().find(|device| Some(device.key) == key).copied()
    }

    /// The member whose place a key holds, unless they have been removed.
    pub fn member_of(&self, key: Option<Key>) -> Option<MemberId> {
        Some(self.device(key)?.member).filter(|&id| self.class.member(id).is_some())
    }

    pub fn devices_of(&self, member: MemberId) -> impl Iterator<Item = &Device> {
        self.devices.iter().filter(move |device| device.member == member)
    }

    /// Whether the key belongs to the teacher or a member.
    pub fn has_role(&self, key: Option<Key>) -> bool {
        self.is_teacher(key) || self.member_of(key).is_some()
    }

    /// The id of the tournament that is on.
    pub fn current_tournament(&self) -> Option<TournamentId> {
        self.tournaments.get(&self.class.current_activity()?).copied()
    }

    /// The number of the activity that a tournament is.
    pub fn number_of(&self, tournament: TournamentId) -> Option<u32> {
        self.tournaments.iter().find(|&(_, &id)| id == tournament).map(|(&number, _)| number)
    }

    pub fn is_public(&self, tournament: TournamentId) -> bool {
        let activity = self.number_of(tournament).and_then(|number| self.class.activity(number));
        activity.is_some_and(|activity| activity.is_public())
    }

    /// Whether the key's holder may read the names in a tournament.
    pub fn shows_names_to(&self, key: Option<Key>, tournament: TournamentId) -> bool {
        self.has_role(key) || self.is_public(tournament)
    }

    pub fn running_matches(&self) -> impl Iterator<Item = Match> {
        self.class.tournament().into_iter().flat_map(Tournament::matches)
    }

    pub fn running_match_at(&self, table: TableId) -> Option<Match> {
        self.running_matches().find(|paired| self.tables.get(&paired.number) == Some(&table))
    }

    pub fn tournament_status(&self) -> Option<Status> {
        self.class.tournament().map(Tournament::status)
    }

    pub fn has_code_lapsed(&self) -> bool {
        self.code_since + CODE_LASTS_MILLIS <= unix_millis()
    }

    /// Whether the teacher has locked the door, or it has locked itself as the code lapsed.
    pub fn is_locked(&self) -> bool {
        self.class.is_locked() || self.has_code_lapsed()
    }

    /// Checks that somebody could join now.
    pub fn check_can_join(&self) -> Result<(), Refusal> {
        self.class.check_can_join()?;
        if self.is_locked() { Err(Refusal::Locked) } else { Ok(()) }
    }

    /// Checks that a tournament still pairs players, so that somebody may join the class through it.
    pub fn check_can_enter(&self, id: TournamentId) -> Result<(), Refusal> {
        let tournament = self.class.tournament().filter(|_| self.current_tournament() == Some(id));
        tournament.filter(|on| !on.is_closing()).map(drop).ok_or(Refusal::Over)
    }

    /// The code, while people can join with it.
    pub fn open_code(&self) -> Option<&JoinCode> {
        (!self.is_locked() && !self.class.has_closed()).then_some(&self.code)
    }

    /// Whether the key's holder is shown how to join: the code on a tournament's page, and the
    /// tournament's link at its tables. A link to one game must not open a lasting class.
    pub fn shows_way_in_to(&self, key: Option<Key>) -> bool {
        !self.class.is_lasting() || self.has_role(key)
    }

    /// When what the class is doing ends by itself.
    pub fn idle_end(&self) -> Option<Millis> {
        let has_finished = self.tournament_status() == Some(Status::Finished);
        let can_end = self.class.is_lasting() && (has_finished || self.class.questions().is_some());
        can_end.then_some(self.changed_at + ENDS_WHEN_IDLE_FOR)
    }
}

impl Row for ClassRow {
    type Id = ClassId;

    const SCHEMA: &'static Schema = &Schema {
        noun: "class",
        insert: Insert::new(
            "classes",
            &[
                ("id", "TEXT"),
                ("version", "BIGINT"),
                ("stamp", "BIGINT"),
                ("state", "TEXT"),
                ("due_at", "BIGINT"),
                ("touched_at", "BIGINT"),
                ("code", "TEXT"),
                ("is_lasting", "BIGINT"),
                ("is_running", "BIGINT"),
            ],
        ),
        set_own_columns: "code = change.code, is_lasting = change.is_lasting,
            is_running = change.is_running",
    };

    fn due_at(&self, now: Millis) -> Option<Millis> {
        if self.tables_lag_pause || !self.cleanups.is_empty() {
            return Some(now);
        }
        self.class.tournament().and_then(|tournament| tournament.due_at(now)).or(self.idle_end())
    }

    fn own_columns(&self, _: i64) -> Vec<Value> {
        // Another class can have the code once this one has closed.
        let code = (!self.class.has_closed()).then(|| self.code.as_str());
        let [is_lasting, is_running] =
            [self.class.is_lasting(), self.class.is_running()].map(i64::from);
        vec![code.into(), is_lasting.into(), is_running.into()]
    }
}
