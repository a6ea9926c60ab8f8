//! Implements [`LiveRow`] for classes: who is present, and how the tournament stands.

use std::collections::{HashMap, HashSet};

use misere_class::{Match, MemberId, Standing, Status, Tournament};
use misere_table::{Millis, Seat};

use super::Classes;
use crate::ids::{ClassId, Key, TableId};
use crate::service::links::HasLinks;
use crate::service::live::{Author, Cache, Live, LiveRow, Snapshot};
use crate::service::{Context, Error, Result, Service};
use crate::store::{ClassRow, Link, Related, Role};

/// Free players are paired within this time, if there are enough of them.
const PAIRED_WITHIN: Millis = 2000;
/// A member who has not been heard from for this long is asleep.
const ASLEEP_AFTER: Millis = 25_000;

/// What a class's readers need that is not stored. A change in it redraws their pages.
#[derive(Default, PartialEq)]
pub struct ClassSummary {
    /// Those of the tournament that is on.
    pub standings: Vec<Standing>,
    /// No match is running, none is about to begin, and no round waits for the organiser.
    pub lacks_players: bool,
    /// The players without a match whose pages are closed, or whose phones are locked.
    pub asleep: HashSet<MemberId>,
    has_code_lapsed: bool,
    /// Each playing player's match.
    matches: HashMap<MemberId, Match>,
    /// When the last outage ended. An outage gives time back to the countdown.
    clock_resumed_at: Millis,
}

impl Snapshot<ClassRow> {
    /// The table and the seat of a member's running match.
    pub fn place_of(&self, member: MemberId) -> Option<(TableId, Seat)> {
        let paired = self.summary.matches.get(&member)?;
        Some((*self.stored.tables.get(&paired.number)?, paired.seat_of(member)?))
    }

    /// The table of the running match of the member who has this key.
    pub fn table_of(&self, key: Option<Key>) -> Option<TableId> {
        self.place_of(self.stored.member_of(key)?).map(|(table, _)| table)
    }
}

impl Classes {
    /// The members whose pages are open and awake.
    pub fn awake_members(&self, live: &Live<ClassRow>) -> HashSet<MemberId> {
        live.stored().awake_members(live.id, &self.cache.context)
    }
}

impl ClassRow {
    /// When each member was last heard from, if that was lately.
    pub(super) fn last_seen(&self, id: ClassId, context: &Context) -> HashMap<MemberId, Millis> {
        let (now, up_since) = (context.uptime.now(), context.uptime.up_since());
        let members: HashMap<_, _> =
            self.devices.iter().map(|device| (device.key, device.member)).collect();
        let mut last_seen = HashMap::new();
        if now < up_since + Tournament::PRESENT_FOR {
            // Nobody could be heard from during the outage, so everybody counts.
            last_seen.extend(members.values().map(|&member| (member, up_since)));
        }
        context.presence.read(id.into(), |visitors| {
            for visitor in visitors {
                if let Some(&member) = visitor.key.and_then(|key| members.get(&key)) {
                    let seen_at = last_seen.entry(member).or_default();
                    *seen_at = visitor.awake_at(now).max(*seen_at);
                }
            }
        });
        last_seen
    }

    fn awake_members(&self, id: ClassId, context: &Context) -> HashSet<MemberId> {
        let (now, last_seen) = (context.uptime.now(), self.last_seen(id, context).into_iter());
        let awake = last_seen.filter(|&(_, seen_at)| now <= seen_at + ASLEEP_AFTER);
        awake.map(|(member, _)| member).collect()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.tournament_status() == Some(Status::Paused)
    }
}

impl LiveRow for ClassRow {
    type Summary = ClassSummary;

    const NOT_FOUND: Error = Error::NoClass;

    fn cache(service: &Service) -> &Cache<ClassRow> {
        &service.classes.cache
    }

    fn summarise(&self, id: ClassId, context: &Context) -> ClassSummary {
        let has_code_lapsed = self.has_code_lapsed();
        let Some(tournament) = self.class.tournament() else {
            return ClassSummary { has_code_lapsed, ..ClassSummary::default() };
        };
        let by_player = |paired: Match| Seat::BOTH.map(|seat| (paired.players[seat], paired));
        let matches: HashMap<_, _> = tournament.matches().flat_map(by_player).collect();
        let awake = self.awake_members(id, context);
        let is_asleep = |player: &MemberId| {
            !awake.contains(player) && !matches.contains_key(player) && !tournament.is_closing()
        };
        let a_moment_ago = context.uptime.now().saturating_sub(PAIRED_WITHIN);
        ClassSummary {
            standings: tournament.standings(),
            asleep: tournament.players().map(|(id, _)| id).filter(is_asleep).collect(),
            has_code_lapsed,
            lacks_players: tournament.due_at(a_moment_ago) != Some(a_moment_ago)
                && tournament.awaited_round().is_none(),
            matches,
            clock_resumed_at: context.uptime.up_since(),
        }
    }

    fn queue_of(&self, key: Option<Key>) -> Option<usize> {
        if self.is_teacher(key) { Some(0) } else { self.member_of(key).map(|_| 1) }
    }

    fn member(&self, key: Option<Key>) -> Option<Key> {
        key.filter(|_| self.has_role(key))
    }

    fn advanced(&self, _: ClassId, now: Millis, _: &Context) -> Option<ClassRow> {
        self.idle_end().filter(|&at| at <= now)?;
        let mut next = self.clone();
        next.class.end().ok().map(|()| next)
    }

    fn is_kept_longer_by(&self, author: Author) -> bool {
        !matches!(author, Author::Server) || self.class.has_unfinished_tournament()
    }

    fn prepare_commit(
        &mut self,
        id: ClassId,
        before: Option<&ClassRow>,
        author: Author,
        context: &Context,
    ) -> Result<Vec<Related>> {
        self.complete(id, before, author, context.uptime.now())
    }
}

impl HasLinks for ClassRow {
    const NO_ROLE: Error = Error::NotOrganiser;

    fn role_of(&self, key: Key) -> Option<Role> {
        self.is_teacher(Some(key)).then_some(Role::Organiser)
    }

    fn links(&self) -> &[Link] {
        &self.links
    }

    fn with_access(&self, _: Role, edit: impl FnOnce(&mut Vec<Link>, &mut Vec<Key>)) -> Self {
        let mut next = self.clone();
        edit(&mut next.links, &mut next.teachers);
        next
    }
}
