//! A browser's lists: the tables and classes that it can return to.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use misere_table::{Opponent, Seat, Status};
use tokio::sync::watch;

use super::live::Live;
use super::{Browsers, Result};
use crate::ids::{Key, TableId};
use crate::store::{ClassRow, Stored, TableRow, unix_millis};

const MOST_RUNNING: u32 = 1000;
const MOST_OTHERS: u32 = 12;
/// How many timed games, and how many classes, one page follows.
const MOST_FOLLOWED: u32 = 8;
/// A seat that is taken through another server sends no signal, so lists are also read this often.
const FRESH_FOR: Duration = Duration::from_secs(60);

pub struct Lists {
    browser: Key,
    tables: Vec<Arc<Live<TableRow>>>,
    pub classes: Vec<Arc<Live<ClassRow>>>,
    additions: watch::Receiver<()>,
    read_at: Instant,
}

/// What a browser could lose by looking at another page.
#[derive(Default)]
pub struct Running {
    /// Its tables at which a clock runs, apart from matches.
    pub timed_games: Vec<Arc<Live<TableRow>>>,
    /// The classes of which it is a member, and in which a lesson may be on.
    pub classes: Vec<Arc<Live<ClassRow>>>,
}

pub struct RecentTable {
    pub id: TableId,
    pub stored: Arc<Stored<TableRow>>,
    /// The seat that the browser holds.
    pub seat: Seat,
    /// The time since the table's last change.
    pub age: Duration,
}

impl RecentTable {
    pub fn is_my_turn(&self) -> bool {
        let table = &self.stored.table;
        let plays_both = table.settings().opponent == Opponent::Local;
        table.turn().is_some_and(|turn| turn == self.seat || plays_both)
    }

    /// Whether the opponent has made an offer, and waits for the answer.
    pub fn wants_answer(&self) -> bool {
        self.stored.table.offer_by(self.seat.other()).is_some()
    }

    pub fn waits_for_me(&self) -> bool {
        self.is_my_turn() || self.wants_answer()
    }
}

impl Browsers {
    pub async fn running(&self, browser: Key) -> Result<Running> {
        let [tables, classes] = self.context.store.running_rows(browser, MOST_FOLLOWED).await?;
        let mut timed_games = self.tables.cache.open_all(&tables).await?;
        timed_games.retain(|live| {
            let table = &live.stored().table;
            table.deadline().is_some() && !table.is_match()
        });
        let mut classes = self.classes.cache.open_all(&classes).await?;
        classes.retain(|live| live.stored().member_of(Some(browser)).is_some());
        Ok(Running { timed_games, classes })
    }

    pub async fn lists(&self, browser: Key) -> Result<Lists> {
        // One read at a time for each browser, so that long lists cannot take all connections.
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(browser);
        let _turn = self.list_locks[hash as usize % self.list_locks.len()].lock().await;

        let additions = self.context.list_changes.subscribe(browser);
        let classes = self.classes.of(browser).await?;
        let ids = self.context.store.recent_tables(browser, MOST_RUNNING, MOST_OTHERS).await?;
        let tables = self.tables.cache.load_all_fresh(&ids).await?;
        Ok(Lists { browser, tables, classes, additions, read_at: Instant::now() })
    }
}

impl Lists {
    /// Whether a table or a class may be missing.
    pub fn is_outdated(&self) -> bool {
        let classes = self.classes.iter().filter_map(|live| live.snapshot().ok());
        let mut matches = classes.filter_map(|snapshot| snapshot.table_of(Some(self.browser)));
        self.additions.has_changed().unwrap_or(true)
            || self.read_at.elapsed() >= FRESH_FOR
            || matches.any(|id| self.tables.iter().all(|live| live.id != id))
    }

    /// Subscribes to every change that could show in the lists.
    pub fn subscribe(&self) -> impl Iterator<Item = watch::Receiver<()>> {
        let tables = self.tables.iter().map(|live| live.subscribe());
        let classes = self.classes.iter().map(|live| live.subscribe());
        tables.chain(classes).chain([self.additions.clone()])
    }

    /// Returns the running games, with the browser's own turns first, and then the latest others.
    pub fn tables(&self) -> Vec<RecentTable> {
        let now = unix_millis();
        let tables = self.tables.iter().filter_map(|live| {
            let stored = live.snapshot().ok()?.stored;
            let seat = stored.seat_of(Some(self.browser))?;
            let age = Duration::from_millis((now - stored.touched_at).max(0) as u64);
            Some(RecentTable { id: live.id, stored, seat, age })
        });
        let (mut running, mut others): (Vec<_>, Vec<_>) = tables.partition(|recent| {
            recent.stored.table.status() == Status::Playing || recent.wants_answer()
        });
        running.sort_by_key(|recent| {
            (!recent.waits_for_me(), recent.stored.unplayed, recent.age, recent.id)
        });
        others.sort_by_key(|recent| (recent.age, recent.id));
        others.truncate(MOST_OTHERS as usize);
        running.append(&mut others);
        running
    }
}
